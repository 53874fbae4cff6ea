import { distinct, sortedBy } from "../../collections.ts";
import { type Brief, goingTravellers, type Stop } from "../../trip/brief.ts";
import { assumed } from "../../trip/fact.ts";
import { kilometresBetween, liesWithin, type Place } from "../../trip/place.ts";
import type { Destination } from "../guide.ts";
import { Blocked } from "../obstacle.ts";
import { rulesOf } from "../rules.ts";
import type { Survey } from "../sources.ts";

/** Somewhere that the route may go. */
export interface Base {
  stop: Stop;
  about: Destination;
  /** The place in the brief's list of the stop that it comes from. */
  position: number;
  /** Offered by the planner for a country or region, and so far not chosen. */
  offered: boolean;
}

const MOST_OFFERED = 10;
const MOST_BASES = 30;
const DAY_TRIP_KM = 60;

/** The named bases, and the best ones in each country or region. */
export function basesOf(brief: Brief, survey: Survey, nights: number): Base[] {
  const avoided = rulesOf(brief, "avoid-place");
  const areas = brief.stops.filter(({ place }) => survey.areas.get(place.value.name)?.length);
  const named = brief.stops.flatMap((stop, position) => {
    if (areas.includes(stop)) return [];
    const place = stop.place.value;
    if (avoided.some((rule) => rule.place === place.name && !rule.soft)) {
      if (stop.tentative || stop.place.guessed) return [];
      const text = `${place.name} is on the route, but you also asked to avoid it.`;
      throw new Blocked({ kind: "route", text });
    }
    const about = survey.known.get(place.name) ?? unknownPlace(place);
    return [{ stop, about, position, offered: false }];
  });
  const room = Math.min(MOST_OFFERED, 3 + nights, MOST_BASES - named.length);
  const offered = areas.flatMap((area) => {
    const all = (survey.areas.get(area.place.value.name) ?? []).filter(({ place }) =>
      avoided.every((rule) => rule.place !== place.name),
    );
    const namedHere = named.map(({ about }) => about);
    const worthSleeping = all.filter(
      (each) => isWanted(brief, each) || !isDayTrip(each, [...namedHere, ...all]),
    );
    return sortedBy(worthSleeping, (each) => (isWanted(brief, each) ? -9 : -drawOf(brief, each)))
      .slice(0, Math.max(1, Math.floor(room / areas.length)))
      .map((about) => ({
        stop: { place: assumed(about.place), nights: null, within: area.place.value },
        about,
        position: brief.stops.indexOf(area),
        offered: true,
      }));
  });
  return distinct([...named, ...offered], ({ about }) => about.place.name);
}

export function servesArea({ stop, about }: Base, area: Place): boolean {
  return stop.within?.name === area.name || liesWithin(about.place, area);
}

/** What one good night there is worth: 1 for a place that a first visit would include. */
export function drawOf(brief: Brief, { rating, strengths }: Destination): number {
  const interests = [brief, ...goingTravellers(brief)].flatMap((each) => each.interests);
  const served = interests.filter(({ value }) => strengths.includes(value)).length;
  return 0.25 + 0.15 * rating + (0.25 * served) / Math.max(1, interests.length);
}

function unknownPlace(place: Place): Destination {
  return { place, rating: 3, nights: { min: 2, ideal: 3 }, why: "", strengths: [], climate: null };
}

/** A small place beside a bigger one is better seen without moving hotel. */
function isDayTrip(small: Destination, others: Destination[]): boolean {
  return others.some(
    (other) =>
      small.nights.ideal <= 2 &&
      other.nights.ideal > small.nights.ideal &&
      kilometresBetween(small.place, other.place) < DAY_TRIP_KM,
  );
}

function isWanted(brief: Brief, { place: { name } }: Destination): boolean {
  return (
    brief.bookings.some(({ value }) => value.place?.name === name || value.from?.name === name) ||
    rulesOf(brief, "be-in").some(({ at }) => at.name === name) ||
    rulesOf(brief, "visit").some(({ sight }) => sight.place === name) ||
    rulesOf(brief, "chosen-stay").some(({ stay }) => stay.place === name)
  );
}
