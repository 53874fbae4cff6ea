import { minutesOf } from "../../trip/calendar.ts";
import { visitsOf } from "../../trip/diff.ts";
import { formatDay } from "../../trip/format.ts";
import { kilometresBetween, type Point } from "../../trip/place.ts";
import type { SightKind } from "../../trip/vocabulary.ts";
import type { SaidOf } from "../said/index.ts";
import { sameWords } from "../words.ts";
import { type Appointment, appointment, ownEvent, PARTS, workDays } from "./appointments.ts";
import { duringTrip, exactly, resolveDate, resolveDays } from "./calendar.ts";
import { resolveTime, timeIfAny } from "./clock.ts";
import { Miss } from "./doubt.ts";
import type { Grounders, Grounding } from "./grounding.ts";
import { someOf } from "./people.ts";
import { findPlace, findStop, resolvePlace } from "./places.ts";
import { type Found, kindsCalled, refOf, searchSights } from "./sight-search.ts";
import { alternativesOn, resolveSight } from "./sights.ts";
import { go } from "./stops.ts";

const ARRANGED: SightKind[] = ["boat", "class", "tasting", "show", "spa"];

function assertMovable({ planned, sight }: Found): void {
  if (planned?.item.bookingId) {
    throw new Miss(
      `${sight.name} is booked for ${formatDay(planned.date)}, so I've left it. If the booking is off, say “cancel the ${sight.name} booking”.`,
    );
  }
}

/** "A boat trip that evening" names no place. If we know of none then, we keep the time for one. */
async function isTheirsToArrange(
  said: SaidOf<"visit">,
  date: string,
  g: Grounding,
): Promise<boolean> {
  const kinds = kindsCalled(said.sight);
  if (!kinds.some((kind) => ARRANGED.includes(kind))) return false;
  const [from, to] = PARTS[said.part ?? "day"].map(minutesOf);
  const start = said.time ? minutesOf(resolveTime(said.time)) : undefined;
  const base = g.plan?.days.find((day) => day.date === date)?.base;
  const fits = ({ sight }: Found): boolean =>
    (sight.open[date] ?? []).some(([opens, closes]) => {
      const begins = start ?? Math.max(opens, said.part ? (from ?? 0) : 0);
      return (
        opens <= begins && begins + sight.minutes <= closes && (!said.part || begins < (to ?? 0))
      );
    });
  return !(await searchSights(said.sight, g, base, [date])).some(fits);
}

async function visit(said: SaidOf<"visit">, g: Grounding): Promise<void> {
  const own = ownEvent(said.sight, g);
  if (own) return appointment({ ...said, type: "appointment", kind: own.kind, name: own.name }, g);

  const town = findPlace(said.sight, g);
  const namesATown =
    town &&
    g.turn.ports.travel.destinations(null).some(({ place }) => place.name === town.name) &&
    sameWords(said.sight, town.name) &&
    !said.date &&
    !/day.?trip|visit|see/i.test(said.words);
  if (namesATown) return go({ type: "go", words: said.words, place: said.sight, also: true }, g);

  const from = said.from && resolveDate(said.from, g);
  const old = said.insteadOf
    ? await resolveSight(said.insteadOf, g, { planned: true, date: from })
    : undefined;
  const stop = said.place ? findStop(said.place, g) : undefined;
  const place = stop?.kind === "base" ? stop.name : undefined;
  const guess = (await searchSights(said.sight, g, place))[0];
  const asked = said.date && duringTrip(resolveDate(said.date, g, { place: guess?.place }), g);
  const planned = Boolean(said.move || from);
  if (asked && !planned && !old && (await isTheirsToArrange(said, asked, g))) {
    const name = said.sight.replace(/^(an?|the) /i, "");
    g.remarks.push(
      `I know of no ${name} at that time, so I've set the time aside for you to arrange one.`,
    );
    return appointment(
      { ...said, type: "appointment", kind: "activity", name, date: exactly(asked) },
      g,
    );
  }
  const near = planned
    ? (from ?? (said.part || said.time ? asked : undefined))
    : (asked ?? old?.planned?.date);
  const found = await resolveSight(said.sight, g, { planned, date: near, place });
  const timed = said.part || said.time;
  if (asked || timed) assertMovable(found);
  if (old) {
    assertMovable(old);
    g.require({ type: "avoid-sight", sight: refOf(old) });
  }
  const date = asked ?? old?.planned?.date ?? (timed ? found.planned?.date : undefined);
  const when = { date, part: said.time ? undefined : said.part, time: timeIfAny(said.time) };
  g.require({ type: "visit", sight: refOf(found), ...when, who: someOf(said.who, g) });
}

/** Something open for the same slot, and if possible not far from where it was. */
async function fillSlot(
  slot: { date: string; start: string; end: string },
  near: Point,
  base: string,
  { free, setting }: SaidOf<"drop-sight">,
  g: Grounding,
): Promise<void> {
  const { date } = slot;
  const [start, end] = [minutesOf(slot.start), minutesOf(slot.end)];
  const fits = (await alternativesOn(date, resolvePlace(base, g), g)).filter(
    ({ sight }) =>
      (!free || sight.price.minor === 0) &&
      (!setting || sight.setting === setting) &&
      sight.minutes <= end - start + 30 &&
      sight.open[date]?.some(([from, to]) => from <= start && start + sight.minutes <= to),
  );
  const other = fits.find(({ sight }) => kilometresBetween(sight, near) < 3) ?? fits[0];
  if (other) g.require({ type: "visit", sight: refOf(other), date });
  else g.remarks.push("I found nothing else that fits that slot, so it's free time.");
}

async function dropOwnEvent(
  own: Appointment,
  said: SaidOf<"drop-sight">,
  g: Grounding,
): Promise<void> {
  g.add({ type: "lift", rule: own });
  const base = g.plan?.days.find(({ date }) => date === own.date)?.base;
  if (base && (said.replace || said.free))
    await fillSlot(own, resolvePlace(base, g), base, said, g);
}

async function dropSight(said: SaidOf<"drop-sight">, g: Grounding): Promise<void> {
  const own = ownEvent(said.sight, g);
  if (own) return dropOwnEvent(own, said, g);

  const date = said.date && resolveDate(said.date, g);
  const found = await resolveSight(said.sight, g, { planned: true, date });
  assertMovable(found);
  g.require({ type: "avoid-sight", sight: refOf(found) });
  if (!found.planned || !(said.replace || said.free)) return;
  const { date: day, item } = found.planned;
  await fillSlot({ ...item, date: day }, found.sight, found.place, said, g);
}

function swapDays(said: SaidOf<"swap-days">, g: Grounding): void {
  const [a, b] = [said.a, said.b].map((ref) =>
    g.plan?.days.find(({ date }) => date === duringTrip(resolveDate(ref, g), g)),
  );
  if (!a || !b) throw new Miss("There's no plan yet, so no days to swap.");
  if (a.base !== b.base)
    throw new Miss(
      `Those days are in ${a.base} and ${b.base}, so I can't swap them. You could reorder the stops instead.`,
    );
  const dates = [a.date, b.date];
  const visits = visitsOf(g.plan).flatMap(({ date, item }) => {
    if (!item.sightId || item.bookingId || !dates.includes(date)) return [];
    const sight = { id: item.sightId, name: item.name, place: a.base };
    return { sight, date: date === a.date ? b.date : a.date };
  });
  g.add({ type: "swap-days", dates, visits });
}

function redoDays(said: SaidOf<"redo-days">, g: Grounding): void {
  if (!g.plan) throw new Miss("There's no plan yet to redo.");
  const { dates, place } = resolveDays(said.days, g);
  const days = g.plan.days.filter(({ base }) => !place || base === place);
  g.add({ type: "redo-days", dates: dates ?? days.map(({ date }) => date) });
}

export const dayGrounders: Grounders = {
  appointment: (said, g) => (said.fullDays ? workDays(said.fullDays, g) : appointment(said, g)),
  "drop-sight": dropSight,
  visit,
  "swap-days": swapDays,
  "redo-days": redoDays,
};
