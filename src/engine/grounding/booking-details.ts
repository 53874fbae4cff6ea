import type { Booking } from "../../trip/brief.ts";
import { addDays, datesBetween, instantOf } from "../../trip/calendar.ts";
import { routeOf } from "../../trip/diff.ts";
import { formatDay } from "../../trip/format.ts";
import { liesWithin, type Place } from "../../trip/place.ts";
import type { Item } from "../../trip/plan.ts";
import type { SaidOf } from "../said/index.ts";
import { exactly, resolveDate, resolveRange } from "./calendar.ts";
import { timeIfAny } from "./clock.ts";
import { Doubt, Fault } from "./doubt.ts";
import type { Grounding } from "./grounding.ts";
import { someOf } from "./people.ts";
import { findStop, placesOf, resolvePlace } from "./places.ts";
import { searchSights } from "./sight-search.ts";

export type Told = SaidOf<"booked">;
export type Details = Pick<Booking, "name" | "start" | "end"> & Partial<Booking>;

const KINDS_OF_STAY =
  /\b(flat|apartment|hotel|hostel|villa|house|guesthouse|airbnb|riad|ryokan|cabin|cottage|chalet)\b/i;

function placeIn(typed: string | undefined, g: Grounding): Place | undefined {
  return typed ? (findStop(typed, g) ?? resolvePlace(typed, g)) : undefined;
}

function stopCalled(name: string | undefined, g: Grounding): Place | undefined {
  const origins = [g.brief.origin, ...g.brief.travellers.map((each) => each.origin)];
  return [...placesOf(g.brief), ...origins.map((fact) => fact?.value)].find(
    (place) => place?.name === name,
  );
}

function baseOn(date: string, g: Grounding): Place | undefined {
  const [only, ...others] = g.brief.stops;
  const planned = stopCalled(g.plan?.days.find((day) => day.date === date)?.base, g);
  return (
    planned ??
    (others.length === 0 && only?.place.value.kind === "base" ? only.place.value : undefined)
  );
}

function whichDay(said: Told, text: string, dates: string[]): Doubt {
  const answers = dates
    .slice(0, 7)
    .map((date) => ({ label: formatDay(date), said: [{ ...said, start: exactly(date) }], date }));
  return new Doubt(text, "dates", answers);
}

export function stay(said: Told, g: Grounding): Details {
  const named = placeIn(said.place, g);
  const stays = routeOf(g.plan);
  const planned = named
    ? stays.find(({ place }) => place === named.name)
    : stays.length === 1
      ? stays[0]
      : undefined;
  const whole = planned && (said.nights ?? planned.nights) === planned.nights ? planned : undefined;
  const range = said.start
    ? resolveRange({ start: said.start, end: said.end }, g)
    : whole && { start: whole.start, end: addDays(whole.start, whole.nights) };
  if (!range) {
    const nights = planned
      ? datesBetween(planned.start, addDays(planned.start, planned.nights - 1))
      : [];
    throw whichDay(said, "Which night does that booking start?", nights);
  }
  const end =
    range.end && range.end !== range.start ? range.end : addDays(range.start, said.nights ?? 1);
  if (end < range.start)
    throw new Fault("That stay ends before it starts. Which dates did you mean?", "dates");
  const place = named ?? baseOn(range.start, g);
  if (!place) throw new Doubt("Where is that stay?", "destination");
  const onRoute = placesOf(g.brief).some((stop) => stop.name === place.name);
  const fitsRoute =
    g.brief.stops.length === 0 || placesOf(g.brief).some((area) => liesWithin(place, area));
  if (!onRoute && !g.turn.trip.plan && fitsRoute) g.add({ type: "add-stop", place });
  const kind = KINDS_OF_STAY.exec(`${said.name} ${said.words}`)?.[0].toLowerCase() ?? "stay";
  const name =
    said.name && said.name.toLowerCase() !== kind ? said.name : `${kind} in ${place.name}`;
  return { name, start: range.start, end, place };
}

function plannedLeg(
  said: Told,
  from: Place | undefined,
  to: Place | undefined,
  date: string | undefined,
  g: Grounding,
): Item | undefined {
  const legs = (g.plan?.days ?? []).flatMap(({ items }) => items.filter((item) => item.departs));
  const matches = legs.filter(
    (leg) =>
      (!from || leg.from === from.name) &&
      (!to || leg.to === to.name) &&
      (from || to || !date || leg.departs?.startsWith(date)),
  );
  return matches.find((leg) => leg.mode === said.mode) ?? matches[0];
}

/** A journey to or from home is the speaker's own, once the trip has other people in the chat. */
function passengers(said: Told, betweenStops: boolean, g: Grounding): string[] | undefined {
  const shared = Object.keys(g.turn.trip.people).length > 1 || g.brief.travellers.length > 2;
  return someOf(said.who ?? (shared && !betweenStops ? ["me"] : undefined), g);
}

/** A journey from home says when those who take it arrive. */
export function noteArrival({ who, from, end, endTime }: Partial<Booking>, g: Grounding): void {
  if (!who || !from || !end || placesOf(g.brief).some(({ name }) => name === from.name)) return;
  const arrives = { date: end, ...(endTime && { time: endTime }) };
  for (const { id, name } of g.brief.travellers.filter((each) => who.includes(each.id))) {
    g.add({ type: "update-traveller", traveller: { id, name }, origin: from, arrives });
  }
}

/** From where the plan has them that day, to where they set out from. */
function wayHome(said: Told, g: Grounding): [from: Place | undefined, to: Place | undefined] {
  const own = g.brief.travellers.find(({ id }) => id === g.turn.actor)?.origin;
  const eve = said.start && addDays(resolveDate(said.start, g), -1);
  const last = g.brief.stops.at(-1)?.place.value;
  return [(eve && baseOn(eve, g)) || last, (own ?? g.brief.origin)?.value];
}

export function journey(said: Told, g: Grounding): Details {
  const [leaving, home] = said.home ? wayHome(said, g) : [];
  const [origin, destination] = [placeIn(said.from, g) ?? leaving, placeIn(said.place, g) ?? home];
  const day = said.start && resolveDate(said.start, g, { place: destination?.name });
  const leg = said.home && !destination ? undefined : plannedLeg(said, origin, destination, day, g);
  const start = day ?? leg?.departs?.slice(0, 10) ?? (said.home && g.brief.end?.value);
  if (!start) throw whichDay(said, "Which day is that journey?", []);

  const isStop = (place: Place | undefined): boolean =>
    placesOf(g.brief).some(({ name }) => name === place?.name);
  const from = origin ?? stopCalled(leg?.from, g);
  const to =
    destination ??
    stopCalled(leg?.to, g) ??
    (from && !isStop(from) ? g.brief.stops[0]?.place.value : undefined);
  const [startTime, endTime] = [timeIfAny(said.startTime), timeIfAny(said.endTime)];
  const instant = (time: string, place: Place | undefined): number =>
    Date.parse(instantOf(start, time, (place ?? from ?? to)?.zone ?? "UTC"));
  const overnight = startTime && endTime && instant(endTime, to) <= instant(startTime, from);
  const end = said.end
    ? resolveDate(said.end, g, { after: start })
    : addDays(start, overnight ? 1 : 0);

  const mode =
    said.mode ?? (leg?.mode === "walk" || leg?.mode === "transit" ? undefined : leg?.mode);
  const route = [from?.name, to && `to ${to.name}`].filter(Boolean).join(" ");
  const who = passengers(said, isStop(from) && isStop(to), g);
  noteArrival({ who, from, end, endTime }, g);
  return {
    name: `${said.name ?? mode ?? "journey"} ${route}`.trim(),
    start,
    end,
    startTime,
    endTime,
    from,
    place: to,
    mode,
    who,
  };
}

export async function ticket(said: Told, g: Grounding): Promise<Details> {
  const matches = said.name ? await searchSights(said.name, g) : [];
  const found =
    matches.find(({ planned }) => planned) ?? (matches.length === 1 ? matches[0] : undefined);
  const start = said.start
    ? resolveDate(said.start, g, { place: found?.place })
    : found?.planned?.date;
  if (!start) throw whichDay(said, "Which day is that for?", []);
  const kept = found?.planned?.date === start ? found.planned.item.start : undefined;
  return {
    name: found?.sight.name ?? said.name ?? "ticket",
    start,
    end: null,
    startTime: timeIfAny(said.startTime) ?? kept,
    endTime: timeIfAny(said.endTime),
    place: stopCalled(found?.place, g) ?? placeIn(said.place, g) ?? baseOn(start, g),
    sightId: found?.sight.id,
  };
}
