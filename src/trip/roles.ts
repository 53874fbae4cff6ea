import { distinct } from "../collections.ts";
import { type Brief, goingTravellers, headcountOf } from "./brief.ts";
import { subjectOf } from "./constraints.ts";
import type { Edit, EditOf } from "./edits.ts";
import { type Fact, wasSaid } from "./fact.ts";
import { electorateOf, type Voter } from "./polls.ts";
import type { Candidate, Trip } from "./trip.ts";

export function organises(trip: Trip, person: string | null): boolean {
  return person !== null && (trip.roles.organiser ?? person) === person;
}

/** Whether this person's word alone changes the plan. */
export function mayConfirm(trip: Trip, person: string | null): boolean {
  const { rule, editors, approver } = trip.roles;
  if (!person) return false;
  if (rule !== "organiser")
    return votesNeeded(trip) === 1 && voters(trip).every((voter) => voter === person);
  return organises(trip, person) || editors.includes(person) || approver === person;
}

function holdsBudget(trip: Trip, person: string | null): boolean {
  return trip.roles.approver ? trip.roles.approver === person : mayConfirm(trip, person);
}

export function hasDroppedOut({ brief }: Trip, person: string | null): boolean {
  return brief.travellers.some(({ id, attendance }) => id === person && attendance.value === "out");
}

/**
 * Everyone whose yes counts in a vote: the organiser and the travellers who are in the chat.
 * Until the whole party has names, anyone who takes part may be one of them.
 */
export function voters(trip: Trip): string[] {
  const { brief, people, roles } = trip;
  const going = goingTravellers(brief);
  const members = going.filter(({ id, host }) => !host || id in people).map(({ id }) => id);
  const isComplete = going.length >= Math.max(2, headcountOf(brief));
  const undeclared = Object.keys(people).filter((id) => !brief.travellers.some((t) => t.id === id));
  const everyone = [roles.organiser ?? [], members, isComplete ? [] : undeclared].flat();
  return distinct(everyone).filter((id) => !trip.departed.includes(id) && !hasDroppedOut(trip, id));
}

/** Where a vote decides, a bystander's press counts for nothing. */
export function hasASay(trip: Trip, person: string | null): boolean {
  const { rule, approver } = trip.roles;
  return rule === "organiser" || [approver, ...voters(trip)].some((id) => id && id === person);
}

/** How many yeses carry a vote. A party's unnamed members count, since silence is not consent. */
export function votesNeeded(trip: Trip): number {
  const guests = goingTravellers(trip.brief).filter(({ host }) => host).length;
  // Friends who have only been named may yet turn up, so nobody is a majority on their own.
  const fewest = trip.inGroup && guests > 0 ? 2 : 1;
  const unnamed = (trip.brief.partySize?.value ?? 0) - guests;
  const electorate = Math.max(fewest, voters(trip).length, unnamed);
  return trip.roles.rule === "unanimous" ? electorate : Math.floor(electorate / 2) + 1;
}

/** Whether it commits money: a first plan, a dearer one, other beds or another budget. */
export function needsApprover(trip: Trip, candidate: Candidate): boolean {
  if (!trip.roles.approver) return false;
  const beds = (plan: Candidate["plan"]): string =>
    plan?.days.map((day) => day.lodging?.name).join() ?? "";
  return (
    candidate.edits.some(({ edit }) => isBudgetEdit(edit)) ||
    (candidate.plan?.total ?? 0) > (trip.plan?.total ?? 0) ||
    beds(candidate.plan) !== beds(trip.plan)
  );
}

export function isBudgetEdit(edit: Edit): boolean {
  return edit.type === "set-budget" || edit.type === "clear-budget";
}

export function mayCancelBooking(trip: Trip, bookingId: string, person: string | null): boolean {
  const booking = trip.brief.bookings.find(({ value }) => value.id === bookingId);
  return !booking || booking.value.holder === person || organises(trip, person);
}

function speaksFor(trip: Trip, edit: EditOf<"update-traveller">, person: string | null): boolean {
  const known = trip.brief.travellers.find(({ id }) => id === edit.traveller.id);
  const { id, host } = known ?? edit.traveller;
  if (id === person || host === person || organises(trip, person)) return true;
  // Anyone may pass on what we don't know about someone, but not take them off the trip.
  const { type: _type, traveller: _traveller, interests: _interests, attendance, ...rest } = edit;
  const overwrites = Object.keys(rest).some((field) => known && field in known);
  const reattends = attendance && attendance !== (known?.attendance.value ?? "in");
  return !overwrites && !reattends;
}

/** News about the world is recorded at once, from whoever is in a position to tell it. */
export function isNews(trip: Trip, edit: Edit, person: string | null): boolean {
  if (isBudgetEdit(edit)) return holdsBudget(trip, person);
  if (edit.type === "add-booking") return mayCancelBooking(trip, edit.booking.id, person);
  if (edit.type === "cancel-booking") return mayCancelBooking(trip, edit.id, person);
  if (edit.type !== "update-traveller") return false;
  return speaksFor(trip, edit, person) && !(trip.plan && edit.interests);
}

function factsReplacedBy(edit: Edit, brief: Brief): (Fact<unknown> | null)[] {
  const stops = brief.stops.map((stop) => stop.place);
  switch (edit.type) {
    case "add-stop":
      return stops.some(({ value }) => value.name === edit.place.name) ? [] : stops;
    case "drop-stop":
    case "swap-stop":
    case "clear-stops":
      return stops;
    case "set-stop-nights":
      return brief.stops.filter((s) => s.place.value.name === edit.place).map((s) => s.nights);
    case "order-stops":
      return [brief.ordered];
    case "set-origin":
      return [brief.origin];
    case "set-transport":
      return [brief.transport];
    case "set-dates": {
      const span = edit.start && edit.end ? brief.nights : null;
      const fields = (["start", "end", "nights"] as const).filter((field) => field in edit);
      return [span, ...fields.map((field) => brief[field])];
    }
    case "set-window":
    case "avoid-month":
      return [brief.window, brief.start];
    case "set-currency":
      return [brief.currency];
    case "set-party":
      return [brief.partySize];
    case "set-pace":
      return [brief.pace];
    case "require":
    case "lift":
      return brief.requirements.filter((f) => subjectOf(f.value.rule) === subjectOf(edit.rule));
    default:
      return [];
  }
}

/** Before there is a plan, anyone may fill an empty field or correct their own words. */
export function fillsAGap(edit: Edit, brief: Brief, person: string | null): boolean {
  if (isBudgetEdit(edit) || ["update-traveller", "cancel-booking"].includes(edit.type))
    return false;
  return factsReplacedBy(edit, brief).every((fact) => !wasSaid(fact) || fact.by === person);
}

/** Guests count in a poll, since it asks who can come and not who agrees. */
export function pollVoters({ brief, people, roles, departed }: Trip): Voter[] {
  return electorateOf(brief, people, roles.organiser).filter(({ id }) => !departed.includes(id));
}
