import { sortedBy, sum } from "../../collections.ts";
import { type Brief, headcountOf } from "../../trip/brief.ts";
import { addDays, datesBetween, daysBetween } from "../../trip/calendar.ts";
import type { Constraint } from "../../trip/constraints.ts";
import type { Edit } from "../../trip/edits.ts";
import { wasSaid } from "../../trip/fact.ts";
import { count, formatDay, formatMoney, formatRange } from "../../trip/format.ts";
import { type Money, majorOf, money } from "../../trip/money.ts";
import type { Fix, Plan } from "../../trip/plan.ts";
import type { Obstacle } from "../obstacle.ts";
import { liftingLabel } from "./labels.ts";
import type { Suspect } from "./suspects.ts";

/** Ways to give ground on one fact, smallest first. The first `wanted` that work are offered. */
export interface Concessions {
  fixes: Fix[];
  wanted: number;
  /** Offered only where there is little else. */
  drastic?: boolean;
}

const LONGEST_LABEL = 39;

function fix(label: string, ...edits: Edit[]): Fix {
  const letters = [...label.slice(0, LONGEST_LABEL)].slice(0, -1);
  return {
    label: label.length > LONGEST_LABEL ? `${letters.join("").trim()}…` : label,
    edits,
  };
}

export function concessionsOn(suspect: Suspect, brief: Brief, obstacle: Obstacle): Concessions[] {
  const one = (fixes: Fix[]): Concessions[] => [{ fixes, wanted: 1 }];
  switch (suspect.of) {
    case "requirement":
      return ruleConcessions(suspect.fact.value.rule, brief, obstacle);
    case "booking": {
      const { id, name } = suspect.fact.value;
      return one([fix(`Cancel ${name}`, { type: "cancel-booking", id, name })]);
    }
    case "stop": {
      const place = suspect.stop.place.value.name;
      const fixes =
        brief.stops.length > 1 ? [fix(`Drop ${place}`, { type: "drop-stop", place })] : [];
      return [{ fixes, wanted: 1, drastic: obstacle.kind !== "budget" }];
    }
    case "nights": {
      const place = suspect.stop.place.value.name;
      const now = suspect.stop.nights?.value ?? 1;
      const rest = sum(
        brief.stops.map((stop) =>
          stop === suspect.stop ? 0 : wasSaid(stop.nights) ? stop.nights.value : 1,
        ),
      );
      const lengths = new Set([
        (brief.nights?.value ?? 0) - rest,
        now - 1,
        now + 1,
        now - 2,
        now + 2,
      ]);
      return one(
        [...lengths]
          .filter((nights) => nights > 0 && nights !== now)
          .map((nights) =>
            fix(`${count(nights, "night")} in ${place}`, {
              type: "set-stop-nights",
              place,
              nights,
            }),
          ),
      );
    }
    case "transport":
      return one([fix("Allow other transport", { type: "set-transport", mode: null })]);
    case "order": {
      const places = brief.stops.map(({ place }) => place.value.name).reverse();
      return one([fix("Go the other way round", { type: "order-stops", places })]);
    }
    case "arrives":
    case "leaves": {
      const { id, name, host } = suspect.traveller;
      const date = (suspect.of === "arrives" ? brief.start : brief.end)?.value;
      if (!date) return [];
      const edit: Edit = {
        type: "update-traveller",
        traveller: { id, name, host },
        [suspect.of]: { date },
      };
      return one([fix(`${name} ${suspect.of} ${formatDay(date)}`, edit)]);
    }
    case "dates":
      return one(dateFixes(brief, obstacle));
    default:
      return [];
  }
}

function ruleConcessions(rule: Constraint, brief: Brief, obstacle: Obstacle): Concessions[] {
  const lift = (label: string): Concessions => ({
    fixes: [fix(label, { type: "lift", rule })],
    wanted: 1,
  });
  if (rule.type === "visit") {
    const { start, end } = brief;
    const near = sortedBy(start && end ? datesBetween(start.value, end.value) : [], (date) =>
      Math.abs(daysBetween(rule.date ?? date, date) - 0.1),
    );
    const dates = rule.date
      ? (obstacle.openDates ?? near).filter((date) => date !== rule.date).slice(0, 4)
      : [];
    const require = (changes: Partial<typeof rule>): Edit => ({
      type: "require",
      rule: { ...rule, ...changes },
      soft: false,
    });
    const anyTime = { part: undefined, time: undefined };
    const timed = rule.part !== undefined || rule.time !== undefined;
    const moved = dates.map((date) => fix(`Go on ${formatDay(date)}`, require({ date })));
    const loosened = timed
      ? dates.map((date) => fix(`Go on ${formatDay(date)}`, require({ date, ...anyTime })))
      : [];
    return [
      { fixes: [...moved, ...loosened], wanted: 2 },
      { fixes: timed ? [fix("Go at another time", require(anyTime))] : [], wanted: 1 },
      lift(liftingLabel(rule)),
    ];
  }
  if (
    rule.type === "be-in" &&
    brief.stops.every(({ place }) => place.value.name !== rule.at.name)
  ) {
    return [
      { fixes: [fix(`Add ${rule.at.name}`, { type: "add-stop", place: rule.at })], wanted: 1 },
      lift(`Skip ${rule.at.name}`),
    ];
  }
  return [lift(liftingLabel(rule))];
}

function dateFixes(brief: Brief, obstacle: Obstacle): Fix[] {
  const { start, end, stops, bookings, requirements } = brief;
  const nights = brief.nights?.value ?? (start && end ? daysBetween(start.value, end.value) : 0);
  const lasting = (length: number): Fix =>
    fix(`Make it ${count(length, "night")}`, {
      type: "set-dates",
      ...(wasSaid(start) && { start: start.value }),
      nights: length,
    });
  const from = (first: string, length: number): Fix =>
    fix(`Go ${formatRange(first, addDays(first, length))}`, {
      type: "set-dates",
      start: first,
      nights: length,
    });
  if (obstacle.kind === "budget") {
    const shorter = new Set([
      nights - 1,
      nights - 2,
      Math.ceil(nights * 0.66),
      Math.ceil(nights / 2),
      stops.length,
    ]);
    return [...shorter]
      .filter((length) => length >= stops.length && length < nights)
      .sort((a, b) => b - a)
      .map(lasting);
  }
  const needed = sum(stops.map((stop) => (wasSaid(stop.nights) ? stop.nights.value : 1)));
  const fixedDates = [
    ...bookings.flatMap(({ value }) => [value.start, value.end ?? value.start]),
    ...requirements.flatMap(({ value: { rule } }) =>
      "date" in rule && rule.date ? [rule.date] : [],
    ),
  ].sort();
  const [first, last] = [fixedDates[0], fixedDates.at(-1)];
  const around =
    first && last
      ? [
          ...(start && last > start.value
            ? [from(start.value, daysBetween(start.value, last))]
            : []),
          from(first, Math.max(nights, daysBetween(first, last))),
          from(addDays(last, -nights), nights),
        ]
      : [];
  const stated =
    start && end && end.value > start.value
      ? [from(start.value, daysBetween(start.value, end.value))]
      : [];
  return [
    ...(needed > nights || stops.every((stop) => wasSaid(stop.nights)) ? [lasting(needed)] : []),
    ...around,
    ...stated,
    lasting(nights + 1),
    lasting(nights + 2),
    // Where a booking holds the end in place, only an earlier start makes room.
    ...(start && fixedDates.length > 0
      ? [1, 2, 3, 4].map((more) => from(addDays(start.value, -more), nights + more))
      : []),
  ];
}

/** New dates that no longer suit the nights given to each stop before. */
export function sharedOutAgain({ stops, nights, end }: Brief): Concessions[] {
  const stated = stops.flatMap(({ place, nights }) =>
    wasSaid(nights) ? { place: place.value.name, turn: nights.turn } : [],
  );
  const redated = Math.max(
    ...[nights, end].map((fact) => (wasSaid<unknown>(fact) && !fact.follows ? fact.turn : 0)),
  );
  if (stated.length < 2 || stated.some(({ turn }) => turn >= redated)) return [];
  const edits = stated.map(({ place }): Edit => ({ type: "set-stop-nights", place, nights: null }));
  return [{ fixes: [fix("Share the nights out again", ...edits)], wanted: 1 }];
}

/** Its label, if all that a fix does is go back to what the current plan has. */
export function asKeeping({ edits: [edit, another] }: Fix, { days }: Plan): string | undefined {
  const [first = "", last = ""] = [days[0]?.date, days.at(-1)?.date];
  if (another) return undefined;
  if (edit?.type === "set-dates" && edit.start === first && edit.nights === days.length - 1)
    return `Keep ${formatRange(first, last)}`;
  if (edit?.type !== "set-stop-nights") return undefined;
  const nights = days.filter(({ base, lodging }) => lodging && base === edit.place).length;
  return nights === edit.nights
    ? fix(`Keep ${count(nights, "night")} in ${edit.place}`).label
    : undefined;
}

/** To a round figure just above the cheapest total, in the budget's own terms. */
export function raisedBudgets(brief: Brief, cheapest: Money): Concessions {
  const { per = "trip" } = brief.budget?.value ?? {};
  const least = majorOf(cheapest) / (per === "person" ? headcountOf(brief) : 1);
  const step =
    10 ** Math.floor(Math.log10(Math.max(10, least))) / (least.toFixed().startsWith("1") ? 20 : 10);
  const fixes = [1, 1.05, 1.2].map((margin) => {
    const amount = Math.ceil((least * margin) / step) * step;
    const label = `Raise budget to ${formatMoney(money(amount, cheapest.currency))}${per === "person" ? " each" : ""}`;
    return fix(label, { type: "set-budget", amount, currency: cheapest.currency, per });
  });
  return { fixes, wanted: 1 };
}
