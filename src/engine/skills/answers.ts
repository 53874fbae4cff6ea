import { withCandidate } from "../../trip/change.ts";
import { mayConfirm } from "../../trip/roles.ts";
import { candidateBy } from "../../trip/stage.ts";
import { isStale, nameOf } from "../../trip/trip.ts";
import { currentQuestions, dropQuestion, openQuestion, takeAnswer } from "../questions.ts";
import type { Request, Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";

const EXPIRED = "That question is no longer open, so nothing has changed.";

async function answerQuestion(
  index: number,
  target: string,
  turn: Turn,
): Promise<Request | undefined> {
  const question = openQuestion(turn, target);
  const answer = question?.answers[index];
  if (question && answer) return takeAnswer(turn, question, answer);
  const theirs = currentQuestions(turn.chat, turn.trip).find(({ id }) => id === target);
  turn.whisper(
    theirs && !question ? `That question is for ${nameOf(turn.trip, theirs.askedOf)}.` : EXPIRED,
  );
  return undefined;
}

async function takeFix(index: number, target: string, turn: Turn): Promise<Request | undefined> {
  const { trip, actor } = turn;
  const candidate = trip.candidates.find(({ attempt }) => `f${attempt}` === target);
  const fix = candidate && !isStale(candidate, trip) ? candidate.conflict?.fixes[index] : undefined;
  if (!candidate || !fix) {
    turn.whisper(EXPIRED);
    return undefined;
  }
  if (candidate.by !== actor && !mayConfirm(trip, actor)) {
    turn.whisper(`That's for ${nameOf(trip, candidate.by)} or the organiser to answer.`);
    return undefined;
  }
  dropQuestion(turn, target);
  // Whoever mends someone else's request takes it over, so that the fix folds into it.
  if (actor && candidate.by !== actor && !candidateBy(trip, actor)) {
    turn.change = withCandidate(turn.change, { ...candidate, by: actor });
  }
  return { said: [], edits: fix.edits };
}

/** The buttons under a question, and under a request that proved impossible. */
export const answers: Skill = { options: { q: answerQuestion, f: takeFix } };
