import { dayOfMonth } from "../../../trip/calendar.ts";
import type { Edit } from "../../../trip/edits.ts";
import { formatDay } from "../../../trip/format.ts";
import {
  leaderOf,
  type Poll,
  type PollOption,
  silentIn,
  type Vote,
  withVote,
} from "../../../trip/polls.ts";
import { mayConfirm, organises, pollVoters } from "../../../trip/roles.ts";
import { nameOf } from "../../../trip/trip.ts";
import type { TimerEvent } from "../../events.ts";
import { isGuest } from "../../members.ts";
import type { Span } from "../../messages.ts";
import { lockButtons, pollCard, recommendation, VOTE_ACTIONS } from "../../replies/poll.ts";
import type { Said, SaidOf } from "../../said/index.ts";
import type { Press, Request, Skill } from "../../skill.ts";
import type { Turn } from "../../turn.ts";
import { refersTo } from "../../words.ts";
import { startPoll } from "./new-poll.ts";

const DECIDING = /\b(book|take|go with|confirm)\b/i;

function cast(poll: Poll | null, options: number[], vote: Vote, turn: Turn): boolean {
  if (poll?.status !== "open") turn.decline("That poll isn't open.");
  else if (!turn.actor) turn.decline("An anonymous message can't vote. Tap the buttons instead.");
  else if (options.length === 0)
    turn.decline("I can't tell which option that is. Tap it on the poll.");
  else {
    const voted = withVote(poll, turn.actor, options, vote);
    if (JSON.stringify(voted) !== JSON.stringify(poll)) turn.update({ poll: voted });
    return true;
  }
  return false;
}

type Choice = Pick<SaidOf<"vote">, "option" | "name" | "date">;

function namesOne({ option, name, date }: Choice): boolean {
  return Boolean(option ?? name ?? date);
}

/** A vote that names no option is for them all. A day may be an option's first or its last. */
function isMeant(said: Choice, { label, date }: PollOption, index: number): boolean {
  if (said.option) return index === said.option - 1;
  if (said.name) return refersTo(said.name, label);
  if (!said.date) return true;
  const { day } = said.date;
  return (date !== undefined && dayOfMonth(date) === day) || label.includes(`–${day} `);
}

function optionsMeant(said: Choice, poll: Poll | null): number[] {
  return (poll?.options ?? []).flatMap((each, index) => (isMeant(said, each, index) ? index : []));
}

function voteInWords(said: SaidOf<"vote">, turn: Turn): void {
  const { poll } = turn.trip;
  const isThanked = turn.effects.some(
    (effect) => effect.type === "send" && effect.outgoing.kind === "whisper",
  );
  if (cast(poll, optionsMeant(said, poll), said.answer, turn) && !isThanked)
    turn.whisper("Got it, your answer is on the poll.");
}

function tap(vote: Vote, index: number, target: string, turn: Turn): undefined {
  const poll = turn.trip.poll?.id === target ? turn.trip.poll : null;
  cast(poll, poll?.options[index] ? [index] : [], vote, turn);
}

/** Settles the poll, and returns what that option asks for. */
function lock(poll: Poll | null, index: number | null, turn: Turn): Edit[] {
  const { trip, actor } = turn;
  const option = poll?.options[index ?? -1];
  if (!poll || poll.status === "locked") turn.decline("That poll has already been settled.");
  else if (!mayConfirm(trip, actor) && !organises(trip, actor))
    turn.decline(`Only ${nameOf(trip, trip.roles.organiser)} can lock it in.`);
  else if (!option || index === null) turn.decline("Which option? Say “lock” and its number.");
  else {
    turn.update({ poll: { ...poll, status: "locked", locked: { option: index, by: actor } } });
    turn.note(`locked ${option.label}, after a poll`);
    return option.edits;
  }
  return [];
}

function lockByPress({ target }: Press, turn: Turn): Request | undefined {
  const [id, index] = target.split("-");
  const edits = lock(turn.trip.poll?.id === id ? turn.trip.poll : null, Number(index), turn);
  return edits.length > 0 ? { said: [], edits } : undefined;
}

function lockInWords(said: Choice, turn: Turn): Edit[] {
  const { poll } = turn.trip;
  const [first = null, ...others] = optionsMeant(said, poll);
  const named = others.length === 0 ? first : null;
  return lock(poll, namesOne(said) ? named : poll && leaderOf(poll, pollVoters(turn.trip)), turn);
}

/** While a list is being polled, picking from it is a vote, unless it is said as a decision. */
function asVote(said: Said, { trip: { poll }, chat, text }: Turn): Said {
  const isPolled =
    poll?.status === "open" &&
    chat.lastList?.names.every((name, index) => name === poll.options[index]?.label);
  if (!isPolled || !text || DECIDING.test(text)) return said;
  const vote = { type: "vote", words: said.words, answer: "yes" } as const;
  if (said.type === "bare" && said.number) return { ...vote, option: said.number };
  if (said.type !== "choose" || said.asking || !namesOne(said)) return said;
  return {
    ...vote,
    name: said.name,
    option: said.option === -1 ? poll.options.length : said.option,
  };
}

function screen(request: Request, turn: Turn): Request {
  const said = request.said.map((each) => asVote(each, turn));
  // In "not the first, the others are fine", what is said of them all gives way to the exception.
  const general = said.filter((each) => each.type === "vote" && !namesOne(each));
  const locking = said.find((each) => each.type === "lock-poll");
  return {
    said: [...general, ...said.filter((each) => !general.includes(each))],
    edits: [...request.edits, ...(locking ? lockInWords(locking, turn) : [])],
  };
}

function close(poll: Poll, turn: Turn): void {
  turn.update({ poll: { ...poll, status: "closed" } });
  if (turn.chat.hushed) return;
  turn.say(`The poll has closed. ${recommendation(poll, pollVoters(turn.trip))}`);
  turn.offer(...lockButtons(poll, turn.trip));
}

function closeEarly(_said: SaidOf<"close-poll">, turn: Turn): void {
  const { poll, roles } = turn.trip;
  if (poll?.status !== "open") turn.say("There's no open poll.");
  else if (poll.by !== turn.actor && !organises(turn.trip, turn.actor))
    turn.say(`That's for ${nameOf(turn.trip, poll.by ?? roles.organiser)} to close.`);
  else close(poll, turn);
}

function nudge(poll: Poll, turn: Turn): void {
  const silent = silentIn(poll, pollVoters(turn.trip));
  if (silent.length === 0 || turn.chat.hushed) return;
  const names = silent.flatMap(({ id, name }, index): Span[] => [
    index ? ", " : "",
    isGuest(id) ? name : { mention: id, name },
  ]);
  turn.say([
    ...names,
    `: the poll (“${poll.question}”) closes on ${formatDay(poll.closesOn)}, and it's missing your answer.`,
  ]);
}

function whileOpen(
  deed: (poll: Poll, turn: Turn) => void,
): (timer: TimerEvent, turn: Turn) => void {
  return ({ ref }, turn) => {
    const { poll } = turn.trip;
    if (poll?.id === ref && poll.status === "open") deed(poll, turn);
  };
}

/** One message, edited in place. What else its first turn had to say goes above it. */
function keepCardCurrent(turn: Turn): void {
  const { poll } = turn.trip;
  if (!poll || turn.inGroup !== turn.trip.inGroup) return;
  const regrouped =
    poll.status === "open" && turn.trip.brief.travellers !== turn.before.brief.travellers;
  if (poll === turn.before.poll && !regrouped) return;
  const card = pollCard(poll, turn.trip);
  if (poll.id === turn.before.poll?.id) {
    turn.rewrite({ key: poll.id, thread: poll.thread }, card);
    return;
  }
  turn.show(card.lines);
  turn.offer(...card.buttons);
  turn.reply.key = poll.id;
}

function tapped(vote: Vote): (press: Press, turn: Turn) => undefined {
  return ({ action, target }, turn) =>
    tap(vote, Number(action.split("-").at(-1)) - 1, target, turn);
}

export const polls: Skill = {
  screen,
  last: { poll: startPoll, vote: voteInWords, "close-poll": closeEarly },
  presses: {
    lock: lockByPress,
    [VOTE_ACTIONS["if-need-be"]]: tapped("if-need-be"),
    [VOTE_ACTIONS.no]: tapped("no"),
  },
  options: { p: async (index, target, turn) => tap("yes", index, target, turn) },
  timers: { "poll-nudge": whileOpen(nudge), "poll-deadline": whileOpen(close) },
  afterwards: keepCardCurrent,
};
