import { type Clause, drafted, type Result, type Rule } from "../clause.ts";
import type { Match } from "../pattern.ts";
import { WHERE } from "../words/grammar.ts";
import { LEG, MODES, STAY } from "../words/things.ts";
import { takePlace } from "./shared.ts";

const FIND = `(find | show | search [for] | look (for | up) | looking for | list | suggest | recommend | check
    | any | other | more | what | which | see | need)`;
const OPTIONS = "(options | ideas | suggestions | recommendations | choices)";

function legs(_: Match, clause: Clause): Result {
  const { stops, hasPlan } = clause.context;
  if (clause.has("no more")) return false;
  const to = clause.find("to <place>")?.get("place");
  // With nowhere to go yet, "find flights to Rome" says where the trip is going.
  if (stops.length === 0 || (!hasPlan && ((to && !to.stop) || clause.has("from")))) return false;
  const from = clause.take(`from ${WHERE}`)?.place;
  const mode =
    clause.pick(MODES) ??
    (Object.keys(MODES) as (keyof typeof MODES)[]).find((key) => clause.has(MODES[key]));
  return {
    type: "options",
    of: "leg",
    from,
    place: takePlace(clause),
    mode,
    date: clause.value("date"),
  };
}

function stays(match: Match, clause: Clause): Result {
  if (clause.has("more than") || (match.has("need") && !clause.context.hasPlan)) return false;
  if (clause.context.stops.length === 0 && clause.has("<duration> | <range>")) return false;
  if (clause.has("(own | separate | single | private) (room | rooms | beds) | room (each | <per>)"))
    return false;
  if (clause.has("cheaper | less expensive | more affordable")) return false;
  return { type: "options", of: "stay", place: match.place ?? takePlace(clause) };
}

function sameAgain(match: Match, clause: Clause): Result {
  const { list, recent } = clause.context;
  const said = recent.at(-1)?.text ?? list?.names[0] ?? "";
  const isFresh = list?.names.some((name) => said.includes(name)) || match.get("place")?.stop;
  return (
    !!list &&
    list.of !== "destination" &&
    !!isFresh &&
    drafted(clause.message, "go").length === 0 &&
    !clause.has("too | also | add") && { type: "options", place: match.place }
  );
}

export const OPTION_RULES: Rule[] = [
  [
    `where (should | can | could | do | shall | to | will | would) [we | i] (stay | sleep)
      | where (are we | am i) (staying | sleeping)
      | ${STAY} ${OPTIONS} | ${OPTIONS} for [<place>] ${STAY} | ${FIND} .. ${STAY}
      | ^ (hotels | hostels | accommodation | places to stay) (in | for) ${WHERE}
      | ^ (hotels | accommodation) $ | ^ <place> (hotels | accommodation) $ | give (me | us) .. (places to stay | hotels) | compare .. ${STAY}`,
    stays,
  ],
  [
    `how (do | can | should | to | would | will) [we | i] (get | travel | go) [there]
      | (best | cheapest | fastest | quickest) way [to get]
      | (${LEG} | travel) (${OPTIONS} | times) | ${FIND} [me | us] [a | the | some | for] ${LEG}
      | is there a ${LEG}`,
    (match, clause) => !(match.has("need") && !clause.context.hasPlan) && legs(match, clause),
  ],
  [
    `^ ${LEG} (to | from)`,
    (match, clause) => (clause.endsInQuestionMark || match.has("flights")) && legs(match, clause),
  ],
  [
    `what [else] (is there | (can | could | should) (we | i) (do | see)
      | to (do | see)) [to (do | see)] | [more | other] (things | stuff) to (do | see) $
      | (things | stuff) to (do | see) (in | on)
     | (activity | sightseeing) ${OPTIONS} | (${OPTIONS} | alternatives | (suggest | recommend) something) (for | on) <date>
     | (suggest | recommend | other) [some] (activities | sights)
     | anything [else] (on $ | to (do | see) | worth (seeing | doing | a look)) | what [else] is worth (seeing | doing) | what is on in`,
    (match, clause) =>
      !(match.has("more") && match.from > 0) && {
        type: "options",
        of: "sight",
        place: takePlace(clause),
        date: match.get("date") ?? clause.value("date"),
      },
  ],
  ["^ (and | what about | how about | same for | now) [in | for] <place> $", sameAgain],
  [
    `^ [show] [me] (more | other | any other) (${OPTIONS} | ones) $ | ^ (options | what else | show [me] more) $`,
    (_, clause) => clause.context.list !== null && { type: "options" },
  ],
];
