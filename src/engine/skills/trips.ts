import { LIMITS } from "../../trip/limits.ts";
import { organises } from "../../trip/roles.ts";
import { viewOf } from "../../trip/stage.ts";
import { nameOf } from "../../trip/trip.ts";
import type { Chat } from "../chat.ts";
import type { Line } from "../messages.ts";
import { ask } from "../questions.ts";
import { overviewLines } from "../replies/plan.ts";
import type { SaidOf } from "../said/index.ts";
import type { Request, Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";
import { refersTo } from "../words.ts";

/** It comes before all else in its message, which is then about the new trip. */
function screen(request: Request, turn: Turn): Request {
  if (!request.said.some(({ type }) => type === "new-trip")) return request;
  if (turn.chat.trips.length >= LIMITS.tripsPerChat) {
    turn.say(`A chat can hold up to ${LIMITS.tripsPerChat} trips, and this one is full.`);
    return { said: [], edits: [] };
  }
  const earlier = turn.chat.trips.find(({ id }) => id === turn.trip.id);
  const reusable = earlier && turn.trip.version === 0;
  if (!reusable) turn.beginTrip();
  turn.note("started the trip");
  turn.wantsAPlan = true;
  turn.say(
    earlier && !reusable
      ? `A fresh start! I've kept ${earlier.title} under “our trips”.`
      : "A fresh start!",
  );
  return { ...request, said: request.said.filter(({ type }) => type !== "new-trip") };
}

function askWhich(trips: Chat["trips"], text: string, turn: Turn): void {
  const answers = trips.slice(-8).map((trip) => ({
    label: trip.title,
    said: [{ type: "switch-trip" as const, words: "", number: turn.chat.trips.indexOf(trip) + 1 }],
  }));
  ask(turn, { text, asked: "choice", answers });
}

function listTrips(turn: Turn): void {
  const { trips, currentTrip } = turn.chat;
  const lines = trips.map(
    ({ id, title }, index): Line => [
      `${index + 1}. `,
      id === currentTrip ? { bold: `${title} (current)` } : title,
    ],
  );
  turn.show(lines.length > 0 ? lines : ["No trips yet. Where would you like to go?"]);
  if (trips.length > 1) turn.say("Say “switch to trip” and its number to open another.");
}

async function switchTrip({ name, number }: SaidOf<"switch-trip">, turn: Turn): Promise<void> {
  const { trips, currentTrip } = turn.chat;
  const others = trips.filter(({ id }) => id !== currentTrip);
  const named = name ? trips.filter(({ title }) => refersTo(name, title)) : others;
  const elsewhere = named.filter((trip) => others.includes(trip));
  const likeliest = elsewhere.length > 0 ? elsewhere : named;
  const matches = number ? trips.slice(number - 1, number) : likeliest;
  const [match, ...more] = matches;
  if (more.length > 0) return askWhich(matches, "Which trip?", turn);
  const trip = match && (await turn.ports.archive.trip(match.id));
  if (!match || !trip) {
    turn.say("I can't find that trip here.");
    return listTrips(turn);
  }
  turn.chat = {
    ...turn.chat,
    currentTrip: trip.id,
    turn: trip.turn,
    question: null,
    lastList: null,
  };
  turn.say(`We're on ${match.title} now.`);
  const { brief, plan } = viewOf(trip, null);
  if (plan) turn.show(overviewLines(brief, plan));
}

function protect({ on }: SaidOf<"protect">, turn: Turn): void {
  const { trip } = turn;
  if (!trip.plan) turn.say("There's no confirmed plan to protect yet.");
  else if (!organises(trip, turn.actor))
    turn.say(`That's for ${nameOf(trip, trip.roles.organiser)}, who organises this trip.`);
  else {
    turn.update({ protected: on });
    turn.note(on ? "protected the trip" : "unprotected the trip");
    turn.say(
      on
        ? "🔒 Protected. Changes can now only be kept as copies, until you say “unprotect”."
        : "Unprotected. The plan can be changed again.",
    );
  }
}

export const trips: Skill = {
  screen,
  last: { "switch-trip": switchTrip, protect },
  shows: { trips: (_said, turn) => listTrips(turn) },
};
