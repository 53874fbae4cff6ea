import { shortHash } from "../../../hash.ts";
import { goingTravellers } from "../../../trip/brief.ts";
import { summaryOf } from "../../../trip/candidates.ts";
import { visitsOf } from "../../../trip/diff.ts";
import { capitalised, listOf } from "../../../trip/format.ts";
import { silentIn } from "../../../trip/polls.ts";
import { pollVoters } from "../../../trip/roles.ts";
import { isStale, nameOf, type Trip, titleOf } from "../../../trip/trip.ts";
import { type Line, plainText } from "../../messages.ts";
import { currentQuestions } from "../../questions.ts";
import { briefLines } from "../../replies/brief.ts";
import { deciderOf } from "../../replies/card.ts";
import { suggestionFor } from "../../replies/help.ts";
import { totalLine } from "../../replies/plan.ts";
import type { Skill } from "../../skill.ts";
import type { Turn } from "../../turn.ts";
import { isAWish } from "../on-the-trip.ts";
import { logText, shownPlan } from "../show.ts";

const MISSED_SHOWN = 10;

function openLines({ trip, chat, aside }: Turn): Line[] {
  const { poll } = trip;
  const questions = (aside ? [] : currentQuestions(chat, trip)).map(({ text, askedOf }) =>
    askedOf && trip.inGroup ? `${text} (waiting for ${nameOf(trip, askedOf)})` : text,
  );
  const candidates = trip.candidates
    .filter((each) => each.status === "ready" || isStale(each, trip))
    .map((each) => {
      const what = each.origin === "draft" ? "The draft plan" : capitalised(summaryOf(each));
      return isStale(each, trip)
        ? `${what}: out of date, so rebuild or reject it`
        : `${what}: waiting for ${deciderOf(each, trip)}`;
    });
  const silent = poll ? silentIn(poll, pollVoters(trip)).map(({ name }) => name) : [];
  const awaited =
    poll?.status === "open" && silent.length > 0
      ? listOf(silent)
      : `${nameOf(trip, trip.roles.organiser)} to lock it`;
  const open = [
    ...candidates,
    ...(poll && poll.status !== "locked"
      ? [`Poll, “${poll.question}”: waiting for ${awaited}`]
      : []),
    ...questions,
  ];
  return open.length > 0
    ? [[{ bold: "Open" }], ...open.map((text): Line => [`• ${text}`])]
    : [["Nothing is waiting for anyone."]];
}

/** What is decided, what is open, and whom it waits for. */
function statusLines(turn: Turn): Line[] {
  const { trip } = turn;
  const { brief, plan } = trip;
  return [
    ["📌 ", { bold: titleOf(trip) }],
    ...briefLines({ ...brief, requirements: brief.requirements.filter(isAWish) }),
    ...(plan ? [totalLine(brief, plan)] : []),
    [],
    ...openLines(turn),
  ];
}

function isShared({ inGroup, people, roles }: Trip): boolean {
  return inGroup && (Object.keys(people).length > 1 || roles.approver !== null);
}

function pin(lines: Line[], digest: string, turn: Turn): void {
  const tripId = turn.trip.id;
  const message = { lines, buttons: [] };
  turn.chat = { ...turn.chat, pinned: { tripId, digest } };
  turn.reply.pinnedCard = { kind: "message", key: `pin-${tripId}`, message, pin: true };
}

/** The pinned card first appears with a decision, in a turn that has no other new message. */
function keepPinned(turn: Turn): void {
  const { trip, chat, before } = turn;
  if (!turn.inGroup || chat.currentTrip !== trip.id || !isShared(trip)) return;
  const decided = turn.change.closed.some(({ how }) => how === "confirmed");
  const pinned = chat.pinned?.tripId === trip.id ? chat.pinned : undefined;
  const quiet = turn.reply.lines.length === 0 && turn.change.tasks.length === 0;
  const settled = trip === before && !turn.speaker;
  if (pinned ? settled : !(decided && quiet)) return;

  const lines = statusLines(turn);
  const digest = shortHash(plainText(lines));
  if (digest === pinned?.digest) return;
  pin(lines, digest, turn);
}

function showStatus(turn: Turn): void {
  const { trip, chat } = turn;
  if (turn.isNewTrip) turn.say(`There's no trip yet. ${suggestionFor(turn.view)}`);
  else if (turn.inGroup && isShared(trip) && chat.pinned?.tripId !== trip.id) {
    pin(statusLines(turn), "", turn);
  } else turn.show(statusLines(turn));
  if (trip.plan && turn.reply.lines.length > 0)
    turn.offer({ action: "timetable", ref: turn.ref("live"), label: "Day by day" });
}

async function showMissed(turn: Turn): Promise<void> {
  const log = await turn.log();
  const since = Math.max(
    turn.chat.lastTurnOf[turn.actor ?? ""] ?? 0,
    log.findLast(({ by }) => by === turn.actor)?.turn ?? 0,
  );
  const missed = log.filter(
    (entry) => entry.turn > since && entry.summary && entry.kind !== "proposed",
  );
  const news = missed.slice(-MISSED_SHOWN).map((entry) => logText(entry, turn.trip));
  turn.show([
    ...(news.length > 0 ? news : ["Nothing has been decided since you were last here."]),
    [],
    ...openLines(turn),
  ]);
}

function showForWhom(turn: Turn): void {
  const shown = shownPlan(turn);
  if (!shown) return;
  const { brief, plan } = shown;
  const lines = goingTravellers(brief).map(({ id, name, interests }): Line => {
    const likes = [...interests, ...(interests.length > 0 ? [] : brief.interests)].map(
      ({ value }) => value,
    );
    const theirs = visitsOf(plan).filter(({ item }) =>
      item.who ? item.who.includes(id) : item.interests?.some((each) => likes.includes(each)),
    );
    const names = theirs.slice(0, 5).map(({ item }) => item.name);
    const nothing = likes.length > 0 ? "nothing yet" : "I don't know their tastes yet";
    return [
      { bold: name },
      `${likes.length > 0 ? ` (${likes.join(", ")})` : ""}: ${listOf(names) || nothing}`,
    ];
  });
  turn.show(
    lines.length > 0
      ? lines
      : ["Tell me who's coming and what each of you likes, and I'll balance the days."],
  );
}

export const status: Skill = {
  shows: {
    plan: (_said, turn) => (isShared(turn.trip) ? turn.show(openLines(turn)) : undefined),
    status: (_said, turn) => showStatus(turn),
    missed: (_said, turn) => showMissed(turn),
    "for-whom": (_said, turn) => showForWhom(turn),
  },
  afterwards: (turn) => {
    keepPinned(turn);
    if (!turn.actor || !turn.inGroup) return;
    turn.chat = {
      ...turn.chat,
      lastTurnOf: { ...turn.chat.lastTurnOf, [turn.actor]: turn.number },
    };
  },
};
