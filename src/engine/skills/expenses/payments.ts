import { sum } from "../../../collections.ts";
import { shortHash } from "../../../hash.ts";
import type { TravellerRef } from "../../../trip/edits.ts";
import { formatMoney } from "../../../trip/format.ts";
import { type Expense, isSeat, isThere, sharesOf } from "../../../trip/ledger.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { allocate, type Money, money } from "../../../trip/money.ts";
import { nameOf } from "../../../trip/trip.ts";
import { Miss } from "../../grounding/doubt.ts";
import type { Grounding } from "../../grounding/grounding.ts";
import { withGrounding } from "../../grounding/index.ts";
import { resolvePeople } from "../../grounding/people.ts";
import { ask } from "../../questions.ts";
import { expenseLines } from "../../replies/ledger.ts";
import type { SaidOf } from "../../said/index.ts";
import type { MoneyRef } from "../../said/parts.ts";
import type { Turn } from "../../turn.ts";
import { refersTo } from "../../words.ts";
import {
  enter,
  ledgerFor,
  mayCorrect,
  partyOf,
  seatsOf,
  spendingCurrency,
  valued,
} from "./books.ts";

const WHOLE_PARTY = /^(everyone|everybody|all|us|we)$/i;

const OWN_TRAVEL = /\b(my (flight|train|bus|ticket|room)|i (land|arrive|fly|get in|leave))/i;

/** An edited message gives the same ids, and so corrects its expenses instead of adding more. */
export function expenseIdOf(index: number, turn: Turn): string {
  return shortHash(`${turn.source.message ?? turn.event.id} expense ${index}`);
}

export function amountOf(said: MoneyRef, g: Grounding): Money {
  const paid = g.money({
    currency: spendingCurrency(g.turn),
    ...(said.currency && { currency: said.currency }),
    amount: said.amount,
  });
  if (paid.minor <= 0) throw new Miss("How much was it?");
  if ((g.turn.trip.ledger?.expenses.length ?? 0) >= LIMITS.expenses)
    throw new Miss(`A trip can hold up to ${LIMITS.expenses} expenses.`);
  return paid;
}

export function onePerson(typed: string | undefined, g: Grounding): TravellerRef {
  const [person] = resolvePeople([typed ?? "me"], g);
  if (!person) throw new Miss("Who was that?");
  return person;
}

/** Unless they are named, it is whoever is there that day, with the payer first for the odd cent. */
function sharersOf(
  said: SaidOf<"paid">,
  payer: TravellerRef,
  date: string,
  g: Grounding,
): TravellerRef[] {
  const { brief } = g.turn.trip;
  const named =
    said.among?.length && !said.among.some((word) => WHOLE_PARTY.test(word))
      ? resolvePeople(said.among, g)
      : undefined;
  const underWay = brief.start && brief.end && brief.start.value <= date && date <= brief.end.value;
  const present = [...partyOf(g.turn), ...seatsOf(g.turn)].filter(
    ({ id }) => said.byNight || !underWay || isThere(brief, id, date),
  );
  const except = resolvePeople(said.except ?? [], g).map(({ id }) => id);
  const people = (named ?? present).filter(({ id }) => !except.includes(id));
  if (people.every(({ id }) => id === payer.id) && !named && g.turn.inGroup) {
    throw new Miss(
      "I don't know who else shares that yet. Try “paid 60 for dinner, me, Sam and Jo”.",
    );
  }
  if (people.length === 0) throw new Miss("That leaves nobody to share it. Who was it for?");
  return people.toSorted((a, b) => Number(b.id === payer.id) - Number(a.id === payer.id));
}

function inProportion(minor: number, weights: [id: string, weight: number][]): Expense["shares"] {
  const parts = allocate(
    minor,
    weights.map(([, weight]) => weight),
  );
  const shares: Expense["shares"] = {};
  for (const [index, [id]] of weights.entries())
    shares[id] = (shares[id] ?? 0) + (parts[index] ?? 0);
  return shares;
}

/** "Ben 50, me 40" has to account for all of it. */
function partsOf(
  { parts }: SaidOf<"paid">,
  paid: Money,
  g: Grounding,
): [string, number][] | undefined {
  if (!parts?.length) return undefined;
  const minors = parts.map(({ amount }) => money(Math.abs(amount), paid.currency).minor);
  if (sum(minors) !== paid.minor) {
    const total = formatMoney({ ...paid, minor: sum(minors) });
    throw new Miss(
      `Those shares come to ${total}, not ${formatMoney(paid)}, so I haven't noted it.`,
    );
  }
  return parts.map(({ who }, index) => [onePerson(who, g).id, minors[index] ?? 0]);
}

/** A price for "my flight", or for nothing that was named beside it, may be nobody else's. */
function mayBeTheirOwn(said: SaidOf<"paid">, turn: Turn): boolean {
  const isOwn = said.what ? /^my\b/i.test(said.what) : OWN_TRAVEL.test(turn.text);
  return isOwn && turn.inGroup && !(said.among ?? said.except ?? said.parts);
}

function askIfShared(said: SaidOf<"paid">, turn: Turn): void {
  ask(turn, {
    text: "That sounds like your own cost. Shall I split it with the others?",
    asked: "yes-no",
    version: null,
    answers: [
      { label: "Yes, split it", said: [{ ...said, among: ["everyone"] }] },
      { label: "No, it's mine" },
    ],
  });
}

export function paid(said: SaidOf<"paid">, turn: Turn): Promise<void> {
  if (said.corrects) return correct(said, turn);
  return withGrounding(said, turn, async (g) => {
    const id = expenseIdOf(turn.expensesTold++, turn);
    const amount = amountOf(said, g);
    const ledger = ledgerFor(amount, turn);
    const earlier = ledger.expenses.find((each) => each.id === id);
    const date = earlier?.date ?? turn.today;
    const payer = onePerson(said.payer, g);
    if (mayBeTheirOwn(said, turn)) return askIfShared(said, turn);
    const parts = partsOf(said, amount, g);
    const among = parts ? said.parts?.map(({ who }) => who) : said.among;
    const people = sharersOf({ ...said, among }, payer, date, g);
    const ids = people.map((person) => person.id);
    const { rate, minor } = await valued(amount, ledger, id, turn);
    const { start, end } = turn.trip.brief;
    const nights =
      said.byNight && start && end ? { start: start.value, end: end.value } : undefined;
    const shares = parts
      ? inProportion(minor, parts)
      : sharesOf(minor, ids, nights, turn.trip.brief);
    const what = said.what?.slice(0, 100) || "something";
    const expense: Expense = {
      id,
      kind: "expense",
      what,
      date,
      payer: payer.id,
      by: turn.actor,
      paid: amount,
      rate,
      shares,
      nights,
      uneven: parts && true,
    };
    enter(expense, ledger, [payer, ...people], turn);
    turn.say(...(earlier ? ["Corrected."] : []), ...expenseLines(expense, ledger, turn.trip));
    if (ids.some(isSeat)) turn.say("The others take up their shares as I learn their names.");
    turn.offer(
      { action: "change-expense", ref: turn.ref(id), label: "Change" },
      { action: "remove-expense", ref: turn.ref(id), label: "Remove" },
    );
  });
}

/** "Dinner was actually 88" changes the amount, and keeps who paid and who shares. */
function correct(said: SaidOf<"paid">, turn: Turn): Promise<void> {
  return withGrounding(said, turn, async (g) => {
    const { ledger, brief } = turn.trip;
    const old = ledger?.expenses.findLast(({ what, by }) =>
      said.what ? refersTo(said.what, what) : by === turn.actor,
    );
    if (!ledger || !old) throw new Miss("I can't find that expense, so nothing has changed.");
    if (!mayCorrect(old, turn))
      throw new Miss(`That's for ${nameOf(turn.trip, old.payer)} or the organiser to correct.`);
    const amount = amountOf({ ...said, currency: said.currency ?? old.paid.currency }, g);
    const { rate, minor } = await valued(amount, ledger, old.id, turn);
    const ids = Object.keys(old.shares);
    const shares = old.uneven
      ? inProportion(minor, Object.entries(old.shares))
      : sharesOf(minor, ids, old.nights, brief);
    const expense = { ...old, paid: amount, rate, shares };
    enter(expense, ledger, [], turn);
    turn.say("Corrected.", ...expenseLines(expense, ledger, turn.trip));
  });
}
