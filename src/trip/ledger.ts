import { z } from "zod";
import { sum, upserted } from "../collections.ts";
import { type Brief, goingTravellers } from "./brief.ts";
import { addDays, datesBetween, IsoDate } from "./calendar.ts";
import { allocate, Currency, Money } from "./money.ts";

export const Expense = z.object({
  id: z.string(),
  kind: z.enum(["expense", "booking", "repayment"]),
  what: z.string(),
  date: IsoDate,
  payer: z.string(),
  /** Who told us, and may correct it. */
  by: z.string().nullable(),
  paid: Money,
  /** Into the ledger's currency. It is kept, so that a new rate never reopens a debt. */
  rate: z.number(),
  /** By person, in minor units of the ledger's currency. The payer is owed their sum. */
  shares: z.record(z.string(), z.number().int()),
  /** For a stay: its check-in and check-out. */
  nights: z.object({ start: IsoDate, end: IsoDate }).optional(),
  /** Its shares were given one by one, so a new amount keeps their proportions. */
  uneven: z.boolean().optional(),
  /** Those who dropped out of it, and whose share has been asked about. */
  asked: z.array(z.string()).optional(),
});
export type Expense = z.infer<typeof Expense>;

export const Ledger = z.object({
  currency: Currency,
  expenses: z.array(Expense),
  /** By id, since not everyone in it has a part in the trip. */
  names: z.record(z.string(), z.string()),
  /** Who settles up for whom. */
  settlesFor: z.record(z.string(), z.string()),
});
export type Ledger = z.infer<typeof Ledger>;

interface Transfer {
  from: string;
  to: string;
  minor: number;
}

export function totalOf({ shares }: Expense): number {
  return sum(Object.values(shares));
}

/** The first of the people takes any odd cent. */
export function splitEvenly(minor: number, people: string[]): Expense["shares"] {
  const parts = allocate(
    minor,
    people.map(() => 1),
  );
  return Object.fromEntries(people.map((id, index) => [id, parts[index] ?? 0]));
}

/** Someone of whom we know nothing is there throughout. */
export function isThere(brief: Brief, id: string, date: string, overnight = false): boolean {
  const { arrives, leaves, local } = brief.travellers.find((each) => each.id === id) ?? {};
  const last = leaves && (overnight ? addDays(leaves.value.date, -1) : leaves.value.date);
  return (
    (arrives?.value.date ?? date) <= date && date <= (last ?? date) && !(overnight && local?.value)
  );
}

/** Each night costs the same, and is shared by those who sleep there. */
export function splitByNight(
  minor: number,
  people: string[],
  { start, end }: { start: string; end: string },
  brief: Brief,
): Expense["shares"] {
  const nights = datesBetween(start, addDays(end, -1));
  if (nights.length === 0) return splitEvenly(minor, people);
  // Nights with the same sleepers are split as one, or the same people would get every odd cent.
  const spells = new Map<string, { sleepers: string[]; length: number }>();
  for (const night of nights) {
    const there = people.filter((id) => isThere(brief, id, night, true));
    const sleepers = there.length > 0 ? there : people;
    const length = (spells.get(sleepers.join())?.length ?? 0) + 1;
    spells.set(sleepers.join(), { sleepers, length });
  }
  const costs = allocate(
    minor,
    [...spells.values()].map(({ length }) => length),
  );
  const shares: Expense["shares"] = {};
  for (const [index, { sleepers }] of [...spells.values()].entries()) {
    for (const [id, part] of Object.entries(splitEvenly(costs[index] ?? 0, sleepers))) {
      shares[id] = (shares[id] ?? 0) + part;
    }
  }
  return shares;
}

/** By the night where it is for some, and otherwise evenly. */
export function sharesOf(
  minor: number,
  people: string[],
  nights: Expense["nights"],
  brief: Brief,
): Expense["shares"] {
  return nights ? splitByNight(minor, people, nights, brief) : splitEvenly(minor, people);
}

/** Those who have left the trip and still hold a share of this. */
export function dropoutsIn(expense: Expense, brief: Brief): string[] {
  const going = goingTravellers(brief).map(({ id }) => id);
  const left = brief.travellers.filter(({ id }) => !going.includes(id)).map(({ id }) => id);
  return Object.keys(expense.shares).filter((id) => left.includes(id));
}

/** Positive: is owed. They always sum to zero. */
export function balancesOf(ledger: Ledger | null): Record<string, number> {
  const balances: Record<string, number> = {};
  const add = (person: string, minor: number): void => {
    const id = ledger?.settlesFor[person] ?? person;
    balances[id] = (balances[id] ?? 0) + minor;
  };
  for (const expense of ledger?.expenses ?? []) {
    add(expense.payer, totalOf(expense));
    for (const [person, share] of Object.entries(expense.shares)) add(person, -share);
  }
  return balances;
}

/** Debts that cancel exactly go first; then the largest debtor pays the largest creditor. */
export function transfersFor(balances: Record<string, number>): Transfer[] {
  const open = Object.entries(balances).map(([id, minor]) => ({ id, minor }));
  const transfers: Transfer[] = [];
  for (;;) {
    const debtors = open.filter(({ minor }) => minor < 0).sort((a, b) => a.minor - b.minor);
    const creditors = open.filter(({ minor }) => minor > 0).sort((a, b) => b.minor - a.minor);
    const matched = debtors.find((each) => creditors.some(({ minor }) => minor === -each.minor));
    const debtor = matched ?? debtors[0];
    const creditor = creditors.find(({ minor }) => minor === -(debtor?.minor ?? 0)) ?? creditors[0];
    if (!debtor || !creditor) return transfers;
    const minor = Math.min(-debtor.minor, creditor.minor);
    transfers.push({ from: debtor.id, to: creditor.id, minor });
    debtor.minor += minor;
    creditor.minor -= minor;
  }
}

/** `head` settles up for these people, and for anyone whom they settled up for. */
export function withHousehold(ledger: Ledger, head: string, people: string[]): Ledger {
  const { [head]: _apart, ...others } = ledger.settlesFor;
  const dependants = Object.keys(others).filter((id) => people.includes(others[id] ?? ""));
  const joined = [...people, ...dependants].map((id) => [id, head]);
  return { ...ledger, settlesFor: { ...others, ...Object.fromEntries(joined) } };
}

/** One of the party whose name we don't know yet. Seats count from 1. */
export function seatId(seat: number): string {
  return `unnamed:${seat}`;
}

export function isSeat(id: string): boolean {
  return id.startsWith("unnamed:");
}

/** Someone who has turned up takes over the shares that were kept for this seat. */
export function withSeatTaken(ledger: Ledger, seat: string, id: string, name: string): Ledger {
  const { [seat]: _unnamed, ...names } = ledger.names;
  const expenses = ledger.expenses.map((expense) => {
    const { [seat]: share, ...shares } = expense.shares;
    if (share === undefined) return expense;
    return { ...expense, shares: { ...shares, [id]: (shares[id] ?? 0) + share } };
  });
  return { ...ledger, expenses, names: { ...names, [id]: name } };
}

/** In place of the one with its id, if there is one. */
export function withExpense(ledger: Ledger, expense: Expense): Ledger {
  return { ...ledger, expenses: upserted(ledger.expenses, expense) };
}
