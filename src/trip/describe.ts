import type { Booking, Moment, Requirement, Window } from "./brief.ts";
import { addDays, daysBetween, yearOf } from "./calendar.ts";
import type { Constraint } from "./constraints.ts";
import {
  count,
  formatDay,
  formatDuration,
  formatFullDay,
  formatMoney,
  formatMonth,
  formatRange,
  listOf,
} from "./format.ts";
import type { Place } from "./place.ts";
import type { SightKind } from "./vocabulary.ts";

const LEVELS = { budget: "budget", mid: "mid-range", high: "high-end" } as const;
const KINDS_IN_PLURAL: Partial<Record<SightKind, string>> = {
  gallery: "galleries",
  library: "libraries",
  church: "churches",
  beach: "beaches",
  class: "classes",
  ruins: "ruins",
  nightlife: "nightlife",
  "theme-park": "theme parks",
};

export function describePlace(place: Place): string {
  return place.qualifier ? `${place.name} (${place.qualifier})` : place.name;
}

export function describeLength(nights: number): string {
  return nights === 0 ? "one day" : count(nights, "night");
}

export function describeDates(start: string, end: string): string {
  if (start === end) return `${formatFullDay(start)}`;
  return `${formatDay(start)} – ${formatFullDay(end)}`;
}

export function describeWindow({ from, to }: Window): string {
  const wholeMonth = from.slice(0, 7) === to.slice(0, 7) && addDays(to, 1).endsWith("-01");
  if (wholeMonth && daysBetween(from, to) > 14) {
    return `in ${formatMonth(from)}`;
  }
  return `starting ${formatRange(from, to)} ${yearOf(to)}`;
}

export function describeMoment({ date, time }: Moment): string {
  return time ? `${formatDay(date)} ${time}` : formatDay(date);
}

/** " on Fri 14 May", " in Porto" or, for the whole trip, nothing. */
export function where(rule: { place?: string; dates?: string[] }): string {
  const { dates = [], place } = rule;
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return place ? ` in ${place}` : "";
  const unbroken = dates.length > 2 && daysBetween(first, last) === dates.length - 1;
  return ` on ${unbroken ? formatRange(first, last) : listOf(dates.map(formatDay))}`;
}

export function describeRule(rule: Constraint): string {
  switch (rule.type) {
    case "nightly-cap":
      return `rooms under ${formatMoney(rule.cap)} a night${where(rule)}`;
    case "stay-near":
      return `stay near ${rule.name}`;
    case "stay-style":
      return `${rule.tag} stays${where(rule)}`;
    case "price-level":
      return `${LEVELS[rule.level]} stays${where(rule)}`;
    case "own-rooms":
      return "a room each";
    case "chosen-stay":
      return `${rule.stay.name} for ${rule.stay.place} (chosen, not booked)`;
    case "home-by":
      return `home by ${describeMoment(rule)}`;
    case "arrive-before":
      return `arrive${where(rule)} before ${rule.time}`;
    case "direct-only":
      return "direct journeys";
    case "longest-leg":
      return `no leg over ${formatDuration(rule.minutes)}`;
    case "min-connection":
      return `connections of at least ${formatDuration(rule.minutes)}`;
    case "leg-mode":
      return `to ${rule.to} by ${rule.mode}`;
    case "avoid-mode":
      return `no ${rule.mode === "car" ? "driving" : `travel by ${rule.mode}`}`;
    case "chosen-leg":
      return `${rule.leg.name} (chosen, not booked)`;
    case "avoid-place":
      return `not ${rule.place}`;
    case "be-in":
      return `in ${rule.at.name}${where(rule)}`;
    case "earliest-start":
      return `nothing before ${rule.time}${where(rule)}`;
    case "latest-end":
      return `nothing after ${rule.time}${where(rule)}`;
    case "min-activities":
      return `at least ${count(rule.count, "activity", "activities")} a day${where(rule)}`;
    case "max-activities":
      return `at most ${count(rule.count, "activity", "activities")} a day${where(rule)}`;
    case "day-pace":
      return `a ${rule.pace} pace${where(rule)}`;
    case "indoors":
      return `indoors${where(rule)}`;
    case "step-free":
      return "step-free";
    case "visit": {
      const time = rule.time ? `at ${rule.time}` : rule.part && `in the ${rule.part}`;
      const when = [rule.date && `on ${formatDay(rule.date)}`, time].filter(Boolean).join(" ");
      return when ? `${rule.sight.name} ${when}` : `see ${rule.sight.name}`;
    }
    case "avoid-sight":
      return `skip ${rule.sight.name}`;
    case "avoid-kind":
      return `${rule.except ? "fewer" : "no"} ${KINDS_IN_PLURAL[rule.kind] ?? `${rule.kind}s`}${where(rule)}`;
    case "avoid-interest":
      return `no ${rule.interest}`;
    case "appointment":
      return `${rule.name} on ${formatDay(rule.date)}, ${rule.start}–${rule.end}`;
  }
}

export function describeRequirement({ rule, soft }: Requirement): string {
  const hedged = soft && !["stay-style", "price-level", "stay-near"].includes(rule.type);
  return `${describeRule(rule)}${hedged ? " if possible" : ""}`;
}

export function describeBooking(booking: Booking): string {
  const when =
    booking.kind === "stay" && booking.end
      ? formatRange(booking.start, booking.end)
      : describeMoment({ date: booking.start, time: booking.startTime });
  const terms = booking.refundable === false && "non-refundable";
  const parts = [booking.name, when, booking.cost && formatMoney(booking.cost), terms];
  return parts.filter(Boolean).join(", ");
}
