import { type Clause, drafted, type Finding } from "../clause.ts";
import { contains, isOneOf } from "../pattern.ts";
import { isKind, type Token, valueIn } from "../token.ts";
import { NEGATIONS } from "../words/grammar.ts";
import { EVENTS } from "../words/things.ts";
import { isValue, LIMITER, RIVALS, VALUES, WISHING } from "./tables.ts";

/** An unused value, "not" or limiter means that the clause said more than was taken. */
function isTelling(token: Token): boolean {
  return isValue(token) || NEGATIONS.has(token.word) || isOneOf(token, LIMITER);
}

/** "She wants Paris but I want Rome" doesn't ask for both. */
function isContested({ draft, clause }: Finding): boolean {
  const { clauses } = clause.message;
  const going = clauses.filter(({ drafts }) => drafts.some(({ type }) => type === "go"));
  const isContrast = (one: Clause): boolean =>
    (one.has("^ but") || !!one.previous?.has("^ but $")) && !one.has("also | too | as well | then");
  return draft.type === "go" && going.slice(1).some(isContrast);
}

/** A value of the same sort that nothing took may be the one that was meant. */
function isRivalled({ draft: { type }, clause }: Finding): boolean {
  const rival = RIVALS[type];
  // A value in a long remark, such as the day that exams end, belongs to that remark.
  const near = clause.message.clauses.filter(
    (other) => other === clause || other.strayWords.length < 2 || type === "party",
  );
  const isTotal = type === "party" && clause.has("^ so | total | altogether");
  return !!rival && !isTotal && near.some((other) => other.find(rival));
}

function isLoneValueInARemark({ draft, clause }: Finding): boolean {
  const isValueOfTheTrip = VALUES.has(draft.type) && draft.type !== "party";
  return isValueOfTheTrip && clause.drafts.length === 1 && clause.rest.some(isTelling);
}

/** "A wedding in Seville on 5 June" is a day within the trip, and seldom its first. */
function isDayOfAnEvent({ draft, clause }: Finding): boolean {
  const isOneDay = draft.type === "dates" && !draft.end && clause.has("on <date>");
  return isOneDay && !!clause.find(`${EVENTS} | marathon | concert | gig | festival | funeral`);
}

/** "Oops, I mean..." with a value that wasn't read takes back the one that was. */
function isTakenBack({ draft, clause }: Finding): boolean {
  const later = clause.message.clauses.slice(clause.message.clauses.indexOf(clause) + 1);
  const isRetraction = (one: Clause): boolean =>
    one.has("mean | meant | oops | sorry | wait | actually | ^ (so | but) .. <number> $") &&
    one.rest.some(isValue);
  return VALUES.has(draft.type) && later.some(isRetraction);
}

/** Among words of another language, what looks like a place may be one more of them. */
function isAmongForeignWords({ draft, clause, tokens }: Finding): boolean {
  const foreign = clause.rest.filter((token) => isKind(token, "name"));
  const isWeak = tokens.some((token) => valueIn(token, "place")?.inexact);
  return draft.type === "go" && isWeak && foreign.length > 0;
}

/** "Six of us in Leeds" and "to London, start in Stuttgart" may say where they set out from. */
function mayBeTheOrigin({ draft, clause }: Finding): boolean {
  if (draft.type !== "go" || drafted(clause.message, "origin").length > 0) return false;
  const isWhereTheyAre = clause.has("(there | we) (is | are) <heads> in <place>");
  const isFirstOfAJourney =
    draft.position === "first" &&
    drafted(clause.message, "go")[0] !== draft &&
    drafted(clause.message, "go").length === 2 &&
    contains(clause.message.tokens, "to <place>");
  return isWhereTheyAre || isFirstOfAJourney;
}

/** "Any time after 10 May" bounds the dates, and doesn't give them. */
function isOnlyABound({ draft, clause }: Finding): boolean {
  const isDated = draft.type === "dates" || draft.type === "period";
  return (
    isDated && clause.has("(before | after) (<date> | <period>)") && !!clause.find("before | after")
  );
}

/** "Paris Hilton is on TV": a statement that is mostly about something else, with no trip in it. */
function isInPassing({ draft, clause }: Finding): boolean {
  const { message, rest } = clause;
  const isTrip = contains(message.tokens, "<duration> | <range> | <heads>");
  const isStatement = clause.has("is | are | be | was | were | anyone") && !clause.has(WISHING);
  const isGreeting = draft.type === "dates" && clause.has("happy <date>");
  const isOffTopic = message.clauses.every(
    (other) => other === clause || other.drafts.length === 0,
  );
  const isLoneTaste = draft.type === "interest" && message.findings.length === 1 && rest.length > 0;
  return isGreeting || isLoneTaste || (!isTrip && isStatement && isOffTopic && rest.length > 0);
}

/** In "Bali, flying off Perth", the word that wasn't read says what the second place is. */
function followsAnUnreadWord({ draft, clause, tokens }: Finding): boolean {
  const [first] = drafted(clause.message, "go");
  const before = clause.tokens[clause.tokens.findIndex((token) => tokens.includes(token)) - 1];
  return (
    draft.type === "go" &&
    draft !== first &&
    !!before &&
    before.word.length > 1 &&
    clause.rest.includes(before)
  );
}

/** The word after a bare sum, as in "9000 kronor", may be a currency that we don't know. */
function mayHaveACurrency({ draft, clause, tokens }: Finding): boolean {
  const sum = tokens.find((token) => isKind(token, "money", "number"));
  const after = sum && clause.tokens[clause.tokens.indexOf(sum) + 1];
  return draft.type === "budget" && !draft.currency && !!after && clause.strayWords.includes(after);
}

/** A trip with nothing in it has little to lose, so fewer signs count against a finding. */
export const OPENING_SIGNS = [
  isRivalled,
  isLoneValueInARemark,
  isOnlyABound,
  isTakenBack,
  isAmongForeignWords,
  mayBeTheOrigin,
  isDayOfAnEvent,
  isContested,
  isInPassing,
  followsAnUnreadWord,
  mayHaveACurrency,
];
