import { upserted } from "../collections.ts";
import { unchanged, withCandidate } from "../trip/change.ts";
import { type Candidate, isStale, titleOf } from "../trip/trip.ts";
import { type Message, plainText } from "./messages.ts";
import type { Effect, Outcome } from "./outcome.ts";
import { questionsIn, withQuestions } from "./questions.ts";
import { cardOf, closedCardOf } from "./replies/card.ts";
import type { Turn } from "./turn.ts";

// Friends type in bursts: a correction this soon shares the reply to the message that it corrects.
const BURST_MS = 4000;
const PREFACE_LINES = 12;
const THREADS_KEPT = 50;

function onCard({ card }: Candidate, shown: Message, turn: Turn, editOnly?: boolean): Effect {
  const files = turn.reply.cardFiles.get(card.key);
  const message = { ...shown, ...(files && { files }) };
  const outgoing = {
    kind: "message",
    key: card.key,
    message,
    thread: card.thread,
    editOnly,
  } as const;
  return { type: "send", outgoing, ...(card.chat !== turn.chat.id && { to: card.chat }) };
}

/**
 * A turn has one new message. A short reply heads the card of the candidate that it led to, and
 * beside a long one that candidate takes over the card of the one that it replaces.
 */
function foldReplyIntoCard(turn: Turn): void {
  const { lines, buttons, files } = turn.reply;
  const staged = turn.staged.at(-1);
  if (!staged || lines.length === 0 || staged.card.chat !== turn.chat.id) return;

  const earlier = turn.before.candidates.find(
    ({ id, card }) => id === staged.id && card.chat === turn.chat.id,
  );
  const asksBesideADraft = buttons.length > 0 && earlier?.origin === "draft" && earlier.plan;
  if (files.length > 0 || turn.reply.key || lines.length > PREFACE_LINES || asksBesideADraft) {
    const { key, thread } = (earlier ?? staged).card;
    turn.change = withCandidate(turn.change, { ...staged, card: { ...staged.card, key, thread } });
    return;
  }
  const said = lines.splice(0).map((line) => plainText([line]));
  const preface = [...staged.card.preface, ...said].slice(-PREFACE_LINES);
  const card = { ...staged.card, preface, ...(buttons.length > 0 && { buttons }) };
  turn.change = withCandidate(turn.change, { ...staged, card });
}

/** Every card shows its candidate as it now is. */
function cardUpdates(turn: Turn): Effect[] {
  const { before, trip } = turn;
  const keysOf = (candidates: Candidate[]): string[] => candidates.map(({ card }) => card.key);
  const closed = new Map(turn.change.closed.map((each) => [each.candidate.card.key, each]));
  const gone = [...closed]
    .filter(
      ([key]) => keysOf(before.candidates).includes(key) && !keysOf(trip.candidates).includes(key),
    )
    .map(([, each]) =>
      onCard(each.candidate, closedCardOf(each, trip), turn, each.how === "replaced"),
    );
  const changed = trip.candidates.filter(
    (candidate) =>
      !before.candidates.includes(candidate) ||
      isStale(candidate, before) !== isStale(candidate, trip) ||
      before.protected !== trip.protected,
  );
  return [...gone, ...changed.map((each) => onCard(each, cardOf(each, trip), turn))];
}

function replyOf(turn: Turn, asked: boolean): Effect[] {
  const { actor, now, reply } = turn;
  const { lines, buttons, files } = reply;
  if (lines.length + files.length === 0) return [];
  const onlyEchoes = reply.echoes && !reply.key && actor !== null;
  const last = turn.chat.lastEcho;
  const inBurst = last?.to === actor && now > last.at && now - last.at <= BURST_MS;
  const continued = onlyEchoes && inBurst ? last : null;
  const key = continued?.key ?? reply.key ?? turn.newId();
  const line = plainText(lines.slice(0, 1));
  turn.chat = { ...turn.chat, lastEcho: onlyEchoes ? { key, to: actor, at: now, line } : null };

  const message = {
    lines: continued ? [[continued.line], ...lines] : lines,
    buttons,
    ...(files.length > 0 && { files }),
  };
  const outgoing = {
    kind: "message",
    key,
    message,
    thread: turn.thread,
    awaitsReply: asked,
  } as const;
  return [{ type: "send", outgoing }];
}

/** The chat lists the trips that it has had, and listens in the threads that it has spoken in. */
function settleChat(turn: Turn, wrote: boolean, spoke: boolean): void {
  const { chat, trip, thread } = turn;
  const listed = chat.trips.some(({ id }) => id === trip.id);
  const entry = { id: trip.id, title: titleOf(trip) };
  const begun = wrote && turn.isNewTrip;

  const questions = questionsIn(chat).filter(
    ({ tripId, version }) => tripId !== trip.id || (version ?? trip.version) === trip.version,
  );
  const joins = spoke && thread !== undefined && !chat.threads.includes(thread);
  turn.chat = {
    ...withQuestions(chat, questions),
    ...(begun && { currentTrip: trip.id }),
    ...((begun || chat.currentTrip === trip.id) && { turn: turn.number }),
    trips: begun || listed ? upserted(chat.trips, entry) : chat.trips,
    threads: joins ? [...chat.threads, thread].slice(-THREADS_KEPT) : chat.threads,
  };
}

/** Whether anything has happened to the trip that is worth storing. */
function hasChanged(turn: Turn): boolean {
  return turn.trip !== turn.before || turn.lists.length > 0 || turn.change.log.length > 0;
}

/** Turns all that happened into what must be stored and sent. */
export function finish(turn: Turn, asked: boolean, mustWrite: boolean): Outcome {
  if (turn.aside) turn.change = unchanged(turn.before);
  foldReplyIntoCard(turn);
  const pinned: Effect[] = turn.reply.pinnedCard
    ? [{ type: "send", outgoing: turn.reply.pinnedCard }]
    : [];
  const messages = [...cardUpdates(turn), ...replyOf(turn, asked), ...pinned];
  const wrote = mustWrite || hasChanged(turn);
  settleChat(turn, wrote, messages.length > 0);

  const { trip, log, snapshots, tasks } = turn.change;
  const planning = tasks.map((task): Effect => ({ type: "plan", tripId: trip.id, ...task }));
  return {
    chat: turn.chat,
    write: wrote
      ? { trip: { ...trip, turn: turn.number }, log, snapshots, lists: turn.lists }
      : null,
    effects: [...turn.effects, ...messages, ...planning],
    signals: turn.signals,
    sensitive: turn.sensitive,
  };
}
