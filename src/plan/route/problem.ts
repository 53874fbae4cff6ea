import { distinct, sum } from "../../collections.ts";
import { type Brief, goingTravellers, headcountOf } from "../../trip/brief.ts";
import { daysBetween, monthOf } from "../../trip/calendar.ts";
import { wasSaid } from "../../trip/fact.ts";
import { convert, type Money, majorOf } from "../../trip/money.ts";
import type { Place } from "../../trip/place.ts";
import type { Plan } from "../../trip/plan.ts";
import type { Way } from "../bookings.ts";
import { burdenOf, isSameTown, rankLegs } from "../journeys/options.ts";
import { legKey, type Survey } from "../sources.ts";
import { type Base, drawOf, servesArea } from "./bases.ts";
import type { Pin } from "./pins.ts";
import type { RouteProblem } from "./search.ts";

export interface RouteRequest {
  brief: Brief;
  survey: Survey;
  current: Plan | null;
  /** Only days are being changed. */
  settled: boolean;
  bases: Base[];
  pins: Pin[];
  start: string;
  nights: number;
}

/** How much of the planner's earlier choice a route has to keep. */
export type Keeping = "nights" | "order" | "nothing";

// Worth is counted in good nights at a first-rate place.
const CHANGING_HOTEL = 0.35;
const EACH_HOUR_BETWEEN = 0.07;
const EACH_HOUR_FROM_HOME = 0.04;
const EACH_NIGHT_TOO_FEW = 2;
const EACH_NIGHT_LEFT_ALONE = 0.6;
const A_STAY_LEFT_WHOLE = 0.3;
const A_SOFT_WISH = 3;
const NAMED_ORDER = 0.1;
const A_MAYBE_INCLUDED = 0.4;
const A_HIGHLIGHT_INCLUDED = 0.7;
/** So high that on the cheapest route only the price counts. */
const EACH_DOLLAR_WHEN_THRIFTY = 1;
const NEVER = Number.NEGATIVE_INFINITY;

export function problemOf(request: RouteRequest, keeping: Keeping): RouteProblem {
  const { brief, bases, pins, nights } = request;
  const origins = originsOf(brief);
  const fromHome = (way: Way, place: Place): number =>
    sum(origins.map((home) => legWorth(request, way, ...endsOf(way, home, place)))) /
    Math.max(1, origins.length);
  const indexesWhere = (test: (base: Base) => boolean): number[] =>
    bases.flatMap((base, index) => (test(base) ? [index] : []));
  const required = indexesWhere(
    ({ stop, offered, about }) =>
      (!offered && (!stop.tentative || (keeping === "nights" && stop.nights !== null))) ||
      pins.some(({ place, soft }) => place === about.place.name && !soft),
  );
  const areas = brief.stops.filter(
    (stop) => !stop.tentative && !stop.place.guessed && bases.every((base) => base.stop !== stop),
  );
  return {
    nights,
    places: bases.map((base) => ({
      rank: rankOf(brief, base, keeping),
      worth: stayWorth(request, base, keeping),
      asFirst: fromHome("out", base.about.place) + (base === bases[0] ? NAMED_ORDER : 0),
      asLast: fromHome("home", base.about.place),
    })),
    move: (from, to): number => {
      const [a, b] = [bases[from], bases[to]] as [Base, Base];
      const asNamed = b.position === a.position + 1 ? NAMED_ORDER : 0;
      return asNamed - CHANGING_HOTEL + legWorth(request, "between", a.about.place, b.about.place);
    },
    groups: [
      ...required.map((index) => [index]),
      ...areas.map(({ place }) => indexesWhere((base) => servesArea(base, place.value))),
    ],
  };
}

export function originsOf(brief: Brief): Place[] {
  const origins = [brief, ...goingTravellers(brief)].flatMap(({ origin }) => origin?.value ?? []);
  return distinct(origins, ({ name, country }) => `${name} ${country}`);
}

function endsOf(way: Way, home: Place, base: Place): [Place, Place] {
  return way === "out" ? [home, base] : [base, home];
}

/** A stop that was added after the order was set goes wherever it fits best. */
function rankOf({ ordered, stops }: Brief, base: Base, keeping: Keeping): number | undefined {
  const addedSince = ordered && base.stop.place.turn > ordered.turn && !base.stop.nights;
  if (ordered && !addedSince) return base.position;
  const plannedBefore = stops.some(({ nights }) => nights?.guessed);
  return keeping !== "nothing" && plannedBefore && base.stop.nights ? base.position : undefined;
}

function legWorth({ brief, survey }: RouteRequest, way: Way, from: Place, to: Place): number {
  if (way !== "between" && isSameTown(from, to)) return 0;
  const thrifty = survey.living !== undefined;
  const terms = { brief, rates: survey.rates, way, people: headcountOf(brief), thrifty };
  const [leg] = rankLegs(survey.legs.get(legKey(from, to)) ?? [], from, to, terms);
  if (!leg) {
    // Only a booking, or a live offer that the estimates don't know of, can make this way work.
    const booked = brief.bookings.some(({ value }) => value.kind === "transport");
    return way === "between" && !booked ? NEVER : -1000;
  }
  const hours = burdenOf(leg, terms) / 60;
  const otherMode = way === "between" && (brief.transport?.value ?? leg.mode) !== leg.mode;
  const eachHour = way === "between" ? EACH_HOUR_BETWEEN : EACH_HOUR_FROM_HOME;
  return -(thrifty ? EACH_DOLLAR_WHEN_THRIFTY : eachHour) * hours - (otherMode ? 0.3 : 0);
}

function stayWorth(
  request: RouteRequest,
  base: Base,
  keeping: Keeping,
): (before: number, nights: number) => number {
  const { current, start, pins } = request;
  const { name } = base.about.place;
  const earlier = base.stop.nights;
  const fixed = wasSaid(earlier) || keeping === "nights" ? earlier?.value : undefined;
  const own = pins.filter(({ place }) => (place ?? name) === name);
  const nightsNow = (current?.days ?? [])
    .filter((day) => earlier && day.base === name && day.lodging)
    .map(({ date }) => daysBetween(start, date));
  const byLength = Array.from({ length: request.nights + 1 }, (_, nights) =>
    lengthWorth(request, base, nights),
  );
  return (before, nights): number => {
    if (nights !== (fixed ?? nights)) return NEVER;
    const broken = own.filter(({ holds }) => !holds(before, before + nights));
    if (broken.some(({ soft }) => !soft)) return NEVER;
    const wishes = own.filter(({ soft }) => soft).length - broken.length;
    const unmoved = nightsNow.filter((night) => before <= night && night < before + nights).length;
    const whole = unmoved === nights && nights === nightsNow.length;
    const kept = EACH_NIGHT_LEFT_ALONE * unmoved + (whole ? A_STAY_LEFT_WHOLE : 0);
    return (byLength[nights] as number) + A_SOFT_WISH * wishes + kept;
  };
}

/** Each night adds less than the one before, and much less once the place has been seen. */
function lengthWorth(request: RouteRequest, base: Base, nights: number): number {
  const { brief, survey } = request;
  const { stop, about, offered } = base;
  const { min, ideal } = about.nights;
  const fullness = sum(
    Array.from({ length: nights }, (_, night) =>
      night < ideal ? 1 - (0.4 * night) / Math.max(1, ideal - 1) : 0.42 * 0.85 ** (night - ideal),
    ),
  );
  const fewest = offered || stop.tentative ? Math.max(2, min) : min;
  const living = survey.living?.get(about.place.name);
  const inDollars = (amount: Money): number => majorOf(convert(amount, "USD", survey.rates));
  const dollars = living ? inDollars(living.room) / 2 + inDollars(living.meals) / 2 : 0;
  return (
    drawOf(brief, about) * seasonOf(base, request.start) * fullness +
    (stop.tentative ? A_MAYBE_INCLUDED : 0) +
    (offered && about.rating === 5 ? A_HIGHLIGHT_INCLUDED : 0) +
    EACH_NIGHT_LEFT_ALONE * Math.min(nights, stop.nights?.value ?? 0) -
    EACH_NIGHT_TOO_FEW * Math.max(0, fewest - nights) -
    EACH_DOLLAR_WHEN_THRIFTY * dollars * nights
  );
}

/** A beach out of season, or anywhere in its worst weather, is worth less. */
function seasonOf({ about: { climate, strengths } }: Base, start: string): number {
  const high = climate?.high[monthOf(start) - 1] ?? 22;
  const rainDays = climate?.rainDays[monthOf(start) - 1] ?? 0;
  const coldBeach = strengths[0] === "beaches" && high < 19;
  return coldBeach || high > 38 || high < -2 || rainDays > 20 ? 0.75 : 1;
}
