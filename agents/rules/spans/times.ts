import { isOneOf, lookUp, type Match, oneOf } from "../pattern.ts";
import { type Clock, type Span, valueIn } from "../token.ts";
import { MONTHS, PARTS_OF_DAY } from "../words/calendar.ts";
import type { SpanRule } from "./rewrite.ts";

const PART = oneOf(PARTS_OF_DAY);
const HOUR = "(<time> | <number>)";

/** "7.30" is half past seven. */
export function clockOfNumber(value: number): Clock | undefined {
  const [hour, minute] = [Math.floor(value), Math.round((value % 1) * 100)];
  return hour <= 24 && minute < 60 ? { hour, minute, exact: hour > 12 } : undefined;
}

/** As `HH:MM`. An hour with no am or pm is taken to be the first that isn't before `earliest`. */
export function timeOf({ hour, minute, exact }: Clock, earliest = 7): string {
  const settled = exact || hour >= earliest ? hour : hour + 12;
  if (settled >= 24) return "23:59";
  return `${String(settled).padStart(2, "0")}:${String(minute).padStart(2, "0")}`;
}

function clockIn(match: Match): Clock | undefined {
  return match.get("time") ?? clockOfNumber(match.get("number") ?? 99);
}

function withHalfOfDay(match: Match): Span | undefined {
  const clock = clockIn(match);
  if (!clock) return undefined;
  const hour = (clock.hour % 12) + (match.has("am | morning") && clock.hour <= 12 ? 0 : 12);
  return { kind: "time", value: { hour, minute: clock.minute, exact: true } };
}

function spoken(match: Match): Span | undefined {
  const clock = clockIn(match);
  if (!clock) return undefined;
  if (match.has("quarter to"))
    return { kind: "time", value: { ...clock, hour: clock.hour - 1, minute: 45 } };
  const minute = match.has("half") ? 30 : match.has("quarter") ? 15 : 0;
  return { kind: "time", value: { ...clock, minute } };
}

export const TIME_RULES: SpanRule[] = [
  [
    "noon | midday | lunchtime",
    () => ({ kind: "time", value: { hour: 12, minute: 0, exact: true } }),
  ],
  ["midnight", () => ({ kind: "time", value: { hour: 24, minute: 0, exact: true } })],
  ["(half [past] | [a] quarter (past | to)) <number> | <number> (oclock | o clock)", spoken],
  [`${HOUR} (am | pm | in the ${PART} | at night)`, withHalfOfDay],
  [
    // The "3" of "3-6pm".
    "<number>",
    (match, { before, after, beyond }) => {
      const [clock, end] = [clockIn(match), valueIn(beyond, "time")];
      const isRange = isOneOf(after, "- | to | until") && !isOneOf(before, MONTHS.join(" | "));
      if (!clock || !end || !isRange || clock.hour > 12) return false;
      const hour = clock.hour + 12 < end.hour ? clock.hour + 12 : clock.hour;
      return { kind: "time", value: { ...clock, hour, exact: true } };
    },
  ],
  [`[the] ${PART} ${HOUR}`, (match, { before }) => isOneOf(before, "at") && withHalfOfDay(match)],
  [
    PART,
    (match, { before }) => {
      const part = lookUp(match.tokens, PARTS_OF_DAY);
      const isOther = isOneOf(before, "good | christmas | xmas | years") || !part;
      return !isOther && { kind: "part", value: part };
    },
  ],
];
