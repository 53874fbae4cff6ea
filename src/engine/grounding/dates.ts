import { addDays, daysBetween, monthOf, weekdayOf } from "../../trip/calendar.ts";
import type { EditOf } from "../../trip/edits.ts";
import { wasSaid } from "../../trip/fact.ts";
import { count, formatDay, formatFullDay, formatRange } from "../../trip/format.ts";
import { LIMITS } from "../../trip/limits.ts";
import { Weekday } from "../../trip/vocabulary.ts";
import type { Answer } from "../chat.ts";
import type { SaidOf } from "../said/index.ts";
import type { DateRange } from "../said/parts.ts";
import { exactly, resolveDate, resolveEnd, resolveRange } from "./calendar.ts";
import { timeIfAny } from "./clock.ts";
import { Doubt, Fault, Miss } from "./doubt.ts";
import type { Grounders, Grounding } from "./grounding.ts";
import { windowOf } from "./windows.ts";

type Dates = Omit<EditOf<"set-dates">, "type">;

function withinReach(date: string, g: Grounding): void {
  const { today } = g.turn;
  const named = `${formatFullDay(date)}`;
  if (date < today) {
    throw new Fault(
      `${named} is in the past, so nothing has changed. Which date did you mean?`,
      "dates",
    );
  }
  if (daysBetween(today, date) > LIMITS.yearsAhead * 366) {
    throw new Fault(
      `I plan up to ${LIMITS.yearsAhead} years ahead, and ${named} is beyond that. Which date did you mean?`,
      "dates",
    );
  }
}

/** All that one message says of dates and length is one edit, so that the parts are checked together. */
export function setDates(dates: Dates, g: Grounding): void {
  const earlier = g.edits.find((edit) => edit.type === "set-dates");
  const atOnlyStop = g.edits.find((edit) => edit.type === "set-stop-nights")?.nights ?? undefined;
  const spans = g.brief.stops.length === 1 && dates.start && dates.end;
  const { start, end, nights } = { ...(spans && { nights: atOnlyStop }), ...earlier, ...dates };
  if (nights !== undefined && (nights < 0 || nights > LIMITS.nights)) {
    throw new Fault(
      `I can plan trips of up to ${LIMITS.nights} nights, so nothing has changed. How long should it be?`,
      "dates",
    );
  }
  for (const date of [dates.start, dates.end]) {
    if (date && date !== g.before.start?.value) withinReach(date, g);
  }
  const first =
    start ?? (nights === undefined && wasSaid(g.before.start) ? g.before.start.value : undefined);
  if (first && end && end < first) {
    throw new Fault(
      `That ends on ${formatDay(end)}, before it starts on ${formatDay(first)}, so nothing has changed. Which dates did you mean?`,
      "dates",
    );
  }
  const others = g.edits.filter((edit) => edit !== earlier);
  const span = start && end ? daysBetween(start, end) : undefined;
  // People call seven nights "a week" and count days either way, so one night apart is no clash.
  if (start && end && nights !== undefined && Math.abs(nights - (span ?? 0)) > 1) {
    const answer = (last: string): Answer => ({
      label: `${formatRange(start, last)} (${count(daysBetween(start, last), "night")})`,
      edits: [{ type: "set-dates", start, end: last }],
    });
    throw new Doubt("The dates and the length don't match. Which is right?", "choice", [
      answer(end),
      answer(addDays(start, nights)),
    ]);
  }
  const edit = {
    ...(start && { start }),
    ...(end && { end }),
    ...(span === undefined && nights !== undefined && { nights }),
  };
  g.reset([...others, { type: "set-dates", ...edit }]);
}

/** To leave in the second half of the trip is as likely to mean going home as setting out. */
function assertWhichEnd({ start: ref, words }: SaidOf<"dates">, g: Grounding): void {
  const [first, last] = [g.before.start?.value, g.before.end?.value];
  const date = ref && resolveDate(ref, g);
  if (!date || !first || !last || date > last || daysBetween(first, date) < daysBetween(date, last))
    return;
  throw new Doubt(`Is ${formatDay(date)} when you set out, or when you come home?`, "choice", [
    { label: "We come home then", said: [{ type: "dates", words, end: exactly(date) }] },
    { label: "We set out then", said: [{ type: "dates", words, start: exactly(date) }] },
  ]);
}

function namesWeekdays({ start, end }: SaidOf<"dates">): boolean {
  return [start, end].every((ref) => ref?.weekday && Object.keys(ref).length === 1);
}

function dates(said: SaidOf<"dates">, g: Grounding): void {
  if (namesWeekdays(said) && g.all("weekend").length > 0) return;
  if (said.leaving) assertWhichEnd(said, g);
  if (said.start) {
    setDates(resolveRange({ start: said.start, end: said.end }, g), g);
  } else if (said.end) {
    const start = wasSaid(g.brief.start) ? g.brief.start.value : undefined;
    const near = start && g.brief.end && !said.end.month;
    setDates(
      { end: start && !near ? resolveEnd(said.end, start, g) : resolveDate(said.end, g) },
      g,
    );
  }
}

function period(said: SaidOf<"period">, g: Grounding): void {
  if (said.month && (said.month < 1 || said.month > 12))
    throw new Miss("I couldn't make out that month.");
  const { from, to } = windowOf(said, g);
  if (said.except) {
    const months = said.season ? [0, 31, 62].map((days) => addDays(from, days)) : [from];
    for (const date of months) g.add({ type: "avoid-month", month: monthOf(date) });
    return;
  }
  withinReach(to, g);
  const begun = daysBetween(from, g.turn.today) > 0;
  g.add({ type: "set-window", window: { from: begun ? g.turn.today : from, to } });
}

/** Friday to Sunday, unless its days are named. A longer one runs on from the Friday. */
function weekend(said: SaidOf<"weekend">, g: Grounding): void {
  const { of } = said;
  const anchor = resolveDate(of.day || of.weekday ? of : { ...of, weekday: "sat" }, g);
  const day = Weekday.options.indexOf(weekdayOf(anchor));
  const friday = addDays(anchor, day === 0 ? -3 : 4 - day);
  const days = g.all("dates").find(namesWeekdays);
  if (days?.start && days.end) {
    const first = resolveDate(days.start, g, { after: addDays(friday, -4) });
    setDates({ start: first, end: resolveEnd(days.end, first, g) }, g);
    return;
  }
  const start = friday < g.turn.today && anchor >= g.turn.today ? g.turn.today : friday;
  const length = g.all("length").length > 0 || g.all("go").some(({ nights }) => nights);
  setDates(length ? { start } : { start, end: addDays(friday, 2) }, g);
}

/** In "13–17 May or 20–24", the second range borrows the month. */
export function rangesIn(ranges: DateRange[], g: Grounding): { start: string; end?: string }[] {
  const month = ranges.flatMap(({ start, end }) => start.month ?? end?.month ?? [])[0];
  return ranges.map((range) => {
    const dated = range.start.month || range.end?.month;
    const resolved = resolveRange(
      dated ? range : { ...range, start: { ...range.start, month } },
      g,
    );
    withinReach(resolved.start, g);
    return resolved;
  });
}

function dateOptions(said: SaidOf<"date-options">, g: Grounding): void {
  const ranges = rangesIn(said.ranges.slice(0, LIMITS.pollOptions), g);
  const answers = ranges.map(({ start, end }): Answer => {
    return {
      label: formatRange(start, end ?? start),
      said: [
        {
          type: "dates",
          words: said.words,
          start: exactly(start),
          ...(end && { end: exactly(end) }),
        },
      ],
      date: start,
    };
  });
  throw new Doubt(
    `Which dates: ${answers.map(({ label }) => label).join(" or ")}?`,
    "choice",
    answers,
  );
}

function shiftDates({ days }: SaidOf<"shift-dates">, g: Grounding): void {
  const { start, end } = g.brief;
  if (!start || Math.abs(days) > 2000)
    throw new Miss("Tell me the dates you'd like, such as “from 13 May”.");
  setDates({ start: addDays(start.value, days), ...(end && { end: addDays(end.value, days) }) }, g);
}

/** With no length or no start yet, the day to be home by is also the trip's last. */
function homeBy(said: SaidOf<"home-by">, g: Grounding): void {
  const { start, nights, window } = g.brief;
  const date = start && !nights ? resolveEnd(said.date, start.value, g) : resolveDate(said.date, g);
  withinReach(date, g);
  if (!nights || !(start || window)) setDates({ end: date }, g);
  g.require({ type: "home-by", date, time: timeIfAny(said.time) }, said.soft);
}

export const dateGrounders: Grounders = {
  period,
  dates,
  weekend,
  length: ({ nights }, g) => setDates({ nights }, g),
  "date-options": dateOptions,
  "shift-dates": shiftDates,
  "home-by": homeBy,
};
