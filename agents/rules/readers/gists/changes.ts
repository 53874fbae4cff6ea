import type { DaysRef } from "../../../../src/engine/said/parts.ts";
import type { Pace } from "../../../../src/trip/vocabulary.ts";
import type { Clause, Result } from "../../clause.ts";
import { lookUp, type Match, oneOf } from "../../pattern.ts";
import { MODES } from "../../words/things.ts";
import { daysOf, nightsOf, takeDays } from "../shared.ts";
import { type Gist, NEGATIVE, requests } from "./gist.ts";

const RESIZING = `shorten | cut | reduce | trim | extend | lengthen | increase | decrease | stretch
  | limit | bring | bump | down | back | length | duration | long | last`;
const ROUTE = "route | stop | stops | cities | towns | order | move";
const ELSEWHERE =
  "from | first time | one | option | flight | ticket | day | time | thing | or | leave | was";
const LIGHTER = `less | fewer | (tone | scale | cut | dial) .. (down | back) | ease [up | off]
  | easy
  | slowly | light | quiet | quieter | simpler | simplify | thin out | exhausting | tiring
  | overloaded
  | crammed | hectic | overwhelming | too (long | ambitious | heavy | crowded) | reduce
  | (take | cut) something (out | off) | (drop | remove) (something | an activity | one activity)`;
const FULLER = `more | (another | an extra | one more) (activity | sight | thing) | fill | sparse | thin
    | bare | not enough | too (quiet | little)`;
const SCHEDULED = "activities | sights | sightseeing | schedule | scheduled | feels | lot";

function resize(match: Match, clause: Clause): Result {
  const duration = match.get("duration");
  const nights = duration && nightsOf(duration);
  const place = clause.value("place");
  if (nights === undefined || clause.context.stops.length === 0) return false;
  return place
    ? place.stop && { type: "go", place: place.typed, nights }
    : { type: "length", nights };
}

function adjusted(sign: 1 | -1): Gist["means"] {
  return (match, clause) => {
    const duration = match.get("duration");
    const days = duration && daysOf(duration);
    const place = clause.value("place");
    return (
      !!days &&
      place?.stop !== false && { type: "adjust-nights", by: sign * days, place: place?.typed }
    );
  };
}

function replaced(match: Match): Result {
  const [fresh, old] = match.all("place");
  return (
    !!old?.stop && fresh?.stop === false && { type: "go", place: fresh.typed, insteadOf: old.typed }
  );
}

function keepFree(match: Match, clause: Clause): Result {
  const slot = { date: match.get("date"), part: clause.value("part") };
  return (
    clause.context.hasPlan && { type: "appointment", kind: "free", name: "Free time", ...slot }
  );
}

function redo(_: Match, clause: Clause): Result {
  const days = clause.context.hasPlan ? takeDays(clause) : undefined;
  return !!days && !days.place && { type: "redo-days", days };
}

function positioned(position: "first" | "last"): Gist["means"] {
  return (match, clause) => {
    const place = match.get("place");
    // "Start in Leeds", of a place off the route, is where they set out from.
    const isStop = place?.stop || (position === "last" && clause.context.hasPlan);
    return !!place && isStop && { type: "go", place: place.typed, position };
  };
}

/** In "we'll be tired on day 1, so keep it light" the day is named in the reason. */
function daysInReason(clause: Clause): DaysRef | undefined {
  const reason = clause.has("it") && clause.has("^ so") ? clause.previous : undefined;
  const days = reason && takeDays(reason);
  if (days) clause.claim(reason.tokens);
  return days;
}

function paced(pace: Pace): Gist["means"] {
  return (_, clause) => {
    const days = clause.context.hasPlan ? (takeDays(clause) ?? daysInReason(clause)) : undefined;
    return !!days && !days.place && { type: "pace", pace, change: true, days };
  };
}

/** Changes to the route and to the load of a day. */
export const CHANGE_GISTS = requests([
  {
    needs: ["(to | be | (to | should | will) last | lasts) <duration>"],
    allows: RESIZING,
    unless: "(the | our) last",
    means: resize,
  },
  { needs: ["by <duration>", "extend | lengthen | increase | prolong"], means: adjusted(1) },
  {
    needs: ["by <duration>", "shorten | cut | reduce | trim"],
    allows: "short",
    means: adjusted(-1),
  },
  {
    needs: ["(take | knock | shave | trim) <duration> off (the trip | it | the end)"],
    means: adjusted(-1),
  },
  {
    // "A day off" is a rest elsewhere, so it isn't marked as a length.
    needs: ["(take | knock | shave | trim) a day off (the | our | this) (trip | end | holiday)"],
    means: { type: "adjust-nights", by: -1 },
  },
  { needs: ["<duration> (earlier | sooner | early)", "end | finish"], means: adjusted(-1) },
  { needs: ["<duration> later", "end | finish"], means: adjusted(1) },
  {
    needs: [
      `<place> ahead of <place> | <place> first [and] <place> (second | last)
        | order to <place> (then | and | ,) <place>`,
    ],
    allows: "move",
    means: (match) => ({ type: "order", places: match.all("place").map(({ typed }) => typed) }),
  },
  {
    needs: ["<date> in <place>"],
    unless: "start | leave | arrive | what | from",
    means: (match, clause) => {
      const place = match.get("place");
      const isLastNight =
        match.get("date")?.tripDay === -1 && /night$/.test(match.tokens[0]?.word ?? "");
      const isNew = clause.context.hasPlan && place?.stop === false;
      return (
        isLastNight &&
        isNew && { type: "go", place: place.typed, nights: 1, also: true, position: "last" }
      );
    },
  },
  {
    needs: [
      "travellers | people | headcount | (party | group) size | adults | guests",
      "(to | is | be) <number>",
    ],
    means: (match) => ({ type: "party", size: match.get("number") ?? 0 }),
  },
  { needs: ["(prefer | substitute) <place> (to | for | over) <place>"], means: replaced },
  {
    needs: ["<place> (is | are) (no longer | not) (needed | necessary | wanted | happening)"],
    means: (match) => ({ type: "skip-place", place: match.place ?? "" }),
  },
  {
    needs: [
      "<date>",
      "nothing | (no | not | without) .. (activities | plans | anything | sightseeing)",
    ],
    allows: SCHEDULED,
    unless: "i have | change | booked | else | have | do not do",
    means: keepFree,
  },
  {
    needs: ["<date>", "block [out | off] | clear | free up | unplanned | unscheduled"],
    allows: SCHEDULED,
    means: keepFree,
  },
  {
    needs: [
      `regenerate | rebuild | redesign | (different | new | another) (plan | schedule)
        | plan .. again`,
    ],
    unless: `${NEGATIVE} | show | see | send`,
    means: redo,
  },
  {
    needs: ["end | ends | ending | finish | finishes | finishing | last | final", "<place>"],
    allows: `${ROUTE} | save`,
    unless: `${ELSEWHERE} | start | first`,
    means: positioned("last"),
  },
  {
    needs: ["start | starts | starting | begin | begins | beginning | first | kick off", "<place>"],
    allows: `${ROUTE} | front`,
    unless: ELSEWHERE,
    means: positioned("first"),
  },
  {
    needs: [
      "reverse | reversed | flip | invert | opposite | backwards | swap | switch | reorder",
      "order | route | direction | cities | stops",
    ],
    allows: "two",
    means: { type: "order", places: [] },
  },
  {
    needs: ["[<place> (to | -)] <place> (leg | journey | stretch)", oneOf(MODES)],
    means: (match) => {
      const [mode, to] = [lookUp(match.tokens, MODES), match.all("place").at(-1)];
      return !!mode && !!to?.stop && { type: "transport", mode, to: to.typed };
    },
  },
  {
    needs: [LIGHTER],
    allows: SCHEDULED,
    unless: "(is | was) (quiet | light | easy) | time | somewhere | travel | travelling | spend",
    means: paced("relaxed"),
  },
  {
    needs: [FULLER],
    allows: `${SCHEDULED} | add | fit | squeeze | pack`,
    unless:
      "time | tell | show | about | detail | details | options | one | spend | people | person",
    means: paced("packed"),
  },
]);
