import { currencyOf } from "../../../trip/apply/budget.ts";
import { goingTravellers, headcountOf } from "../../../trip/brief.ts";
import type { TravellerRef } from "../../../trip/edits.ts";
import { wasSaid } from "../../../trip/fact.ts";
import {
  type Expense,
  isSeat,
  type Ledger,
  seatId,
  withExpense,
  withSeatTaken,
} from "../../../trip/ledger.ts";
import { type Money, majorOf, money, rateBetween } from "../../../trip/money.ts";
import { organises } from "../../../trip/roles.ts";
import type { Turn } from "../../turn.ts";

const ADULT = 18;

/** It is kept in the trip's currency if someone named that, and else in the first one spent. */
export function ledgerFor(paid: Money, { trip }: Turn): Ledger {
  const currency = wasSaid(trip.brief.currency) ? trip.brief.currency.value : paid.currency;
  return trip.ledger ?? { currency, expenses: [], names: {}, settlesFor: {} };
}

/** On the trip, a bare amount is in the local currency. */
export function spendingCurrency({ trip, today }: Turn): string {
  const { brief, plan, ledger } = trip;
  const base = plan?.days.find(({ date }) => date === today)?.base;
  const local = brief.stops.find(({ place }) => place.value.name === base)?.place.value.currency;
  return local ?? ledger?.currency ?? currencyOf(brief);
}

/** The travellers and, while some of the party have no name, the others who take part in the chat. */
export function partyOf({ trip, chat }: Turn): TravellerRef[] {
  const { brief } = trip;
  const party: TravellerRef[] = goingTravellers(brief).map(({ id, name }) => ({ id, name }));
  const size = wasSaid(brief.partySize) ? headcountOf(brief) : undefined;
  const speakers = Object.entries(trip.people).map(([id, name]) => ({ id, name }));
  for (const pool of [speakers, size || party.length + speakers.length < 2 ? chat.members : []]) {
    if (party.length >= (size ?? Number.POSITIVE_INFINITY)) break;
    const known = [...party, ...brief.travellers].map(({ id }) => id);
    party.push(...pool.filter(({ id }) => !known.includes(id) && !trip.departed.includes(id)));
  }
  return party;
}

/** A share is kept for each adult of the party who has no name yet. */
export function seatsOf(turn: Turn): TravellerRef[] {
  const { brief, inGroup } = turn.trip;
  if (!inGroup || !wasSaid(brief.partySize)) return [];
  const children = brief.ages?.value.filter((age) => age < ADULT).length ?? 0;
  const length = Math.max(0, headcountOf(brief) - children - partyOf(turn).length);
  return Array.from({ length }, (_, index) => ({ id: seatId(index + 1), name: "unnamed" }));
}

export function seatNewcomers(turn: Turn): void {
  if (!turn.trip.ledger || turn.aside) return;
  const known = turn.before.ledger?.names ?? turn.trip.ledger.names;
  const stillEmpty = seatsOf(turn).length;
  for (const { id, name } of partyOf(turn).filter((person) => !(person.id in known))) {
    const { ledger } = turn.trip;
    const seats = Object.keys(ledger.names).filter(isSeat).length;
    if (seats > stillEmpty) turn.update({ ledger: withSeatTaken(ledger, seatId(seats), id, name) });
  }
}

/** At the rate that it was first entered at, if it is a correction. */
export async function valued(
  paid: Money,
  ledger: Ledger,
  id: string,
  turn: Turn,
): Promise<{ rate: number; minor: number }> {
  const earlier = ledger.expenses.find(
    (each) => each.id === id && each.paid.currency === paid.currency,
  );
  const rates =
    earlier || paid.currency === ledger.currency ? {} : (await turn.ports.travel.rates()).value;
  const rate = earlier?.rate ?? rateBetween(paid.currency, ledger.currency, rates);
  return { rate, minor: money(majorOf(paid) * rate, ledger.currency).minor };
}

/** Guests and bystanders have names in the ledger without becoming voters. */
export function enter(
  expense: Expense,
  ledger: Ledger,
  people: TravellerRef[],
  turn: Turn,
): Ledger {
  const next = withExpense(ledger, expense);
  const names = Object.fromEntries([...partyOf(turn), ...people].map(({ id, name }) => [id, name]));
  turn.update({ ledger: { ...next, names: { ...next.names, ...names } } });
  return next;
}

export function mayCorrect({ payer, by }: Expense, { trip, actor }: Turn): boolean {
  return actor !== null && (payer === actor || by === actor || organises(trip, actor));
}
