import type { Chat } from "../src/engine/chat.ts";
import { type ChatEvent, speakerOf } from "../src/engine/events.ts";
import type { Outgoing } from "../src/engine/messages.ts";
import type { Outcome, TurnState } from "../src/engine/outcome.ts";
import type { Reading } from "../src/engine/reader.ts";
import { holdsSecrets } from "../src/engine/skills/booking/secrets.ts";
import { eventOf, type Head, openHead } from "../src/store/chats.ts";
import { isErrand } from "../src/store/errands.ts";
import type { Work } from "../src/store/pending.ts";
import type { LoadedTrip, StoredOutcome } from "../src/store/trips.ts";
import type { JobContext } from "./context.ts";
import { carryOutEffects, staysInChat } from "./effects.ts";
import { park, tryThreeTimes } from "./failure.ts";

/** A busy chat then goes to the back of the queue, so that it can't starve the others. */
const TURNS_IN_A_ROW = 5;
/** Each conflict means that another turn got through, so only a fault can reach this. */
const MOST_CONFLICTS = 200;

/** A turn that is decided and durable, and has only to be carried out. */
interface Decided {
  outcome: StoredOutcome;
  /** The trip that holds the outcome meanwhile. */
  heldBy: string | null;
  signals: Outcome["signals"];
}

function personIn(event: ChatEvent): string | null {
  return event.type === "left" ? event.person : (speakerOf(event)?.id ?? null);
}

async function loadState(
  { store, engine, now }: JobContext,
  event: ChatEvent,
  chat: Chat,
): Promise<{ state: TurnState; base: LoadedTrip | null }> {
  const speaker = personIn(event);
  const person = speaker ? await store.people.load(speaker) : null;
  const tripId = engine.tripFor(event, chat, person);
  const base = tripId ? await store.trips.load(tripId) : null;
  return { state: { chat, trip: base?.trip ?? null, person, now: now() }, base };
}

/** The outcome that an earlier try at this turn committed before it was cut short. */
async function earlierOutcome(
  { store }: JobContext,
  head: Head,
  { chat, pin }: ReturnType<typeof openHead>,
): Promise<Decided | null> {
  if (pin && "outcome" in pin) return { outcome: pin.outcome, heldBy: null, signals: {} };
  const heldBy = pin?.tripId ?? chat.currentTrip;
  const outcome = heldBy ? await store.trips.outcome(heldBy, head.turnId) : null;
  return outcome && { outcome, heldBy, signals: {} };
}

/** Null where another worker or another chat got there first. */
async function commit(
  { store }: JobContext,
  head: Head,
  before: Chat,
  base: LoadedTrip | null,
  { write, signals, ...outcome }: Outcome,
): Promise<Decided | null> {
  if (!write) {
    // A second try would see what these effects had changed, and decide differently.
    const reachesOut = outcome.effects.some((effect) => !staysInChat(head.chatId, effect));
    if (reachesOut && !(await store.chats.pin(head, { outcome }))) return null;
    return { outcome, heldBy: null, signals };
  }

  const tripId = write.trip.id;
  const needsPin = tripId !== before.currentTrip || head.records.pin !== null;
  if (needsPin && !(await store.chats.pin(head, { tripId }))) return null;
  const from = base?.trip.id === tripId ? base : null;
  const status = await store.trips.commit(head.turnId, from, write, outcome);
  if (status === "conflict") return null;
  if (status === "committed") return { outcome, heldBy: tripId, signals };
  const stored = await store.trips.outcome(tripId, head.turnId);
  return { outcome: stored ?? { chat: before, effects: [] }, heldBy: tripId, signals: {} };
}

/** Null where the turn has been finished by another worker meanwhile. */
async function decideTurn(context: JobContext, first: Head): Promise<Decided | null> {
  const { store, engine } = context;
  let reading: Promise<Reading | null> | undefined;
  let head: Head | null = first;
  for (let conflicts = 0; head?.turnId === first.turnId; conflicts++) {
    if (conflicts > MOST_CONFLICTS) throw new Error("The trip's commit was refused every time");
    const opened = openHead(head);
    const { event, chat } = opened;
    const [earlier, { state, base }] = await Promise.all([
      earlierOutcome(context, head, opened),
      loadState(context, event, chat),
    ]);
    if (earlier) return earlier;

    reading ??= engine.read(event, state);
    const outcome = await engine.turn(event, state, await reading);
    const decided = await commit(context, head, chat, base, outcome);
    if (decided) return decided;
    head = await store.chats.peek(first.chatId);
  }
  return null;
}

function belongsInTranscript(event: ChatEvent, { sensitive, effects }: StoredOutcome): boolean {
  if (sensitive || effects.some(({ type }) => type === "erase-person")) return false;
  if (event.type !== "message") return !("tripId" in event);
  // An unmentioned line that drew no response was talk among people, not words to the bot.
  return event.addressed === "direct" || effects.length > 0;
}

async function takeTurn(context: JobContext, head: Head): Promise<Work[]> {
  const { store, monitor, now } = context;
  const began = performance.now();
  const decided = await decideTurn(context, head);
  if (!decided) return [{ kind: "turn", chat: head.chatId }];

  const { outcome, heldBy, signals } = decided;
  await carryOutEffects(context, head, outcome);
  const event = eventOf(head);
  const own = outcome.effects.filter((effect) => staysInChat(head.chatId, effect));
  const waiting = await store.chats.finish(head, {
    chat: outcome.chat,
    outgoing: own.flatMap((effect) => (effect.type === "send" ? [effect.outgoing] : [])),
    errands: own.filter(isErrand),
    heard: belongsInTranscript(event, outcome) ? { at: now(), event } : null,
  });
  // Not worth waiting for: an outcome that is left behind expires.
  if (heldBy) store.trips.dropOutcome(heldBy, head.turnId).catch(() => {});
  monitor?.turn((performance.now() - began) / 1000, signals);
  return waiting;
}

function apologyFor({ engine }: JobContext, head: Head): Outgoing[] {
  try {
    const apology = engine.apologise(eventOf(head));
    return apology ? [apology] : [];
  } catch {
    // The event itself is unreadable, so there is nobody to tell.
    return [];
  }
}

/** A parked event is kept for days, which a card number or a passenger's details must not be. */
function mayBeParked(head: Head): boolean {
  try {
    const event = eventOf(head);
    return event.type !== "message" || !holdsSecrets(event.text);
  } catch {
    return true;
  }
}

async function giveUp(context: JobContext, head: Head, error: unknown): Promise<Work[]> {
  const { chatId: chat, entry } = head;
  if (mayBeParked(head)) await park(context, { kind: "turn", chat }, entry, error);
  else context.log.error({ chat, err: error }, "Dropped a private message that kept failing");
  const outgoing = apologyFor(context, head);
  return context.store.chats.finish(head, { chat: null, outgoing, errands: [], heard: null });
}

/** Works through a chat's inbox, in order. */
export async function processTurns(context: JobContext, work: Work): Promise<void> {
  for (let turns = 0; turns < TURNS_IN_A_ROW && !context.stopping.aborted; turns++) {
    const head = await context.store.chats.peek(work.chat);
    if (!head) return;
    const waiting = await tryThreeTimes(
      () => takeTurn(context, head),
      (error) => giveUp(context, head, error),
    );
    for (const next of waiting) if (next.kind !== "turn") context.wake(next);
    if (!waiting.some(({ kind }) => kind === "turn")) return;
  }
  context.wake(work);
}
