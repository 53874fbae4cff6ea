import { rebuild } from "../../trip/candidates.ts";
import { closing, withCandidate } from "../../trip/change.ts";
import { canBePlanned, candidateBy, draftOf, stageDraft, stageRepair } from "../../trip/stage.ts";
import { type Candidate, isStale, NOBODY } from "../../trip/trip.ts";
import { overviewLines } from "../replies/plan.ts";
import type { SaidOf } from "../said/index.ts";
import type { Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";

export async function planAgain(candidate: Candidate, turn: Turn): Promise<void> {
  if (candidate.status !== "failed" && !isStale(candidate, turn.trip))
    return turn.decline("That's already up to date.");
  turn.change = rebuild(turn.change, candidate, await turn.act());
  const rebuilt = turn.trip.candidates.find(({ id }) => id === candidate.id);
  if (rebuilt)
    turn.change = withCandidate(turn.change, {
      ...rebuilt,
      card: { ...rebuilt.card, preface: candidate.card.preface },
    });
}

/** The card may have scrolled out of sight, so it comes again. */
function showAgain(open: Candidate, turn: Turn): void {
  const { chat, thread } = turn;
  const card = { ...open.card, key: turn.newId(), chat: chat.id, thread, preface: [] };
  const closed = closing(turn.change, open, "replaced", turn.actor);
  turn.change = withCandidate(closed, { ...open, card });
}

async function resume(open: Candidate, turn: Turn): Promise<void> {
  if (open.status === "planning") {
    if (turn.before.candidates.includes(open)) turn.say("I'm on it.");
  } else if (open.status === "failed" || isStale(open, turn.trip)) await planAgain(open, turn);
  else showAgain(open, turn);
}

async function plan(_said: SaidOf<"plan">, turn: Turn): Promise<void> {
  const { trip } = turn;
  const open = candidateBy(trip, turn.actor) ?? draftOf(trip);
  if (open) await resume(open, turn);
  else if (trip.plan) {
    turn.change = stageRepair(turn.change, turn.actor ?? NOBODY, await turn.act());
    const needsNoRepair = turn.trip.candidates.length === trip.candidates.length;
    if (needsNoRepair) turn.show(overviewLines(trip.brief, trip.plan));
  } else if (canBePlanned(trip.brief)) turn.change = stageDraft(turn.change, [], await turn.act());
  else turn.wantsAPlan = true;
}

/** "Plan it", at whatever stage the trip is. */
export const planning: Skill = { last: { plan } };
