import { formatMoney, listOf } from "../../../trip/format.ts";
import { type Expense, type Ledger, withHousehold } from "../../../trip/ledger.ts";
import { nameOf, type Trip } from "../../../trip/trip.ts";
import { Miss } from "../../grounding/doubt.ts";
import { withGrounding } from "../../grounding/index.ts";
import { resolvePeople } from "../../grounding/people.ts";
import type { Line } from "../../messages.ts";
import { ledgerFile, settlementLines, spendingLines } from "../../replies/ledger.ts";
import type { Said, SaidOf } from "../../said/index.ts";
import type { Press, Request, Skill } from "../../skill.ts";
import type { Turn } from "../../turn.ts";
import { refersTo } from "../../words.ts";
import { askAboutDropouts, followBookings, split } from "./bookings.ts";
import { mayCorrect, seatNewcomers } from "./books.ts";
import { expenseIdOf, paid } from "./payments.ts";
import { repaid, settled } from "./repayments.ts";

const NOTHING_YET = "Nobody has paid for anything yet. Tell me with “paid 60 for dinner”.";

function remove(expense: Expense | undefined, turn: Turn): void {
  const { ledger } = turn.trip;
  if (!ledger || !expense) turn.decline("I can't find that expense.");
  else if (!mayCorrect(expense, turn))
    turn.decline(`That's for ${nameOf(turn.trip, expense.payer)} or the organiser to remove.`);
  else {
    turn.update({
      ledger: { ...ledger, expenses: ledger.expenses.filter((each) => each !== expense) },
    });
    turn.say(`Removed: ${formatMoney(expense.paid)} for ${expense.what}.`);
  }
}

function removeInWords({ what }: SaidOf<"remove-expense">, turn: Turn): void {
  const meant = (each: Expense): boolean =>
    what ? refersTo(what, each.what) : each.by === turn.actor;
  remove(turn.trip.ledger?.expenses.findLast(meant), turn);
}

function settleTogether(said: SaidOf<"settle-together">, turn: Turn): Promise<void> {
  return withGrounding(said, turn, (g) => {
    const { ledger } = turn.trip;
    const people = resolvePeople(said.who, g);
    const head = people.findLast(({ host }) => !host) ?? people.at(-1);
    if (!ledger || !head || people.length < 2)
      throw new Miss(ledger ? "Who settles up with whom?" : NOTHING_YET);
    const others = people.filter((each) => each !== head);
    const ids = others.map(({ id }) => id);
    turn.update({ ledger: withHousehold(ledger, head.id, ids) });
    turn.sayAfterEcho(`${head.name} settles up for ${listOf(others.map(({ name }) => name))} too.`);
  });
}

/** An edited message that no longer mentions a payment takes its expense with it. */
function screen(request: Request, turn: Turn): Request {
  if (turn.event.type !== "message" || !turn.event.edited) return request;
  const expenseAt = (index: number): Expense | undefined =>
    turn.trip.ledger?.expenses.find(({ id }) => id === expenseIdOf(index, turn));
  const told = request.said.filter(({ type }) => type === "paid" || type === "repaid").length;
  for (let index = told; expenseAt(index); index += 1) remove(expenseAt(index), turn);
  return request;
}

function exportLedger({ format }: SaidOf<"export">, turn: Turn): void {
  const { ledger } = turn.trip;
  if (format !== "expenses") return;
  turn.say(ledger ? "Here are the expenses, for a spreadsheet." : NOTHING_YET);
  if (ledger) turn.reply.files.push(ledgerFile(ledger, turn.trip));
}

function showing(lines: (ledger: Ledger, trip: Trip) => Line[]): (said: Said, turn: Turn) => void {
  return (_said, turn) => {
    seatNewcomers(turn);
    turn.show(turn.trip.ledger ? lines(turn.trip.ledger, turn.trip) : [NOTHING_YET]);
  };
}

export const expenses: Skill = {
  screen,
  first: { "settle-together": settleTogether },
  last: { paid, repaid, settled, split, "remove-expense": removeInWords, export: exportLedger },
  shows: { balances: showing(settlementLines), expenses: showing(spendingLines) },
  presses: {
    "change-expense": (_press, turn) =>
      turn.whisper(
        "Edit your message and I'll correct it: add a currency, names, or “except Sam”.",
      ),
    "remove-expense": ({ target }: Press, turn) =>
      remove(
        turn.trip.ledger?.expenses.find(({ id }) => id === target),
        turn,
      ),
  },
  afterwards: async (turn) => {
    await followBookings(turn);
    seatNewcomers(turn);
    askAboutDropouts(turn);
  },
};
