import { type Clause, type Draft, drafted, type Finding } from "../clause.ts";
import { contains, isOneOf } from "../pattern.ts";
import { isKind, type Token, valueIn } from "../token.ts";
import { NEGATIONS } from "../words/grammar.ts";
import { EVENTS } from "../words/things.ts";
import {
  HARMLESS,
  isSelfEvident,
  LIMITER,
  LOADED,
  MOVING_THE_TRIP,
  NEWS,
  OF_A_BUDGET,
  OF_PAYING,
  RIVALS,
  VALUES,
  WISHING,
} from "./tables.ts";

function isValue(token: Token): boolean {
  return token.span !== undefined && !isKind(token, "name");
}

/** An unused value, "not" or limiter means that the clause said more than was taken. */
function isTelling(token: Token): boolean {
  return isValue(token) || NEGATIONS.has(token.word) || isOneOf(token, LIMITER);
}

/** A few words after a comma, such as "around 7" or "but each", belong to what is beside them. */
function isAfterthought(clause: Clause | undefined): boolean {
  if (!clause?.drafts.every(({ type }) => HARMLESS.has(type))) return false;
  if (clause.has("^ <people> (am | is | are | 's | have | has)")) return false;
  const { rest, strayWords, tokens } = clause;
  const isDenial = rest.length > 0 && rest.every(({ word }) => NEGATIONS.has(word));
  const isProviso =
    isOneOf(tokens[0], "but | except | only | each") &&
    tokens.length > 1 &&
    tokens.every(({ claimed }) => !claimed);
  // "Got work Monday" has a verb of its own, and is a reason.
  const isReason = clause.has("^ (got | have | because)") && !clause.has("<money>");
  return isDenial || isProviso || (rest.some(isValue) && strayWords.length <= 2 && !isReason);
}

function hasLeftovers({ clause }: Finding): boolean {
  return clause.rest.length > 0 || [clause.previous, clause.next].some(isAfterthought);
}

function hasLoadedWord({ draft, clause }: Finding): boolean {
  const loaded = LOADED[draft.type];
  return !!loaded && clause.tokens.some((token) => !token.claimed && isOneOf(token, loaded));
}

/** "I'm vegan since January": a value beside news of something else is part of that news. */
function isIncidental({ draft, clause }: Finding): boolean {
  const isNews = (other: Draft): boolean =>
    NEWS.has(other.type) || (other.type === "traveller" && draft.type !== "party");
  return VALUES.has(draft.type) && clause.drafts.some(isNews);
}

/** A lone value may belong to the words before or after it: "my exam is over, 12 May". */
function isAdrift({ draft, clause }: Finding): boolean {
  const isLone = clause.tokens.every(
    (token) => token.span || isOneOf(token, "on | the | in | for"),
  );
  const isNearUnread = [clause.previous, clause.next].some(
    (other) =>
      other?.rest.length ||
      (draft.type !== "vote" &&
        other?.drafts.some(({ type }) => type !== "interest" && NEWS.has(type))),
  );
  return (VALUES.has(draft.type) || draft.type === "vote") && isLone && isNearUnread;
}

/** Naming a stop that the trip has asks for nothing, so it was there to say something else. */
function isIdleStop({ draft, clause, tokens }: Finding): boolean {
  if (draft.type !== "go" || !tokens.some((token) => valueIn(token, "place")?.stop)) return false;
  const { type: _type, place: _place, also: _also, ...details } = draft;
  const isOrdered = drafted(clause.message, "order").length > 0;
  const isBesideAnEdit = clause.drafts.some((other) => other !== draft && !isSelfEvident(other));
  const isListed = clause.has("<place> [, | and | then] <place>");
  const isRestated = clause.drafts.every(
    (other) =>
      other === draft ||
      VALUES.has(other.type) ||
      (other.type === "go" && !other.insteadOf && isListed),
  );
  return !Object.values(details).some(Boolean) && !isOrdered && isBesideAnEdit && !isRestated;
}

/** While a poll is open, dates with no word of moving the trip are as likely an answer to it. */
function mayBeAVote({ draft, clause }: Finding): boolean {
  const isDated = draft.type === "dates" || draft.type === "period";
  return isDated && clause.context.hasPoll && !clause.has(MOVING_THE_TRIP);
}

/** In a group, "I'm staying two more nights" and "I have to work" are about the speaker alone. */
function isOwnAffair({ draft, clause }: Finding): boolean {
  const isOfDates = /^(dates|period|length|adjust-nights|shift-dates|bare)$/.test(draft.type);
  const isOwnTravel =
    clause.context.people.length > 1 &&
    clause.has(
      "i [am | will | have to | need to] (stay | staying | leave | leaving | come | coming)",
    );
  return isOfDates && (isOwnTravel || clause.has("(to | at | for) work"));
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

/** Beside a plan, a sum is the budget only if something says so, or if it is all that was said. */
function isUncuedBudget({ draft, clause }: Finding): boolean {
  const { tokens } = clause.message;
  const isAlone =
    tokens.filter((token) => !isOneOf(token, ". | ! | ? | , | please | ok")).length === 1;
  const isCued = [clause.previous, clause, clause.next].some((one) => one?.has(OF_A_BUDGET));
  return (
    draft.type === "budget" &&
    !draft.own &&
    !isAlone &&
    !isCued &&
    !clause.has("not | rather | about | around | like")
  );
}

/** A price beside a remark, with no word of paying or sharing, may be only a grumble. */
function isOnlyAPrice({ draft, clause }: Finding): boolean {
  if (draft.type !== "paid" || draft.payer || draft.among || draft.except || draft.corrects)
    return false;
  const isRemarkedOn = [clause.previous, clause.next].some((other) => other?.rest.length);
  return isRemarkedOn && !contains(clause.message.tokens, OF_PAYING);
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

/** In "a museum of coaches? no thanks", what is turned down may be less than the whole plan. */
function refusesSomethingElse({ draft, clause }: Finding): boolean {
  return (
    draft.type === "no" && !!clause.previous?.strayWords.some(({ word }) => !NEGATIONS.has(word))
  );
}

/** The word after a bare sum, as in "9000 kronor", may be a currency that we don't know. */
function mayHaveACurrency({ draft, clause, tokens }: Finding): boolean {
  const sum = tokens.find((token) => isKind(token, "money", "number"));
  const after = sum && clause.tokens[clause.tokens.indexOf(sum) + 1];
  return draft.type === "budget" && !draft.currency && !!after && clause.strayWords.includes(after);
}

/** A trip with nothing in it has little to lose, so fewer signs count against a finding. */
export const SIGNS = {
  opening: [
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
  ],
  settled: [
    hasLeftovers,
    hasLoadedWord,
    isIncidental,
    isAdrift,
    isIdleStop,
    isUncuedBudget,
    isOnlyAPrice,
    isOwnAffair,
    mayBeAVote,
    refusesSomethingElse,
  ],
};
