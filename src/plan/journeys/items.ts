import { compact } from "../../collections.ts";
import { clockOf, daysBetween, localOf, minutesOf } from "../../trip/calendar.ts";
import type { Place } from "../../trip/place.ts";
import type { Item } from "../../trip/plan.ts";
import { DAY_MINUTES, downToFive, upToFive, writtenIn } from "../clock.ts";
import { type Context, priced } from "../context.ts";
import { presentOn, takersOf } from "../party.ts";
import { legKey } from "../sources.ts";
import type { Journey } from "./journeys.ts";
import { isPicked } from "./options.ts";

/** An airport lies further out than a ride across town. */
const FARES_TO_AN_AIRPORT = 3;
const TO_THE_AIRPORT = "To the airport, and check-in";
const FROM_THE_AIRPORT = "From the airport to";

/** Minutes into a day, on a zone's clock. Outside the day it runs below 0 or past 1440. */
export function minutesInto(date: string, epochMs: number, zone: string): number {
  const local = localOf(epochMs, zone);
  return daysBetween(date, local.date) * DAY_MINUTES + minutesOf(local.time);
}

export function isPartOfJourney({ legId, name }: Item): boolean {
  return legId !== undefined || name === TO_THE_AIRPORT || name.startsWith(FROM_THE_AIRPORT);
}

/** A timetabled service has a name of its own, and a mere mode needs its destination. */
function nameOf({ leg: { name, basis }, to }: Journey): string {
  const generic = (basis === "typical" || basis === "estimated") && !name.endsWith(to.name);
  return generic ? `${name} to ${to.name}` : name;
}

/** Each end by its own clock, as on a ticket, unless it would then seem to land before it leaves. */
function shownTimes({ way, date, from, to, departs, arrives }: Journey): [number, number] {
  const leaves = minutesInto(date, departs, from.zone);
  const lands = minutesInto(date, arrives, to.zone);
  if (leaves < lands) return [leaves, lands];
  return way === "home"
    ? [leaves, minutesInto(date, arrives, from.zone)]
    : [minutesInto(date, departs, to.zone), lands];
}

/** The transport that was asked for and isn't taken. Nobody expected a train across an ocean. */
function missedMode(
  { outline: { brief }, findings }: Context,
  journey: Journey,
): Item["insteadOf"] {
  const { way, date, from, to, leg, booking } = journey;
  const wanted = brief.transport?.value;
  if (booking || wanted === leg.mode || isPicked(brief, from, to)) return undefined;
  const found = findings.legs.get(legKey(from, to, date)) ?? [];
  return way === "between" || found.some(({ mode }) => mode === wanted) ? wanted : undefined;
}

/** A journey as its day shows it, with the way to and from the airport. */
export function journeyItems(context: Context, journey: Journey): Item[] {
  const { way, date, from, to, leg, booking, members } = journey;
  const [leaves, lands] = shownTimes(journey);
  const takers = takersOf(members, presentOn(context.party, date));
  const main = compact<Item>({
    kind: "transport",
    name: nameOf(journey),
    start: clockOf(leaves),
    end: clockOf(lands),
    cost: journey.cost,
    basis: leg.basis,
    url: leg.url,
    ...takers,
    bookingId: booking?.id,
    mode: leg.mode,
    legId: leg.id,
    way,
    from: from.name,
    to: to.name,
    departs: writtenIn(journey.departs, from.zone),
    arrives: writtenIn(journey.arrives, to.zone),
    changes: leg.changes,
    shortestConnection: leg.shortestConnection,
    insteadOf: missedMode(context, journey),
  });
  if (leg.mode !== "flight") return [main];

  const transfer = (name: string, place: Place, start: number, end: number): Item[] => {
    if (start < 0 || end >= DAY_MINUTES || start >= end) return [];
    const fare = context.findings.guides.get(place.name)?.transitFare;
    const cost = fare ? priced(context, fare) * FARES_TO_AN_AIRPORT * members.length : 0;
    const times = { start: clockOf(start), end: clockOf(end) };
    return [
      { kind: "transport", name, ...times, cost, basis: "estimated", mode: "transit", ...takers },
    ];
  };
  const setOff = downToFive(leaves - leg.minutesBefore);
  const inTown = upToFive(lands + leg.minutesAfter);
  return [
    ...(way === "out" ? [] : transfer(TO_THE_AIRPORT, from, setOff, leaves)),
    main,
    ...(way === "home" ? [] : transfer(`${FROM_THE_AIRPORT} ${to.name}`, to, lands, inTown)),
  ];
}
