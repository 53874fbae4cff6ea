import type { Sight } from "../../plan/guide.ts";
import type { Constraint, SightRef } from "../../trip/constraints.ts";
import { type Visit, visitsOf } from "../../trip/diff.ts";
import { count, formatDay } from "../../trip/format.ts";
import type { Place } from "../../trip/place.ts";
import { SightKind } from "../../trip/vocabulary.ts";
import { alike, keywordsOf, quoted, refersTo, sameWords } from "../words.ts";
import { Doubt, Miss } from "./doubt.ts";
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
const PRONOUNS = ["it", "that", "this", "that one"];
const POSITIONS = ["first", "second", "third", "fourth", "fifth", "sixth"];
const NTH_THING = new RegExp(
  `^(?:the )?(${POSITIONS.join("|")}|last|[1-9](?:st|nd|rd|th)) (?:thing|activity|sight)$`,
  "i",
);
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
async function sightsInReach(g: Grounding, bases: Place[], dates: string[] = []): Promise<Found[]> {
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

/** The name of "the second thing" on a day. */
function byPosition(typed: string, date: string | undefined, g: Grounding): string | undefined {
  const nth = NTH_THING.exec(typed)?.[1]?.toLowerCase();
  if (!nth) return undefined;
  if (!date) throw new Miss(`On which day? Try “${typed} on day 2”.`);
  const visits = visitsOf(g.plan).filter((visit) => visit.date === date);
  const index = nth === "last" ? -1 : (Number.parseInt(nth, 10) || POSITIONS.indexOf(nth) + 1) - 1;
  const name = visits.at(index)?.item.name;
  if (name) return name;
  throw new Miss(`${formatDay(date)} has ${count(visits.length, "thing")} planned.`);
}

/** What open candidates ask for, which is what people are talking about. */
export function proposedRules(g: Grounding): Constraint[] {
  return g.turn.trip.candidates
    .filter(({ origin }) => origin === "request")
    .flatMap(({ edits }) =>
      edits.flatMap(({ edit }) => (edit.type === "require" ? edit.rule : [])),
    );
}

function lastMentioned(g: Grounding): string | undefined {
  const own = g.turn.trip.candidates.findLast(({ by }) => by === g.turn.actor)?.brief ?? g.brief;
  const fact = own.requirements.findLast(({ value }) => "sight" in value.rule);
  const { lastSight } = g.turn.chat;
  if (lastSight && lastSight.turn > (fact?.turn ?? 0)) return lastSight.name;
  const rule = fact?.value.rule;
  return rule && "sight" in rule ? rule.sight.name : undefined;
}

/** The one sight that is meant. With `planned`, it should be one that is in the plan. */
export async function resolveSight(
  typed: string,
  g: Grounding,
  want: { planned: boolean; date?: string; place?: string },
): Promise<Found> {
  const words = PRONOUNS.includes(typed.toLowerCase())
    ? lastMentioned(g)
    : (byPosition(typed, want.date, g) ?? typed);
  if (!words) throw new Miss("Which sight do you mean? Tell me its name.");
  const matches = await searchSights(words, g, want.place);
  const base = g.plan?.days.find(({ date }) => date === want.date)?.base;
  const proposed = proposedRules(g).flatMap((rule) => (rule.type === "visit" ? rule.sight.id : []));
  const isAnyOfAKind = !want.planned && kindsCalled(words).length > 0;
  const narrowed = [
    (found: Found): boolean => proposed.includes(found.sight.id),
    // Any cooking class will do, so one at a stop beats one that needs a day trip.
    ({ town, place }: Found): boolean =>
      isAnyOfAKind && town === place && (!base || place === base),
    (found: Found): boolean => Boolean(found.planned) === want.planned,
    (found: Found): boolean =>
      want.planned ? found.planned?.date === want.date : found.place === base,
  ].reduce((pool, test) => (pool.some(test) ? pool.filter(test) : pool), matches);

  const [first, second] = narrowed;
  if (!first)
    throw new Miss(
      `I can't find ${quoted(typed)} near your stops, so I haven't changed anything for it.`,
    );
  if (!second?.planned || !want.planned) return first;
  const answers = narrowed
    .toSorted((a, b) => (a.planned?.date ?? "").localeCompare(b.planned?.date ?? ""))
    .slice(0, 6)
    .map(({ sight, planned }) => ({
      ...g.rephrased(`${sight.name}, ${formatDay(planned?.date ?? "")}`, typed, sight.name),
      date: planned?.date,
    }));
  throw new Doubt("Which one do you mean?", "choice", answers);
}

/** What else could be seen from a base on a day, best first. */
export async function alternativesOn(
  date: string | null,
  base: Place,
  g: Grounding,
): Promise<Found[]> {
  const rules = g.brief.requirements.map(({ value }) => value.rule);
  const liked = [...g.brief.interests, ...g.brief.travellers.flatMap((each) => each.interests)].map(
    ({ value }) => value,
  );
  const stepFree =
    rules.some(({ type }) => type === "step-free") ||
    g.brief.travellers.some((each) => each.stepFree?.value);
  const ruledOut = (sight: Sight): boolean =>
    (stepFree && !sight.stepFree) ||
    rules.some(
      (rule) =>
        (rule.type === "avoid-sight" && rule.sight.id === sight.id) ||
        (rule.type === "avoid-kind" && rule.kind === sight.kind),
    );
  const appeal = ({ sight }: Found): number =>
    sight.rating + 2 * sight.interests.filter((each) => liked.includes(each)).length;
  return (await sightsInReach(g, [base], date ? [date] : []))
    .filter(({ sight, planned, town }) => !planned && town === base.name && !ruledOut(sight))
    .filter(({ sight }) => !date || sight.open[date]?.length)
    .sort((a, b) => appeal(b) - appeal(a));
}
