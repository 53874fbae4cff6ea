import { signed } from "../../trip/apply/index.ts";
import { logged, withCandidate } from "../../trip/change.ts";
import { refusalOf } from "../../trip/decide.ts";
import { describeEdits } from "../../trip/describe-edits.ts";
import { candidateBy, stageRequest, viewOf } from "../../trip/stage.ts";
import { nameOf } from "../../trip/trip.ts";
import type { RevisedEvent } from "../events.ts";
import { type Line, messageOf } from "../messages.ts";
import { suggestionFor } from "../replies/help.ts";
import type { Revision } from "../revision.ts";
import type { SaidOf } from "../said/index.ts";
import type { Request, Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";
import { quoted } from "../words.ts";

const OWN_WORDS: Line = [{ italic: "That's my language model speaking. Nothing has changed." }];

/** Words said in private about a group's trip go to no model. */
function canRevise({ ports, view, actor, inGroup, trip, sensitive }: Turn): boolean {
  return Boolean(ports.canRevise && view.plan && actor && inGroup === trip.inGroup && !sensitive);
}

/** A message that is all feedback goes to the revision agent, which is too slow for the turn. */
function screen(request: Request, turn: Turn): Request {
  const { brief, plan } = turn.view;
  const types = request.said.map(({ type }) => type).filter((type) => type !== "pleasantry");
  const isFeedback = types.length > 0 && types.every((type) => type === "feedback");
  if (!isFeedback || request.edits.length > 0 || !plan || !canRevise(turn)) return request;

  const { text, today, source, thread } = turn;
  turn.reply.key = turn.newId();
  turn.say("⏳ Let me look into that…");
  turn.effects.push({
    type: "revise",
    tripId: turn.trip.id,
    request: { text, brief, plan, today, source },
    placeholder: { key: turn.reply.key, thread },
  });
  return { said: [], edits: [] };
}

function feedback({ words }: SaidOf<"feedback">, turn: Turn): void {
  if (canRevise(turn)) turn.say(`Send ${quoted(words)} on its own, and I'll look into it.`);
}

/** The edits are planned again on the trip as it now is, and wait for a yes however small. */
async function propose(
  event: RevisedEvent,
  { edits, objections }: Extract<Revision, { kind: "proposal" }>,
  turn: Turn,
): Promise<void> {
  const { source, placeholder } = event;
  const act = { ...(await turn.act()), source };
  const refusal = refusalOf(turn.trip, edits, act);
  if (refusal || !source.by)
    return turn.rewrite(event.placeholder, messageOf([refusal ?? "Nothing has changed."]));

  const summary = describeEdits(edits);
  const staged = stageRequest(turn.change, signed(edits, source), source.by, act);
  const candidate = candidateBy(staged.trip, source.by);
  if (!candidate) return;
  const preface = [`Here's my idea, ${nameOf(turn.trip, source.by)}: ${summary}.`, ...objections];
  const card = { ...placeholder, chat: turn.chat.id, preface };
  const waiting = withCandidate(staged, { ...candidate, card, needsYes: true });
  turn.change = logged(waiting, "proposed", summary, act);
}

export async function handleRevised(event: RevisedEvent, turn: Turn): Promise<void> {
  const { revision, source } = event;
  if (revision.kind === "proposal") return propose(event, revision, turn);
  if (revision.kind === "answer")
    return turn.rewrite(event.placeholder, messageOf([revision.text, OWN_WORDS]));
  const cause = revision.cause ?? "I couldn't work that one out";
  const suggestion = suggestionFor(viewOf(turn.trip, source.by));
  turn.rewrite(event.placeholder, messageOf([`${cause}, so nothing has changed. ${suggestion}`]));
}

export const revising: Skill = { screen, last: { feedback } };
