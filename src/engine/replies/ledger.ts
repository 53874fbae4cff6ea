import { sum } from "../../collections.ts";
import { count, formatMoney, listOf } from "../../trip/format.ts";
import {
  balancesOf,
  type Expense,
  isSeat,
  type Ledger,
  totalOf,
  transfersFor,
} from "../../trip/ledger.ts";
import { majorOf } from "../../trip/money.ts";
import { nameOf, type Trip } from "../../trip/trip.ts";
import type { Attachment, Line } from "../messages.ts";

const EXPENSES_SHOWN = 20;

/** "Ana, Ben and 12 others". */
function peopleText(ids: string[], name: (id: string) => string): string {
  const seats = ids.filter(isSeat).length;
  const named = ids.filter((id) => !isSeat(id)).map(name);
  return listOf(seats > 0 ? [...named, count(seats, "other")] : named);
}

/** "Ana, Ben €30 each; Cy €10". */
export function sharesText({ shares }: Expense, { currency }: Ledger, trip: Trip): string {
  const byAmount = new Map<number, string[]>();
  for (const [id, minor] of Object.entries(shares))
    byAmount.set(minor, [...(byAmount.get(minor) ?? []), id]);
  return [...byAmount]
    .map(
      ([minor, ids]) =>
        `${peopleText(ids, (id) => nameOf(trip, id))} ${formatMoney({ minor, currency })}${ids.length > 1 ? " each" : ""}`,
    )
    .join("; ");
}

export function expenseLines(expense: Expense, ledger: Ledger, trip: Trip): string[] {
  const { payer, paid, what } = expense;
  const converted =
    paid.currency === ledger.currency
      ? ""
      : ` (${formatMoney({ minor: totalOf(expense), currency: ledger.currency })})`;
  return [
    `💸 ${nameOf(trip, payer)} paid ${formatMoney(paid)}${converted} for ${what}.`,
    `Split: ${sharesText(expense, ledger, trip)}.`,
  ];
}

export function settlementLines(ledger: Ledger, trip: Trip): Line[] {
  const household = (id: string): string => {
    const others = Object.keys(ledger.settlesFor).filter(
      (other) => ledger.settlesFor[other] === id,
    );
    const names = listOf(others.map((other) => nameOf(trip, other)));
    return names ? `${nameOf(trip, id)} (with ${names})` : nameOf(trip, id);
  };
  const transfers = transfersFor(balancesOf(ledger));
  const lines = transfers.flatMap((transfer): Line[] => {
    const { from, to, minor } = transfer;
    const alike = isSeat(from)
      ? transfers.filter((each) => isSeat(each.from) && each.to === to && each.minor === minor)
      : [transfer];
    if (alike[0] !== transfer) return [];
    const payers = peopleText(
      alike.map((each) => each.from),
      household,
    );
    const bold = formatMoney({ minor, currency: ledger.currency });
    return [[`${payers} → ${household(to)}: `, { bold }, ...(alike.length > 1 ? [" each"] : [])]];
  });
  return lines.length > 0 ? lines : [["Everyone is square. 🎉"]];
}

/** The total, the newest expenses, and how to settle up. */
export function spendingLines(ledger: Ledger, trip: Trip): Line[] {
  const spent = ledger.expenses.filter(({ kind }) => kind !== "repayment");
  const total = formatMoney({ minor: sum(spent.map(totalOf)), currency: ledger.currency });
  const more = spent.length > EXPENSES_SHOWN ? [["Say “export the expenses” for them all."]] : [];
  return [
    [{ bold: `Spent so far: ${total}` }],
    ...spent
      .slice(-EXPENSES_SHOWN)
      .map(({ what, paid, payer }) => [
        `• ${formatMoney(paid)} for ${what} (${nameOf(trip, payer)})`,
      ]),
    ...more,
    [],
    ...settlementLines(ledger, trip),
  ];
}

/** A leading apostrophe keeps a spreadsheet from running text as a formula. */
function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  return `"${value.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}

export function ledgerFile({ expenses, currency }: Ledger, trip: Trip): Attachment {
  const people = [...new Set(expenses.flatMap(({ shares }) => Object.keys(shares)))];
  const major = (minor: number): number => majorOf({ minor, currency });
  const rows = [
    [
      "Date",
      "What",
      "Paid by",
      "Amount",
      "Currency",
      "Rate",
      `Amount in ${currency}`,
      ...people.map((id) => nameOf(trip, id)),
    ],
    ...expenses.map((each) => [
      each.date,
      each.what,
      nameOf(trip, each.payer),
      majorOf(each.paid),
      each.paid.currency,
      each.rate,
      major(totalOf(each)),
      ...people.map((id) => major(each.shares[id] ?? 0)),
    ]),
  ];
  // The byte-order mark makes Excel read accents as UTF-8.
  const text = `\uFEFF${rows.map((row) => row.map(cell).join(",")).join("\r\n")}\r\n`;
  return { name: "expenses.csv", mime: "text/csv", base64: Buffer.from(text).toString("base64") };
}
