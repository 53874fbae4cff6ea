import { Temporal } from "temporal-polyfill";
import { distinct } from "../../../collections.ts";
import type { Brief } from "../../../trip/brief.ts";
import { addDays, dateFrom, daysBetween, monthOf, yearOf } from "../../../trip/calendar.ts";
import { count, formatDayOfMonth } from "../../../trip/format.ts";
import { titleOf } from "../../../trip/trip.ts";
import type { TimerEvent } from "../../events.ts";
import { type Button, type Line, messageOf } from "../../messages.ts";
import type { Person } from "../../person.ts";
import type { SaidOf } from "../../said/index.ts";
import type { DateRef } from "../../said/parts.ts";
import type { Turn } from "../../turn.ts";
import { entryLinks } from "./authorities.ts";

/** What the `ref` of the button that leads to a private word about visas ends with. */
export const VISA = "visa";
/** A rule of thumb, and shown as one. */
const VISA_LEAD_WEEKS = 8;
const NUDGE_DAYS = 3;

function inFull(date: string): string {
  return `${formatDayOfMonth(date)} ${yearOf(date)}`;
}

function linksFor({ stops }: Brief): Line[] {
  return entryLinks(distinct(stops.map((stop) => stop.place.value.country)));
}

function returnOf({ end, travellers }: Brief, person: string): string | undefined {
  return travellers.find(({ id }) => id === person)?.leaves?.value.date ?? end?.value;
}

function passportWarning(expires: string | undefined, back: string | undefined): string | null {
  if (!expires || !back) return null;
  if (expires >= Temporal.PlainDate.from(back).add({ months: 6 }).toString()) return null;
  const when = expires < back ? "before" : "less than six months after";
  const risk = expires < back ? "" : " Many countries want three or six months to spare.";
  return `Your passport expires on ${inFull(expires)}, ${when} your return on ${inFull(back)}.${risk} Check the rules now, and leave time to renew it.`;
}

/** With no day given, the 1st is the safe reading. */
function expiryOf({ year, month, day = 1 }: DateRef, today: string): string | null {
  if (!month) return null;
  const next = yearOf(today) + (month < monthOf(today) ? 1 : 0);
  return dateFrom(year ?? next, month, day);
}

export function notePassport({ expires: ref }: SaidOf<"passport">, turn: Turn): void {
  turn.sensitive = true;
  const expires = expiryOf(ref, turn.today);
  if (turn.inGroup || !turn.actor) {
    turn.say(
      "Passports are best kept out of the group, so I haven't kept that. Tell me in a private message.",
    );
  } else if (!expires || ref.eitherOrder) {
    turn.say(
      "When does it expire? Write the month as a word, as in “my passport expires 3 June 2030”.",
    );
  } else {
    const { brief } = turn.view;
    const back = returnOf(brief, turn.actor);
    const warning = passportWarning(expires, back);
    const noted = `Noted, privately: your passport expires on ${inFull(expires)}.`;
    const margin = back
      ? "That's at least six months after your return."
      : "I'll warn you if a trip ends within six months of that.";
    turn.savePerson({ passportExpires: expires });
    turn.show(warning ? [warning, ...linksFor(brief)] : [`${noted} ${margin}`]);
    if (!ref.day) turn.say("You gave no day, so I took the 1st, to be safe.");
  }
}

function doneButton(turn: Turn): Button {
  return { action: "visa-sorted", ref: turn.ref(VISA), label: "Sorted, or not needed" };
}

/** Puts this trip's task in the person's list, and sets its reminder. */
function scheduleVisa(
  id: string,
  visas: Person["visas"],
  start: string | null,
  turn: Turn,
): Person["visas"] {
  const { id: tripId } = turn.trip;
  const applyBy = start && addDays(start, -7 * VISA_LEAD_WEEKS);
  if (visas.some((task) => task.tripId === tripId && task.applyBy === applyBy)) return visas;
  if (start && applyBy) {
    const day = applyBy > turn.today ? applyBy : addDays(turn.today, NUDGE_DAYS);
    if (day < start) turn.startTimer(Date.parse(`${day}T12:00Z`), VISA, `${applyBy} ${id}`);
  }
  return [
    ...visas.filter((task) => task.tripId !== tripId),
    { tripId, title: titleOf(turn.trip), applyBy },
  ];
}

export function adviseOnVisa(turn: Turn): void {
  turn.sensitive = true;
  const { brief } = turn.view;
  const start = brief.start?.value ?? null;
  const days = start ? daysBetween(turn.today, start) : 0;
  turn.show([
    "I can't tell whether you need a visa, or how long one would take. That depends on your passport and where you live, and I can't check the rules or the queues. They are here:",
    ...linksFor(brief),
    ...(days > 0 ? [`The trip starts in ${count(days, "day")}.`] : []),
  ]);
  if (turn.isNewTrip || !turn.actor) return;
  if (turn.inGroup) {
    turn.offer({
      action: VISA,
      ref: turn.ref(VISA),
      label: "Remind me privately",
      opensPrivate: true,
    });
    return;
  }
  const visas = scheduleVisa(turn.actor, turn.person.visas, start, turn);
  const applyBy = visas.find(({ tripId }) => tripId === turn.trip.id)?.applyBy;
  const advice = applyBy && applyBy > turn.today ? `apply by ${inFull(applyBy)}` : "start today";
  turn.savePerson({ visas });
  turn.say(
    applyBy
      ? `It's wise to allow ${VISA_LEAD_WEEKS} weeks, so if you need one, ${advice}. I've made it a private task of yours.`
      : "I've made it a private task of yours, and will set a reminder once the trip has dates.",
  );
  turn.offer(doneButton(turn));
}

export function closeVisaTask(turn: Turn): void {
  turn.savePerson({ visas: turn.person.visas.filter(({ tripId }) => tripId !== turn.trip.id) });
  turn.whisper("Good. I've taken the visa off your list.");
}

export async function remindOfVisa({ ref }: TimerEvent, turn: Turn): Promise<void> {
  const [applyBy, id = ""] = ref.split(" ");
  const { brief, id: tripId } = turn.trip;
  const tasks = (await turn.ports.archive.person(id))?.visas ?? [];
  const stillDue = tasks.some((task) => task.tripId === tripId && task.applyBy === applyBy);
  const days = daysBetween(
    turn.today,
    brief.start?.value ?? turn.view.brief.start?.value ?? turn.today,
  );
  if (!stillDue || days <= 0) return;
  const reminder = `${titleOf(turn.trip)} starts in ${count(days, "day")}. If you need a visa, it's time to apply.`;
  turn.tell(id, messageOf([reminder, ...linksFor(brief)], [doneButton(turn)]));
}

/** New dates can put a passport at risk or move a deadline. Only the owner hears of it. */
export async function recheckPapers(turn: Turn): Promise<void> {
  const [was, { brief, people, id: tripId }] = [turn.before.brief, turn.trip];
  if (was.start?.value === brief.start?.value && was.end?.value === brief.end?.value) return;
  const ids = Object.keys(people);
  const records = await Promise.all(ids.map((id) => turn.ports.archive.person(id)));
  for (const [index, id] of ids.entries()) {
    const { passportExpires, visas = [] } = records[index] ?? {};
    const warning = passportWarning(passportExpires, returnOf(brief, id));
    if (warning && !passportWarning(passportExpires, returnOf(was, id))) {
      turn.tell(id, messageOf([warning, ...linksFor(brief)]));
    }
    if (!visas.some((task) => task.tripId === tripId)) continue;
    const fields = { visas: scheduleVisa(id, visas, brief.start?.value ?? null, turn) };
    turn.effects.push({ type: "save-person", id, fields });
  }
}

/** What someone's record holds of their papers, for their eyes alone. */
export function paperLines({ passportExpires, visas }: Person): string[] {
  return [
    ...(passportExpires ? [`Your passport expires on ${inFull(passportExpires)}.`] : []),
    ...visas.map(
      ({ title, applyBy }) =>
        `Check the visa for ${title}${applyBy ? ` by ${inFull(applyBy)}` : ""}.`,
    ),
  ];
}
