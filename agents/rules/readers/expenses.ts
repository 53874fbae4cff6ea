import { refersTo } from "../../../src/engine/words.ts";
import { type Clause, type DraftOf, drafted, type Result, type Rule } from "../clause.ts";
import { contains, isOneOf, type Match } from "../pattern.ts";
import { isKind, typedText } from "../token.ts";
import { WHO } from "../words/grammar.ts";
import { MEALS, STAY } from "../words/things.ts";
import { AMOUNT, isEnquiry, moneyIn, peopleIn, takeWithAfterthought } from "./shared.ts";

const BY_NIGHT = "(by | per) (night | nights) | by the night";
const OUTLAYS = `(${MEALS} | taxi | cab | uber | groceries | coffee | coffees | beers | snacks
  | petrol | fuel | parking | tickets)`;
const EXCEPT = `[everyone | all [of us]] (except [for] | but [not] | not | minus | without
  | apart from | excluding) ${WHO} | (leave | count) ${WHO} out [of it] | leave out ${WHO}
  | ${WHO} (did | does) not (have any | drink | eat | come)`;
const SHARING = `(everyone | everybody | all of us) (except | but) | split | (between | among) (us | all)`;
const PART = `<people> [had | owes | :] ${AMOUNT}`;
const TAB = "(tab | expenses | ledger | bill)";

const AMOUNT_SPENT = "<money> | (paid | spent | was | cost) <number>";
const NOT_AN_EXPENSE = `book | booked | budget | ${AMOUNT} <per> | last (time | year | trip) | ago | would`;
const PAID_BY = "[paid] by <people> | ^ <people> (paid | got it | covered it) $ | on <people>";
const SHARED_BY = `[split] [it] (with | between | among | for) <people> | (only | just) <people>
  | <people> $`;
const UNDERSTOOD = `split [it] [evenly | equally] | <date> | last night | yesterday | earlier | cash
  | (including | with | and) [the] tip
  | (on | with) my card | my card | (he | she | they) (did not | had none) [have any | drink | eat | come] | this <part> | [between | for] (everyone | everybody | all of us) | i paid`;
const CORRECTING = "actually | sorry | correction | oops | my bad | meant | typo | should be";

function isAnExpense(clause: Clause): boolean {
  const isABooking =
    drafted(clause.message, "booked").length > 0 ||
    [clause.previous, clause.previous?.previous].some((one) =>
      one?.has("booked | reserved | sorted | is done"),
    ) ||
    (!clause.context.underWay &&
      clause.has(
        `(bought | paid for) .. (tickets | ticket | ${STAY} | train | flight | flights)`,
      ) &&
      clause.has("<date> | <range>"));
  return !isABooking && !isEnquiry(clause) && !clause.has(NOT_AN_EXPENSE);
}

/** The clause, and the short ones after it: "taxi was 24, I paid, only me and Tom". */
function withAfterthoughts(clause: Clause): Clause[] {
  const { next } = clause;
  const goesOn =
    next && (next.has(`^ ${PART}`) || !next.find(AMOUNT_SPENT)) && next.strayWords.length <= 3;
  return goesOn ? [clause, ...withAfterthoughts(next)] : [clause];
}

function takeFirst(clauses: Clause[], pattern: string): Match | undefined {
  return clauses.map((one) => one.take(pattern)).find(Boolean);
}

/** Who shares it, where they are named. A last "I" or "me" is only the one who paid. */
function takeSharers(around: Clause[], payer: string): string[] {
  if (takeFirst(around, "my own")) return [payer];
  const sharing = around
    .map((one) => one.take(SHARED_BY))
    .find((found) => {
      const isCued = found?.has("only | just | for | with") && !found.has("i | we | us");
      return isCued || (found?.get("people") ?? []).some((name) => !/^(me|us)$/.test(name));
    });
  const named = sharing?.get("people") ?? [];
  return sharing?.has("with") ? [payer, ...named] : named;
}

/** "A table for tapas at 8.30" has no price in it. */
function isATime(clause: Clause): boolean {
  const figures = clause.tokens.filter((token) => isKind(token, "number", "money"));
  return (
    (figures.length === 1 || clause.has("table")) &&
    clause.has("(at | until | till | from) <number>") &&
    !clause.has("paid | spent")
  );
}

/** "Ben 50, me 40". */
function takeParts(around: Clause[]): DraftOf<"paid">["parts"] {
  const parts = around.flatMap((one) => one.takeAll(PART));
  if (parts.length === 0) return undefined;
  return parts.flatMap((part) =>
    (part.get("people") ?? []).map((who) => ({ who, amount: moneyIn(part)?.amount ?? 0 })),
  );
}

function isRecorded(what: string, { context }: Clause): boolean {
  return !!context.expenses?.some((each) => refersTo(what, each));
}

/** A debt is an expense that one person paid and the other had. */
function owed(match: Match, clause: Clause): Result {
  const money = moneyIn(match);
  const names = match.all("people");
  const [subject, object] = names.length > 1 ? names : [["me"], names[0]];
  const [lenders, among] = match.has("lent | loaned") ? [subject, object] : [object, subject];
  const [payer, other] = lenders ?? [];
  if (!money || !payer || other || isEnquiry(clause) || clause.endsInQuestionMark) return false;
  clause.takeAll("[in] cash");
  const what = clause.take("for *")?.phrase().replace(/^the /i, "") ?? "an IOU";
  return { type: "paid", ...money, what, payer: payer === "me" ? undefined : payer, among };
}

function paid(match: Match, clause: Clause): Result {
  if (isATime(clause)) return false;
  const money = moneyIn(match) ?? moneyIn(takeWithAfterthought(clause, AMOUNT));
  const around = withAfterthoughts(clause);
  if (!money || !isAnExpense(clause) || around.some((one) => one.has("<people> 's (and | $)")))
    return false;
  const parts = takeParts(around);
  const paying = takeFirst(around, PAID_BY);
  const isNamedFirst = isKind(match.tokens[0], "people") || match.has("on <people>");
  const [payer = "me"] = (isNamedFirst ? match : paying)?.get("people") ?? [];
  const except = peopleIn(takeFirst(around, EXCEPT));
  const byNight = takeFirst(around, `[split] [it] (${BY_NIGHT})`) && true;
  const among = takeSharers(around, payer).filter((name) => !except?.includes(name));
  for (const one of around) one.takeAll(UNDERSTOOD);
  const shares = takeFirst(
    around,
    "[split] [it] (<number> ways | (between | among) [all] <number> [of us]) | (for | between) [all | the] <heads>",
  );
  const sharers = shares?.get("heads")?.count ?? shares?.get("number");
  // "Three ways" among five doesn't say which three.
  const isSome = sharers && sharers < clause.context.people.length && !shares?.has("all");
  if (isSome && among.length === 0) return false;
  const isCorrection =
    match.tokens.some(({ corrected }) => corrected) || contains(clause.message.tokens, CORRECTING);
  const isPrice = match.has("was | cost | came | be");
  const outlay = match.tokens.filter((token) => isOneOf(token, OUTLAYS));
  const what = match.phrase() || typedText(clause.take("*")?.phrases[0] ?? outlay);
  return {
    type: "paid",
    ...money,
    what:
      what.replace(
        /^(the|that|a|an|our|last night.s|yesterday.s) | (last night|yesterday)$/gi,
        "",
      ) || undefined,
    payer: payer === "me" || payer === "us" ? undefined : payer,
    among: among.length > 0 ? among : undefined,
    except,
    parts,
    byNight,
    corrects: (isPrice && isCorrection) || undefined,
  };
}

function repaid(match: Match, clause: Clause): Result {
  const money = moneyIn(match);
  const [first, second] = match.all("people").map(([name]) => name);
  const hasPayer = isKind(match.tokens[0], "people");
  const to = hasPayer ? second : first;
  clause.takeAll("back | cash");
  clause.take("for (last night | *)");
  return (
    !!money &&
    !!to && { type: "repaid", ...money, payer: hasPayer && first !== "me" ? first : undefined, to }
  );
}

function split(match: Match, clause: Clause): Result {
  clause.take("is (fine | ok | good)");
  const terms = match.has("split | divide")
    ? { byNight: match.has(BY_NIGHT) }
    : { keepsShare: !match.has("not | refund | off") };
  const [earlier] = drafted(clause.message, "split");
  if (earlier) Object.assign(earlier, terms);
  return earlier ? [] : { type: "split", ...terms };
}

export const EXPENSE_RULES: Rule[] = [
  [
    `[<people>] [have | has] (paid | sent | gave | handed | transferred | repaid | reimbursed
      | venmoed) [back] <people> [back] [the | my | his | her] ${AMOUNT}
     | [<people>] [have | has] (paid | sent | gave | transferred
     | repaid) [back] ${AMOUNT} [back] to <people>`,
    repaid,
  ],
  [
    `^ [<people>] (owe | owes | lent | loaned) <people> ${AMOUNT} | ^ [<people>] (lent | loaned | owe | owes) ${AMOUNT} to <people>
      | ^ [<people>] borrowed ${AMOUNT} (from | off) <people>`,
    owed,
  ],
  [
    `^ ((we | everyone | everybody) (are | is | have | has) (settled [up] | square | paid up) | all (settled [up] | square)
      | mark (everything | it all | everyone) [as] (settled | paid)) $`,
    (_, clause) =>
      !!clause.context.expenses?.length && !clause.endsInQuestionMark && { type: "settled" },
  ],
  [
    `(take | remove | delete | strike | knock) (it | that | *) (off | from | out of) the ${TAB} | ^ (delete | remove | scrap) * $`,
    (match, clause) => {
      const what = match.phrase().replace(/^((the|that|my|last) ?)+/i, "");
      const isASight = clause.context.sights.some((sight) => refersTo(what, sight));
      const isMeant = match.has(TAB)
        ? match.has("off | from | out")
        : isRecorded(what, clause) && !isASight;
      return isMeant && { type: "remove-expense", what: what || undefined };
    },
  ],
  [
    `(remove | delete | cancel | undo | scrap) [the | that | my] [last] [*] (expense
      | payment) [for *]`,
    (match) => ({
      type: "remove-expense",
      what: match.phrase().replace(/^((the|that|my|last) ?)+/i, "") || undefined,
    }),
  ],
  [
    `[<people>] put ${AMOUNT} on (my | his | her) (card | visa | amex | mastercard) [for]
      | [<people>] [have | has] (paid | put down | shelled out | fronted | spent | covered | bought | picked up) [for]
      | ^ [add | log | record] [an] expense [:] | ^ (log | record)`,
    paid,
  ],
  [
    `^ [<people> got] ${AMOUNT} (for | on) * | ^ * (was | were | cost | came to) ${AMOUNT}
      | ^ add <money> * $ | ^ * should be ${AMOUNT} | ^ [<people>] got * | * [is | was | are | were] on <people> [<date>] $
      | ^ ${AMOUNT} * $ | ^ * [:] ${AMOUNT} $ | ^ * <money> | ^ ${OUTLAYS} <number> (for | split | between | everyone | everybody)`,
    (match, clause) =>
      (clause.context.underWay ||
        (isRecorded(match.phrase(), clause) && contains(clause.message.tokens, CORRECTING)) ||
        (match.has(OUTLAYS) && contains(clause.message.tokens, SHARING)) ||
        !!clause.next?.has("^ (<people> paid | [on] my card) $")) &&
      !clause.endsInQuestionMark &&
      (match.has("<money> | for | on | was | were | cost | came | got | be") ||
        match.has(OUTLAYS)) &&
      !clause.has(
        "<per> | max | under | lost | found | won | saved | withdrew | left | only <money> | only <number>",
      ) &&
      (!clause.has("add") || !!clause.next?.has("<people> paid")) &&
      paid(match, clause),
  ],
  [`(split | divide) [it | *] (${BY_NIGHT} | evenly | equally)`, split],
  [
    `(will | can | should | happy to) [not] (cover | pay) (my | his | her | their) (bit | share
      | part | half) [of *] | (should | will) [not] still pay
      | refund (his | her | their | my) share`,
    split,
  ],
  [
    `^ (<people> | he | she | they) ((does | do | should | will | need) not [have to | need to] pay | pays | (has | have) to pay) [anything | anyway | (his | her | their) share] $
      | ^ let (<people> | him | her | them) off $`,
    (match, clause) =>
      !!clause.context.expenses?.length && !clause.endsInQuestionMark && split(match, clause),
  ],
  [
    `(put | count | group | combine | merge) <people> [in] (with <people> | together | as one)
      | <people> (settle [up] | pay | are paying) (together | as one | as a couple)`,
    (match) => ({ type: "settle-together", who: match.all("people").flat() }),
  ],
];
