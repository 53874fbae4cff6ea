import { formatMoney } from "../../../trip/format.ts";
import { balancesOf, type Expense, transfersFor } from "../../../trip/ledger.ts";
import { organises } from "../../../trip/roles.ts";
import { nameOf } from "../../../trip/trip.ts";
import { withGrounding } from "../../grounding/index.ts";
import { ask } from "../../questions.ts";
import { settlementLines } from "../../replies/ledger.ts";
import type { SaidOf } from "../../said/index.ts";
import type { Turn } from "../../turn.ts";
import { enter, ledgerFor, valued } from "./books.ts";
import { amountOf, expenseIdOf, onePerson } from "./payments.ts";

function repayment(
  to: string,
  fields: Pick<Expense, "id" | "payer" | "paid" | "rate" | "shares">,
  turn: Turn,
): Expense {
  return {
    ...fields,
    kind: "repayment",
    what: `paying ${to} back`,
    date: turn.today,
    by: turn.actor,
  };
}

export function repaid(said: SaidOf<"repaid">, turn: Turn): Promise<void> {
  return withGrounding(said, turn, async (g) => {
    const id = expenseIdOf(turn.expensesTold++, turn);
    const paid = amountOf({ ...said, currency: said.currency ?? turn.trip.ledger?.currency }, g);
    const ledger = ledgerFor(paid, turn);
    const [payer, to] = [onePerson(said.payer, g), onePerson(said.to, g)];
    const { rate, minor } = await valued(paid, ledger, id, turn);
    const fields = { id, payer: payer.id, paid, rate, shares: { [to.id]: minor } };
    enter(repayment(to.name, fields, turn), ledger, [payer, to], turn);
    turn.say(`💸 ${payer.name} paid ${to.name} ${formatMoney(paid)} back.`);
  });
}

/** It writes off every debt, so it is shown first, and needs the organiser or the one who is owed. */
export function settled(said: SaidOf<"settled">, turn: Turn): void {
  const { trip, actor } = turn;
  const { ledger } = trip;
  const transfers = transfersFor(balancesOf(ledger));
  if (!ledger || transfers.length === 0) turn.say("Nobody owes anything. 🎉");
  else if (said.sure) {
    for (const { from, to, minor } of transfers) {
      const paid = { minor, currency: ledger.currency };
      const fields = { id: turn.newId(), payer: from, paid, rate: 1, shares: { [to]: minor } };
      enter(repayment(nameOf(trip, to), fields, turn), turn.trip.ledger ?? ledger, [], turn);
    }
    turn.note("marked all debts as paid");
    turn.say("Done. Everyone is square. 🎉");
  } else {
    const isTheirs = organises(trip, actor) || transfers.every(({ to }) => to === actor);
    const askedOf = isTheirs ? actor : trip.roles.organiser;
    turn.show(settlementLines(ledger, trip));
    ask(turn, {
      text: `${nameOf(trip, askedOf)}, shall I mark all of that as paid?`,
      asked: "yes-no",
      askedOf,
      answers: [{ label: "Yes, all paid", said: [{ ...said, sure: true }] }, { label: "No" }],
    });
  }
}
