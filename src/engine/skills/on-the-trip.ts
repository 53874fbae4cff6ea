import type { Brief } from "../../trip/brief.ts";
import { clockOf, instantOf, localOf, minutesOf } from "../../trip/calendar.ts";
import type { Edit } from "../../trip/edits.ts";
import { formatDay } from "../../trip/format.ts";
import type { Day, Item } from "../../trip/plan.ts";
import type { TimerEvent } from "../events.ts";
import { resolveDate } from "../grounding/calendar.ts";
import { resolveTime } from "../grounding/clock.ts";
import { Miss } from "../grounding/doubt.ts";
import type { Grounding } from "../grounding/grounding.ts";
import { withGrounding } from "../grounding/index.ts";
import { resolvePeople } from "../grounding/people.ts";
import { dayLines } from "../replies/plan.ts";
import type { Said, SaidOf } from "../said/index.ts";
import type { Request, Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";

const NOTE_TIME = "08:00";
const END_OF_DAY = "23:00";
const PAUSES = { delay: "Delay", rest: "Time off" };

/** A pause on the road is kept as a requirement, though nobody wished for it. */
export function isAWish({ value: { rule } }: Brief["requirements"][number]): boolean {
  return !(rule.type === "appointment" && Object.values(PAUSES).includes(rule.name));
}

function pause(name: string, date: string, start: string, end: string): Edit {
  if (end <= start) throw new Miss("There's nothing left today to move.");
  const rule = { type: "appointment", kind: "free", name, date, start, end } as const;
  return { type: "require", soft: false, rule };
}

function todayIn(turn: Turn): { day: Day; time: string } {
  const day = turn.trip.plan?.days.find(({ date }) => date === turn.today);
  if (!day)
    throw new Miss(
      "The trip isn't under way today. Tell me which day you mean, like “make Friday indoors”.",
    );
  return { day, time: localOf(turn.now, day.zone).time };
}

function showNext(turn: Turn): void {
  const days = turn.trip.plan?.days.filter(({ date }) => date >= turn.today) ?? [];
  for (const day of days) {
    const now = day.date === turn.today ? localOf(turn.now, day.zone).time : "";
    const item = day.items.find(
      ({ start, kind, departs, who }) =>
        start >= now &&
        (departs || kind === "activity" || kind === "meal") &&
        (!who || who.includes(turn.actor ?? "")),
    );
    if (!item) continue;
    turn.say([
      `Next: ${day.date === turn.today ? "" : `${formatDay(day.date)}, `}${item.start} `,
      { bold: item.name },
      item.note ? `. ${item.note}` : "",
    ]);
    const url = turn.ports.exporter.dayLink({ ...day, items: [{ ...item, kind: "activity" }] });
    if (url) turn.say(["📍 ", { link: "Open the map", url }]);
    return;
  }
  turn.say(
    turn.trip.plan
      ? "That's the whole plan done. I hope it was a good one! 🧡"
      : "There's no confirmed plan yet.",
  );
}

function showBed({ date }: SaidOf<"show">, g: Grounding): void {
  const night = date ? resolveDate(date, g) : g.turn.today;
  const day = g.plan?.days.find((each) => each.date === night);
  g.turn.say(
    day?.lodging
      ? `🛏 ${formatDay(night)}: ${day.lodging.name}, ${day.base}.`
      : `The trip has no bed for ${formatDay(night)}. Say “show the plan” to see them all.`,
  );
}

/** What has begun is never replanned, so a pause starts after it. */
function freeFrom({ items }: Day, time: string): string {
  const isBusy = ({ kind, start, end }: Item): boolean =>
    ["activity", "meal"].includes(kind) && start < time && time < end;
  return items.findLast(isBusy)?.end ?? time;
}

/** Someone still on their way arrives later. Once everyone is there, the day itself starts later. */
function delayEdits({ minutes, who }: SaidOf<"delayed">, g: Grounding): Edit[] {
  const { day, time } = todayIn(g.turn);
  const people = resolvePeople(who?.some((word) => word !== "me") ? who : ["us"], g).map(
    ({ id }) => id,
  );
  const travelling = g.brief.travellers.flatMap(({ id, name, arrives }): Edit[] => {
    const due = arrives?.value;
    if (!people.includes(id) || due?.date !== day.date || !due.time) return [];
    const later = minutesOf(due.time) + minutes;
    if (later < minutesOf(time)) return [];
    const moment = { date: due.date, time: clockOf(later) };
    return [{ type: "update-traveller", traveller: { id, name }, arrives: moment }];
  });
  if (travelling.length > 0) return travelling;

  const journey = day.items.find(({ departs, end }) => departs && end >= time);
  const first = day.items.find(({ end }) => end > time);
  const start = journey && journey === first ? journey.end : freeFrom(day, time);
  return [pause(PAUSES.delay, day.date, start, clockOf(minutesOf(start) + minutes))];
}

/** The time off follows any delay, and ends at the next journey, booking or appointment. */
function restEdit(turn: Turn): Edit {
  const { day, time } = todayIn(turn);
  const appointments = turn.trip.brief.requirements.flatMap(({ value: { rule } }) =>
    rule.type === "appointment" && rule.date === day.date && rule.name !== PAUSES.rest ? rule : [],
  );
  const free = freeFrom(day, time);
  const from = appointments.find(({ start, end }) => start <= free && free < end)?.end ?? free;
  const kept = [...appointments, ...day.items.filter((item) => item.departs || item.bookingId)];
  const [until = END_OF_DAY] = kept.flatMap(({ start }) => (start >= from ? start : [])).sort();
  return pause(PAUSES.rest, day.date, from, until);
}

async function screen(request: Request, turn: Turn): Promise<Request> {
  const isOurs = ({ type }: Said): boolean =>
    ["delayed", "raining", "done-for-today"].includes(type);
  const edits = [...request.edits];
  for (const said of request.said.filter(isOurs)) {
    await withGrounding(said, turn, (g) => {
      if (said.type === "delayed") edits.push(...delayEdits(said, g));
      else if (said.type === "done-for-today") edits.push(restEdit(turn));
      else
        edits.push({
          type: "require",
          soft: true,
          rule: { type: "indoors", dates: [todayIn(turn).day.date] },
        });
    });
  }
  return { said: request.said.filter((said) => !isOurs(said)), edits };
}

function scheduleNote(turn: Turn): void {
  const { plan, morningNote } = turn.trip;
  if (!morningNote) return;
  const due = (plan?.days ?? []).map(({ date, zone }) => ({
    date,
    at: Date.parse(instantOf(date, morningNote.time, zone)),
  }));
  const next = due.find(({ at }) => at > turn.now);
  if (next) turn.startTimer(next.at, "morning-note", `${next.date} ${morningNote.time}`);
}

function setNote(said: SaidOf<"morning-note">, turn: Turn): Promise<void> {
  return withGrounding(said, turn, () => {
    const time = resolveTime(said.time ?? NOTE_TIME);
    turn.update({ morningNote: said.on ? { time, lastSent: null } : null });
    turn.say(
      said.on ? `☀️ I'll send each day's plan at ${time}, local time.` : "OK, no morning notes.",
    );
  });
}

/** Each new plan starts a timer of its own, so a note goes out only once, and only on its day. */
function sendNote({ ref }: TimerEvent, turn: Turn): void {
  const { plan, brief, morningNote } = turn.trip;
  const [date, time] = ref.split(" ");
  if (!plan || !morningNote || morningNote.time !== time || morningNote.lastSent === date) return;
  const day = plan.days.find((each) => each.date === turn.today);
  turn.update({ morningNote: { ...morningNote, lastSent: day?.date ?? date ?? null } });
  if (!day || morningNote.lastSent === day.date || turn.chat.hushed) return;
  turn.say("☀️ Good morning! Here's today.");
  turn.show(dayLines(day, brief, plan, false));
}

export const onTheTrip: Skill = {
  screen,
  last: { "morning-note": setNote },
  shows: {
    next: (_said, turn) => showNext(turn),
    bed: (said, turn) => withGrounding(said, turn, (g) => showBed(said, g)),
  },
  timers: { "morning-note": sendNote },
  afterwards: (turn) => {
    const { trip, before } = turn;
    if (trip.morningNote !== before.morningNote || trip.plan !== before.plan) scheduleNote(turn);
  },
};
