import { type Clause, drafted, type Result, type Rule } from "../clause.ts";
import { contains, lookUp, type Match, oneOf } from "../pattern.ts";
import { isKind, typedText, valueIn } from "../token.ts";
import { UNWANTED } from "../words/grammar.ts";
import { MODES } from "../words/things.ts";
import { isEnquiry, takeSlot } from "./shared.ts";
import { isNamed, isPlanned, plannedIn, sightIn } from "./sight-names.ts";

export const DROP = `(drop | remove | skip | cut | kill | delete | ditch | scrap | cancel | lose | forget [about]
    | ${UNWANTED} | avoid | not like | get rid of | never mind | take out | not (want | need) [to (see | visit | do | go to)]
    | not [that | too] (interested in | keen on | (bothered | fussed) about | bother with | care about) | bin | nix | axe | sack [off] | scratch | leave out | pass on | no need for | no)`;
const ADD = `((have | got | need) to (do | see) | must do | add [a (visit | trip) to] | include | see | visit | do | go to | go (on | for) | fit in | squeeze in | check out | give (us | me) | (pencil | slot | throw | stick) in
    | walk (across | along | around | through) | ride | climb | explore | try | schedule | put | keep | book | must see | not miss | how about | what about | want
    | take)`;
export const MOVE = "(move | shift | push | reschedule | switch | change | bump | bring)";
const SOMETHING =
  "(something | anything) [else] [different | free | cheaper | indoors | indoor | inside | outdoors | outdoor | outside]";
const SETTINGS = { indoor: "indoors | indoor | inside", outdoor: "outdoors | outdoor | outside" };

function visit(match: Match, clause: Clause): Result {
  const [phrase = []] = match.phrases;
  const certainty = match.phrases.length === 0 ? "sure" : sightIn(phrase, clause);
  if (!certainty || isEnquiry(clause)) return false;
  if (match.has("change") && !clause.has("to (<part> | <date> | <time> | the <part>)"))
    return false;
  const { stops, hasPlan } = clause.context;
  const move = match.has(MOVE) || clause.flag("moved") || clause.has("instead $") || undefined;
  const range = move && clause.value("range");
  const from =
    match.get("date") ?? range?.start ?? (move && clause.take("from <date>")?.get("date"));
  const slot = takeSlot(clause);
  slot.date ??= range?.end;
  const isTimed = Object.values(slot).some(Boolean);
  if (certainty === "perhaps") {
    const isAsked =
      match.has(
        `add | include | see | visit | must | miss | want | do | fit | squeeze | ${MOVE}`,
      ) &&
      (isNamed(phrase) || contains(phrase, "the") || match.has("add"));
    if (stops.length === 0 && !clause.message.tokens.some((token) => isKind(token, "place")))
      return false;
    if (
      !isAsked &&
      !(isTimed && hasPlan && (isNamed(phrase) || match.has(ADD))) &&
      !(match.has("go to") && contains(phrase, "the"))
    )
      return false;
  }
  const isBare = !match.has(`${ADD} | ${MOVE}`);
  if (
    (isBare || match.phrases.length === 0) &&
    (!isTimed || clause.strayWords.length > 0 || stops.length === 0) &&
    !clause.take("is a must")
  )
    return false;
  const place = stops.length > 0 ? clause.take("in <place>")?.get("place") : undefined;
  clause.take("saw it on <name> | saw it on tiktok");
  const subject = clause.subject(match);
  const isApart =
    clause.take("on (his | her | my | their) own | alone | separately") ??
    clause.has("(only | just) <people> | while <people>");
  const who = clause.take("for <people>")?.get("people") ?? (isApart ? subject : undefined);
  return {
    type: "visit",
    sight: match.phrase() || "it",
    place: place?.stop ? place.typed : undefined,
    ...slot,
    from,
    move,
    who: who?.includes("us") ? undefined : who,
  };
}

/** "Fit the castle in tomorrow", "the park can wait until Friday". */
function visitLater(match: Match, clause: Clause): Result {
  const isSight = sightIn(match.phrases[0], clause) && clause.context.hasPlan && !isEnquiry(clause);
  const move = match.has("wait") || undefined;
  return !!isSight && { type: "visit", sight: match.phrase(), ...takeSlot(clause), move };
}

function drop(match: Match, clause: Clause): Result {
  const [phrase] = match.phrases;
  const certainty = sightIn(phrase, clause);
  if (match.has("swap") && clause.has("swap * and")) return false;
  const isLoose = match.has("no | not | avoid") && !(match.has("not") && isNamed(phrase ?? []));
  if (
    !certainty ||
    isEnquiry(clause) ||
    (certainty === "perhaps" && (isLoose || clause.context.stops.length === 0))
  )
    return false;
  const other =
    (match.has(`${SOMETHING} | alternative | replacement`) ? match : undefined) ??
    clause.take(`(for | with) ${SOMETHING}`) ??
    clause.next?.take(`(do | find | add | put) ${SOMETHING} [instead]`);
  const date = match.get("date") ?? clause.value("date");
  const replace = other !== undefined || match.has("swap | replace | change") || undefined;
  return {
    type: "drop-sight",
    sight: match.phrase(),
    date,
    replace,
    free: other?.has("free") || undefined,
    setting: other && lookUp(other.tokens, SETTINGS),
  };
}

/** "Been to the castle already, take it out". */
function dropMentioned(match: Match, clause: Clause): Result {
  const { previous } = clause;
  if (!previous || previous.drafts.some(({ type }) => type !== "drop-sight")) return false;
  if (previous.drafts.length > 0) return [];
  const tokens = previous.tokens.map((token) => ({ ...token, claimed: false }));
  const stops = tokens.filter((token) => valueIn(token, "place")?.stop);
  const [stop, sight] = [stops.length === 1 ? stops[0] : undefined, plannedIn(tokens, clause)];
  previous.claim(previous.tokens);
  if (sight)
    return {
      type: "drop-sight",
      sight: typedText(sight),
      replace: match.has(SOMETHING) || undefined,
    };
  return !!stop && { type: "skip-place", place: stop.typed };
}

function exchange(match: Match, clause: Clause): Result {
  const [first, second] = match.phrases;
  const [old, fresh] = match.has("instead | rather | in place") ? [second, first] : [first, second];
  if (
    !old ||
    !fresh ||
    !sightIn(old, clause) ||
    contains(fresh, `something | anything | ${oneOf(MODES)}`)
  )
    return false;
  if (sightIn(old, clause) === "perhaps" && !clause.context.hasPlan) return false;
  const sight = typedText(fresh).replace(/^(see|visit) /i, "");
  return {
    type: "visit",
    sight,
    insteadOf: typedText(old),
    ...takeSlot(clause),
    from: match.get("date"),
  };
}

export const SIGHT_RULES: Rule[] = [
  [
    "[add | do] [a] (day trip | daytrip | excursion | day out) to <place>",
    (match, clause) => ({ type: "visit", sight: match.place ?? "", ...takeSlot(clause) }),
  ],
  [
    `do not (drop | skip | remove | cut | lose | forget | leave out) *`,
    (match, clause) =>
      sightIn(match.phrases[0], clause)
        ? { type: "visit", sight: match.phrase() }
        : match.has("<place>") && { type: "go", place: match.place ?? "" },
  ],
  [
    `(change | switch) * (to | for) ${SOMETHING} | ${SOMETHING} (instead of | rather than | in place of) *
      | (alternative | replacement) (to | for) *`,
    drop,
  ],
  [
    "[must see :] * (is | 's) [a] (must [see | do | visit] | essential | priority) | must (see | do) : *",
    (match, clause) =>
      !!sightIn(match.phrases[0], clause) && { type: "visit", sight: match.phrase() },
  ],
  [
    `(swap | replace | switch | change | trade) [out] [<date> 's] * (for | with | to) *
      | rather [go to | see | visit | do] * than * | * (instead of | rather than | in place of) *`,
    exchange,
  ],
  [
    "(have | has | had) [already] (seen | done | been (to | up | in | inside) | visited) [already] *",
    (match, clause) =>
      clause.context.hasPlan &&
      isPlanned(match.phrases[0] ?? [], clause) &&
      !clause.has("not | never") &&
      drop(match, clause),
  ],
  ["fit * in | * can wait until", visitLater],
  [
    `${DROP} (it | that) $ | ^ hard pass $ | (swap | replace) it (for | with) ${SOMETHING} | take (it | that) (out | off)`,
    dropMentioned,
  ],
  [`(${DROP} | swap [out] | replace) [<date> 's] * | (take | leave) * (out | off)`, drop],
  [
    `${MOVE} [<date> 's] * | ${ADD} * | (move | put | do | add) (it | that) (to | on | in)`,
    (match, clause) =>
      (match.phrases.length > 0 ||
        (clause.context.hasPlan && drafted(clause.message, "visit").length === 0)) &&
      visit(match, clause),
  ],
  [
    "^ instead of * $",
    (match, clause) => {
      const fresh = clause.next?.take(`${ADD} * | ^ * $`);
      const isSight = sightIn(match.phrases[0], clause) && sightIn(fresh?.phrases[0], clause);
      return (
        !!fresh && !!isSight && { type: "visit", sight: fresh.phrase(), insteadOf: match.phrase() }
      );
    },
  ],
  [
    "* (does not (interest | appeal to) <people> | (removed | dropped | taken out) $ | is not for <people> | (can | has to) go $ | we can (leave out | skip | drop) $ | is not (my | our) thing)",
    drop,
  ],
  [
    "<people> (is | are | am | will be) (going to | visiting | doing) * | * is for <people> $",
    (match, clause) => {
      const who = match.get("people");
      const isTheirs = clause.has("only | just") && sightIn(match.phrases[0], clause);
      return !!isTheirs && { type: "visit", sight: match.phrase(), ...takeSlot(clause), who };
    },
  ],
  ["^ *", visit],
  [
    "(and | or | ,) *",
    (match, clause) => {
      const last = clause.drafts.at(-1);
      if (
        (match.has("or") && last?.type !== "drop-sight") ||
        !sightIn(match.phrases[0], clause) ||
        (sightIn(match.phrases[0], clause) === "perhaps" && !isNamed(match.tokens))
      )
        return false;
      return (
        (last?.type === "visit" || last?.type === "drop-sight") && {
          ...last,
          sight: match.phrase(),
          ...(last.type === "visit" && clause.has("<date> .. <date>") ? takeSlot(clause) : {}),
        }
      );
    },
  ],
];
