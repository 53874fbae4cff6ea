import { dateFrom } from "../../../trip/calendar.ts";
import { MONTH_NAMES } from "../../../trip/format.ts";
import type { DateRef } from "../../said/parts.ts";

const MONTH = `(?<name>${MONTH_NAMES.flatMap((name) => [name, name.slice(0, 3)]).join("|")}|Sept)`;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;

const SPELLINGS = [
  String.raw`${YEAR}[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<first>\d\d?)[-/.](?<second>\d\d?)[-/.]${YEAR}`,
  // As airlines write it: 13MAY27.
  String.raw`(?<day>\d\d?)-?${MONTH}-?(?<short>\d\d)(?![\d:])`,
  String.raw`(?<![:.])${DAY}[ -]?(?:of )?${MONTH}(?![a-z])\.?(?:,?[ -]?${YEAR})?`,
  String.raw`${MONTH}\.? ${DAY}(?![\d:])(?:,? ${YEAR})?`,
].map((spelling) => new RegExp(String.raw`\b${spelling}`, "gi"));

function refOf(parts: Record<string, string | undefined>): DateRef {
  const [first, second] = [Number(parts.first), Number(parts.second)];
  const year = parts.short ? 2000 + Number(parts.short) : Number(parts.year) || undefined;
  if (second > 12) return { year, month: first, day: second };
  if (parts.first)
    return { year, day: first, month: second, eitherOrder: first <= 12 && first !== second };
  const start = parts.name?.slice(0, 3).toLowerCase() ?? "";
  const named = MONTH_NAMES.findIndex((name) => name.toLowerCase().startsWith(start)) + 1;
  return { year, month: parts.month ? Number(parts.month) : named, day: Number(parts.day) };
}

/** The dates in a line of a form or an e-mail, in order, and the line without them. */
export function datesIn(line: string): { dates: DateRef[]; rest: string } {
  const found: { at: number; date: DateRef }[] = [];
  let rest = line;
  for (const spelling of SPELLINGS) {
    for (const { index, groups = {} } of rest.matchAll(spelling)) {
      found.push({ at: index, date: refOf(groups) });
    }
    rest = rest.replace(spelling, (text) => " ".repeat(text.length));
  }
  return { dates: found.sort((a, b) => a.at - b.at).map(({ date }) => date), rest };
}

/** Null where a part is missing, or the calendar has no such day. */
export function wholeDate({ year, month, day }: DateRef): string | null {
  return year && month && day ? dateFrom(year, month, day) : null;
}
