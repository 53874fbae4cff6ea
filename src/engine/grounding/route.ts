import { routeOf } from "../../trip/diff.ts";
import type { SaidOf } from "../said/index.ts";
import { setDates } from "./dates.ts";
import { Miss } from "./doubt.ts";
import type { Grounders, Grounding } from "./grounding.ts";
import { findPlace, findStop, resolvePlace, stopNamed } from "./places.ts";
import { refOf, searchSights } from "./sight-search.ts";
import { go, keepOut, namesOfStops } from "./stops.ts";

function skipPlace(said: SaidOf<"skip-place">, g: Grounding): void {
  const stop = findStop(said.place, g);
  const { name } = stop ?? resolvePlace(said.place, g);
  if (stop) g.add({ type: "drop-stop", place: name });
  if (!stop || stop.kind === "base") keepOut(name, g);
}

function order(said: SaidOf<"order">, g: Grounding): void {
  const places = said.places.map((typed) => stopNamed(typed, g).name);
  const wanted = places.length > 0 ? places : namesOfStops(g).toReversed();
  if (wanted.length < 2) throw new Miss("There's only one stop, so there's nothing to reorder.");
  g.add({ type: "order-stops", places: wanted });
}

function adjustNights(said: SaidOf<"adjust-nights">, g: Grounding): void {
  if (said.place && said.by > 0 && !findStop(said.place, g)) {
    go({ type: "go", words: said.words, place: said.place, also: true }, g);
    return;
  }
  const place = said.place && g.brief.stops.length > 1 ? stopNamed(said.place, g) : undefined;
  const now =
    place?.kind === "base"
      ? (g.brief.stops.find((stop) => stop.place.value.name === place.name)?.nights?.value ??
        routeOf(g.plan).find((stay) => stay.place === place.name)?.nights)
      : g.brief.nights?.value;
  if (now === undefined) throw new Miss("I don't have the nights yet. How many would you like?");
  const nights = now + said.by;
  if (place?.kind !== "base") setDates({ nights }, g);
  else if (nights > 0) g.add({ type: "set-stop-nights", place: place.name, nights });
  else skipPlace({ type: "skip-place", words: said.words, place: place.name }, g);
}

function transport({ mode, to, avoid, soft }: SaidOf<"transport">, g: Grounding): void {
  const stop = to ? findStop(to, g) : undefined;
  if (avoid) g.require({ type: "avoid-mode", mode }, true);
  else if (stop?.kind === "base" && g.before.stops.length > 0)
    g.require({ type: "leg-mode", to: stop.name, mode }, soft);
  else if (mode !== "ferry") g.add({ type: "set-transport", mode });
  else g.remarks.push("I'll use a ferry wherever one runs.");
}

/** A must-see that can be reached from a stop is a visit. Any other joins the route. */
async function goOrVisit(said: SaidOf<"go">, g: Grounding): Promise<void> {
  if (!said.mustSee) return go(said, g);
  const town = findPlace(said.place, g)?.name;
  const isBase = g.turn.ports.travel.destinations(null).some(({ place }) => place.name === town);
  const [found] = isBase || said.nights ? [] : await searchSights(said.place, g);
  if (found) g.require({ type: "visit", sight: refOf(found) });
  else go({ ...said, also: true }, g);
}

export const routeGrounders: Grounders = {
  go: goOrVisit,
  "skip-place": skipPlace,
  order,
  "adjust-nights": adjustNights,
  transport,
};
