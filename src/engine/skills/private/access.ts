import { closing } from "../../../trip/change.ts";
import { listOf } from "../../../trip/format.ts";
import { liesWithin } from "../../../trip/place.ts";
import { titleOf } from "../../../trip/trip.ts";
import type { ChatEvent, SharedEvent } from "../../events.ts";
import { Grounding } from "../../grounding/grounding.ts";
import { resolvePeople } from "../../grounding/people.ts";
import { findPlace, placesOf } from "../../grounding/places.ts";
import { withGuestLinked } from "../../members.ts";
import type { Person } from "../../person.ts";
import { ask } from "../../questions.ts";
import { overviewLines } from "../../replies/plan.ts";
import type { Said, SaidOf } from "../../said/index.ts";
import type { Request, Skill } from "../../skill.ts";
import type { Turn } from "../../turn.ts";
import { refersTo } from "../../words.ts";

const TRIPS_KEPT = 20;
const NEEDS_NO_TRIP = new Set<Said["type"]>([
  "forget",
  "remember",
  "new-trip",
  "pleasantry",
  "passport",
  "switch-trip",
]);

function listing(trips: Person["groupTrips"], turn: Turn): Person["groupTrips"] | null {
  const entry = { id: turn.trip.id, title: titleOf(turn.trip) };
  if (trips.some(({ id, title }) => id === entry.id && title === entry.title)) return null;
  return [...trips.filter(({ id }) => id !== entry.id), entry].slice(-TRIPS_KEPT);
}

function admit(id: string, record: Person | null, turn: Turn): void {
  const groupTrips = listing(record?.groupTrips ?? [], turn);
  if (groupTrips) turn.effects.push({ type: "save-person", id, fields: { groupTrips } });
}

/** Whoever is in a group may speak about its trip in their DM. */
export async function admitMembers(turn: Turn): Promise<void> {
  const { chat, trip } = turn;
  const exists = !turn.isNewTrip || trip !== turn.before;
  if (!exists || !turn.inGroup || !trip.inGroup) return;
  const stamp = `${trip.id} ${titleOf(trip)} ${chat.members.map(({ id }) => id).at(-1)} ${chat.members.length}`;
  if (chat.admitted === stamp) {
    // Someone who had us forget them comes back by speaking. A full list wasn't erased.
    if (turn.actor && turn.person.groupTrips.length < TRIPS_KEPT)
      admit(turn.actor, turn.person, turn);
    return;
  }
  turn.chat = { ...chat, admitted: stamp };
  const records = await Promise.all(chat.members.map(({ id }) => turn.ports.archive.person(id)));
  for (const [index, { id }] of chat.members.entries()) admit(id, records[index] ?? null, turn);
}

/** Somewhere that isn't on the group's route, asked for in a DM, is a trip of one's own. */
function startsOwnTrip(said: Said[], turn: Turn): boolean {
  const g = new Grounding(turn);
  const route = placesOf(turn.view.brief);
  const dated = said.some(
    (each) =>
      ["dates", "length", "period", "weekend"].includes(each.type) ||
      (each.type === "go" && each.nights),
  );
  return said.some((each) => {
    if (each.type === "suggest") return true;
    if (each.type !== "go" || each.also || each.instead || each.insteadOf) return false;
    const place = findPlace(each.place, g);
    return (
      dated || !route.some((stop) => place && (stop.name === place.name || liesWithin(stop, place)))
    );
  });
}

/** The message is heard again, now that we know which trip it is about. */
function settleOn({ number }: SaidOf<"switch-trip">, turn: Turn): void {
  const { unplaced } = turn.chat;
  const trip = turn.person.groupTrips[(number ?? 0) - 1];
  turn.chat = { ...turn.chat, speaksAbout: trip?.id, unplaced: undefined };
  if (trip && unplaced)
    turn.effects.push({
      type: "post",
      to: turn.chat.id,
      event: { ...unplaced, id: turn.newId(), about: trip.id },
    });
}

function screen(request: Request, turn: Turn): Request {
  const { event, chat, person } = turn;
  if (!turn.aside) return request;
  const answer = request.said.find((said) => said.type === "switch-trip");
  if (chat.unplaced && answer) {
    settleOn(answer, turn);
    return { said: [], edits: [] };
  }
  if (event.type !== "message") return request;
  if (event.about) {
    turn.chat = { ...chat, speaksAbout: event.text && chat.currentTrip ? undefined : turn.trip.id };
    return event.text ? request : { said: [{ type: "private", words: "" }], edits: [] };
  }
  if (startsOwnTrip(request.said, turn)) {
    turn.beginTrip();
    return request;
  }
  // With a trip of their own, a link from the group lasts for one message.
  if (chat.currentTrip) turn.chat = { ...chat, speaksAbout: undefined };
  const known = chat.speaksAbout || chat.currentTrip || person.groupTrips.length < 2;
  const general = (said: Said): boolean =>
    NEEDS_NO_TRIP.has(said.type) ||
    (said.type === "show" && ["help", "memory"].includes(said.what));
  if (known || request.said.every(general)) return request;

  turn.sensitive = true;
  turn.chat = { ...turn.chat, unplaced: event };
  const answers = person.groupTrips.map(({ title }, index) => ({
    label: title,
    said: [{ type: "switch-trip" as const, words: "", number: index + 1 }],
  }));
  ask(turn, {
    text: "Which trip is that about?",
    asked: "choice",
    answers: answers.slice(-8),
    version: null,
  });
  return { said: [], edits: [] };
}

function share(said: SaidOf<"share-trip">, turn: Turn): void {
  const { speaker, person } = turn;
  if (!turn.inGroup || !speaker) {
    turn.say("Add me to the group, and say “share my trip here” there.");
    return;
  }
  const named = person.ownTrips.filter(({ title }) => said.name && refersTo(said.name, title));
  const trip = named.at(-1) ?? person.ownTrips.at(-1);
  if (!trip || (named.length === 0 && person.ownTrips.length > 1)) {
    turn.say(
      trip
        ? "Which of your trips? Name it, like “share my Italy trip here”."
        : "You have no trip of your own to share. Start one in a direct message with me.",
    );
    return;
  }
  const event: ChatEvent = {
    type: "shared",
    id: turn.newId(),
    tripId: trip.id,
    from: speaker,
    editors: said.editors ?? [],
    thread: turn.thread,
  };
  turn.effects.push({ type: "post", to: turn.chat.id, event });
  turn.savePerson({ ownTrips: person.ownTrips.filter((each) => each !== trip) });
}

/** The same trip, not a copy. What was said and undone before it came here stays behind. */
function adopt(event: SharedEvent, turn: Turn): void {
  if (turn.trip.inGroup || turn.trip.roles.organiser !== event.from.id) return;
  for (const candidate of turn.trip.candidates)
    turn.change = closing(turn.change, candidate, "replaced", turn.actor);
  turn.update(turn.chat.members.reduce(withGuestLinked, turn.trip));
  const editors = resolvePeople(event.editors, new Grounding(turn));
  const { trip, chat } = turn;
  turn.update({
    home: chat.id,
    inGroup: true,
    sharedAtTurn: turn.number,
    undoable: [],
    roles: { ...trip.roles, editors: editors.map(({ id }) => id) },
  });
  turn.note("shared the trip here");
  turn.chat = {
    ...chat,
    currentTrip: trip.id,
    question: null,
    trips: [...chat.trips, { id: trip.id, title: titleOf(trip) }],
  };
  const helpers =
    editors.length > 0
      ? `${listOf(editors.map(({ name }) => name))} can confirm changes too, and anyone`
      : "Anyone";
  turn.say(`${event.from.name} has shared ${titleOf(trip)}. ${helpers} can look and suggest.`);
  if (trip.plan) turn.show(overviewLines(trip.brief, trip.plan));
}

function explainUnlinked(_said: Said, turn: Turn): void {
  if (turn.chat.unlinked && turn.isNewTrip)
    turn.sayAfterEcho("For a group's trip, say hello to me there, and then ask me here again.");
}

export const access: Skill = {
  screen,
  last: { "share-trip": share },
  shows: { plan: explainUnlinked, day: explainUnlinked, status: explainUnlinked },
  happened: (event, turn) => (event.type === "shared" ? adopt(event, turn) : undefined),
  afterwards: async (turn) => {
    await admitMembers(turn);
    const ownTrips =
      !turn.inGroup &&
      !turn.trip.inGroup &&
      turn.trip !== turn.before &&
      listing(turn.person.ownTrips, turn);
    if (ownTrips) turn.savePerson({ ownTrips });
  },
};
