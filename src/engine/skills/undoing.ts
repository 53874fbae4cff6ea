import { summaryOf, withdrawLast } from "../../trip/candidates.ts";
import { mayConfirm } from "../../trip/roles.ts";
import { candidateBy, draftOf } from "../../trip/stage.ts";
import { nameOf } from "../../trip/trip.ts";
import { undo } from "../../trip/undo.ts";
import { ask, dropQuestion, openQuestion } from "../questions.ts";
import { changeLines } from "../replies/changes.ts";
import type { Said } from "../said/index.ts";
import type { Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";

/** A booking changes only in as many words, so after one we ask what "undo" means. */
function askAboutBooking(turn: Turn): boolean {
  const { undoable, brief } = turn.trip;
  const last = undoable.at(-1);
  const booking = brief.bookings.findLast(
    ({ value }) => !last || value.id === last.bookingSince,
  )?.value;
  const removed = last?.removedSince;
  const about = booking
    ? {
        noted: `a booking (${booking.name})`,
        label: "Remove that booking",
        edit: { type: "cancel-booking", id: booking.id, name: booking.name } as const,
      }
    : removed && {
        noted: `that ${removed.name} is off`,
        label: "Put that booking back",
        edit: { type: "add-booking", booking: removed } as const,
      };
  if (!about) return false;
  const said: Said[] = [{ type: "undo", words: "", pastBookings: true }];
  ask(turn, {
    text: `The last thing I noted was ${about.noted}, and Undo leaves bookings alone. Which do you mean?`,
    asked: "choice",
    answers: [
      ...(last ? [{ label: `Undo: ${last.summary}`, said }] : []),
      { label: about.label, edits: [about.edit] },
    ],
  });
  return true;
}

async function undoLast(turn: Turn): Promise<void> {
  const { trip, actor } = turn;
  const last = trip.undoable.at(-1);
  const snapshot = last && (await turn.ports.archive.snapshot(trip.id, last.version));
  if (!last || !snapshot) return turn.decline("There's nothing to undo.");
  if (trip.protected) return turn.decline("This trip is protected, so I've left it as it is.");
  if (last.by !== actor && !mayConfirm(trip, actor)) {
    return turn.decline(
      `That change was ${nameOf(trip, last.by)}'s, so it's for them or the organiser to undo.`,
    );
  }
  const { approver } = trip.roles;
  const spends =
    (snapshot.plan?.total ?? 0) > (trip.plan?.total ?? 0) ||
    snapshot.brief.budget?.turn !== trip.brief.budget?.turn;
  if (approver && approver !== actor && spends) {
    return turn.decline(
      `That would change the spending, so it's for ${nameOf(trip, approver)} to undo.`,
    );
  }
  turn.change = undo(turn.change, snapshot, await turn.act());
  turn.say(`↩️ Undone: ${last.summary}.`);
  if (trip.plan && snapshot.plan) turn.say(...changeLines(trip.plan, snapshot.plan));
}

/** What hasn't been applied yet is simply withdrawn. */
async function withdraw(turn: Turn, anyDraft = false): Promise<boolean> {
  const own = candidateBy(turn.trip, turn.actor);
  const question = openQuestion(turn);
  const draft = turn.trip.candidates.find(
    ({ origin, status }) => origin === "draft" && (status === "planning" || anyDraft),
  );
  const open = own?.origin === "request" && own.baseVersion === turn.trip.version ? own : draft;
  // "That" is whichever came last: the question, or the request.
  const overtaken = (open?.edits.at(-1)?.source.turn ?? 0) > (question?.turn ?? turn.number);
  const blocking = question?.id.startsWith("q") && question.askedOf !== null && !overtaken;
  if (!blocking && !open) return false;
  if (question) dropQuestion(turn);
  if (open && !blocking) turn.change = withdrawLast(turn.change, open, await turn.act());
  const left = open && !blocking && candidateBy(turn.trip, turn.actor);
  turn.say(
    left
      ? `OK, forget that. Still open: ${summaryOf(left)}.`
      : "OK, forget that. Nothing has changed.",
  );
  return true;
}

async function takeBack(turn: Turn, pastBookings = false): Promise<void> {
  if (pastBookings || !((await withdraw(turn)) || askAboutBooking(turn))) await undoLast(turn);
}

export const undoing: Skill = {
  first: {
    undo: ({ pastBookings }, turn) => takeBack(turn, pastBookings),
    // "Scratch that" reaches back only to the turn before it.
    cancel: async (_said, turn) => {
      const { trip } = turn;
      const justChanged = trip.turn === turn.number - 1 && trip.undoable.at(-1)?.by === turn.actor;
      // Taking back a trip's only message would lose it all, so there "that" is its draft.
      const onlyTheDraft = trip.undoable.length === 1 && draftOf(trip) !== undefined;
      if (justChanged && trip.undoable.at(-1)?.message && !onlyTheDraft) await takeBack(turn);
      else if (!(await withdraw(turn, onlyTheDraft)))
        turn.say("Nothing is in progress. Say “undo” to take back the last change.");
    },
  },
  presses: {
    undo: async ({ target }, turn) => {
      const isLast = turn.trip.undoable.at(-1)?.version === Number(target) - 1;
      if (isLast) await undoLast(turn);
      else
        turn.whisper(
          "That isn't the latest change any more. Say “undo” to take changes back one by one.",
        );
      return undefined;
    },
  },
};
