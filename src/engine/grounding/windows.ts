import type { Window } from "../../trip/brief.ts";
import { addDays, dateFrom, monthOf, weekdayOf, yearOf } from "../../trip/calendar.ts";
import { Weekday } from "../../trip/vocabulary.ts";
import type { SaidOf } from "../said/index.ts";
import { comingEaster } from "./easter.ts";
import type { Grounding } from "./grounding.ts";

const FIRST_MONTH = { spring: 3, summer: 6, autumn: 9, winter: 12 };
const DAYS_OF = { early: [1, 10], mid: [11, 20], late: [21, 31] } as const;

function monthWindow(
  year: number,
  month: number,
  days: readonly [number, number],
  months = 1,
): Window {
  const first = (offset: number): string => {
    const index = month - 1 + offset;
    return dateFrom(year + Math.floor(index / 12), (index % 12) + 1, 1) ?? "9999-12-01";
  };
  const last = addDays(first(months), -1);
  const to = months > 1 ? last : ([addDays(first(0), days[1] - 1), last].sort()[0] ?? last);
  return { from: addDays(first(0), days[0] - 1), to };
}

export function windowOf(said: SaidOf<"period">, g: Grounding): Window {
  const { today } = g.turn;
  if (said.easter) {
    const sunday = comingEaster(today, said.year);
    return { from: addDays(sunday, -3), to: addDays(sunday, 1) };
  }
  if (said.weeksFromToday !== undefined) {
    const monday = addDays(
      today,
      said.weeksFromToday * 7 - Weekday.options.indexOf(weekdayOf(today)),
    );
    return { from: monday, to: addDays(monday, 6) };
  }
  const thisYear = yearOf(today);
  const southern = (g.brief.origin?.value.lat ?? 0) < 0;
  const season = said.season && ((FIRST_MONTH[said.season] + (southern ? 5 : 11)) % 12) + 1;
  const relative =
    said.monthsFromToday === undefined ? undefined : monthOf(today) + said.monthsFromToday;
  const month = said.month ?? season ?? relative;
  if (!month) return monthWindow(said.year ?? thisYear, 1, [1, 31], 12);

  const week = said.week && said.week < 0 ? 4.4 : said.week;
  const ofWeek = week ? ([Math.round(week * 7 - 6), Math.round(week * 7 - 4)] as const) : undefined;
  const days = ofWeek ?? (said.part && !season ? DAYS_OF[said.part] : ([1, 31] as const));
  const inYear = (year: number): Window =>
    monthWindow(year, month, days, season && !said.month ? 3 : 1);
  if (said.year) return inYear(said.year);
  return inYear(thisYear).to >= today ? inYear(thisYear) : inYear(thisYear + 1);
}
