import { sortedBy } from "../../collections.ts";
import type { Brief } from "../../trip/brief.ts";
import { convert, type Money, majorOf, type Rates } from "../../trip/money.ts";
import { type LegOption, renewed } from "../../trip/offers.ts";
import { kilometresBetween, type Place } from "../../trip/place.ts";
import type { LegMode } from "../../trip/vocabulary.ts";
import type { Way } from "../bookings.ts";
import { type Filter, narrow, rulesOf } from "../rules.ts";

interface LegTerms {
  brief: Brief;
  rates: Rates;
  way: Way;
  people: number;
  /** Only the price counts, and soft wishes don't. */
  thrifty: boolean;
}

const SEATS_IN_A_CAR = 4;
const SAME_TOWN_KM = 25;
/** Beyond this, nobody who said "by train" meant the way there, or a bus in its place. */
const LONGEST_OVERLAND_MINUTES = 9 * 60;
/** How long an hour feels, and the bother of the mode in minutes. */
const STRAIN: Record<LegMode, [perMinute: number, bother: number]> = {
  train: [1, 0],
  ferry: [1, 10],
  flight: [1, 45],
  bus: [1.35, 20],
  car: [1.3, 120],
};

export function isSameTown(a: Place, b: Place): boolean {
  return kilometresBetween(a, b) < SAME_TOWN_KM;
}

export function fareOf({ mode, price }: LegOption, people: number): Money {
  const units = mode === "car" ? Math.ceil(people / SEATS_IN_A_CAR) : people;
  return { ...price, minor: price.minor * units };
}

function doorToDoor(leg: LegOption): number {
  return leg.minutesBefore + leg.minutes + leg.minutesAfter;
}

/** Time, bother and money as one figure, in minutes. When thrifty, an hour is a dollar. */
export function burdenOf(leg: LegOption, { brief, rates, people, thrifty }: LegTerms): number {
  const dollars = majorOf(convert(fareOf(leg, people), "USD", rates)) / people;
  if (thrifty) return 60 * dollars + doorToDoor(leg);
  const [perMinute, bother] = STRAIN[leg.mode];
  // Those who asked for a car have one anyway.
  const wanted = brief.transport?.value === leg.mode;
  return perMinute * doorToDoor(leg) + (wanted ? 0 : bother) + 20 * leg.changes + 1.2 * dollars;
}

/** The options that the brief allows and most wishes for, best first. */
export function rankLegs(found: LegOption[], from: Place, to: Place, terms: LegTerms): LegOption[] {
  const { brief, way, thrifty } = terms;
  const chosen = rulesOf(brief, "chosen-leg")
    .filter(({ leg }) => leg.from === from.name && leg.to === to.name)
    .at(-1);
  const others = found.filter(({ id }) => id !== chosen?.leg.id);
  const options = chosen ? [renewed(chosen.leg, found), ...others] : found;
  const rules = [
    ...(chosen ? [filterOf(chosen, ({ id }) => id === chosen.leg.id)] : []),
    ...rulesOf(brief, "leg-mode")
      .filter((rule) => rule.to === to.name)
      .map((rule) => filterOf(rule, ({ mode }) => mode === rule.mode)),
    ...rulesOf(brief, "avoid-mode").map((rule) => filterOf(rule, ({ mode }) => mode !== rule.mode)),
    ...rulesOf(brief, "direct-only").map((rule) => filterOf(rule, ({ changes }) => changes === 0)),
    ...rulesOf(brief, "min-connection").map((rule) =>
      filterOf(rule, (leg) => (leg.shortestConnection ?? rule.minutes) >= rule.minutes),
    ),
    ...(way === "between" ? rulesOf(brief, "longest-leg") : []).map((rule) =>
      filterOf(rule, ({ minutes }) => minutes <= rule.minutes),
    ),
  ];
  const heeded = rules.filter(({ soft }) => !(soft && thrifty));
  const general = isPicked(brief, from, to) ? [] : transportFilters(options, terms);
  const left = narrow(options, [...general, ...heeded]);
  return sortedBy(left, (leg) => burdenOf(leg, terms));
}

function filterOf(rule: { soft: boolean }, passes: (leg: LegOption) => boolean): Filter<LegOption> {
  return { soft: rule.soft, passes };
}

/** A wish about one journey outranks the trip's transport. */
export function isPicked(brief: Brief, from: Place, to: Place): boolean {
  return (
    rulesOf(brief, "chosen-leg").some(({ leg }) => leg.from === from.name && leg.to === to.name) ||
    rulesOf(brief, "leg-mode").some((rule) => rule.to === to.name)
  );
}

function isBearable({ mode, minutes }: LegOption): boolean {
  return mode === "flight" || minutes <= LONGEST_OVERLAND_MINUTES;
}

function transportFilters(
  options: LegOption[],
  { brief, way, thrifty }: LegTerms,
): Filter<LegOption>[] {
  const wanted = brief.transport?.value;
  if (!wanted) return [];
  const isWanted = ({ mode }: LegOption): boolean => mode === wanted;
  if (way !== "between") {
    // With one stop, "by train" can only mean the way there. A car may be for hire on arrival.
    const meant = brief.stops.length === 1 && wanted !== "car";
    if (thrifty && brief.stops.length > 1) return [];
    return [
      { soft: true, passes: (leg) => isWanted(leg) && (meant || isBearable(leg)) },
      { soft: true, passes: ({ mode }) => mode !== "car" },
    ];
  }
  const standsIn = (leg: LegOption): boolean =>
    wanted !== "flight" && ["bus", "ferry", "train"].includes(leg.mode) && isBearable(leg);
  // Where it runs and a limit rules it out, which of the two gives way is for people to say.
  const runs = options.some((leg) => isWanted(leg) && isBearable(leg));
  return [
    { soft: !runs, passes: isWanted },
    { soft: true, passes: standsIn },
  ];
}
