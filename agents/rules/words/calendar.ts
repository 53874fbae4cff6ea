import type { DateRef } from "../../../src/engine/said/parts.ts";

export const MONTHS = [
  "january | jan",
  "february | feb",
  "march | mar",
  "april | apr",
  "may",
  "june | jun",
  "july | jul",
  "august | aug",
  "september | sept | sep",
  "october | oct",
  "november | nov",
  "december | dec",
];

export const WEEKDAYS = {
  mon: "monday | mon",
  tue: "tuesday | tues | tue",
  wed: "wednesday | weds | wed",
  thu: "thursday | thurs | thur | thu",
  fri: "friday | fri",
  sat: "saturday | sat",
  sun: "sunday | sun",
};

export const SEASONS = {
  spring: "spring",
  summer: "summer",
  autumn: "autumn | fall",
  winter: "winter",
};

export const PARTS_OF_MONTH = {
  early: "early [in] | [the] (start | beginning | first half) of",
  mid: "mid [-] | [the] middle of",
  late: "late [in] | [the] (end | second half) [of]",
};

export const PARTS_OF_DAY = {
  morning: "morning | mornings",
  afternoon: "afternoon | afternoons | after lunch",
  evening: "evening | evenings | after dinner",
};

/** Feasts on a fixed date, as month and day. */
export const FEASTS: Record<string, [number, number]> = {
  "(christmas | xmas) evening": [12, 24],
  "(christmas | xmas) day": [12, 25],
  "boxing day": [12, 26],
  "new (year 's | years) evening | nye": [12, 31],
  "new (year 's | years) day": [1, 1],
  "(valentine 's | valentines) day": [2, 14],
  halloween: [10, 31],
};

/** Holidays on a month's nth weekday. Plain "Labour Day" is left out, since most keep it on 1 May. */
export const WEEKDAY_HOLIDAYS: Record<string, DateRef> = {
  "(mlk | martin luther king) day": { nth: 3, weekday: "mon", month: 1 },
  "(presidents | president 's) day": { nth: 3, weekday: "mon", month: 2 },
  "early may bank holiday": { nth: 1, weekday: "mon", month: 5 },
  "memorial day | (spring | late may) bank holiday": { nth: -1, weekday: "mon", month: 5 },
  "(august | aug) bank holiday": { nth: -1, weekday: "mon", month: 8 },
  "labor day": { nth: 1, weekday: "mon", month: 9 },
  "canadian thanksgiving": { nth: 2, weekday: "mon", month: 10 },
  "[american] thanksgiving [day]": { nth: 4, weekday: "thu", month: 11 },
};

/** As days from Easter Sunday. */
export const EASTER_DAYS = {
  "good friday": -2,
  "easter saturday": -1,
  "easter (sunday | day)": 0,
  "easter monday": 1,
};

export const UNITS = {
  minute: "minutes | minute | min",
  hour: "hours | hour | h",
  night: "nights | night",
  day: "days | day",
  week: "weeks | week",
};

export const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
