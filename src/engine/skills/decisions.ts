import { confirm, copyOf, reject, summaryOf, type Verdict } from "../../trip/candidates.ts";
import { closing } from "../../trip/change.ts";
import { LIMITS } from "../../trip/limits.ts";
import { hasASay, mayConfirm } from "../../trip/roles.ts";
import { type Candidate, isStale, nameOf, titleOf } from "../../trip/trip.ts";
import { isGroundable } from "../grounding/index.ts";
import { ask, currentQuestions, dropQuestion, openQuestion } from "../questions.ts";
import { deciderOf, NEWS_STANDS } from "../replies/card.ts";
import { detailLines } from "../replies/plan.ts";
import type { Said, SaidOf } from "../said/index.ts";
import type { Press, Request, Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";
import { refersTo } from "../words.ts";
import { planAgain } from "./planning.ts";

type Deciding = SaidOf<"yes" | "no" | "keep-copy">;
type Deed = (candidate: Candidate, turn: Turn) => void | Promise<void>;

const NOTHING_WAITS = "There's nothing waiting for a yes right now.";

function explain({ outcome }: Verdict, candidate: Candidate, turn: Turn, yes: boolean): void {
  const current = turn.trip.candidates.find(({ id }) => id === candidate.id) ?? candidate;
  const explanations = {
    stale:
      "The trip has changed since that was planned, so it's out of date. Use Rebuild to plan it again.",
    protected: "This trip is protected, so that can only be kept as a copy.",
    "not-ready":
      candidate.status === "planning"
        ? "I'm still planning that. I'll show it to you first."
        : "That can't be confirmed as it stands.",
    voted: hasASay(turn.trip, turn.actor)
      ? `Your ${yes ? "yes" : "no"} is on the card. It's waiting for ${deciderOf(current, turn.trip)}.`
      : "Only those on the trip have a vote. Say “I'm in” to join it.",
  };
  if (outcome === "voted") turn.whisper(explanations.voted);
  else if (outcome !== "decided") turn.decline(explanations[outcome]);
}

async function accept(candidate: Candidate, turn: Turn): Promise<void> {
  const first = !turn.trip.plan;
  const verdict = confirm(turn.change, candidate, await turn.act());
  turn.change = verdict.change;
  explain(verdict, candidate, turn, true);
  if (verdict.outcome !== "decided") return;
  if (first && turn.trip.plan) turn.signals.turnsToConfirm = turn.number;
  if (turn.event.type === "message")
    turn.say(first && turn.trip.plan ? "Confirmed. That's your plan! 🎉" : "Confirmed.");
}

async function refuse(candidate: Candidate, turn: Turn): Promise<void> {
  const verdict = reject(turn.change, candidate, await turn.act());
  turn.change = verdict.change;
  explain(verdict, candidate, turn, false);
  if (verdict.outcome !== "decided") return;
  dropQuestion(turn, `f${candidate.attempt}`);
  if (candidate.origin === "draft")
    turn.say("No problem. Tell me what you'd like different, and I'll plan it again.");
  else if (turn.event.type === "message") {
    turn.say(
      candidate.origin === "repair" ? `OK. ${NEWS_STANDS}` : "OK, everything stays as it was.",
    );
  }
}

async function keepCopy(candidate: Candidate, turn: Turn): Promise<void> {
  if (!candidate.plan) return turn.decline("There's no finished plan to copy yet.");
  if (turn.chat.trips.length >= LIMITS.tripsPerChat)
    return turn.decline(`A chat can hold up to ${LIMITS.tripsPerChat} trips.`);
  const copy = copyOf(turn.trip, candidate, turn.newId(), await turn.act());
  turn.effects.push({ type: "create-trip", trip: copy });
  turn.chat = {
    ...turn.chat,
    trips: [...turn.chat.trips, { id: copy.id, title: `${titleOf(copy)} (copy)` }],
  };
  const settles =
    mayConfirm(turn.trip, turn.actor) ||
    (candidate.by === turn.actor && candidate.origin === "request");
  if (settles) turn.change = closing(turn.change, candidate, "copied", turn.actor);
  turn.note(`kept a copy of ${summaryOf(candidate)}`);
  turn.say(
    `Saved as trip ${turn.chat.trips.length}, and this one is unchanged. Say “switch to trip ${turn.chat.trips.length}” to open it.`,
  );
}

function showDetails({ brief, plan }: Candidate, turn: Turn): void {
  if (plan) turn.show(detailLines(brief, plan));
}

/** A button decides only the very attempt that it was shown with. */
function onCard(deed: Deed): (press: Press, turn: Turn) => Promise<undefined> {
  return async ({ target }, turn) => {
    const candidate = turn.trip.candidates.find(({ attempt }) => attempt === target);
    if (candidate) await deed(candidate, turn);
    else turn.whisper("That one has already been decided, or replaced by a newer version.");
    return undefined;
  };
}

function isNamed(said: Deciding): boolean {
  return said.type !== "keep-copy" && Boolean(said.whose ?? said.about);
}

/** Unless they name one, words mean the speaker's own candidate or the only one. */
function candidatesMeant(said: Deciding, turn: Turn): Candidate[] {
  const { trip } = turn;
  if (said.attempt) return trip.candidates.filter(({ attempt }) => attempt === said.attempt);
  if (said.type !== "keep-copy" && isNamed(said)) {
    const { whose, about } = said;
    const isTheirs = ({ by }: Candidate, name: string): boolean =>
      name === "me" ? by === turn.actor : refersTo(name, nameOf(trip, by));
    return trip.candidates.filter(
      (each) => (!whose || isTheirs(each, whose)) && (!about || refersTo(about, summaryOf(each))),
    );
  }
  const current = trip.candidates.filter((each) => !isStale(each, trip));
  const pool = current.length > 0 ? current : trip.candidates;
  const own = pool.at(-1)?.by === turn.actor ? pool.at(-1) : undefined;
  return own ? [own] : pool;
}

/** Between several, we ask. False if there was nothing to say. */
async function inWords(said: Deciding, deed: Deed, turn: Turn): Promise<boolean> {
  const { trip } = turn;
  const meant = candidatesMeant(said, turn);
  const [first, ...others] = meant;
  if (first && others.length > 0) {
    const answers = meant.map((each) => ({
      label: `${nameOf(trip, each.by)}: ${summaryOf(each)}`,
      said: [{ ...said, attempt: each.attempt }],
    }));
    ask(turn, {
      text: "More than one suggestion is open. Which do you mean?",
      asked: "choice",
      answers,
    });
  } else if (first) await deed(first, turn);
  else if (isNamed(said)) turn.say("I can't find that suggestion. Ask “what's open?” to see them.");
  return first !== undefined || isNamed(said);
}

function notTheirs(turn: Turn): string | undefined {
  const question = currentQuestions(turn.chat, turn.trip).findLast(
    ({ id }) => !openQuestion(turn, id),
  );
  return question ? `That question is for ${nameOf(turn.trip, question.askedOf)}.` : undefined;
}

async function yes(said: SaidOf<"yes">, turn: Turn): Promise<void> {
  if (said.lukewarm && turn.trip.candidates.length > 0) {
    turn.say(
      "That doesn't sound like a firm yes, so I've left it open. Confirm it if you're happy, or tell me what would make it better.",
    );
  } else if (!(await inWords(said, accept, turn))) {
    turn.say(openQuestion(turn)?.text ?? notTheirs(turn) ?? NOTHING_WAITS);
  }
}

async function no(said: SaidOf<"no">, turn: Turn): Promise<void> {
  const question = openQuestion(turn);
  if (question?.id.startsWith("q") && turn.view.plan && !isNamed(said) && !said.attempt) {
    dropQuestion(turn);
    turn.say("OK, everything stays as it was.");
  } else if (!(await inWords(said, refuse, turn))) {
    const orUndo =
      turn.trip.undoable.length > 0 ? ", or say “undo” to take back the last change" : "";
    turn.say(notTheirs(turn) ?? `OK. Tell me what you'd like instead${orUndo}.`);
  }
}

/** Beside an edit, "no" only introduces the correction, and "ok" confirms only what is there. */
function screen(request: Request, turn: Turn): Request {
  const has = (test: (said: Said) => boolean): boolean => request.said.some(test);
  const waiting = turn.trip.candidates.some(({ status }) => status === "ready");
  const corrects = has(isGroundable) || has(({ type }) => type === "options" || type === "cheaper");
  // In "the boat on the 17th instead, do that", "that" is the new request and not the open one.
  const pointsBack = (said: Said): boolean =>
    /\bdo (that|it|this)\b/i.test(said.words) &&
    request.said
      .slice(0, request.said.indexOf(said))
      .some((each) => isGroundable(each) && each.type !== "choose");
  const idle = (said: Said): boolean =>
    (said.type === "no" && !isNamed(said) && (corrects || has(({ type }) => type === "cancel"))) ||
    (said.type === "yes" && (pointsBack(said) || (!waiting && request.said.length > 1)));
  const once = request.said.filter(
    (said, index) =>
      said.type !== "yes" || request.said.findIndex(({ type }) => type === "yes") === index,
  );
  return { ...request, said: once.filter((said) => !idle(said)) };
}

export const decisions: Skill = {
  screen,
  first: {
    yes,
    no,
    "keep-copy": async (said, turn) => {
      if (!(await inWords(said, keepCopy, turn))) turn.say("There's no open plan to copy.");
    },
  },

  presses: {
    confirm: onCard(accept),
    reject: onCard(refuse),
    details: onCard(showDetails),
    "keep-copy": onCard(keepCopy),
    rebuild: onCard(planAgain),
  },
};
