import { distinct, sortedBy } from "../../src/collections.ts";
import { kilometresBetween } from "../../src/trip/place.ts";
import type { LegMode } from "../../src/trip/vocabulary.ts";
import { priceLevelOf } from "../estimates.ts";
import { SEA } from "./land.ts";
import { servicesBetween } from "./lines.ts";
import type { Network, Stop } from "./network.ts";
import { along, overlandBetween } from "./overland.ts";

export interface Estimate {
  mode: LegMode;
  minutes: number;
  dollars: number;
  changes: number;
}

const LONGEST_RIDE = 24 * 60;
const REGIONAL_TRAIN_SPEED = 80;
const LONGEST_FERRY = 330;
/** Nobody flies less far than this where there is a road, or where there is a ferry. */
const SHORTEST_FLIGHT = { overland: 280, besideFastTrains: 450, bySea: 100 };
const FAST_TRAIN_SPEED = 130;
export const LONG_HAUL = 3500;
/** Within reach of the small jets that every hub has. */
const MEDIUM_HAUL = 5000;

/** Every plausible way between two places, from known lines and by distance. Never empty. */
export function estimateJourneys(from: Stop, to: Stop, network: Network): Estimate[] {
  const direct = kilometresBetween(from.place, to.place);
  const route = overlandBetween(from, to, network);
  const ground = route
    ? [
        ...trains(from, to, route.kilometres),
        ...(route.railOnly ? [] : roads(from, to, route.kilometres)),
      ]
    : [];
  const known = servicesBetween(from.place, to.place, network.lines);
  const guessed = route ? ground : ferries(from, to, network);
  const surface = distinct(
    [
      ...sortedBy(known, ({ minutes }) => minutes).map((each) => ({ ...each, changes: 0 })),
      ...guessed,
    ],
    ({ mode }) => mode,
  ).filter(({ minutes }) => minutes <= LONGEST_RIDE);
  const tooShort =
    surface.length > 0 &&
    direct < (route ? shortestFlightOverland(from, to) : SHORTEST_FLIGHT.bySea);
  const all =
    tooShort || from.airport.code === to.airport.code
      ? surface
      : [...surface, ...flights(from, to)];
  if (all.length > 0) return all;
  // Two places that share an airport, with no route that the map can see.
  return from.mass === to.mass ? roads(from, to, direct * 1.5) : [ferry(direct)];
}

/** Where the trains are fast, short flights are left only as feeders of the hubs. */
function shortestFlightOverland(from: Stop, to: Stop): number {
  const fast = [from, to].some(({ railway }) => (railway?.speed ?? 0) >= FAST_TRAIN_SPEED);
  const minor = from.place.country === to.place.country && !from.airport.hub && !to.airport.hub;
  return fast && minor ? SHORTEST_FLIGHT.besideFastTrains : SHORTEST_FLIGHT.overland;
}

function trains(from: Stop, to: Stop, kilometres: number): Estimate[] {
  const [a, b] = [from.railway, to.railway];
  if (!a || !b) return [];
  const domestic = from.place.country === to.place.country;
  const inEurope = from.world[0] === "Europe" && to.world[0] === "Europe";
  if (!domestic && (!inEurope || a.isolated || b.isolated)) return [];
  const mainLine = from.mainLine && to.mainLine;
  const lineSpeed = domestic ? a.speed : 1.7 / (1 / a.speed + 1 / b.speed);
  // Trains are slow away from the big cities, and on their way to a strait.
  const slow = Math.min(kilometres, (mainLine ? 0 : 150) + (from.mass === to.mass ? 0 : 250));
  const hours = slow / Math.min(lineSpeed, REGIONAL_TRAIN_SPEED) + (kilometres - slow) / lineSpeed;
  const changes =
    Math.floor(kilometres / (domestic ? 900 : 550)) + (mainLine || kilometres < 150 ? 0 : 1);
  const dollars = 3 + (kilometres * (a.dollarsPerKilometre + b.dollarsPerKilometre)) / 2;
  return [{ mode: "train", minutes: 10 + hours * 60 + changes * 30, dollars, changes }];
}

function roads(from: Stop, to: Stop, kilometres: number): Estimate[] {
  const level = (priceLevelOf(from.place) + priceLevelOf(to.place)) / 2;
  const speed = from.slowRoads || to.slowRoads ? 60 : level >= 0.5 ? 95 : 75;
  const driving = 15 + (kilometres / speed) * 60 * (kilometres > 250 ? 1.08 : 1);
  const hire = 55 * Math.max(level, 0.6) * Math.ceil(driving / 600);
  return [
    {
      mode: "bus",
      minutes: driving * 1.25,
      dollars: (4 + kilometres * 0.095) * level,
      changes: Math.floor(kilometres / 900),
    },
    { mode: "car", minutes: driving, dollars: hire + kilometres * 0.13, changes: 0 },
  ];
}

function ferries(from: Stop, to: Stop, { land }: Network): Estimate[] {
  const kilometres = kilometresBetween(from.place, to.place);
  const sameSeas = from.world[0] === to.world[0] || kilometres < 100;
  // Ferries between islands and countries are a European habit; elsewhere they make short hops.
  const reach = from.world[0] === "Europe" ? LONGEST_FERRY : 150;
  if (!from.coastal || !to.coastal || !sameSeas || kilometres > reach) return [];
  const wet = [0.2, 0.35, 0.5, 0.65, 0.8].filter(
    (share) => land.massNear(along(from.place, to.place, share), 0) === SEA,
  );
  return wet.length >= 3 || kilometres < 100 ? [ferry(kilometres)] : [];
}

function ferry(kilometres: number): Estimate {
  return {
    mode: "ferry",
    minutes: 20 + kilometres * 1.5,
    dollars: 15 + kilometres * 0.25,
    changes: 0,
  };
}

function flights(from: Stop, to: Stop): Estimate[] {
  const kilometres = kilometresBetween(from.airport, to.airport);
  const cruise = Math.max(0, kilometres - 1500);
  const eastward = Math.sin(((to.airport.lon - from.airport.lon) * Math.PI) / 180) > 0;
  const minutes = 40 + (kilometres - cruise) / 12 + cruise / (eastward ? 16 : 13.8);
  const dollars = fareFor(from, to, kilometres);
  const nonstop: Estimate = { mode: "flight", minutes, dollars, changes: 0 };
  const connecting = (share: number): Estimate => ({
    mode: "flight",
    minutes: minutes * 1.05 + 150,
    dollars: dollars * share,
    changes: 1,
  });
  if (!hasNonstop(from, to, kilometres)) return [connecting(kilometres > LONG_HAUL ? 1 : 1.3)];
  return kilometres > 2500 ? [nonstop, connecting(0.82)] : [nonstop];
}

/** A typical one-way fare: cheapest where the low-cost airlines are thickest. */
function fareFor(from: Stop, to: Stop, kilometres: number): number {
  const domestic = from.place.country === to.place.country;
  const regions = [from.world[0], to.world[0]];
  if (kilometres > LONG_HAUL && !domestic) return 150 + kilometres * 0.046;
  if (regions.includes("Europe")) return 50 + kilometres * 0.035;
  if (regions.includes("Asia")) return (domestic ? 45 : 70) + kilometres * 0.045;
  return domestic ? 85 + kilometres * 0.04 : 115 + kilometres * 0.055;
}

function hasNonstop(from: Stop, to: Stop, kilometres: number): boolean {
  const [a, b] = [from.airport, to.airport];
  const domestic = a.country === b.country;
  const bothLarge = a.large && b.large;
  if (kilometres <= LONG_HAUL || domestic) {
    const oneLarge = (a.large || b.large) && domestic && kilometres < 1300;
    return (
      bothLarge ||
      oneLarge ||
      ((a.hub || b.hub) && kilometres < 2000) ||
      ((a.worldHub || b.worldHub) && kilometres <= LONG_HAUL)
    );
  }
  if (bothLarge && (a.hub || b.hub) && kilometres < MEDIUM_HAUL) return true;
  if (a.worldHub || b.worldHub)
    return a.hub && b.hub ? kilometres < 12_500 : bothLarge && kilometres < 7000;
  return (
    a.hub &&
    b.hub &&
    kilometres < (from.world[0] === "Oceania" || to.world[0] === "Oceania" ? 12_600 : 10_500)
  );
}
