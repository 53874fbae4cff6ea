import type { Clause, Result, Rule } from "../clause.ts";
import type { Match } from "../pattern.ts";
import { isAboutTrip } from "./dates.ts";
import { daysOf, isEnquiry, nightsOf } from "./shared.ts";

function shift(match: Match, clause: Clause): Result {
  const length = match.get("duration");
  const days = length && daysOf(length);
  clause.take("push | move | shift | bring");
  return (
    !!days &&
    !clause.has(
      `(come | get | fly) (back | home) | arrives | leaves | joins | comes
        | i [will] (arrive | leave | come | join)`,
    ) && {
      type: "shift-dates",
      days: match.has("earlier | sooner | forward | up | prepone") ? -days : days,
    }
  );
}

function weekend(match: Match, clause: Clause): Result {
  const of = match.get("date") ?? {
    weekday: "sat" as const,
    week: match.has("next") ? ("next" as const) : ("this" as const),
  };
  return (
    (isAboutTrip(clause) || (!isEnquiry(clause) && clause.has("<place>"))) && {
      type: "weekend",
      of,
    }
  );
}

/** These go before the route is read, since "a week later" is no stop's length. */
export const SHIFT_RULES: Rule[] = [
  [
    "<ordinal> <date> (of | in) <period>",
    (match) => {
      const weekday = match.get("date")?.weekday;
      const period = { ...match.get("period"), week: match.get("ordinal") };
      return (
        !!weekday && [
          { type: "period", ...period },
          { type: "dates", start: { weekday } },
        ]
      );
    },
  ],
  [
    `((come | get | fly | go | head) (back | home) | return | end [it] | finish) <duration> (later
      | earlier | early | sooner)`,
    (match) => {
      const length = match.get("duration");
      const days = length && daysOf(length);
      return !!days && { type: "adjust-nights", by: match.has("later") ? days : -days };
    },
  ],
  [
    "(back | home | returning) <duration> later",
    (match, clause) => {
      const length = match.get("duration");
      const nights = length && daysOf(length);
      return !!nights && !clause.context.hasDates && { type: "length", nights };
    },
  ],
  [
    "in <duration> for <duration>",
    (match, clause) => {
      const [wait, stay] = match.all("duration");
      const [days, nights] = [wait && daysOf(wait), stay && nightsOf(stay)];
      if (!days || !nights || clause.context.hasDates) return false;
      return [
        { type: "dates", start: { daysFromToday: days } },
        { type: "length", nights },
      ];
    },
  ],
  [
    `<duration> (later | earlier | sooner) | (push | move | shift | bring | postpone | prepone
      | delay) .. (back | forward | out | up | by) [by] <duration>
      | (postpone | delay | push) [it | the trip] <duration>`,
    shift,
  ],
  [
    `weekend (of | around | starting) <date> | (this | next | this coming) weekend
      | <date> weekend`,
    weekend,
  ],
  [
    "(<ordinal> | last) weekend (of | in) <period>",
    (match) => {
      // This day always lies within reach of the weekend that is meant.
      const day = match.has("last") ? 26 : (match.get("ordinal") ?? 1) * 7 - 4;
      const { month, year } = match.get("period") ?? {};
      return !!month && { type: "weekend", of: { day, month, year } };
    },
  ],
];
