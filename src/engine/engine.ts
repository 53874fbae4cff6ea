import { shortHash } from "../hash.ts";
import { unchanged } from "../trip/change.ts";
import { LIMITS } from "../trip/limits.ts";
import type { Chat } from "./chat.ts";
import { contextOf } from "./context.ts";
import { type ChatEvent, speakerOf } from "./events.ts";
import { finish } from "./finish.ts";
import { asksSomething, mayBeForUs } from "./gate.ts";
import { withGuestLinked, withMembers, withPerson } from "./members.ts";
import { handleMessage } from "./message.ts";
import { messageOf, type Outgoing } from "./messages.ts";
import type { Engine, Outcome, TurnState } from "./outcome.ts";
import type { Person } from "./person.ts";
import type { Ports } from "./ports.ts";
import { handlePress } from "./press.ts";
import { questionsIn } from "./questions.ts";
import type { Reading } from "./reader.ts";
import type { Interceptor, Listening } from "./skill.ts";
import { handleRevised } from "./skills/feedback.ts";
import { hooks } from "./skills/index.ts";
import { handlePlanned } from "./skills/landing.ts";
import { admitMembers } from "./skills/private/access.ts";
import { Turn } from "./turn.ts";

/** A button or link names its trip, which counts only if this chat may see that trip. */
function tripFor(event: ChatEvent, chat: Chat, person: Person | null): string | null {
  if ("tripId" in event) return event.tripId;
  const groupTrips = chat.address.kind === "dm" ? (person?.groupTrips ?? []) : [];
  const ref = event.type === "press" ? event.ref : event.type === "message" ? event.about : "";
  const wanted = ref ? ref.split(".")[0] : chat.speaksAbout;
  const named = [...chat.trips, ...groupTrips].find(({ id }) => id === wanted);
  return named?.id ?? chat.currentTrip ?? groupTrips.at(-1)?.id ?? null;
}

function interceptorOf(event: ChatEvent, listening: Listening): Interceptor | undefined {
  if (event.type !== "message") return undefined;
  return hooks("intercept").flatMap((intercept) => intercept(event, listening) ?? [])[0];
}

async function read(event: ChatEvent, state: TurnState, ports: Ports): Promise<Reading | null> {
  if (event.type !== "message" || !mayBeForUs(event, state.chat)) return null;
  if (interceptorOf(event, state)) return { said: [], unread: [] };
  if (!event.text.trim() || event.text.length > LIMITS.messageCharacters) {
    return event.addressed === "direct" ? { said: [], unread: [] } : null;
  }
  const context = contextOf(event, state);
  const rules = ports.rules ?? ports.reader;
  if (event.addressed === "thread") {
    const reading = await rules.read(event.text, context);
    return asksSomething(event.text, reading, context) ? reading : null;
  }
  const aboutAGroup = state.chat.address.kind === "dm" && state.trip?.inGroup;
  return (aboutAGroup ? rules : ports.reader).read(event.text, context);
}

async function dispatch(turn: Turn, reading: Reading | null): Promise<void> {
  const { event } = turn;
  const interceptor = interceptorOf(event, turn);
  if (interceptor) {
    turn.sensitive = true;
    await interceptor(turn);
  } else if (event.type === "message" && reading) await handleMessage(event, reading, turn);
  if (event.type === "press") await handlePress(event, turn);
  if (event.type === "planned") await handlePlanned(event, turn);
  if (event.type === "revised") await handleRevised(event, turn);
  if (event.type === "timer") {
    for (const timers of hooks("timers")) await timers[event.name]?.(event, turn);
  }
  for (const happened of hooks("happened")) await happened(event, turn);
  for (const afterwards of hooks("afterwards")) await afterwards(turn);
  turn.endEcho();
}

async function takeTurn(
  event: ChatEvent,
  state: TurnState,
  reading: Reading | null,
  ports: Ports,
): Promise<Outcome> {
  const heardOf = event.type === "message" ? (event.mentions ?? []) : [];
  const speaker = speakerOf(event);
  const chat = withMembers(state.chat, speaker ? [speaker, ...heardOf] : []);
  const chatter = event.type === "message" && !reading;
  if (chatter && (chat === state.chat || !state.trip))
    return { chat, write: null, effects: [], signals: {} };

  const turn = new Turn(event, { ...state, chat }, ports);
  // A word in private leaves no trace in the group's trip, not even the speaker's name.
  if (speaker && turn.inGroup === turn.trip.inGroup) {
    const linked = [speaker, ...heardOf].reduce(withGuestLinked, turn.before);
    turn.before = chatter ? linked : withPerson(linked, speaker);
    turn.change = unchanged(turn.before);
  }
  const met = state.trip !== null && turn.before !== state.trip;
  if (chatter) {
    // A new face is noted, and nothing else happens.
    turn.number -= 1;
    await admitMembers(turn);
  } else await dispatch(turn, reading);
  const asked = turn.chat.question !== null && !questionsIn(chat).includes(turn.chat.question);
  return finish(turn, asked, met && !turn.isNewTrip);
}

function apologise(event: ChatEvent): Outgoing | null {
  const addressed = event.type === "message" && event.addressed === "direct";
  if (event.type !== "press" && !addressed) return null;
  const message = messageOf([
    `Sorry ${event.from.name}, something went wrong on my side and I couldn't do that. Nothing has changed. Could you try it in other words?`,
  ]);
  const { thread } = event;
  return event.type === "press"
    ? { kind: "whisper", person: event.from.id, message, pressToken: event.token, thread }
    : { kind: "message", key: shortHash(`${event.id} apology`), message, thread };
}

export function createEngine(ports: Ports): Engine {
  return {
    tripFor,
    read: (event, state) => read(event, state, ports),
    turn: (event, state, reading) => takeTurn(event, state, reading, ports),
    apologise,
  };
}
