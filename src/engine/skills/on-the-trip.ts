import { clockOf, instantOf, localOf, minutesOf } from "../../trip/calendar.ts";
import type { Edit } from "../../trip/edits.ts";
import { formatDay } from "../../trip/format.ts";
import type { Day } from "../../trip/plan.ts";
import type { TimerEvent } from "../events.ts";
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
  const start = journey && journey === first ? journey.end : time;
  const end = clockOf(minutesOf(start) + minutes);
  if (end <= start) throw new Miss("There's nothing left today to move.");
  return [
    {
      type: "require",
      soft: false,
      rule: { type: "appointment", kind: "free", name: "Delay", date: day.date, start, end },
    },
  ];
}

async function screen(request: Request, turn: Turn): Promise<Request> {
  const isOurs = ({ type }: Said): boolean => type === "delayed" || type === "raining";
  const edits = [...request.edits];
  for (const said of request.said.filter(isOurs)) {
    await withGrounding(said, turn, (g) => {
      if (said.type === "delayed") edits.push(...delayEdits(said, g));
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
  shows: { next: (_said, turn) => showNext(turn) },
  timers: { "morning-note": sendNote },
  afterwards: (turn) => {
    const { trip, before } = turn;
    if (trip.morningNote !== before.morningNote || trip.plan !== before.plan) scheduleNote(turn);
  },
};
