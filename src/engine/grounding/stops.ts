import { distinct } from "../../collections.ts";
import { addDays, datesBetween, daysBetween } from "../../trip/calendar.ts";
import { routeOf } from "../../trip/diff.ts";
import { wasSaid } from "../../trip/fact.ts";
import { kilometresBetween, liesWithin, type Place } from "../../trip/place.ts";
import type { SaidOf } from "../said/index.ts";
import { resolveRange } from "./calendar.ts";
import { setDates } from "./dates.ts";
import { Doubt } from "./doubt.ts";
import type { Grounding } from "./grounding.ts";
import { findPlace, findStop, placesOf, resolvePlace, stopNamed } from "./places.ts";

/** Beyond this, a new place is more likely another trip than another stop. */
const FAR_KM = 1200;
const NEAR_KM = 500;

export function namesOfStops(g: Grounding): string[] {
  return g.brief.stops.map((stop) => stop.place.value.name);
}

function placesNamed(g: Grounding): Place[] {
  return g.all("go").flatMap((said) => findPlace(said.place, g) ?? []);
}

function distanceToRoute(place: Place, g: Grounding): number {
  return Math.min(...g.before.stops.map((stop) => kilometresBetween(place, stop.place.value)));
}

function belongsOnRoute(place: Place, g: Grounding): boolean {
  const related = (other: Place): boolean =>
    liesWithin(place, other) || other.country === place.country;
  return placesOf(g.before).some(related) || distanceToRoute(place, g) < FAR_KM;
}

/** The planner would put a place of its own choosing straight back, unless told to avoid it. */
export function keepOut(name: string, g: Grounding): void {
  const stop = g.before.stops.find(({ place }) => place.value.name === name);
  if (!stop || stop.within) g.require({ type: "avoid-place", place: name });
}

/** "Greece instead" replaces the route; "Faro instead", on a route through Portugal, one stop. */
function replaceRoute(said: SaidOf<"go">, place: Place, g: Grounding): void {
  if (g.edits.some(({ type }) => type === "clear-stops") || g.before.stops.length === 0) return;
  const named = placesNamed(g).map(({ name }) => name);
  const stops = namesOfStops(g);
  if (stops.includes(place.name)) {
    for (const name of stops.filter((each) => !named.includes(each))) {
      g.add({ type: "drop-stop", place: name });
      keepOut(name, g);
    }
    return;
  }
  const close = !said.insteadOf && place.kind === "base" && distanceToRoute(place, g) < NEAR_KM;
  const saidStops = g.before.stops.filter((stop) => wasSaid(stop.place)).length;
  if (close && named.length === 1 && stops.length > 1 && (g.turn.trip.plan || saidStops > 1)) {
    const answers = stops.map((name) => ({
      label: name,
      said: [{ ...said, instead: false, insteadOf: name }],
    }));
    const whole = {
      label: "The whole route",
      edits: [{ type: "clear-stops" as const }],
      said: [{ ...said, instead: false, also: true }],
    };
    throw new Doubt(`${place.name} instead of which?`, "choice", [...answers.slice(0, 6), whole]);
  }
  g.add({ type: "clear-stops" });
}

/** A far-off place with no "also" or "instead" could be either, or another trip altogether. */
function settleFarPlace(said: SaidOf<"go">, place: Place, g: Grounding): void {
  const cleared = g.edits.some(({ type }) => type === "clear-stops");
  if (
    cleared ||
    g.before.stops.length === 0 ||
    placesNamed(g).some((each) => belongsOnRoute(each, g))
  )
    return;
  const restated = g.all("dates").length + g.all("length").length > 0;
  if (restated && !g.turn.trip.plan) {
    g.add({ type: "clear-stops" });
    return;
  }
  throw new Doubt(
    `Should ${place.name} replace the route, join it, or be a separate trip?`,
    "choice",
    [
      { label: "Go there instead", said: [{ ...said, instead: true }] },
      { label: "Add it", said: [{ ...said, also: true }] },
      { label: "A separate trip", said: [{ type: "new-trip", words: "" }, said] },
    ],
  );
}

/** The country that these cities narrow down: "Italy", then "Rome and Florence". */
function narrowedArea(said: SaidOf<"go">, place: Place, g: Grounding): Place | undefined {
  const area = [...placesOf(g.turn.trip.brief), ...placesNamed(g)].find((each) =>
    liesWithin(place, each),
  );
  if (!area || said.also || g.turn.trip.plan) return undefined;
  const inside = g.all("go").filter((each) => {
    const other = findPlace(each.place, g);
    return other && liesWithin(other, area) && !each.also;
  });
  return inside.length > 1 || (!g.plan && !said.nights && !said.tentative) ? area : undefined;
}

function addStop(said: SaidOf<"go">, place: Place, g: Grounding): void {
  const area = narrowedArea(said, place, g);
  const [only, ...others] = g.before.stops;
  const isNew = !namesOfStops(g).includes(place.name);
  g.add({
    type: "add-stop",
    place,
    ...(said.tentative && { tentative: true }),
    ...(area && { narrows: area.name }),
  });
  if (area && said === g.all("go").at(-1)) g.add({ type: "drop-stop", place: area.name });

  // Until now the only stop's nights were simply the trip's length.
  const lengthGiven = wasSaid(g.before.nights) && g.before.nights.follows !== "stops";
  const shares = isNew && only?.nights && others.length === 0 && (!said.nights || lengthGiven);
  if (
    shares &&
    namesOfStops(g).includes(only.place.value.name) &&
    !g
      .all("go")
      .some((each) => each.nights && findPlace(each.place, g)?.name === only.place.value.name)
  ) {
    g.add({ type: "set-stop-nights", place: only.place.value.name, nights: null });
  }
}

/** "3 days in Rome and 2 in Florence" is five days: only the trip's last day has no night. */
function nightsAmongOthers(said: SaidOf<"go">, nights: number, g: Grounding): number {
  const counted = g.all("go");
  if (!said.inDays) return nights;
  const endsTheTrip = said === counted.at(-1) && !g.before.nights && g.all("length").length === 0;
  return Math.max(
    1,
    endsTheTrip && counted.every((each) => each.nights !== undefined) ? nights : nights + 1,
  );
}

function setNights(said: SaidOf<"go">, place: Place, nights: number, g: Grounding): void {
  const isIt = (other: Place): boolean => other.name === place.name || liesWithin(other, place);
  const chosenInAnArea = g.brief.stops.some(
    (stop) => stop.within && stop.place.value.name === place.name,
  );
  const alone =
    !chosenInAnArea &&
    [...g.brief.stops.map((stop) => stop.place.value), ...placesNamed(g)].every(isIt);
  if (alone && (place.kind !== "base" || g.brief.nights || nights === 0)) setDates({ nights }, g);
  else
    g.add({
      type: "set-stop-nights",
      place: place.name,
      nights: alone ? nights : nightsAmongOthers(said, nights, g),
    });
}

function pinDates(said: SaidOf<"go">, place: Place, g: Grounding): void {
  if (!said.during) return;
  const { start: asked, end } = resolveRange(said.during, g);
  const reached = routeOf(g.plan).find((stay) => stay.place === place.name)?.start;
  const start = said.by && reached && reached < asked ? reached : asked;
  if (placesNamed(g).length === 1 && g.brief.stops.length === 1) {
    setDates({ start, ...(end && { end }) }, g);
    return;
  }
  const last = end ?? addDays(start, said.nights ?? 1);
  g.require({ type: "be-in", at: place, dates: datesBetween(start, addDays(last, -1)) });
  if (end) g.add({ type: "set-stop-nights", place: place.name, nights: daysBetween(start, end) });
  const [from, to] = [g.brief.start, g.brief.end];
  const earliest = wasSaid(from) && from.value < start ? from.value : start;
  const latest = wasSaid(to) && to.value > last ? to.value : last;
  if (earliest !== from?.value || latest !== to?.value) {
    g.reset(g.edits.filter(({ type }) => type !== "set-dates"));
    setDates({ start: earliest, end: latest }, g);
  }
}

/** A new route with nights for every stop brings its own length. */
function fitLengthToNewRoute(g: Grounding): void {
  const nights = g.brief.stops
    .map((stop) => stop.nights?.value ?? Number.NaN)
    .reduce((a, b) => a + b, 0);
  const replaced =
    g.edits.some(({ type }) => type === "clear-stops") && g.all("length").length === 0;
  if (replaced && nights > 0 && nights !== g.brief.nights?.value) setDates({ nights }, g);
}

/** Done once every stop of the message is on the route, so that none comes after the last. */
function putAtEnds(g: Grounding): void {
  const at = (end: "first" | "last"): string[] =>
    g
      .all("go")
      .flatMap(({ place, position }) => (position === end && findStop(place, g)?.name) || []);
  const [first, last] = [at("first"), at("last")];
  const between = namesOfStops(g).filter((name) => ![...first, ...last].includes(name));
  const places = distinct([...first, ...between, ...last]);
  if (first.length + last.length > 0 && places.length > 1) g.add({ type: "order-stops", places });
}

function whichPlace({ or = [], ...said }: SaidOf<"go">, g: Grounding): Doubt {
  const answers = [said.place, ...or].slice(0, 6).map((place) => ({
    label: resolvePlace(place, g).name,
    said: [{ ...said, place }],
  }));
  const names = answers.map(({ label }) => label).join(" or ");
  return new Doubt(`Which shall I plan: ${names}?`, "choice", answers);
}

export function go(said: SaidOf<"go">, g: Grounding): void {
  if (said.or?.length) throw whichPlace(said, g);
  const place = findStop(said.place, g) ?? resolvePlace(said.place, g);
  const onRoute = placesOf(g.before).some(({ name }) => name === place.name);
  const old = said.insteadOf ? findStop(said.insteadOf, g) : undefined;
  const area = said.insteadOf && !old ? findPlace(said.insteadOf, g) : undefined;
  if (
    said.insteadOf &&
    !old &&
    g.plan &&
    !placesOf(g.before).some((stop) => area && liesWithin(stop, area))
  ) {
    stopNamed(said.insteadOf, g);
  }
  if (old && (old.kind === "base" || namesOfStops(g).includes(old.name))) {
    g.add({ type: "swap-stop", place: old.name, replacement: place });
    keepOut(old.name, g);
  } else {
    if (said.instead || said.insteadOf) replaceRoute(said, place, g);
    else if (!onRoute && !said.also && !said.tentative) settleFarPlace(said, place, g);
    const covered =
      place.kind !== "base" && g.brief.stops.some((stop) => liesWithin(stop.place.value, place));
    if (!covered) addStop(said, place, g);
  }
  if (said.nights !== undefined && !said.during?.end) setNights(said, place, said.nights, g);
  pinDates(said, place, g);
  if (said !== g.all("go").at(-1)) return;
  fitLengthToNewRoute(g);
  putAtEnds(g);
}
