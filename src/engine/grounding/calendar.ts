import { distinct } from "../../collections.ts";
import {
  addDays,
  dateFrom,
  datesBetween,
  dayOfMonth,
  daysBetween,
  monthOf,
  weekdayOf,
  yearOf,
} from "../../trip/calendar.ts";
import { routeOf } from "../../trip/diff.ts";
import { formatDay, MONTH_NAMES } from "../../trip/format.ts";
import { Weekday } from "../../trip/vocabulary.ts";
import type { Answer } from "../chat.ts";
import type { DateRange, DateRef, DaysRef } from "../said/parts.ts";
import { Doubt, Fault, Miss } from "./doubt.ts";
import { comingEaster } from "./easter.ts";
import type { Grounding } from "./grounding.ts";
import { stopNamed } from "./places.ts";

/** What else is known of a date: the stop that it is spent in, or the date that it follows. */
interface Hint {
  place?: string;
  after?: string;
  /** A weekday that isn't in the trip is the one after it, as when someone stays on. */
  staysOn?: boolean;
}

export function exactly(date: string): DateRef {
  return { year: yearOf(date), month: monthOf(date), day: dayOfMonth(date) };
}

function answerFor(date: string, ref: DateRef, g: Grounding): Answer {
  return { ...g.rephrased(formatDay(date), ref, exactly(date)), date };
}

export function tripDates(g: Grounding): string[] {
  const { start, end } = g.brief;
  return start ? datesBetween(start.value, end?.value ?? start.value) : [];
}

function datesIn(place: string, g: Grounding): string[] {
  return (g.plan?.days ?? []).filter(({ base }) => base === place).map(({ date }) => date);
}

/** A date with no month or year is read against the trip, and only without one against today. */
function nearest(dates: string[], g: Grounding, { after }: Hint): string | undefined {
  const { start, end, window } = g.brief;
  const { today } = g.turn;
  if (after) return dates.find((date) => date >= after);
  const from = start?.value ?? window?.value.from ?? end?.value;
  if (!from) return dates.find((date) => date >= today);

  const to = end?.value ?? (start ? from : (window?.value.to ?? from));
  const distance = (date: string): number =>
    Math.max(0, daysBetween(date, from), daysBetween(to, date));
  const possible = dates.filter((date) => date >= today || distance(date) === 0);
  return possible.toSorted((a, b) => distance(a) - distance(b))[0];
}

function onDayOfMonth(ref: DateRef, day: number, g: Grounding, hint: Hint): string {
  const [thisYear, thisMonth] = [yearOf(g.turn.today), monthOf(g.turn.today)];
  const inMonth = (ahead: number): string | null => {
    const index = thisMonth - 1 + ahead;
    return dateFrom(thisYear + Math.floor(index / 12), (index % 12) + 1, day);
  };
  let date: string | null | undefined;
  if (ref.year && ref.month)
    date = dateFrom(ref.year < 100 ? 2000 + ref.year : ref.year, ref.month, day);
  else if (ref.monthsFromToday !== undefined && !ref.month) date = inMonth(ref.monthsFromToday);
  else {
    const all = Array.from({ length: 72 }, (_, ahead) => inMonth(ahead) ?? []).flat();
    date = nearest(
      all.filter((each) => !ref.month || monthOf(each) === ref.month),
      g,
      hint,
    );
  }
  if (date) return date;
  const named = `${day} ${MONTH_NAMES[(ref.month ?? 0) - 1] ?? "of that month"}`;
  throw new Fault(`There's no ${named} in the calendar. Which date did you mean?`, "dates");
}

function onWeekday(ref: DateRef, weekday: Weekday, g: Grounding, hint: Hint): string {
  const { today } = g.turn;
  const next = (from: string): string =>
    datesBetween(from, addDays(from, 6)).find((date) => weekdayOf(date) === weekday) ?? from;
  if (hint.after && ref.week !== "next") return next(addDays(hint.after, 1));
  if (ref.week === "this") return next(today);
  if (ref.week === "coming") return next(addDays(today, 1));
  if (ref.week === "next")
    return next(addDays(today, 7 - Weekday.options.indexOf(weekdayOf(today))));

  const dates = tripDates(g);
  const matches = dates.filter((date) => weekdayOf(date) === weekday);
  const there = matches.filter((date) => datesIn(hint.place ?? "", g).includes(date));
  const ahead = (there.length > 0 ? there : matches).filter((date) => date >= today);
  if (ahead.length > 1 && (dates[0] ?? "") > today) {
    const answers = ahead.slice(0, 6).map((date) => answerFor(date, ref, g));
    throw new Doubt("The trip has more than one of those. Which day?", "choice", answers);
  }
  const last = dates.at(-1);
  if (hint.staysOn && last && matches.every((date) => date === dates[0])) return next(last);
  const around = dates[0] && datesBetween(addDays(dates[0], -6), addDays(dates.at(-1) ?? today, 6));
  const outside =
    around &&
    nearest(
      around.filter((date) => weekdayOf(date) === weekday),
      g,
      {},
    );
  return ahead[0] ?? matches.at(-1) ?? (outside || next(g.brief.window?.value.from ?? today));
}

function onNthWeekday(ref: DateRef, nth: number, g: Grounding): string | undefined {
  const thisYear = yearOf(g.turn.today);
  return (ref.year ? [ref.year] : [thisYear, thisYear + 1])
    .flatMap(
      (year) =>
        Array.from({ length: 31 }, (_, day) => dateFrom(year, ref.month ?? 0, day + 1) ?? [])
          .flat()
          .filter((date) => weekdayOf(date) === ref.weekday)
          .at(nth > 0 ? nth - 1 : nth) ?? [],
    )
    .find((date) => ref.year || date >= g.turn.today);
}

function inEitherOrder(ref: DateRef, day: number, month: number, g: Grounding, hint: Hint): string {
  const read = (d: number, m: number): string => onDayOfMonth({ ...ref, month: m }, d, g, hint);
  const habit = g.turn.chat.dateOrder;
  if (month > 12 || (habit === "month-first" && day <= 12)) return read(month, day);
  if (day > 12 || day === month || habit === "day-first") return read(day, month);

  const [dayFirst, monthFirst] = [read(day, month), read(month, day)];
  const inTrip = [dayFirst, monthFirst].filter((date) => tripDates(g).includes(date));
  if (inTrip.length === 1 && inTrip[0]) return inTrip[0];
  const same = g.current ? [g.current] : [];
  throw new Doubt(`Is that ${formatDay(dayFirst)} or ${formatDay(monthFirst)}?`, "choice", [
    { label: formatDay(dayFirst), said: same, date: dayFirst, dateOrder: "day-first" },
    { label: formatDay(monthFirst), said: same, date: monthFirst, dateOrder: "month-first" },
  ]);
}

function ofTheTrip(ref: DateRef, g: Grounding, hint: Hint): string {
  const dates = tripDates(g);
  const arrival = routeOf(g.plan).find(({ place }) => place === hint.place)?.start;
  const number = ref.tripDay ?? 1;
  const there = datesIn(hint.place ?? "", g);
  // Said of a sight in the first city, "the last day" is the last one there.
  const days = number < 0 && there.length > 0 ? there : dates;
  const date = ref.onArrival && arrival ? arrival : days.at(number > 0 ? number - 1 : number);
  if (date) return date;
  throw new Miss(
    dates.length > 0
      ? `The trip has only ${dates.length} days.`
      : "I don't have the dates yet, so tell me that again once we do.",
  );
}

function agreeing(date: string, ref: DateRef, g: Grounding): string {
  if (!ref.weekday || weekdayOf(date) === ref.weekday) return date;
  const week = datesBetween(addDays(date, -3), addDays(date, 3));
  const other = week.find((each) => weekdayOf(each) === ref.weekday) ?? date;
  const both = [other, date].sort();
  const text = `That weekday and date don't match. Did you mean ${both.map(formatDay).join(" or ")}?`;
  throw new Doubt(
    text,
    "choice",
    both.map((each) => answerFor(each, ref, g)),
  );
}

export function resolveDate(ref: DateRef, g: Grounding, hint: Hint = {}): string {
  const { day, month, weekday, daysFromToday } = ref;
  if (daysFromToday !== undefined && Math.abs(daysFromToday) < 10_000) {
    return addDays(g.turn.today, daysFromToday);
  }
  if (ref.fromEaster !== undefined && Math.abs(ref.fromEaster) < 100) {
    return addDays(comingEaster(g.turn.today, ref.year), ref.fromEaster);
  }
  const holiday = ref.nth && onNthWeekday(ref, ref.nth, g);
  if (holiday && Math.abs(ref.daysAfter ?? 0) < 100) return addDays(holiday, ref.daysAfter ?? 0);
  if (day && month && ref.eitherOrder)
    return agreeing(inEitherOrder(ref, day, month, g, hint), ref, g);
  if (day) return agreeing(onDayOfMonth(ref, day, g, hint), ref, g);
  if (ref.tripDay || ref.onArrival) return ofTheTrip(ref, g, hint);
  if (weekday) return onWeekday(ref, weekday, g, hint);
  throw new Fault("I couldn't make out that date. Could you write it like “13 May”?", "dates");
}

/** In "28 to 3 May" the start is in April; in "13–17 May" it shares the end's month. */
export function resolveRange(
  { start, end }: DateRange,
  g: Grounding,
): { start: string; end?: string } {
  if (!end) return { start: resolveDate(start, g) };
  const borrows =
    start.day && !start.eitherOrder && ((end.month && !start.month) || (end.year && !start.year));
  if (borrows && !end.eitherOrder) {
    const last = resolveDate(end, g);
    const before = datesBetween(addDays(last, -300), last).findLast(
      (date) => dayOfMonth(date) === start.day && (!start.month || monthOf(date) === start.month),
    );
    const backwards = (start.month ?? end.month) === end.month && (start.day ?? 0) > (end.day ?? 0);
    const sameMonth = dateFrom(yearOf(last), monthOf(last), start.day ?? 1);
    // "17–13 May" is a slip, not a month-long trip.
    const slip = backwards && (start.month || (before && daysBetween(before, last) > 21));
    const first = slip ? sameMonth : before;
    if (first) return { start: agreeing(first, start, g), end: last };
  }
  const first = resolveDate(start, g);
  return { start: first, end: resolveEnd(end, first, g) };
}

/** The first such date after the start, unless that is so far off that an earlier one was meant. */
export function resolveEnd(ref: DateRef, start: string, g: Grounding): string {
  const end = resolveDate(ref, g, { after: start });
  const slip = ref.month ? daysBetween(start, end) > 270 : daysBetween(start, end) > 24;
  if (!slip || !ref.day || ref.year || ref.eitherOrder) return end;
  const [year, month] = [yearOf(start), ref.month ?? monthOf(start)];
  const earlier = dateFrom(year, month, ref.day);
  return earlier && earlier < start ? earlier : end;
}

/** Some days of the trip, as a constraint names them. Neither field: all of them. */
export function resolveDays(
  ref: DaysRef | undefined,
  g: Grounding,
): { dates?: string[]; place?: string } {
  if (!ref || ref.all) return {};
  const place = ref.place ? stopNamed(ref.place, g).name : undefined;
  const pool = place && g.plan ? datesIn(place, g) : tripDates(g);
  const range = ref.range && resolveRange(ref.range, g);
  const named = [
    ...(ref.dates ?? []).map((date) => resolveDate(date, g, { place })),
    ...(range ? datesBetween(range.start, range.end ?? range.start) : []),
    ...(ref.first ? pool.slice(0, ref.first) : []),
    ...(ref.last ? pool.slice(-ref.last) : []),
  ];
  if (named.length === 0 && (ref.first || ref.last)) ofTheTrip({}, g, {});
  return named.length > 0
    ? { dates: distinct(named.map((date) => duringTrip(date, g))).sort() }
    : { place };
}

export function duringTrip(date: string, g: Grounding): string {
  const { start, end } = g.brief;
  if (!start || !end || (date >= start.value && date <= end.value)) return date;
  throw new Miss(
    `${formatDay(date)} isn't in the trip, which runs from ${formatDay(start.value)} to ${formatDay(end.value)}.`,
  );
}
