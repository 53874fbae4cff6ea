import { dayOfMonth } from "../../../trip/calendar.ts";
import { formatDay } from "../../../trip/format.ts";
import { type Poll, type PollOption, silentIn, type Vote, withVote } from "../../../trip/polls.ts";
import { mayConfirm, organises, pollVoters } from "../../../trip/roles.ts";
import { nameOf } from "../../../trip/trip.ts";
import type { TimerEvent } from "../../events.ts";
import { isGuest } from "../../members.ts";
import type { Span } from "../../messages.ts";
import { lockButtons, pollCard, recommendation, VOTE_ACTIONS } from "../../replies/poll.ts";
import type { SaidOf } from "../../said/index.ts";
import type { Press, Request, Skill } from "../../skill.ts";
import type { Turn } from "../../turn.ts";
import { refersTo } from "../../words.ts";
import { startPoll } from "./new-poll.ts";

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

/** A vote that names no option is for them all. A day may be an option's first or its last. */
function isMeant(said: SaidOf<"vote">, { label, date }: PollOption, index: number): boolean {
  if (said.option) return index === said.option - 1;
  if (said.name) return refersTo(said.name, label);
  if (!said.date) return true;
  const { day } = said.date;
  return (date !== undefined && dayOfMonth(date) === day) || label.includes(`–${day} `);
}

function voteInWords(said: SaidOf<"vote">, turn: Turn): void {
  const { poll } = turn.trip;
  const meant = (poll?.options ?? []).flatMap((each, index) =>
    isMeant(said, each, index) ? [index] : [],
  );
  if (cast(poll, meant, said.answer, turn)) turn.whisper("Got it, your answer is on the poll.");
}

function tap(vote: Vote, index: number, target: string, turn: Turn): undefined {
  const poll = turn.trip.poll?.id === target ? turn.trip.poll : null;
  cast(poll, poll?.options[index] ? [index] : [], vote, turn);
}

function lock({ target }: Press, turn: Turn): Request | undefined {
  const { trip, actor } = turn;
  const [id, index] = target.split("-");
  const poll = trip.poll?.id === id ? trip.poll : null;
  const option = poll?.options[Number(index)];
  if (!poll || !option || poll.status === "locked")
    turn.whisper("That poll has already been settled.");
  else if (!mayConfirm(trip, actor) && !organises(trip, actor))
    turn.whisper(`Only ${nameOf(trip, trip.roles.organiser)} can lock it in.`);
  else {
    turn.update({
      poll: { ...poll, status: "locked", locked: { option: Number(index), by: actor } },
    });
    turn.note(`locked ${option.label}, after a poll`);
    return { said: [], edits: option.edits };
  }
  return undefined;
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
  last: { poll: startPoll, vote: voteInWords, "close-poll": closeEarly },
  presses: {
    lock,
    [VOTE_ACTIONS["if-need-be"]]: tapped("if-need-be"),
    [VOTE_ACTIONS.no]: tapped("no"),
  },
  options: { p: async (index, target, turn) => tap("yes", index, target, turn) },
  timers: { "poll-nudge": whileOpen(nudge), "poll-deadline": whileOpen(close) },
  afterwards: keepCardCurrent,
};
