import { type Constraint, isFreeTime } from "../../trip/constraints.ts";
import { routeOf, visitsOf } from "../../trip/diff.ts";
import { wasSaid } from "../../trip/fact.ts";
import type { SightKind } from "../../trip/vocabulary.ts";
import type { Answer } from "../chat.ts";
import type { SaidOf } from "../said/index.ts";
import type { DaysRef } from "../said/parts.ts";
import { quoted } from "../words.ts";
import { resolveDays } from "./calendar.ts";
import { resolveTime } from "./clock.ts";
import { Doubt, Miss } from "./doubt.ts";
import type { Grounders, Grounding } from "./grounding.ts";
import { enlist, meansEveryone, resolvePeople } from "./people.ts";
import { findStop, placeIfAny } from "./places.ts";
import { searchSights, sightsOfKind } from "./sight-search.ts";

type Days = ReturnType<typeof resolveDays>;

const FOR_TWO = /anniversary|honeymoon|romantic/i;
const WITH_COLLEAGUES = /off-?site|work trip|business trip|team |conference|company/i;
const WATER = /\b(water|sea|beach|coast|ocean|harbour|river|lake|seafront)\b/i;
const CENTRE = /\b(cent(re|er)|downtown|old town|everything|sights)\b/i;

function interest(said: SaidOf<"interest">, g: Grounding): void {
  const ownTaste = g.turn.inGroup && g.turn.trip.roles.organiser !== g.turn.actor;
  const who = said.who ?? (ownTaste ? ["me"] : undefined);
  if (said.dislike) g.require({ type: "avoid-interest", interest: said.interest }, true);
  else if (!who || meansEveryone(who, g)) g.add({ type: "add-interest", interest: said.interest });
  else {
    const people = resolvePeople(who, g);
    enlist(people, g);
    for (const traveller of people)
      g.add({ type: "update-traveller", traveller, interests: [said.interest] });
  }
}

function wish({ text }: SaidOf<"wish">, g: Grounding): void {
  g.add({ type: "add-wish", text: text.slice(0, 200) });
  if (WITH_COLLEAGUES.test(text)) g.require({ type: "own-rooms" });
  if (FOR_TWO.test(text) && !g.brief.partySize) g.add({ type: "set-party", size: 2, unsure: true });
}

function whichDays(said: SaidOf<"pace">, g: Grounding): Doubt {
  const answer = (label: string, days: DaysRef): Answer => ({ label, said: [{ ...said, days }] });
  const stays = routeOf(g.plan);
  return new Doubt(
    `Which days should be ${said.pace === "packed" ? "busier" : "slower"}?`,
    "days",
    [
      answer("The whole trip", { all: true }),
      ...(stays.length > 1
        ? stays.slice(0, 4).map(({ place }) => answer(`In ${place}`, { place }))
        : []),
      answer("The last two days", { last: 2 }),
    ],
  );
}

/** The wishes that keep any of these days empty. */
function emptying(dates: string[], g: Grounding): Constraint[] {
  const isEmpty = (date: string): boolean =>
    dates.includes(date) && visitsOf(g.plan).every((visit) => visit.date !== date);
  return g.brief.requirements
    .map(({ value }) => value.rule)
    .filter((rule) =>
      isFreeTime(rule)
        ? !rule.who && isEmpty(rule.date)
        : rule.type === "max-activities" && rule.dates?.every(isEmpty),
    );
}

function pace(said: SaidOf<"pace">, g: Grounding): void {
  if (said.change && !said.days && g.plan) throw whichDays(said, g);
  const days = resolveDays(said.days, g);
  if (!days.dates && !days.place) {
    const opposite =
      said.change && g.brief.pace && ![said.pace, "steady"].includes(g.brief.pace.value);
    g.add({ type: "set-pace", pace: opposite ? "steady" : said.pace });
    return;
  }
  const emptiers = said.pace === "packed" ? emptying(days.dates ?? [], g) : [];
  for (const rule of emptiers) g.add({ type: "lift", rule });
  if (emptiers.length > 0) return;
  // "Easier" must mean less than there is now, even on a day that is easy already.
  const busiest = Math.max(
    0,
    ...(days.dates ?? []).map(
      (date) => visitsOf(g.plan).filter((visit) => visit.date === date).length,
    ),
  );
  if (said.change && said.pace === "relaxed" && busiest > 0 && busiest <= 2) {
    g.require({ type: "max-activities", count: busiest - 1, ...days });
  } else {
    g.require({ type: "day-pace", pace: said.pace, ...days });
  }
}

async function stayNear(
  near: string,
  place: string | undefined,
  g: Grounding,
): Promise<Constraint> {
  const [found] = await searchSights(near, g, place);
  const generic = near.trim().split(/\s+/).length <= 3 && !/[A-Z]/.test(near);
  if (WATER.test(near) && (generic || !found))
    return { type: "stay-style", tag: "waterfront", place };
  if (CENTRE.test(near)) return { type: "stay-style", tag: "central", place };
  if (!found) throw new Miss(`I can't find ${quoted(near)} near any of your stops.`);
  const { name, lat, lon } = found.sight;
  return { type: "stay-near", name, at: { lat, lon }, place: found.place };
}

async function stayWish(said: SaidOf<"stay-wish">, g: Grounding): Promise<void> {
  const typed = said.place ?? g.all("options")[0]?.place;
  const place = placeIfAny(typed, g);
  if (said.tag) g.require({ type: "stay-style", tag: said.tag, place }, true);
  if (said.level) g.require({ type: "price-level", level: said.level, place }, true);
  if (said.ownRooms) g.require({ type: "own-rooms" });
  if (said.near) g.require(await stayNear(said.near, place, g), true);
}

/** What "fewer" leaves: the better half of those in the plan or, with no plan, the greatest. */
async function fewOf(kinds: SightKind[], { dates, place }: Days, g: Grounding): Promise<string[]> {
  const all = await sightsOfKind(kinds, g, place);
  const planned = all.filter(({ planned }) => planned && (dates?.includes(planned.date) ?? true));
  const kept = g.plan
    ? planned.slice(0, Math.floor(planned.length / 2))
    : all.filter(({ sight }) => sight.rating === 5);
  return kept.map(({ sight }) => sight.id);
}

/** Whoever wants no museums means art galleries too. */
async function avoidKind({ kind, days, fewer }: SaidOf<"avoid-kind">, g: Grounding): Promise<void> {
  const kinds: SightKind[] = kind === "museum" ? [kind, "gallery"] : [kind];
  const when = resolveDays(days, g);
  const except = fewer ? await fewOf(kinds, when, g) : [];
  for (const each of kinds)
    g.require({ type: "avoid-kind", kind: each, ...(except.length > 0 && { except }), ...when });
}

function activities({ min, max, days, soft }: SaidOf<"activities">, g: Grounding): void {
  const when = resolveDays(days, g);
  if (min !== undefined) g.require({ type: "min-activities", count: min, ...when }, soft);
  if (max !== undefined) g.require({ type: "max-activities", count: max, ...when }, soft);
}

function lift({ limit }: SaidOf<"lift">, g: Grounding): void {
  const held = g.brief.requirements.filter(
    (fact) => wasSaid(fact) && fact.value.rule.type === limit,
  );
  if (held.length === 0) throw new Miss("There's no such limit on this trip, so nothing to lift.");
  for (const { value } of held) g.add({ type: "lift", rule: value.rule });
}

function dayEdge(said: SaidOf<"earliest-start" | "latest-end">, g: Grounding): void {
  g.require(
    { type: said.type, time: resolveTime(said.time), ...resolveDays(said.days, g) },
    said.soft,
  );
}

function legLimit(said: SaidOf<"longest-leg" | "min-connection">, g: Grounding): void {
  g.require({ type: said.type, minutes: said.minutes }, said.soft);
}

export const tasteGrounders: Grounders = {
  interest,
  wish,
  pace,
  "stay-wish": stayWish,
  "avoid-kind": avoidKind,
  "arrive-before": ({ time, place, soft }, g) =>
    g.require(
      { type: "arrive-before", time: resolveTime(time), place: place && findStop(place, g)?.name },
      soft,
    ),
  "direct-only": ({ soft }, g) => g.require({ type: "direct-only" }, soft),
  "longest-leg": legLimit,
  "min-connection": legLimit,
  "earliest-start": dayEdge,
  "latest-end": dayEdge,
  activities,
  "step-free": (_said, g) => g.require({ type: "step-free" }),
  lift,
};
