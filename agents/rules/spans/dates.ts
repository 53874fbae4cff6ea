import type { DateRef } from "../../../src/engine/said/parts.ts";
import { isOneOf, lookUp, type Match, oneOf } from "../pattern.ts";
import { isKind, type Period, type Span, valueIn } from "../token.ts";
import { MONTHS, PARTS_OF_MONTH, SEASONS, WEEKDAYS } from "../words/calendar.ts";
import { HOLIDAY_RULES } from "./holidays.ts";
import { bareRange, dottedRange, isHeadcount, range, rangeOf, withWeekdays } from "./ranges.ts";
import type { Neighbours, SpanRule } from "./rewrite.ts";

const DAY = "(<ordinal> | <number>)";
const TO = "(- | to | until | through)";
const DATE_CUE = `on | until | next | this | by | leave | leaving | back | from | for | to | arrive
  | land
  | of | in | - | <number> | <ordinal> | <weekday>`;
const AFTER_MODAL = `be | have | need | want | not | go | come | as | i | we | get | join | arrive
  | leave
  | also | well | stay | change | do | take | like | add | bring | work`;
/** After these, "the 2nd" picks from a list. */
const COUNTED = `one | option | hotel | place | flight | train | bus | stay | choice | day | night
  | week
  | weekend | class | time | floor | anniversary | birthday | hostel | apartment | suggestion
  | half | thing | activity | sight`;

function date(value: DateRef): Span {
  return { kind: "date", value };
}

function period(value: Period): Span {
  return { kind: "period", value };
}

function dayIn(match: Match, position = 0): number | undefined {
  const days = match.tokens.flatMap(
    (token) => valueIn(token, "ordinal") ?? valueIn(token, "number") ?? [],
  );
  const day = days[position];
  return day !== undefined && Number.isInteger(day) && day >= 1 && day <= 32 ? day : undefined;
}

function month(match: Match, { before, after }: Neighbours): Span | false {
  const word = match.tokens[0]?.word;
  const followsCue = isOneOf(before, "in | of | <number> | <ordinal> | early | mid | late | next");
  const isModal =
    isOneOf(after, AFTER_MODAL) || isOneOf(before, "i | we | you | it | they | he | she");
  if (word === "may" && isModal && !followsCue) return false;
  if (word === "mar" && isOneOf(before, "del | do | de")) return false;
  return { kind: "month", value: MONTHS.findIndex((names) => match.has(names)) + 1 };
}

function weekday(match: Match, { before, after, beyond }: Neighbours): Span | false {
  const value = lookUp(match.tokens, WEEKDAYS);
  if (match.has("sat") && isOneOf(before, "i | we | he | she | they | just")) return false;
  const isDated =
    isOneOf(after, "<ordinal> | <number> | <part> | <time> | night") ||
    (isOneOf(after, TO) && isOneOf(beyond, oneOf(WEEKDAYS)));
  const followsCue = isOneOf(before, DATE_CUE) && !isOneOf(before, "for | of | in");
  if (!value || (match.has("sun") && !isDated && !followsCue)) return false;
  return { kind: "weekday", value };
}

function dayOfMonth(match: Match): Span | undefined {
  const day = dayIn(match);
  return day ? date({ day, month: match.get("month") }) : undefined;
}

function loneOrdinal(match: Match, { before, after }: Neighbours): Span | undefined {
  const day = dayIn(match);
  const inDigits = /^\d/.test(match.tokens.at(-1)?.word ?? "");
  const isDated =
    isOneOf(before, "on | until | <weekday>") && !isOneOf(after, "thought | thoughts");
  if (isOneOf(before, "my | his | her | our | 's")) return undefined;
  const isCount = isOneOf(after, COUNTED) && !(isDated && inDigits);
  return day && !isCount && (inDigits || isDated) ? date({ day }) : undefined;
}

function yearIn(match: Match, { after }: Neighbours): number | undefined {
  const year = match.get("number") ?? 0;
  const isAmount = isOneOf(after, "<per> | budget | max | total | all") || year === 2000;
  return year >= 1950 && year < 2050 && !isAmount ? year : undefined;
}

function withYear(match: Match, around: Neighbours): Span | undefined {
  const year = yearIn(match, around);
  if (!year) return undefined;
  const [day, range] = [match.get("date"), match.get("range")];
  if (!range) return day ? date({ ...day, year }) : period({ ...match.get("period"), year });
  const wraps = (range.start.month ?? 0) > (range.end.month ?? 12);
  const start = { ...range.start, year: wraps ? year - 1 : year };
  return { kind: "range", value: { start, end: { ...range.end, year } } };
}

function inWeek(match: Match): Span {
  const bare = match.has("next | coming") ? "coming" : match.has("this") ? "this" : undefined;
  return date({ weekday: match.get("weekday"), week: match.has("next week") ? "next" : bare });
}

function tripDay(match: Match, { before }: Neighbours): Span | false {
  if (match.has("last night") && !match.has("the | our")) return false;
  if (isOneOf(before, "per | all | every")) return false;
  return date({ tripDay: match.get("number") ?? match.get("ordinal") ?? -1 });
}

function monthPart(match: Match): Span {
  const week = match.has("last week") ? -1 : match.get("ordinal");
  const part = match.has("week") ? undefined : lookUp(match.tokens, PARTS_OF_MONTH);
  return period({ ...match.get("period"), part, week: part ? undefined : week });
}

export const DATE_RULES: SpanRule[] = [
  ...HOLIDAY_RULES,
  [MONTHS.join(" | "), month],
  [oneOf(WEEKDAYS), weekday],
  ["<weekday> sun", (match) => rangeOf({ weekday: match.get("weekday") }, { weekday: "sun" })],
  ["[the] <ordinal> [of] <month>", dayOfMonth],
  ["<month> [the] <ordinal>", (match, { after }) => !isOneOf(after, "week") && dayOfMonth(match)],
  [
    `<month> <number> ${TO} <number>`,
    (match, { before, after }) => {
      const [first, last] = [dayIn(match), dayIn(match, 1)];
      if (!first || !last || isKind(after, "month") || isKind(before, "number")) return undefined;
      return rangeOf({ day: first, month: match.get("month") }, { day: last });
    },
  ],
  ["[the] <number> [of] <month>", dayOfMonth],
  [
    "<number> . <month>",
    (match, { after }) => !isKind(after, "number", "ordinal") && dayOfMonth(match),
  ],
  ["<month> <number>", dayOfMonth],
  [
    `[the] ${DAY} [of] (this | next | the) month`,
    (match) => date({ day: dayIn(match), monthsFromToday: match.has("next") ? 1 : 0 }),
  ],
  ["day <number> | [the | our] (<ordinal> | last | final) (day | night)", tripDay],
  [
    "(the | our) (first | second | third | last | final)",
    (match, around) => isKind(around.after, "part") && tripDay(match, around),
  ],
  ["[the] <ordinal>", loneOrdinal],
  [
    "<weekday> [,] <date>",
    (match) => date({ ...match.get("date"), weekday: match.get("weekday") }),
  ],
  [
    "<weekday> <number>",
    (match, { after }) =>
      isOneOf(after, TO) &&
      !!dayIn(match) &&
      date({ weekday: match.get("weekday"), day: dayIn(match) }),
  ],
  [
    `[this | next | this coming] <weekday> [[of] (this | next) week]
      | (this | next) week [on] <weekday>`,
    inWeek,
  ],
  ["[the] day after tomorrow", () => date({ daysFromToday: 2 })],
  ["tomorrow", () => date({ daysFromToday: 1 })],
  ["[later] today | tonight", () => date({ daysFromToday: 0 })],
  [
    "[the] day (we | i) (get there | get in | arrive | land) | arrival day | on arrival",
    () => date({ onArrival: true }),
  ],
  ["<number> . - <date>", range],
  [`<number> ${TO} <number>`, dottedRange],
  ["<date> then <date>", (match) => match.tokens[1]?.typed !== "then" && range(match)],
  [
    `(<date> | <number>) ${TO} <date> | <date> ${TO} [the] ${DAY}`,
    (match, { before }) => !(isOneOf(before, "for") && isHeadcount(match)) && range(match),
  ],
  ["between [the] (<date> | <number>) and <date>", range],
  [`<number> (- | to) <number>`, bareRange],
  ["<range> [,] <range>", withWeekdays],
  ["<month>", (match) => period({ month: match.get("month") })],
  [
    `[this | next | the] ${oneOf(SEASONS)}`,
    (match, { before, after }) =>
      !isOneOf(after, "palace | garden | asleep | rolls") &&
      !(match.has("^ fall") && !isOneOf(before, "in | early | late")) &&
      period({ season: lookUp(match.tokens, SEASONS) }),
  ],
  ["(this | next) month", (match) => period({ monthsFromToday: match.has("next") ? 1 : 0 })],
  ["(this | next) week", (match) => period({ weeksFromToday: match.has("next") ? 1 : 0 })],
  [
    "christmas | xmas",
    (_, { after }) =>
      !isOneOf(after, "market | markets | party | lights") && period({ month: 12, part: "late" }),
  ],
  [
    "new (year | years | year 's)",
    (_, { before }) => !isOneOf(before, "happy | the") && period({ month: 12, part: "late" }),
  ],
  [`(${oneOf(PARTS_OF_MONTH)} | [the] (<ordinal> | last) week [of | in]) <period>`, monthPart],
  ["(<date> | <range> | <period>) [, | of] <number>", withYear],
  ["in <number>", withYear],
  // Each end has its year by now.
  [`<date> ${TO} <date>`, range],
];
