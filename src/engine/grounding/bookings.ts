import { shortHash } from "../../hash.ts";
import { type Booking, headcountOf } from "../../trip/brief.ts";
import { addDays, daysBetween } from "../../trip/calendar.ts";
import { describeBooking } from "../../trip/describe.ts";
import { capitalised, formatFullDay } from "../../trip/format.ts";
import type { Money } from "../../trip/money.ts";
import type { SaidOf } from "../said/index.ts";
import { refersTo } from "../words.ts";
import { type Details, journey, noteArrival, stay, type Told, ticket } from "./booking-details.ts";
import { resolveDate } from "./calendar.ts";
import { timeIfAny } from "./clock.ts";
import { Doubt, Fault, Miss } from "./doubt.ts";
import type { Grounders, Grounding } from "./grounding.ts";
import { enlist, resolvePeople, someOf } from "./people.ts";
import { placesOf } from "./places.ts";

/** A price with no currency is in the trip's. */
function costOf(said: Told, details: Details, g: Grounding): Money | null {
  if (!said.cost) return null;
  const { minor, currency } = g.money(said.cost);
  const nights = daysBetween(details.start, details.end ?? details.start);
  const times = { person: details.who?.length ?? headcountOf(g.brief), night: Math.max(1, nights) };
  return { minor: minor * (said.per ? times[said.per] : 1), currency };
}

/** A word about a later night of a booked stay is about that stay. */
function stayAround({ start, end, place }: Details, g: Grounding): Booking | undefined {
  return g.before.bookings
    .map(({ value }) => value)
    .find(
      (stay) =>
        stay.kind === "stay" &&
        stay.holder === g.turn.actor &&
        stay.place?.name === place?.name &&
        stay.start < start &&
        (end ?? start) <= (stay.end ?? stay.start),
    );
}

/** The speaker's one booking that a correction can be about. */
function correctedBy(said: Told, g: Grounding): Booking {
  const isHomeward = ({ place }: Booking): boolean =>
    !placesOf(g.brief).some(({ name }) => name === place?.name);
  const held = g.before.bookings
    .map(({ value }) => value)
    .filter(({ kind, holder }) => kind === said.kind && holder === g.turn.actor)
    .filter(({ mode }) => !mode || !said.mode || mode === said.mode)
    .filter(
      (booking) =>
        (!said.home || isHomeward(booking)) && (said.name ?? booking.name) === booking.name,
    );
  const [first, second] = held;
  if (!first) throw new Miss("I have no such booking of yours. Tell me about it, with its date.");
  if (!second) return first;
  const answers = held.slice(0, 8).map(({ name }) => ({ label: name, said: [{ ...said, name }] }));
  throw new Doubt("Which booking is that?", "choice", answers);
}

/** Changes only what was said again. A new departure voids the old arrival. */
function correct(said: Told, g: Grounding): void {
  const old = correctedBy(said, g);
  const start = said.start ? resolveDate(said.start, g) : old.start;
  const end = old.end && addDays(old.end, daysBetween(old.start, start));
  const startTime = timeIfAny(said.startTime) ?? old.startTime;
  const endTime = timeIfAny(said.endTime) ?? (said.startTime ? undefined : old.endTime);
  const price = said.cost && { currency: old.cost?.currency, ...said.cost };
  const cost = costOf({ ...said, cost: price }, old, g) ?? old.cost;
  g.add({ type: "add-booking", booking: { ...old, start, end, startTime, endTime, cost } });
  if (old.kind === "transport") noteArrival({ ...old, end, endTime }, g);
}

export async function booked(said: Told, g: Grounding): Promise<void> {
  if (said.corrects) return correct(said, g);
  const found = await { stay, transport: journey, activity: ticket }[said.kind](said, g);
  const details =
    said.kind === "transport"
      ? found
      : {
          ...found,
          who: said.who?.join() === "me" && said.kind === "stay" ? undefined : someOf(said.who, g),
        };
  if ((details.end ?? details.start) < g.turn.today) {
    throw new Fault(
      `${formatFullDay(details.start)} is in the past. Which date is the booking for?`,
      "dates",
    );
  }
  const covering = said.kind === "stay" && !said.name && !said.cost && stayAround(details, g);
  if (covering) {
    const refundable = said.refundable ?? covering.refundable;
    g.add({ type: "add-booking", booking: { ...covering, refundable } });
    return;
  }
  const holder = g.turn.actor ?? g.turn.trip.roles.organiser ?? "";
  if (details.who) enlist(resolvePeople(["me"], g), g);
  // Telling us again, or editing the message, corrects the booking and doesn't add another.
  const same = g.before.bookings.find(
    ({ value }) =>
      value.holder === holder &&
      value.kind === said.kind &&
      value.start === details.start &&
      value.place?.name === details.place?.name &&
      value.sightId === details.sightId &&
      (said.kind !== "activity" || !said.name || refersTo(details.name, value.name)) &&
      `${value.who}` === `${details.who}`,
  )?.value;
  const id =
    same?.id ??
    shortHash(`${g.turn.source.message ?? g.turn.event.id} ${g.all("booked").indexOf(said)}`);
  const cost = costOf(said, details, g) ?? same?.cost ?? null;
  const name = capitalised(details.name.slice(0, 100));
  const refundable = said.refundable ?? same?.refundable;
  if (same && said.name && same.name !== name) g.remarks.push(`That replaces ${same.name}.`);
  g.add({
    type: "add-booking",
    booking: { ...details, name, id, kind: said.kind, holder, cost, refundable },
  });
}

function cancelBooking({ kind, name }: SaidOf<"cancel-booking">, g: Grounding): void {
  const ofKind = g.brief.bookings
    .map(({ value }) => value)
    .filter((each) => !kind || each.kind === kind);
  const named = ofKind.filter(
    (each) => name && refersTo(name, `${each.name} ${each.place?.name} ${each.mode}`),
  );
  const [first, ...others] = named.length > 0 ? named : ofKind;
  if (!first) throw new Miss("I have no such booking on this trip.");
  if (others.length > 0) {
    const answers = [first, ...others].slice(0, 8).map((each) => ({
      label: describeBooking({ ...each, cost: null }),
      edits: [{ type: "cancel-booking" as const, id: each.id, name: each.name }],
    }));
    throw new Doubt("Which booking is off?", "choice", answers);
  }
  g.add({ type: "cancel-booking", id: first.id, name: first.name });
  g.remarks.push(
    `I've only taken ${first.name} off the trip. Cancel it with the provider too, if you haven't.`,
  );
}

export const bookingGrounders: Grounders = { "cancel-booking": cancelBooking, booked };
