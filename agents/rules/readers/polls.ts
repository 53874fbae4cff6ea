import type { SaidOf } from "../../../src/engine/said/index.ts";
import type { DateRange, DateRef } from "../../../src/engine/said/parts.ts";
import { refersTo } from "../../../src/engine/words.ts";
import type { Clause, Draft, DraftOf, Result, Rule } from "../clause.ts";
import { isOneOf, type Match } from "../pattern.ts";
import { isKind, valueIn } from "../token.ts";
import { AT_A_PUSH } from "../words/grammar.ts";
import { STAY } from "../words/things.ts";
import { isEnquiry } from "./shared.ts";

const MOST_OPTIONS = 6;
const DEADLINE = `(close | closes | closing | deadline | due | ends | by | until) [it | is | of] [on | by] <date> [<part> | night]`;
const DATES = "[one | option | dates | weekend | week | lot | set [of dates]]";
const CHOICE = `([the] <range> ${DATES} | <date> ${DATES} | <place> | [option | number | #] <number>
  | [the] (<ordinal> | earlier | later | latter | former) (${DATES} | <duration>))`;
const ANY = `((either | both | any | all) [one | of (them | those | these) | date | dates | options | week | weeks | weekends
  | <duration>] | whichever | [all] [the] (others | rest | other (one | ones | two | dates)) | (anything | everything) else)`;
const LEADER =
  "[the] (winner | favourite | majority | winning (one | option | dates) | most popular [one])";
const RELUCTANTLY = `[but] [only] (${AT_A_PUSH} | if it (must | has to) be | if there is no other way)`;

export function takeDeadline(clause: Clause): DateRef | undefined {
  return (clause.take(DEADLINE) ?? clause.next?.take(DEADLINE))?.get("date");
}

/** Alternatives, where one may borrow its month from another: "13-17 may or 20-24". */
export function takeRanges(clause: Clause): DateRange[] {
  const ranges: DateRange[] = [];
  for (let one = clause.take("<range> | <date>"); one; one = clause.take("<range> | <date>")) {
    ranges.push(one.get("range") ?? { start: one.get("date") ?? {} });
  }
  return ranges.map(({ start, end }, at) => {
    const lender =
      ranges.slice(0, at).findLast((other) => other.start.month) ??
      ranges.find((other) => other.start.month);
    if (start.month || !start.day || !lender) return { start, end };
    const { month, year } = lender.start;
    const wraps = (end?.day ?? 99) < start.day;
    return {
      start: { ...start, month, year },
      end: end && (end.month || wraps ? end : { ...end, month, year }),
    };
  });
}

function poll(_: Match, clause: Clause, adds?: true): Result {
  const deadline = takeDeadline(clause);
  const listing =
    clause.has("<range> | <date> | <place>") || !clause.next?.has("or | vs | <range>")
      ? clause
      : clause.next;
  const stays = clause.flag(`${STAY} | where to stay`);
  const ranges = takeRanges(listing);
  const places: string[] = [];
  for (let one = listing.value("place"); one; one = listing.value("place")) places.push(one.typed);
  listing.take("vs");
  return {
    type: "poll",
    ranges: ranges.length > 0 ? ranges : undefined,
    places: places.length > 0 ? places : undefined,
    stays,
    adds,
    deadline,
  };
}

/** "The 2nd" is the second option, unless the poll could have a date as low as that. */
function optionIn(match: Match): Pick<DraftOf<"vote">, "option" | "name" | "date"> {
  const date = match.get("range")?.start ?? match.get("date");
  const number = match.get("ordinal") ?? match.get("number");
  if (match.has("earlier | former")) return { option: 1 };
  if (match.has("later | latter")) return { option: 2 };
  if (number && number > MOST_OPTIONS) return { date: { day: number } };
  const isPosition = match.has("<date>") && date?.day && date.day <= 2 && !date.month;
  return isPosition ? { option: date.day } : { option: number, name: match.place, date };
}

function vote(answer: SaidOf<"vote">["answer"]): (match: Match, clause: Clause) => Result {
  return (match, clause) => {
    const isOfTheTrip = match.get("date") && !match.get("date")?.day;
    const isAnothers = clause.tokens.some((token) =>
      valueIn(token, "people")?.some((name) => name !== "me" && name !== "us"),
    );
    if (clause.has("(lets | we | a) vote") || (match.get("number") ?? 0) > 31) return false;
    if (!clause.context.hasPoll || isOfTheTrip || isAnothers || isEnquiry(clause)) return false;
    if (match.get("place")?.stop && clause.context.hasPlan) return false;
    const hedge = answer === "yes" && clause.next?.take(`^ ${RELUCTANTLY} $`);
    clause.take("from my (side | end) | on my (side | end)");
    const voted: Draft = {
      type: "vote",
      answer: hedge ? "if-need-be" : answer,
      ...optionIn(match),
    };
    if (match.has("(anything | anywhere | any) (but | except)"))
      return [{ type: "vote", answer: "yes" }, voted];
    const rulesOutOthers = answer === "yes" && !hedge && clause.has("only");
    return rulesOutOthers ? [{ type: "vote", answer: "no" }, voted] : voted;
  };
}

const YES = vote("yes");

/** An option by some of the words in its label, as a stay's is: "I vote for Gràcia". */
function voteByLabel(match: Match, clause: Clause): Result {
  const name = match.phrase();
  const { hasPoll, pollOptions = [] } = clause.context;
  const isOffered = hasPoll && pollOptions.some((label) => refersTo(name, label));
  return isOffered && !clause.has("not") && { type: "vote", answer: "yes", name };
}

function lock(match: Match, clause: Clause): Result {
  const { hasPoll, hasCandidate, pollOptions } = clause.context;
  if (!pollOptions || clause.endsInQuestionMark || clause.has("not")) return false;
  if (match.has(CHOICE)) return { type: "lock-poll", ...optionIn(match) };
  // Once voting has closed, "it" is more likely the proposal that is waiting.
  return (hasPoll || !hasCandidate || match.has(`${LEADER} | poll`)) && { type: "lock-poll" };
}

export const POLL_RULES: Rule[] = [
  [
    `^ (lock [in] (${CHOICE} | ${LEADER} | it | that | the poll) [in] | go (with | for) ${LEADER}) $`,
    lock,
  ],
  [
    "(add | put | include) .. (to | in | on) the (poll | vote) [as an option]",
    (match, clause) => poll(match, clause, true),
  ],
  [
    "(close | closing | end | finish | stop | wrap up) [the | this] (poll | vote | voting) $",
    { type: "close-poll" },
  ],
  [
    `(can not | could not) (do | make) (${CHOICE} | ${ANY}) | (no (to | for | on) | not | (anything | anywhere | any) (but | except)) ${CHOICE}
      | ${CHOICE} ((does | will | do) not work | (is | are) (out | no good | not (possible | good | ok) | bad | impossible | a no)
      | no $ | (does not | not | i can not [do | make]) $) | (am | are) (away | busy | working | out | not (free | around)) [on | for] ${CHOICE}
      | (neither | none) [of (them | those | these)] [date | dates | weekends] [works | work]`,
    vote("no"),
  ],
  [
    `[(could | can) (do | make | manage)] (${CHOICE} | ${ANY}) [works | is (ok | fine | doable)
      | work] ${AT_A_PUSH} | (could | can) (live with | manage | stretch to) ${CHOICE}
      | maybe (for | on | to) ${CHOICE} | ${CHOICE} maybe $ | ${CHOICE} is (a maybe | doable | not ideal)`,
    vote("if-need-be"),
  ],
  [
    `((vote | voting) [for | is | goes to | to | :] | yes (to | for) | (can | could) (do | make) | prefer | rather [do]
      | (happy | fine | good | ok) (with | for) | put me down for | am free [on | for]) (${CHOICE}
      | ${ANY})
      | (${CHOICE} | ${ANY}) (works | work | suits | [is | are] (fine | possible | good | ok | best | better
      | great | perfect | preferred) | for me | gets my vote | is my (preference | pick | favourite) | (yes | i can [do]) $) | ^ (either | both | any) $
      | i am (easy | flexible)`,
    vote("yes"),
  ],
  ["^ ([i | my] vote [for | is | goes to] * | * gets my vote) $", voteByLabel],
  [
    "(go (with | for) | pick | choose) (option <number> | the <ordinal> [one | option])",
    (match, clause) => !clause.context.list && YES(match, clause),
  ],
  [
    `^ ${CHOICE} $`,
    (match, clause) => {
      const isBare = clause.tokens.every(
        (token) => match.tokens.includes(token) || isOneOf(token, "please | the | ok | but | only"),
      );
      const isOffered = !clause.context.list && !clause.context.question;
      const isAlone = clause.message.clauses.every(({ rest }) =>
        rest.every((token) => !token.span || isKind(token, "range", "ordinal")),
      );
      return isBare && isOffered && isAlone && !match.has("<place>") && YES(match, clause);
    },
  ],
  ["i (do not mind | am not fussed) [which | either way] $ | ^ no preference $", vote("yes")],
  [
    `[start | make | create | run | do | set up] [a] poll [on | for | between] [:]
      | ask (everyone | the group) (whether | if) they (prefer | want) | (lets | (have | start | do | run) a | put it to a | can we | should we) vote [on | between | :]
      | ^ vote (on | between)`,
    poll,
  ],
];
