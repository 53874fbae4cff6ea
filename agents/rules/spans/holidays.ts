import type { DateRef } from "../../../src/engine/said/parts.ts";
import { isOneOf, type Match } from "../pattern.ts";
import type { Span } from "../token.ts";
import { EASTER_DAYS, FEASTS, WEEKDAY_HOLIDAYS } from "../words/calendar.ts";
import { rangeOf } from "./ranges.ts";
import type { SpanRule } from "./rewrite.ts";

function named(name: string, value: DateRef): SpanRule {
  return [name, (_, { before }) => !isOneOf(before, "happy | merry") && { kind: "date", value }];
}

function endsInWeekend({ tokens }: Match): boolean {
  return /weekend/.test(tokens.at(-1)?.word ?? "");
}

/** From the Friday before a Monday holiday, or from a Thursday one to the Sunday. */
function longWeekend(holiday: DateRef): Span {
  return holiday.weekday === "mon"
    ? rangeOf({ ...holiday, daysAfter: -3 }, holiday)
    : rangeOf(holiday, { ...holiday, daysAfter: 3 });
}

export const HOLIDAY_RULES: SpanRule[] = [
  ...Object.entries(FEASTS).map(([name, [month, day]]) => named(name, { month, day })),
  ...Object.entries(EASTER_DAYS).map(([name, fromEaster]) => named(name, { fromEaster })),
  ...Object.entries(WEEKDAY_HOLIDAYS).flatMap(([name, holiday]): SpanRule[] => [
    [`[the] (${name}) <duration>`, (match) => endsInWeekend(match) && longWeekend(holiday)],
    named(`[the] (${name})`, holiday),
  ]),
  [
    "[the] easter <duration>",
    (match) => endsInWeekend(match) && rangeOf({ fromEaster: -2 }, { fromEaster: 1 }),
  ],
  named("[the] week after easter", { fromEaster: 2 }),
  named("[the] week before easter", { fromEaster: -8 }),
  ["easter [holidays | break]", () => ({ kind: "period", value: { easter: true } })],
];
