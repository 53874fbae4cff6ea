import { type Brief, goingTravellers } from "../../trip/brief.ts";
import type { DayWeather, Item } from "../../trip/plan.ts";
import type { Interest, SightKind } from "../../trip/vocabulary.ts";
import type { Context } from "../context.ts";
import type { Sight } from "../guide.ts";
import { needsStepFree } from "../party.ts";
import { rulesAt, rulesOf } from "../rules.ts";

/** Who the party is, as far as choosing sights goes. */
export interface Audience {
  shared: Interest[];
  /** Of each traveller who has named some. */
  personal: Interest[][];
  youngest: number;
  oldest: number;
  stepFree: boolean;
  /** Interests of theirs that the place in hand has few sights for, so that each of those counts. */
  scarce: Interest[];
  /** Kinds of sight that the trip already has elsewhere. */
  tried: SightKind[];
}

const BY_RATING = [0, 1, 2, 3.6, 6.5, 15];
/** These need a taste for them, unless they are famous. */
const ACQUIRED: SightKind[] = [
  "class",
  "sport",
  "spa",
  "nightlife",
  "show",
  "theme-park",
  "zoo",
  "shop",
  "hike",
  "library",
];
const FOR_CHILDREN: SightKind[] = ["zoo", "theme-park", "beach", "park", "boat", "castle"];
/** Once in a trip is usually enough. */
const ONE_OFFS: SightKind[] = ["class", "zoo", "theme-park", "spa", "sport"];
const FEW_SIGHTS = 4;
const CHILD = 12;
const ELDERLY = 75;
const WET = 0.6;
const VERY_HOT = 35;
const HOT = 31;

export function audienceOf(brief: Brief): Audience {
  const travellers = goingTravellers(brief);
  const ages = [...(brief.ages?.value ?? []), ...travellers.flatMap(({ age }) => age?.value ?? [])];
  return {
    shared: brief.interests.map(({ value }) => value),
    personal: travellers
      .map(({ interests }) => interests.map(({ value }) => value))
      .filter((interests) => interests.length > 0),
    youngest: Math.min(30, ...ages),
    oldest: Math.max(30, ...ages),
    stepFree: needsStepFree(brief),
    scarce: [],
    tried: [],
  };
}

export function audienceIn(audience: Audience, sights: Sight[], planned: Item[]): Audience {
  const interests = [...audience.shared, ...audience.personal.flat()];
  const isScarce = (interest: Interest): boolean =>
    sights.filter((sight) => sight.interests.includes(interest)).length <= FEW_SIGHTS;
  const tried = planned.flatMap(({ sightKind }) => sightKind ?? []);
  return { ...audience, scarce: interests.filter(isScarce), tried };
}

export function hasChildren({ youngest }: Audience): boolean {
  return youngest < CHILD;
}

export function serves(sight: Sight, interests: Interest[]): boolean {
  return sight.interests.some((interest) => interests.includes(interest));
}

/** From 0 to 1: how much of the party it is for. */
export function matchOf(sight: Sight, { shared, personal }: Audience): number {
  const some = personal.filter((each) => serves(sight, each)).length / Math.max(1, personal.length);
  if (!serves(sight, shared)) return some;
  return Math.max(some, shared.includes(sight.interests[0] as Interest) ? 1 : 0.7);
}

/** About 3 for a decent sight, and over 10 for what people come for. */
export function appealOf(context: Context, sight: Sight, audience: Audience): number {
  const match = matchOf(sight, audience);
  const fame = BY_RATING[Math.round(sight.rating)] ?? 1;
  const substance = 0.65 + (0.35 * Math.min(sight.minutes, 240)) / 90;
  const delightsChildren = hasChildren(audience) && FOR_CHILDREN.includes(sight.kind);
  const acquired = ACQUIRED.includes(sight.kind) && sight.rating < 5;
  const unwanted = acquired && match === 0 && !delightsChildren;
  const tiring =
    (sight.kind === "hike" && (audience.youngest < 6 || audience.oldest >= ELDERLY)) ||
    (hasChildren(audience) && ["gallery", "tasting", "spa"].includes(sight.kind));
  const rareTreat = audience.scarce.includes(sight.interests[0] as Interest);
  const oldHat = ONE_OFFS.includes(sight.kind) && audience.tried.includes(sight.kind);
  const weight = context.advice?.weights[sight.id] ?? 1;
  return (
    (fame * (1 + 0.5 * match) +
      5 * match +
      (rareTreat ? 6 * match : 0) +
      (delightsChildren ? 4 : 0)) *
    substance *
    (unwanted ? 0.5 : 1) *
    (oldHat ? 0.3 : 1) *
    (tiring ? 0.5 : 1) *
    (audience.stepFree && !sight.stepFree ? 0.4 : 1) *
    Math.min(2, Math.max(0, weight))
  );
}

/** Whether the party can go in at all. */
export function admits(sight: Sight, audience: Audience): boolean {
  return (
    (sight.minAge ?? 0) <= audience.youngest && !(audience.stepFree && sight.stepFree === false)
  );
}

/** Whether it may be suggested on that day. A sight that was asked for by name is exempt. */
export function welcomeTest(brief: Brief, place: string, date: string): (sight: Sight) => boolean {
  const sights = rulesOf(brief, "avoid-sight").map(({ sight }) => sight.id);
  const kinds = rulesAt(brief, "avoid-kind", place, date);
  const interests = rulesOf(brief, "avoid-interest").map(({ interest }) => interest);
  const indoors = rulesAt(brief, "indoors", place, date).length > 0;
  return (sight) =>
    !sights.includes(sight.id) &&
    kinds.every(({ kind, except }) => kind !== sight.kind || except?.includes(sight.id)) &&
    !serves(sight, interests) &&
    !(indoors && sight.setting !== "indoor");
}

/** From 0, which rules it out, to 1. */
export function weatherFit(
  sight: Sight,
  weather: DayWeather | undefined,
  afternoon: boolean,
): number {
  if (!weather || sight.setting === "indoor") return 1;
  const { basis, high, rainChance } = weather;
  const wet = basis === "forecast" && rainChance >= WET;
  if (sight.setting === "mixed") return wet ? 0.6 : 1;
  if (wet) return 0;
  if (sight.kind === "beach") return high < 19 ? 0.2 : 1;
  if (afternoon && high >= VERY_HOT) return basis === "forecast" ? 0 : 0.25;
  return (afternoon && high >= HOT ? 0.7 : 1) * (high < 3 ? 0.7 : 1) * (1 - 0.3 * rainChance);
}
