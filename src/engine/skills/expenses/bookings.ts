import type { Booking } from "../../../trip/brief.ts";
import { formatMoney, listOf } from "../../../trip/format.ts";
import {
  dropoutsIn,
  type Expense,
  type Ledger,
  sharesOf,
  totalOf,
  withExpense,
} from "../../../trip/ledger.ts";
import { nameOf } from "../../../trip/trip.ts";
import { ask, questionsIn, withQuestions } from "../../questions.ts";
import { sharesText } from "../../replies/ledger.ts";
import type { SaidOf } from "../../said/index.ts";
import type { Turn } from "../../turn.ts";
import { enter, ledgerFor, mayCorrect, partyOf, seatsOf, valued } from "./books.ts";

async function enterBooking(
  { id, name, kind, start, end, cost, holder, who }: Booking,
  turn: Turn,
): Promise<void> {
  const people = [...partyOf(turn), ...seatsOf(turn)].filter(
    (person) => !who || who.includes(person.id),
  );
  const ids = people.map((person) => person.id);
  if (!cost || ids.every((each) => each === holder)) return;
  const ledger = ledgerFor(cost, turn);
  const { rate, minor } = await valued(cost, ledger, id, turn);
  const nights = kind === "stay" && end ? { start, end } : undefined;
  const shares = sharesOf(minor, ids, nights, turn.trip.brief);
  const expense: Expense = {
    id,
    kind: "booking",
    what: name,
    date: turn.today,
    payer: holder,
    by: holder,
    paid: cost,
    rate,
    shares,
    nights,
  };
  enter(expense, ledger, people, turn);
  turn.say(
    `I've put it down as paid by ${nameOf(turn.trip, holder)}, and shared by ${ids.length}.`,
  );
}

/** A booking with a price is a shared expense, unless it can be refunded and is then cancelled. */
export async function followBookings(turn: Turn): Promise<void> {
  const { trip, before } = turn;
  const isShared = trip.inGroup && Object.keys(trip.people).length > 1;
  if (!isShared || before.brief.bookings === trip.brief.bookings) return;
  const was = before.brief.bookings.map(({ value }) => value);
  const now = trip.brief.bookings.map(({ value }) => value);
  for (const booking of now) {
    const isKnown = was.some((each) => JSON.stringify(each) === JSON.stringify(booking));
    if (!isKnown) await enterBooking(booking, turn);
  }
  const refunded = was.filter(
    ({ id, refundable }) => refundable !== false && !now.some((each) => each.id === id),
  );
  const { ledger } = turn.trip;
  const gone = ledger?.expenses.filter(({ id }) => refunded.some((each) => each.id === id)) ?? [];
  if (!ledger || gone.length === 0) return;
  const expenses = ledger.expenses.filter((each) => !gone.includes(each));
  turn.update({ ledger: { ...ledger, expenses } });
  for (const { paid, payer } of gone) {
    turn.say(
      `I've taken its ${formatMoney(paid)} off the expenses, as refunded to ${nameOf(trip, payer)}. If some of it wasn't, tell me what was paid.`,
    );
  }
}

function splitAgain(
  expense: Expense,
  { byNight, keepsShare }: Pick<SaidOf<"split">, "byNight" | "keepsShare">,
  turn: Turn,
): Expense {
  const { brief } = turn.trip;
  const gone = keepsShare === false ? dropoutsIn(expense, brief) : [];
  const staying = Object.keys(expense.shares).filter((id) => !gone.includes(id));
  const people = staying.length > 0 ? staying : [expense.payer];
  const { start, end } = brief;
  const nights =
    expense.nights ?? (start && end ? { start: start.value, end: end.value } : undefined);
  const over = (byNight ?? expense.nights) ? nights : undefined;
  const shares = sharesOf(totalOf(expense), people, over, brief);
  return { ...expense, shares, uneven: undefined };
}

/** A sunk share is shown and asked about, and never split again in silence. */
export function askAboutDropouts(turn: Turn): void {
  const { ledger, brief } = turn.trip;
  if (!ledger || brief.travellers === turn.before.brief.travellers) return;
  const unasked = (each: Expense): string[] =>
    dropoutsIn(each, brief).filter((id) => !each.asked?.includes(id));
  const expense = ledger.expenses.find(
    (each) => each.kind === "booking" && unasked(each).length > 0,
  );
  if (!expense) return;

  const who = listOf(unasked(expense).map((id) => nameOf(turn.trip, id)));
  turn.update({ ledger: withExpense(ledger, { ...expense, asked: dropoutsIn(expense, brief) }) });
  const outcome = (keepsShare: boolean): string =>
    sharesText(splitAgain(expense, { keepsShare }, turn), ledger, turn.trip);
  turn.say(
    `If ${who} still pays for ${expense.what}: ${outcome(true)}.`,
    `If not: ${outcome(false)}.`,
  );
  ask(turn, {
    text: `${nameOf(turn.trip, expense.payer)}, does ${who} still pay their share?`,
    asked: "yes-no",
    askedOf: expense.payer,
    version: null,
    answers: [true, false].map((keepsShare) => ({
      label: keepsShare ? `${who} still pays` : "The rest of us cover it",
      said: [{ type: "split", words: "", keepsShare }],
    })),
  });
}

function expenseMeant(said: SaidOf<"split">, { expenses }: Ledger): Expense | undefined {
  const spent = expenses.filter(({ kind }) => kind !== "repayment");
  const sunk = said.keepsShare === undefined ? undefined : spent.findLast(({ asked }) => asked);
  return (
    sunk ?? (said.byNight ? spent.findLast(({ nights }) => nights) : undefined) ?? spent.at(-1)
  );
}

export function split(said: SaidOf<"split">, turn: Turn): void {
  const { ledger } = turn.trip;
  const expense = ledger && expenseMeant(said, ledger);
  if (!ledger || !expense) {
    turn.say("There's nothing to split yet. Tell me what was paid, like “paid 60 for dinner”.");
    return;
  }
  const next = splitAgain(expense, said, turn);
  const shares = sharesText(next, ledger, turn.trip);
  const answers = [
    { label: "Yes, split it that way", said: [said] },
    { label: "Leave it", said: [] },
  ];
  if (mayCorrect(expense, turn)) {
    turn.update({ ledger: withExpense(ledger, next) });
    const unsettled = questionsIn(turn.chat).filter(
      ({ answers }) => answers[0]?.said?.[0]?.type !== "split" || said.keepsShare === undefined,
    );
    turn.chat = withQuestions(turn.chat, unsettled);
    turn.note(`split ${expense.what} again`);
    turn.say(`${expense.what} is now: ${shares}.`);
  } else {
    turn.say(`That would make ${expense.what}: ${shares}.`);
    ask(turn, {
      text: `${nameOf(turn.trip, expense.payer)}, is that OK?`,
      asked: "yes-no",
      askedOf: expense.payer,
      version: null,
      answers,
    });
  }
}
