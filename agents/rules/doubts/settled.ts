import { type Clause, type Draft, drafted, type Finding } from "../clause.ts";
import { contains, isOneOf } from "../pattern.ts";
import { valueIn } from "../token.ts";
import { NEGATIONS } from "../words/grammar.ts";
import {
  HARMLESS,
  isSelfEvident,
  isValue,
  LOADED,
  MOVING_THE_TRIP,
  NEWS,
  OF_A_BUDGET,
  OF_PAYING,
  VALUES,
} from "./tables.ts";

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

/** In "a museum of coaches? no thanks", what is turned down may be less than the whole plan. */
function refusesSomethingElse({ draft, clause }: Finding): boolean {
  return (
    draft.type === "no" && !!clause.previous?.strayWords.some(({ word }) => !NEGATIONS.has(word))
  );
}

export const SETTLED_SIGNS = [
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
];
