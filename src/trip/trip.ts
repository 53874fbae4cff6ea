import { z } from "zod";
import { distinct } from "../collections.ts";
import { Booking, Brief, EMPTY_BRIEF } from "./brief.ts";
import { ClockTime, IsoDate } from "./calendar.ts";
import { Edit } from "./edits.ts";
import { Provenance } from "./fact.ts";
import { formatMonth, listOf } from "./format.ts";
import { Ledger } from "./ledger.ts";
import { Conflict, Plan, Scope } from "./plan.ts";
import { Poll } from "./polls.ts";

/** An edit and who made it, so that Rebuild can replay it under the same name. */
export const SignedEdit = z.object({ edit: Edit, source: Provenance });
export type SignedEdit = z.infer<typeof SignedEdit>;

/** In place of a person's id, on what was asked for with no name. */
export const NOBODY = "";

export const Candidate = z.object({
  id: z.string(),
  by: z.string(),
  /** A draft is the first plan; a repair follows news that the live plan can't meet. */
  origin: z.enum(["draft", "request", "repair"]),
  scope: Scope,
  edits: z.array(SignedEdit),
  baseVersion: z.number().int(),
  /** Only this attempt's result may land, and only its buttons may decide. */
  attempt: z.string(),
  status: z.enum(["planning", "ready", "impossible", "failed"]),
  /** How many of `edits` come from an earlier attempt that proved impossible. */
  carried: z.number().int(),
  /** It waits for a yes however small it is, as a model's suggestion does. */
  needsYes: z.boolean().optional(),
  /** It came with a yes, as in "do it, but by train". */
  agreed: z.boolean().optional(),
  brief: Brief,
  plan: Plan.nullable(),
  /** Until a draft has a plan of its own: the last one's, which people are still talking about. */
  buildsOn: Plan.optional(),
  conflict: Conflict.nullable(),
  votes: z.record(z.string(), z.boolean()),
  /** The message that shows it, and what that message says before the plan. */
  card: z.object({
    chat: z.string(),
    key: z.string(),
    thread: z.string().optional(),
    preface: z.array(z.string()),
    /** The rest of the turn's buttons, such as a question's. */
    buttons: z
      .array(z.object({ action: z.string(), ref: z.string(), label: z.string() }))
      .optional(),
    /** An open point that this card raises, for the first and only time. */
    raises: z.string().optional(),
  }),
});
export type Candidate = z.infer<typeof Candidate>;

export const Roles = z.object({
  /** Null after the organiser has left: whoever next decides takes over. */
  organiser: z.string().nullable(),
  /** Signs off on spending. */
  approver: z.string().nullable(),
  editors: z.array(z.string()),
  rule: z.enum(["organiser", "majority", "unanimous"]),
  /** How long a vote stays open. */
  voteHours: z.number(),
});
export type Roles = z.infer<typeof Roles>;

export const Trip = z.object({
  id: z.string(),
  /** Rises when the shared brief or the live plan changes. */
  version: z.number().int(),
  turn: z.number().int(),
  /** The chat that it belongs to. */
  home: z.string(),
  inGroup: z.boolean(),
  protected: z.boolean(),
  /** Names, by id, of everyone who has had a part in it. */
  people: z.record(z.string(), z.string()),
  roles: Roles,
  brief: Brief,
  plan: Plan.nullable(),
  /** Undecided, oldest first. */
  candidates: z.array(Candidate),
  /** The changes that Undo can take back, oldest first, each with the version before it. */
  undoable: z.array(
    z.object({
      version: z.number().int(),
      by: z.string().nullable(),
      message: z.string().nullable(),
      summary: z.string(),
      /** A booking told to us since, which Undo leaves alone. */
      bookingSince: z.string().optional(),
      /** Or one taken off the trip since. */
      removedSince: Booking.optional(),
    }),
  ),
  /** Open questions and assumptions that have been raised, and so won't be again. */
  raised: z.array(z.string()),
  /** People who have left the chat, and so no longer vote. */
  departed: z.array(z.string()),
  /** For a trip begun in a DM: the group sees its log from this turn on. */
  sharedAtTurn: z.number().int(),
  /** The newest poll. */
  poll: Poll.nullable(),
  ledger: Ledger.nullable(),
  morningNote: z.object({ time: ClockTime, lastSent: IsoDate.nullable() }).nullable(),
});
export type Trip = z.infer<typeof Trip>;

export const Snapshot = z.object({
  version: z.number().int(),
  brief: Brief,
  plan: Plan.nullable(),
});
export type Snapshot = z.infer<typeof Snapshot>;

export function newTrip(
  id: string,
  home: string,
  inGroup: boolean,
  organiser: string | null,
): Trip {
  return {
    id,
    version: 0,
    turn: 0,
    home,
    inGroup,
    protected: false,
    people: {},
    roles: { organiser, approver: null, editors: [], rule: "organiser", voteHours: 48 },
    brief: EMPTY_BRIEF,
    plan: null,
    candidates: [],
    undoable: [],
    raised: [],
    departed: [],
    sharedAtTurn: 0,
    poll: null,
    ledger: null,
    morningNote: null,
  };
}

export function isStale(candidate: Candidate, trip: Trip): boolean {
  return candidate.baseVersion !== trip.version;
}

export function nameOf(trip: Trip, id: string | null): string {
  if (id === null) return "the planner";
  const traveller = trip.brief.travellers.find((each) => each.id === id);
  return trip.people[id] ?? traveller?.name ?? trip.ledger?.names[id] ?? "someone";
}

/** "Lisbon & Porto, May 2027". */
export function titleOf(trip: Trip): string {
  const { stops, start, window } = trip.brief;
  const places = distinct(stops.map((stop) => stop.within?.name ?? stop.place.value.name));
  const named = places.length > 3 ? `${places[0]} and more` : listOf(places, "&");
  const date = start?.value ?? window?.value.from;
  const when = date ? `, ${formatMonth(date)}` : "";
  return `${named || "New trip"}${when}`;
}
