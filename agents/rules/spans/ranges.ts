import type { DateRef } from "../../../src/engine/said/parts.ts";
import { isOneOf, type Match } from "../pattern.ts";
import { type Span, type Token, valueIn } from "../token.ts";
import type { Neighbours } from "./rewrite.ts";

const DAY_FIRST = /^(1[3-9]|[23]\d)[-/]\d/;
const MONTH_FIRST = /^\d\d?[-/](1[3-9]|[23]\d)/;

/** "28th to 3rd June" runs over a month's end, whereas "17-13 May" is a slip to be pointed out. */
export function rangeOf(start: DateRef, end: DateRef): Span {
  if (end.week && start.weekday && !start.week && !start.day)
    return rangeOf({ ...start, week: end.week }, { weekday: end.weekday });
  const wraps = (start.day ?? 0) - (end.day ?? 99) > 14;
  if (start.day && !start.month && end.month) {
    const month = wraps ? end.month - 1 || 12 : end.month;
    return {
      kind: "range",
      value: { start: { ...end, weekday: undefined, ...start, month }, end },
    };
  }
  const sameMonth = end.day && !end.month && !wraps ? { month: start.month, year: start.year } : {};
  return { kind: "range", value: { start, end: { ...end, ...sameMonth } } };
}

function endOf(token: Token): DateRef[] {
  const day = valueIn(token, "number") ?? valueIn(token, "ordinal");
  if (day !== undefined) return Number.isInteger(day) && day >= 1 && day <= 31 ? [{ day }] : [];
  const value = valueIn(token, "date");
  return value ? [value] : [];
}

/** In "6/12 to 6/19", one end shows which way round the other is written. */
function inWrittenOrder(date: DateRef, { tokens }: Match): DateRef {
  const { eitherOrder, ...plain } = date;
  if (!eitherOrder) return date;
  if (tokens.some(({ word }) => DAY_FIRST.test(word))) return plain;
  const isMonthFirst = tokens.some(({ word }) => MONTH_FIRST.test(word));
  return isMonthFirst ? { ...plain, day: date.month, month: date.day } : date;
}

export function range(match: Match): Span | undefined {
  const [start, end] = match.tokens.flatMap(endOf).map((date) => inWrittenOrder(date, match));
  if (!start || !end) return undefined;
  if (match.all("date").length === 2) return rangeOf(start, end);
  if (start.tripDay) return rangeOf(start, { tripDay: end.day });
  return start.day && end.day ? rangeOf(start, end) : undefined;
}

/** "For 2 to March 5" counts people, whereas "for 10 to 14 June" is a range. */
export function isHeadcount(match: Match): boolean {
  const isDayFirst = /^(the )?\d/.test(match.tokens.at(-1)?.word ?? "");
  return match.has("<number> to") && !isDayFirst;
}

/** "20-24" is a range of dates only beside another, or after "the". */
export function bareRange(match: Match, { before, after }: Neighbours): Span | undefined {
  const isCued =
    isOneOf(before, "the | or | vs | poll | dates | , | and | mean | meant") ||
    isOneOf(after, "or | vs | works");
  const [first = 0, last = 0] = match.all("number");
  const isPastHours =
    last > 12 && last > first && !isOneOf(before, "aged | ages | are | kids | at");
  return (isCued || isPastHours) &&
    !isOneOf(after, "<per> | things | activities | year | years | degrees | km")
    ? range(match)
    : undefined;
}

/** "12.04 to 17.04", where neither end could be a time of day that people say. */
export function dottedRange({ tokens }: Match): Span | undefined {
  const [start, end] = [tokens[0], tokens.at(-1)].map((token): DateRef | undefined => {
    const [, day, month] = /^(\d\d?)\.(0[1-9]|1[0-2])$/.exec(token?.typed ?? "") ?? [];
    return day && Number(day) <= 31 ? { day: Number(day), month: Number(month) } : undefined;
  });
  return start && end && rangeOf(start, end);
}

/** "Fri to Mon, 19-22 Feb" is one range said twice. */
export function withWeekdays(match: Match): Span | undefined {
  const ranges = match.all("range");
  const named = ranges.find(({ start, end }) => start.weekday && !start.day && !end.day);
  const dated = ranges.find(({ start }) => start.day);
  if (!named || !dated) return undefined;
  const start = { ...dated.start, weekday: named.start.weekday };
  return { kind: "range", value: { start, end: { ...dated.end, weekday: named.end.weekday } } };
}
