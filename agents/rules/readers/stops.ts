import { type Clause, type DraftOf, drafted, type Result, type Rule } from "../clause.ts";
import { contains, isOneOf, type Match } from "../pattern.ts";
import { isKind, valueIn } from "../token.ts";
import { UNSURE, WHERE } from "../words/grammar.ts";
import { placesIn } from "./route.ts";
import { countsStays, isEnquiry, nightsOf } from "./shared.ts";

const GOING = `go | going | goes | moving | head | heading | headed | fly | flying | travel
  | travelling | trip | holiday | vacation | weekend | visit | visiting | see | explore | add
  | include
  | bound | destination | get | flight | flights | bus | train | ticket | tickets | <duration>
  | leave | leaving | off | arrive | arriving | instead | spend | meet | meeting | sort | plan | organise`;

const NIGHTS_BY_STOP = `<number> in <place> | <number> <place> .. <number> | <place> <number> .. <number>
  | <place> to <number>`;
const RETHINKING = `actually | (scratch | scrap | forget) that | change of (plan | plans) | no wait
  | ^ no [,] <place> | wait no | changed (my | our) (mind | minds) | on second (thought | thoughts)`;

/** "3 nights in Porto", and "2 porto" after it. Whether it is the trip's length is settled later. */
function stay(match: Match, clause: Clause): Result {
  const inNights =
    clause.context.question?.asked === "length" ||
    (match.get("place")?.stop && contains(clause.message.tokens, NIGHTS_BY_STOP))
      ? { count: 0, unit: "night" as const }
      : undefined;
  const counted =
    clause.message.tokens.map((token) => valueIn(token, "duration")).find(Boolean) ?? inNights;
  const length =
    match.get("duration") ?? (counted && { ...counted, count: match.get("number") ?? 0 });
  const nights = length && nightsOf(length);
  const { place } = match;
  if (
    nights === undefined ||
    !place ||
    isEnquiry(clause) ||
    (match.has("<name>") && !match.has("in"))
  )
    return false;
  const after = clause.tokens.slice(match.to, match.to + 3);
  const leadsList =
    !isKind(match.tokens[0], "place") &&
    isOneOf(after[0], "and | , | then | or | <place>") &&
    placesIn(after.slice(0, 2)).length > 0 &&
    !isKind(after[2], "duration") &&
    !isOneOf(after[2], "for");
  const endsList =
    isKind(match.tokens[0], "place") &&
    placesIn(clause.tokens.slice(Math.max(0, match.from - 2), match.from)).some(
      (token) => !token.claimed,
    );
  const isAfterOtherPlaces =
    isKind(match.tokens[0], "place") &&
    clause.tokens.slice(0, match.from).some((token) => isKind(token, "place") && !token.claimed);
  const isWholeTrip =
    !countsStays(clause) &&
    (length?.unit !== "night" || isAfterOtherPlaces) &&
    clause.context.stops.length === 0 &&
    clause.message.tokens.filter((token) => isKind(token, "duration")).length === 1 &&
    !clause.message.tokens.some(
      (token, at) =>
        isKind(token, "number") && placesIn(clause.message.tokens.slice(at + 1, at + 3)).length > 0,
    );
  if (leadsList || endsList || isWholeTrip) return false;
  const inDays = length?.unit === "day" || undefined;
  return { ...qualified(place, match, clause), nights, inDays };
}

function qualified(place: string, match: Match, clause: Clause): DraftOf<"go"> {
  const lead = clause.tokens.slice(Math.max(0, match.from - 3), match.from);
  const sincePlace = lead.slice(lead.findLastIndex((token) => isKind(token, "place")) + 1);
  const hedge = sincePlace.filter((token) =>
    isOneOf(token, "maybe | perhaps | possibly | might | potentially"),
  );
  const hasStops = clause.context.stops.length > 0;
  const isSlip = clause.message.tokens.some(({ word }) => word === "meant") && hasStops;
  clause.claim(hedge);
  const position =
    clause.has("(start | starting | begin) in") && isOneOf(lead.at(-2), "start | starting | begin")
      ? "first"
      : isOneOf(lead.at(-2), "end | ending | finish | finishing")
        ? "last"
        : undefined;
  const isRethought =
    clause.context.stops.length === 1 &&
    !clause.has("add | also | too | as well | and | then") &&
    contains(clause.message.tokens, RETHINKING);
  const isTentative = hedge.length > 0 || !!clause.next?.has(`^ ${UNSURE} $`);
  clause.takeAll(
    `cut | reduce | down | add | include | explore | bound | begin | end | ending | finish
      | finishing | arrive | arriving | stop | adding | squeeze | fit | throw | tack | chuck | stick
      | added | insert | slot | hit | pop | swing | detour | meet | meeting | followed by | doable | including`,
  );
  return {
    type: "go",
    place,
    tentative: isTentative || undefined,
    instead:
      (hasStops &&
        !isSlip &&
        !position &&
        clause.has(
          `instead | (change | switch) [it | the destination | destination | the [whole] trip] to | make (it | that) <place>
            | (just | only) [do | go to | visit | stay in] <place> | <place> only $
            | <place> [for] the (whole | entire) (time | trip)`,
        )) ||
      (isRethought && !isSlip && !match.get("place")?.stop) ||
      undefined,
    insteadOf: isSlip && !match.get("place")?.stop ? clause.context.stops.at(-1) : undefined,
    also:
      (hasStops &&
        clause.has(
          "add | adding | added | squeeze | fit | throw | tack | plus | include | also | too | as well | ^ and",
        )) ||
      undefined,
    position,
    mustSee:
      (contains(lead, "(must | have to | need to | got to) (see | visit | do) $ | including $") &&
        (hasStops || drafted(clause.message, "go").length > 0)) ||
      undefined,
  };
}

/** In "add Venice after Florence", Florence only says where. */
function isLandmark(match: Match, clause: Clause): boolean {
  const lead = clause.tokens.slice(Math.max(0, match.from - 3), match.from);
  return (
    !!match.get("place")?.stop &&
    drafted(clause.message, "go").length > 0 &&
    contains(lead, "(after | before | between [<place> and] | way to) $") &&
    clause.context.stops.length > 1
  );
}

function alternatives(match: Match, clause: Clause): Result {
  const [place, ...or] = match.all("place").map(({ typed }) => typed);
  const isOpen = !clause.context.hasPlan && !match.all("place").some(({ stop }) => stop);
  const isAsked = isOpen && clause.strayWords.length === 0 && !clause.has("from <place> or");
  return !!place && isAsked && { type: "go", place, or };
}

function go(match: Match, clause: Clause): Result {
  const { place } = match;
  const before = clause.tokens[match.from - 1];
  if (!place || isEnquiry(clause) || isOneOf(before, "from")) return false;
  if (isLandmark(match, clause) || (match.get("place")?.inTown && clause.context.hasPlan))
    return false;
  if (match.has("<name>")) {
    const isCued =
      isOneOf(before, "to | in | visit | visiting") &&
      clause.has(`${GOING} | days | nights`) &&
      !clause.has("(want | like | need | have) to <name>");
    const isListed = isOneOf(before, "and | , | then") && clause.drafts.at(-1)?.type === "go";
    const isAnswer = clause.context.question?.asked === "destination" && clause.rest.length === 0;
    const isDated =
      clause.context.stops.length === 0 &&
      match.from === 0 &&
      clause.has("<name> (in <period> | for <duration>)");
    if (!isCued && !isListed && !isAnswer && !isDated) return false;
  }
  const wishing = clause.find("<people> (wants | want | would (like | love))");
  if (wishing && (clause.context.hasPlan || wishing.get("people")?.length === 1))
    clause.claim(wishing.tokens);
  const draft = qualified(place, match, clause);
  const others = clause.strayWords.filter(
    (token) => !isOneOf(token, "<name> | before | after | followed | last"),
  );
  if (
    drafted(clause.message, "go").some(
      (earlier) => earlier.place.toLowerCase() === place.toLowerCase(),
    )
  )
    return [];
  const opensTrip =
    clause.context.stops.length === 0 &&
    clause.message.tokens.some((token) =>
      isKind(token, "duration", "period", "range", "date", "heads", "money"),
    );
  const isDirected =
    clause.has("(squeeze | fit | throw | stick) in <place>") ||
    (isOneOf(before, "to | for | visit | visiting | see | add | arrive") && clause.has(GOING));
  const isOccasion =
    clause.context.stops.length === 0 &&
    clause.has("^ * in <place> $") &&
    !clause.has("<people> | is");
  const isGoneTo =
    clause.context.stops.length === 0 && !!clause.next?.has("(be | go | going) there");
  if (isGoneTo) return draft;
  const isRemark =
    clause.has("<place> (is | 's | has | are | sounds | looks) | <people> .. in <place>") &&
    !(
      clause.context.stops.length === 0 &&
      clause.has("<place> (is | sounds | looks) (good | great | perfect | fine | amazing | lovely)")
    ) &&
    !clause.has(
      `${GOING} | stop | start | begin | finish | end | possible | squeeze | fit | <date> | <range> | <period> | must`,
    );
  if (
    clause.has("<place> or <place>") ||
    (/^(my|our) /.test(clause.tokens[match.from - 2]?.word ?? "") &&
      isOneOf(before, "in") &&
      !clause.has("<range> | <duration>"))
  )
    return false;
  return !isRemark && (others.length === 0 || opensTrip || isDirected || isOccasion) && draft;
}

/** Read in the order typed, so that "2 nights lisbon 2 porto" and "rome 5 nights florence 2" both pair up. */
export const STOP_RULES: Rule[] = [
  [
    `<place> [, <place>] [,] (or | vs) [maybe] <place> [or <place>]
      | (torn | deciding | choosing | not decide) between <place> [, <place>] and <place>`,
    alternatives,
  ],
  [
    "(<duration> | <number>) there",
    (match, clause) => {
      const [place, other] = clause.context.stops;
      const duration = match.get("duration");
      const nights = duration ? nightsOf(duration) : match.get("number");
      return (
        !!place &&
        !other &&
        contains(clause.message.tokens, "<place>") && { type: "go", place, nights }
      );
    },
  ],
  [
    `(<duration> | <number>) [in | at] ${WHERE}
      | <place> [for | to | : | -] (<duration> | <number>)`,
    stay,
  ],
  [WHERE, go],
];
