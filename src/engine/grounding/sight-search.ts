import type { Sight } from "../../plan/guide.ts";
import type { SightRef } from "../../trip/constraints.ts";
import { type Visit, visitsOf } from "../../trip/diff.ts";
import type { Place } from "../../trip/place.ts";
import { SightKind } from "../../trip/vocabulary.ts";
import { alike, keywordsOf, refersTo, sameWords } from "../words.ts";
import type { Grounding } from "./grounding.ts";

export interface Found {
  sight: Sight;
  /** The base from which it is visited. */
  place: string;
  /** The town that it is in, which is another on a day trip. */
  town: string;
  planned?: Visit;
}

/** What people call a kind of sight, where that isn't the kind's own name. */
const KINDS_CALLED: Record<string, SightKind[]> = {
  museum: ["museum", "gallery"],
  gallery: ["gallery", "museum"],
  cathedral: ["church"],
  shrine: ["temple"],
  cruise: ["boat"],
  walk: ["hike", "neighbourhood"],
  lesson: ["class"],
  cooking: ["class"],
  wine: ["tasting"],
  concert: ["show"],
  aquarium: ["zoo"],
  view: ["viewpoint"],
};
const PADDING = new Set([
  "trip",
  "visit",
  "tour",
  "ride",
  "day",
  "some",
  "one",
  "another",
  "nice",
  "good",
]);
const AREAS_SEARCHED = 6;

export function refOf({ sight, place }: Found): SightRef {
  return { id: sight.id, name: sight.name, place };
}

function basesOf(g: Grounding): Place[] {
  return g.brief.stops.flatMap(({ place: { value } }) =>
    value.kind === "base"
      ? [value]
      : g.turn.ports.travel
          .destinations(value)
          .slice(0, AREAS_SEARCHED)
          .map(({ place }) => place),
  );
}

/** Every sight within reach of these bases, with its hours on these dates. */
export async function sightsInReach(
  g: Grounding,
  bases: Place[],
  dates: string[] = [],
): Promise<Found[]> {
  const { travel } = g.turn.ports;
  const planned = new Map(visitsOf(g.plan).map((visit) => [visit.item.sightId, visit]));
  const around = async (base: Place): Promise<Found[]> => {
    const home = (await travel.guide(base, dates)).value;
    const trips = home.dayTrips.filter((town) => !bases.some(({ name }) => name === town.name));
    const others = await Promise.all(
      trips.map(async (town) => (await travel.guide(town, dates)).value),
    );
    return [home, ...others].flatMap((guide) =>
      guide.sights.map((sight) => ({
        sight,
        place: base.name,
        town: guide.place.name,
        planned: planned.get(sight.id),
      })),
    );
  };
  const found = (await Promise.all(bases.map(around))).flat();
  return [
    ...new Map(found.toReversed().map((each) => [each.sight.id, each])).values(),
  ].toReversed();
}

/** The kinds of sight that these words stand for, if they name no sight in particular. */
export function kindsCalled(typed: string): SightKind[] {
  const kinds = keywordsOf(typed)
    .filter((word) => !PADDING.has(word))
    .map((word) => {
      const called = Object.entries(KINDS_CALLED).find(([name]) => alike(word, name))?.[1];
      return called ?? SightKind.options.filter((kind) => alike(word, kind));
    });
  return kinds[0]?.filter((kind) => kinds.every((each) => each.includes(kind))) ?? [];
}

/** From 0 for no match to 4 for its very name. */
function closeness(typed: string, { sight, town }: Found): number {
  const names = [sight.name, ...sight.aliases, sight.wikipedia ?? ""];
  const words = keywordsOf(typed).filter((word) => !PADDING.has(word));
  const kinds = kindsCalled(typed);
  if (typed === sight.name) return 4;
  if (kinds.includes(sight.kind)) return 2;
  if (sameWords(words.join(" "), town)) return 2;
  if (names.some((name) => sameWords(typed, name))) return 3;
  const described = (name: string): string => `${name} ${sight.kind} ${town}`;
  const named = words.some(
    (word) => names.some((name) => refersTo(word, name)) && !refersTo(word, town),
  );
  const fits = names.some((name) => refersTo(words.join(" "), described(name)));
  return fits && (named || words.length > 1) ? 2 : 0;
}

/** The closest matches, with the best first. */
export async function searchSights(
  typed: string,
  g: Grounding,
  only?: string,
  dates: string[] = [],
): Promise<Found[]> {
  const bases = basesOf(g).filter(({ name }) => !only || name === only);
  const scored = (await sightsInReach(g, bases, dates)).map((found) => ({
    found,
    score: closeness(typed, found),
  }));
  const best = Math.max(1, ...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => score === best)
    .map(({ found }) => found)
    .sort((a, b) => b.sight.rating - a.sight.rating);
}

/** Best first. */
export async function sightsOfKind(
  kinds: SightKind[],
  g: Grounding,
  only?: string,
): Promise<Found[]> {
  return (await sightsInReach(g, basesOf(g)))
    .filter(({ sight, place }) => kinds.includes(sight.kind) && (!only || place === only))
    .sort((a, b) => b.sight.rating - a.sight.rating);
}
