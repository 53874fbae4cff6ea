import { refersTo } from "../../../src/engine/words.ts";
import type { Clause, Result, Rule } from "../clause.ts";
import type { Match } from "../pattern.ts";
import { WHO } from "../words/grammar.ts";
import { peopleIn } from "./shared.ts";

function share(match: Match, clause: Clause): Result {
  const editing = clause.message.clauses
    .map((other) => other.take(`${WHO} can edit`))
    .find(Boolean);
  return { type: "share-trip", name: match.phrase() || undefined, editors: peopleIn(editing) };
}

export const TRIP_RULES: Rule[] = [
  [
    `^ [start | plan | create | begin | make] [a] (new | another | different | separate
      | fresh) trip | start a (new | separate) trip | start (over | again | afresh | from scratch) | ^ reset $`,
    { type: "new-trip" },
  ],
  [
    `^ (switch [back] to [trip] | (open | resume | go to | go back to) trip | trip) [number
      | #] <number> $`,
    (match) => ({ type: "switch-trip", number: match.get("number") }),
  ],
  [
    "(switch [back] to | go back to | back to | open | resume | work on | continue [with] | return to) [the | my | our] * (trip | copy) $",
    (match) =>
      !match.has("other trip") && { type: "switch-trip", name: match.place ?? match.phrase() },
  ],
  [
    "^ (switch [back] to | [go] back to | open | resume | return to) [the] <place> [one] $",
    (match, { context }) => {
      const name = match.place ?? "";
      const isOtherTrip = context.otherTrips?.some((title) => refersTo(name, title));
      const isOnTheRoute = match.get("place")?.stop && !match.has("switch back");
      return !!isOtherTrip && !isOnTheRoute && { type: "switch-trip", name };
    },
  ],
  [
    "switch to [the | my | our] (other trip | copy) $ | ^ (switch | change) trips $ | ^ switch [trip] $",
    { type: "switch-trip" },
  ],
  [
    `(share | bring | import) (my | our | the | this) [*] trip [here
      | (with | to | into) (this | the) (group | chat | channel)] $`,
    share,
  ],
  [
    `(forget | delete | erase | clear) (my home [city | airport | town]
      | where i (live | fly from))`,
    { type: "forget", what: "home" },
  ],
  [
    "(forget | delete | erase | clear) (my (tastes | preferences | interests) | what i like)",
    { type: "forget", what: "tastes" },
  ],
  [
    `(forget | delete | erase | wipe) (me | about me
      | [all] my (data | info | information | details)
      | (everything | all | what) [you (know | have | remember)] (about | on) me) $
      | forget everything $`,
    { type: "forget", what: "everything" },
  ],
];
