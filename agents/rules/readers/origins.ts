import { type Clause, drafted, type Result, type Rule } from "../clause.ts";
import { contains, type Match } from "../pattern.ts";
import { BE, WHERE } from "../words/grammar.ts";
import { isEnquiry } from "./shared.ts";

const LEAVE = "(leave | leaves | leaving | depart | departs | departing)";
const FLY = "(fly | flies | flying | come | comes | coming | travel | travelling | driving)";

function origin(match: Match, clause: Clause): Result {
  const { place } = match;
  const known = match.get("place");
  if (!place || (isEnquiry(clause) && !clause.has("to <place>"))) return false;
  if (
    clause.take(`(instead of | rather than) [from] ${WHERE} | not [from] ${WHERE}`) === undefined &&
    known?.stop &&
    clause.context.hasPlan &&
    clause.has("to <place>")
  )
    return false;
  if (known?.stop && clause.context.hasPlan && !clause.has(`${FLY} | live | lives`)) return false;
  if (clause.has("(everyone | all) (but | except) <people>")) return false;
  const named = match.get("people") ?? clause.subject(match);
  const isSelf = named?.length === 1 && /^(me|us)$/.test(named[0] ?? "");
  const isContrasted =
    drafted(clause.message, "traveller").length > 0 ||
    clause.message.tokens.some(
      ({ span }) => span?.kind === "people" && span.value.some((name) => !/^(me|us)$/.test(name)),
    );
  const isOwn = clause.has(`${FLY} [in | out] from | live | based | <people> ${BE} (from | in)`);
  const isHome = match.has("live | lives | living | based");
  if (isHome && named?.some((name) => name.startsWith("my "))) return false;
  // "We live in Dublin but will fly from Belfast."
  if (isHome && isSelf && !isContrasted && clause.next?.has("from <place>")) return [];
  clause.take("airport | home | (set | setting) (off | out)");
  clause.next?.take(`^ not [with you] [from] ${WHERE} $`);
  const who =
    named ??
    drafted(clause.message, "traveller").find(
      ({ arrives, stepFree, attendance, who }) =>
        arrives ||
        (stepFree && who.includes("me")) ||
        (attendance === "in" && (clause.context.hasPlan || !who.includes("me"))),
    )?.who;
  return { type: "origin", place, who: !isSelf || isOwn || isContrasted ? who : undefined };
}

/** "Boston → Lisbon" or "DUB-AMS" is a journey, whereas "Rome → Florence, 6 nights" or a longer chain is a route. */
function isWrittenAsAJourney(match: Match, clause: Clause): boolean {
  const [from, to] = match.all("place");
  const places = clause.message.tokens.filter(({ span }) => span?.kind === "place");
  const isArrow = match.tokens.some(({ typed }) => /[>→]/.test(typed));
  const isCodes = match.all("place").every(({ typed }) => /^[A-Z]{3}$/.test(typed));
  const opensTrip =
    clause.context.stops.length === 0 && !contains(clause.message.tokens, "<duration>");
  const isAbroad = from?.country !== to?.country;
  return (isArrow || isCodes) && places.length === 2 && (isAbroad || opensTrip);
}

export const ORIGIN_RULES: Rule[] = [
  [
    "(into | in to) <place> [and] [fly | flying] (out of | home from | back from) <place>",
    (match) =>
      match.all("place").map(({ typed }, at) => ({
        type: "go",
        place: typed,
        position: at === 0 ? "first" : "last",
      })),
  ],
  [
    `(home | back | return | returning) from <place>`,
    (match) => ({ type: "go", place: match.place ?? "", position: "last" }),
  ],
  [
    `(from | out of | ex) [the] [city] [of] ${WHERE}`,
    (match, clause) => clause.tokens[match.from - 1]?.word !== "apart" && origin(match, clause),
  ],
  [`in <place> ${LEAVE}`, (match, clause) => clause.has("to <place>") && origin(match, clause)],
  [`${LEAVE} [at] <place>`, (match, clause) => !match.get("place")?.stop && origin(match, clause)],
  [
    `(live | lives | living | based) (in | near) ${WHERE} | <place> based
      | (home [city | airport | town] | origin
      | (departure | leaving | starting) (city | point | airport) | departure
      | start [my | our | the] trip | start (is | :)) [is | will be | to | :] ${WHERE}`,
    origin,
  ],
  [
    `<people> ${BE} in <place> $ | ^ <people> [${BE}] <place> $`,
    (match, clause) =>
      !match.get("place")?.stop &&
      !clause.has("at <people>") &&
      !clause.has("<duration> | <date> | <range> | <period>") &&
      origin(match, clause),
  ],
  [
    "in <place> (looking at | thinking (of | about) | planning | dreaming of) <place>",
    (match, clause) => {
      const [from, to] = match.all("place");
      if (!from || !to || clause.context.stops.length > 0) return false;
      return [
        { type: "origin", place: from.typed },
        { type: "go", place: to.typed },
      ];
    },
  ],
  [
    "<place> [to | then | -] <place>",
    (match, clause) => {
      const [from, to] = match.all("place");
      const isJourney =
        (match.has("to") || isWrittenAsAJourney(match, clause)) &&
        !clause.has("change | switch | swap | move | add | prefer") &&
        drafted(clause.message, "origin").length === 0;
      if (
        !from ||
        !to ||
        !isJourney ||
        from.stop ||
        clause.has("<place> to <place> to | <duration> <place> | road trip")
      )
        return false;
      return [
        { type: "origin", place: from.typed },
        { type: "go", place: to.typed },
      ];
    },
  ],
];
