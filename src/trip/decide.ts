import { applyEdits, signed, unsigned } from "./apply/index.ts";
import type { Brief } from "./brief.ts";
import { type Act, advanced, type Change, logged, withTrip } from "./change.ts";
import { describeEdits } from "./describe-edits.ts";
import type { Edit } from "./edits.ts";
import type { Provenance } from "./fact.ts";
import { fillsAGap, isBudgetEdit, isNews, mayCancelBooking, mayConfirm } from "./roles.ts";
import { candidateBy, draftOf, stageDraft, stageRepair, stageRequest, viewOf } from "./stage.ts";
import { NOBODY, nameOf, type SignedEdit, type Trip } from "./trip.ts";
import { faultIn } from "./validate.ts";

type Decision = Change | { refused: string };

interface Sorted {
  /** These change the brief at once. */
  recorded: Edit[];
  /** These become a candidate. */
  proposed: Edit[];
}

/** With `asNews`, the requirements of someone who may confirm are recorded without a candidate. */
export function sortEdits(trip: Trip, edits: Edit[], by: string | null, asNews = false): Sorted {
  const news = edits.filter((edit) => isNews(trip, edit, by));
  const rest = edits.filter((edit) => !news.includes(edit) && !isBudgetEdit(edit));
  const direct = trip.plan
    ? asNews && mayConfirm(trip, by) && rest.every(({ type }) => type === "require")
    : mayConfirm(trip, by) || rest.every((edit) => fillsAGap(edit, trip.brief, by));
  const recorded = edits.filter((edit) => news.includes(edit) || (direct && rest.includes(edit)));
  return { recorded, proposed: edits.filter((edit) => !recorded.includes(edit)) };
}

export function refusalOf(trip: Trip, edits: Edit[], act: Pick<Act, "source">): string | null {
  const { by } = act.source;
  for (const edit of edits) {
    if (edit.type !== "cancel-booking" || mayCancelBooking(trip, edit.id, by)) continue;
    const holder = trip.brief.bookings.find(({ value }) => value.id === edit.id)?.value.holder;
    return `That booking is ${nameOf(trip, holder ?? null)}'s, so only they or the organiser can change it.`;
  }
  const next = applyEdits(viewOf(trip, by).brief, signed(edits, act.source));
  if (trip.plan && next.stops.length === 0) {
    return "That would leave nowhere to go. Where would you like to go instead?";
  }
  return faultIn(next);
}

/** Whether the trip already says just this, so that saying it again needs no new version. */
export function changesNothing(trip: Trip, edits: Edit[], source: Provenance): boolean {
  const valuesOf = (brief: Brief): string =>
    JSON.stringify(brief, (key, value) =>
      ["by", "turn", "message", "authority"].includes(key) ? undefined : value,
    );
  const same = (brief: Brief): boolean =>
    valuesOf(applyEdits(brief, signed(edits, source))) === valuesOf(brief);
  const wantsAPlan =
    edits.some(({ type }) => type === "redo-days") || (!trip.plan && !draftOf(trip)?.plan);
  const own = candidateBy(trip, source.by);
  return (
    !wantsAPlan && [trip, own ?? trip, draftOf(trip) ?? trip].every(({ brief }) => same(brief))
  );
}

function isBookingEdit({ type }: Edit): boolean {
  return type === "add-booking" || type === "cancel-booking";
}

/** Changes the brief at once, and leaves the live plan as it is. */
export function record(change: Change, edits: SignedEdit[], act: Act): Change {
  const { brief, plan, undoable } = change.trip;
  const plain = unsigned(edits);
  const summary = describeEdits(plain);
  const { by, message } = act.source;
  const undo = plain.every(isBookingEdit) ? null : { by, message, summary };
  const moved = advanced(change, { brief: applyEdits(brief, edits), plan }, undo);
  const next = logged(moved, "stated", summary, act);

  const booked = plain.findLast((edit) => edit.type === "add-booking");
  const cancelled = plain.findLast((edit) => edit.type === "cancel-booking");
  const removedSince = brief.bookings.find(({ value }) => value.id === cancelled?.id)?.value;
  const last = undoable.at(-1);
  if (undo || !last) return next;
  const marked = { ...last, bookingSince: booked?.booking.id, removedSince };
  return withTrip(next, { undoable: [...undoable.slice(0, -1), marked] });
}

/** What one person's edits do to the trip: recorded, staged as a candidate, or refused. */
export function decide(change: Change, edits: Edit[], act: Act, asNews = false): Decision {
  const { source } = act;
  const by = source.by ?? NOBODY;
  const refused = refusalOf(change.trip, edits, act);
  if (refused) return { refused };

  const { recorded, proposed } = sortEdits(change.trip, edits, source.by, asNews);
  let next = change;
  if (recorded.length > 0) {
    const facts = signed(recorded, source);
    next = record(next, facts, act);
    const draftAct = { ...act, inPlace: act.inPlace || proposed.length > 0 };
    if (!next.trip.plan) next = act.unfinished ? next : stageDraft(next, facts, draftAct);
    else if (proposed.length === 0) next = stageRepair(next, by, act);
  }
  if (proposed.length === 0) return next;
  next = stageRequest(next, signed(proposed, source), by, act);
  return logged(next, "proposed", describeEdits(proposed), act);
}
