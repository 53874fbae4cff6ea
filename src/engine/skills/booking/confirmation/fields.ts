import { clockOf } from "../../../../trip/calendar.ts";
import type { MoneyRef } from "../../../said/parts.ts";

const SYMBOLS: Record<string, string> = {
  eur: "EUR",
  gbp: "GBP",
  usd: "USD",
  "€": "EUR",
  "£": "GBP",
  "¥": "JPY",
  "₹": "INR",
  $: "USD",
  US$: "USD",
  A$: "AUD",
  AU$: "AUD",
  C$: "CAD",
  CA$: "CAD",
  NZ$: "NZD",
  R$: "BRL",
};
const CURRENCY = /\b[A-Z]{1,2}\$|[€£¥₹$]|\b(?:eur|gbp|usd)\b|(?<![A-Z])[A-Z]{3}(?![A-Z])/g;
const AMOUNT = /\d{1,3}(?:[,. \u00a0\u202f]\d{3})+(?:[.,]\d\d)?(?!\d)|\d+(?:[.,]\d\d?)?/;
const TOTAL = /\b(?:total|amount (?:paid|charged|due)|ticket (?:amount|price)|you paid)\b/i;
const TIME = /(?<![\d:])(\d{1,2}):([0-5]\d)(?::\d\d)?\s?(?:([ap])\.?m\b)?/gi;

export function timesIn(line: string): string[] {
  return [...line.matchAll(TIME)].map(([, hours, minutes, half]) => {
    const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
    return clockOf(hour * 60 + Number(minutes));
  });
}

/** What follows a label: the rest of its line and, since tables paste that way, the next two. */
export function after(label: RegExp, lines: string[]): string[] {
  return lines.flatMap((line, index) => {
    const match = label.exec(line);
    if (!match) return [];
    return [line.slice(match.index + match[0].length), ...lines.slice(index + 1, index + 3)].join(
      "\n",
    );
  });
}

function moneyIn(line: string): MoneyRef[] {
  const known = Intl.supportedValuesOf("currency");
  const marks = [...line.matchAll(CURRENCY)].flatMap(({ 0: mark, index }) => {
    const currency = SYMBOLS[mark] ?? mark;
    return known.includes(currency) ? { currency, index, isCode: currency === mark } : [];
  });
  const [first] = marks;
  if (!first) return [];
  const before = [...line.slice(0, first.index).matchAll(new RegExp(AMOUNT, "g"))].at(-1);
  const figure = (AMOUNT.exec(line.slice(first.index)) ?? before)?.[0];
  if (!figure) return [];
  const [, whole = "", cents = "0"] = /^(.*?)(?:[.,](\d\d?))?$/.exec(figure) ?? [];
  // In "$120 CAD" the code says which dollar it is.
  const { currency } = marks.find(({ isCode }) => isCode) ?? first;
  return [{ amount: Number(`${whole.replace(/\D/g, "")}.${cents}`), currency }];
}

/** The largest of the totals, since the others are its parts. */
export function totalIn(lines: string[]): MoneyRef | undefined {
  const totals = after(TOTAL, lines).flatMap((text) =>
    text.split("\n").flatMap(moneyIn).slice(0, 1),
  );
  const same = totals.filter(({ currency }) => currency === totals[0]?.currency);
  return same.sort((a, b) => b.amount - a.amount)[0];
}

export function refundableIn(text: string): boolean | undefined {
  if (/\b(?:non[- ]?|not )refundable|no refunds?\b/i.test(text)) return false;
  return /\bfree cancellation|cancel for free|fully refundable/i.test(text) || undefined;
}
