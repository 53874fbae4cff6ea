import { type Clause, type Draft, drafted, type Result, type Rule } from "../clause.ts";
import { lookUp, type Match, oneOf } from "../pattern.ts";
import { isKind, type Token, valueIn } from "../token.ts";
import { UNWANTED, WHERE } from "../words/grammar.ts";
import { daysOf, isEnquiry, nightsOf } from "./shared.ts";

const CLIMATES = {
  warm: "warm | hot | sunny | tropical | sun | sunshine",
  cool: "cool | cold | snowy",
};
const NIGHTS = "(night | nights | day | days)";
const SKIP = `(skipping | dropping | drop | remove | skip | cut [out] | bin | nix | axe | scratch | sack [off] | leave out | not bother with | ditch | scrap | lose | forget [about] | cancel | avoid | without
    | ${UNWANTED} | except | no | not | anywhere but | apart from | other than | get rid of | take out
    | not (want | need) [to (go to | visit | see | do)]
    | not (going to | go to | interested in | keen on))`;

export function placesIn(tokens: Token[]): Token[] {
  return tokens.filter((token) => isKind(token, "place", "name"));
}

function nameOf(token: Token | undefined): string {
  return valueIn(token, "place")?.typed ?? token?.typed ?? "";
}

function replacement(match: Match, clause: Clause): Result {
  const [first, second] = placesIn(match.tokens);
  const [old, fresh] =
    match.has("^ (replace | swap | change | switch | trade | not | instead)") &&
    !isKind(match.tokens[0], "place", "name")
      ? [first, second]
      : [second, first];
  if (valueIn(old, "place")?.stop && valueIn(fresh, "place")?.stop && match.has("swap | switch")) {
    const [a, b] = [nameOf(old), nameOf(fresh)];
    const positions = [a, b].map((name) =>
      clause.context.stops.findIndex((stop) => stop.toLowerCase() === name.toLowerCase()),
    );
    return { type: "order", places: (positions[0] ?? 0) < (positions[1] ?? 0) ? [b, a] : [a, b] };
  }
  const length = clause.value("duration");
  const insteadOf = clause.context.stops.length > 0 ? nameOf(old) : undefined;
  return { type: "go", place: nameOf(fresh), insteadOf, nights: length && nightsOf(length) };
}

function skip(match: Match, clause: Clause): Result {
  clause.subject(match);
  return { type: "skip-place", place: match.place ?? "" };
}

function adjust(match: Match, clause: Clause): Result {
  const length = match.get("duration");
  const count = length ? daysOf(length) : (match.get("number") ?? 1);
  const sign = match.has(
    `less | fewer | shorter | shorten | cut | drop | remove | take | lose | reduce | knock
      | too long`,
  )
    ? -1
    : 1;
  const place = match.place ?? clause.take("<place>")?.place;
  if (
    !count ||
    !Number.isInteger(count) ||
    isEnquiry(clause) ||
    (!place && !length && !match.has(`${NIGHTS} | trip | it | stay`))
  )
    return false;
  const isNewStop =
    sign > 0 &&
    length &&
    valueIn(
      clause.tokens.find((token) => isKind(token, "place")),
      "place",
    )?.stop === false;
  if (isNewStop && place) {
    const stop: Draft = { type: "go", place, nights: count, also: true };
    return match.has("extend | lengthen") ? [stop, { type: "adjust-nights", by: count }] : stop;
  }
  return { type: "adjust-nights", by: sign * count, place };
}

/** The other half of "less time in Lisbon, more in Porto". */
function handOver(match: Match, clause: Clause): Result {
  const by = drafted(clause.message, "adjust-nights").at(-1)?.by;
  if (!by) return false;
  return {
    type: "adjust-nights",
    by: Math.abs(by) * (match.has("less | fewer") ? -1 : 1),
    place: match.place,
  };
}

function suggest(match: Match, clause: Clause): Result {
  const climate = lookUp(clause.tokens, CLIMATES);
  clause.takeAll(oneOf(CLIMATES));
  const within = (
    clause.take("in <place>") ?? (match.has("in") ? clause.take("<place>") : undefined)
  )?.place;
  if (match.has("^ [any] (ideas | suggestions)") && clause.context.stops.length > 0) return false;
  return clause.find("<place>") === undefined || clause.has("from")
    ? { type: "suggest", climate, within }
    : false;
}

export const ROUTE_RULES: Rule[] = [
  [
    `(replace | swap | change | switch | trade) [out] <place> [out] (with | for | to | and) ${WHERE}
      | ${WHERE} (instead of | rather than | in place of | over | to replace | not) [to | in] <place>
      | (instead of | not) <place> .. <place> | rather [go to | do | see | visit | have] <place> than <place>`,
    replacement,
  ],
  [
    `${SKIP} [to] <place> | (take | leave | cut) <place> (out | off) | (leave | save) <place> for (another | next) (time | trip) | ^ <place> no $ | <place> (is (out | off) $ | is out | out $ | (removed | dropped | taken out) $)`,
    (match, clause) =>
      !clause.has("<place> [down] (to | by) (<duration> | <number>)") &&
      !isEnquiry(clause) &&
      skip(match, clause),
  ],
  [
    "(instead of | rather than) <place>",
    (match, clause) => {
      const [named, other] = drafted(clause.message, "go");
      if (named && !other) {
        Object.assign(named, { insteadOf: match.place, position: undefined });
        return [];
      }
      const place = clause.next?.take("<place>")?.place;
      return !!place && { type: "go", place, insteadOf: match.place };
    },
  ],
  [
    "(and | , | or) <place>",
    (match, clause) =>
      clause.drafts.at(-1)?.type === "skip-place" &&
      !clause.has("<place> (instead | it is | for | <duration> | in $ | please)") &&
      (!match.has(",") || clause.has("and | or")) &&
      skip(match, clause),
  ],
  [
    `(reverse | flip) [the] (order | route | it | trip) | [the] other way (round | around)
      | in reverse | (swap | switch) the order`,
    { type: "order", places: [] },
  ],
  [
    `(<number> | a | an) (more | extra | fewer | less | additional) ${NIGHTS}
      | <number> (more | less | fewer) in <place> | (another | extra) (${NIGHTS} | <duration>)
      | <duration> (more | longer | extra | less | fewer | shorter)
     | (add | cut | drop | remove | lose | knock) <duration>
     | take <duration> (off | from) [<place>] | (extend | shorten | lengthen | cut | reduce) [it
     | the (trip | stay) | <place>] by <duration>
     | (longer | (more | less) (time | ${NIGHTS}) | fewer ${NIGHTS} | too long) in <place>
     | ^ <place> (is | feels | seems) too (short | long) | stay longer | (trip | it | <place>) (longer | shorter)
     | (extend | shorten) (<place> | the trip) $`,
    adjust,
  ],
  [
    "less <place> [and] more <place> | more <place> [and] less <place>",
    (match) =>
      match.all("place").map(({ typed }, at) => ({
        type: "adjust-nights",
        by: match.has("^ less") === (at === 0) ? -1 : 1,
        place: typed,
      })),
  ],
  [
    "take (one | it | that | them) (from | off) <place> | from <place> $",
    (match, clause) => {
      const by = drafted(clause.message, "adjust-nights").at(-1)?.by ?? 0;
      return (
        by > 0 &&
        !!match.get("place")?.stop && { type: "adjust-nights", by: -by, place: match.place }
      );
    },
  ],
  [
    "and <number> to <place>",
    (match, clause) =>
      (drafted(clause.message, "adjust-nights").at(-1)?.by ?? 0) > 0 && {
        type: "adjust-nights",
        by: match.get("number") ?? 1,
        place: match.place,
      },
  ],
  [
    "(give | add | put | move | spend | use) (those | these | its | their | the spare | the) <duration> (to | in | on | onto) <place>",
    (match, clause) => {
      const by = match.get("duration")?.count;
      const isFreed = drafted(clause.message, "skip-place").length > 0;
      return (
        !!by &&
        isFreed &&
        !!match.get("place")?.stop && { type: "adjust-nights", by, place: match.place }
      );
    },
  ],
  ["(more | less | fewer) in <place> | (give | add) (it | them) to <place>", handOver],
  [
    "(move <duration> | <duration> [should] (move | moves | go | goes)) from <place> to <place>",
    (match) => {
      const by = match.get("duration")?.count ?? 1;
      return match
        .all("place")
        .map(({ typed }, at) => ({ type: "adjust-nights", by: at === 0 ? -by : by, place: typed }));
    },
  ],
  [
    `(somewhere | anywhere) (warm | hot | sunny | tropical | cool | cold | snowy | in | nice | new)
      | where (should | could | can | to) [we | i] go | where is (good | nice | best | warm | hot) (for | in)
      | (suggest | recommend) (somewhere | a (place | destination | city) | [some | a few] (destinations | places to go))
      | where would you (send | suggest | recommend)
      | destination (ideas | suggestions) | surprise (me | us)
      | (not know | no idea | not sure) where [to go] | ^ (anywhere | [any] (ideas | suggestions)) $`,
    suggest,
  ],
];
