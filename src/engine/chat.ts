import { z } from "zod";
import { Edit } from "../trip/edits.ts";
import { ListKind } from "../trip/lists.ts";
import { Checkout } from "../trip/orders.ts";
import { Fix } from "../trip/plan.ts";
import { Address, MessageEvent, Speaker } from "./events.ts";
import { Said } from "./said/index.ts";

const DateOrder = z.enum(["day-first", "month-first"]);

/** What choosing it means: the message again with its doubt settled, or ready edits. */
export const Answer = z.object({
  label: z.string(),
  said: z.array(Said).optional(),
  edits: z.array(Edit).optional(),
  /** The day that it stands for, so that "the 10th" or "Tuesday" chooses it. */
  date: z.string().optional(),
  /** What choosing it shows about how this chat writes dates. */
  dateOrder: DateOrder.optional(),
});
export type Answer = z.infer<typeof Answer>;

export const Question = z.object({
  id: z.string(),
  text: z.string(),
  asked: z.enum(["destination", "length", "dates", "days", "choice", "yes-no"]),
  /** Whose edit waits on it. Null: anyone may answer. */
  askedOf: z.string().nullable(),
  answers: z.array(Answer),
  /** What was in doubt, for an answer in other words to complete. */
  pending: Said.optional(),
  /** The rest of the message, which goes ahead with the answer. */
  held: z.array(Said),
  tripId: z.string().nullable(),
  /** An answer after the trip has moved on attaches to nothing. Null: it isn't about the plan. */
  version: z.number().int().nullable(),
  /** The turn that asked it. */
  turn: z.number().int().optional(),
  /** It is about a private word, so its answer is one too. */
  confiding: z.boolean().optional(),
});
export type Question = z.infer<typeof Question>;

export const Chat = z.object({
  id: z.string(),
  address: Address,
  currentTrip: z.string().nullable(),
  trips: z.array(z.object({ id: z.string(), title: z.string() })),
  /** The current trip's last turn here, counting those that changed nothing. */
  turn: z.number().int(),
  members: z.array(Speaker),
  question: Question.nullable(),
  /** Those that a newer question came on top of, oldest first. Each still waits for its person. */
  earlierQuestions: z.array(Question).optional(),
  greeted: z.boolean(),
  /** Threads that the bot has spoken in and wasn't hushed in, newest last. */
  threads: z.array(z.string()),
  hushed: z.boolean(),
  /** How this chat reads "5/6", once it has shown. */
  dateOrder: DateOrder.nullable(),
  /** A bounded window of the messages addressed to the bot. */
  recent: z.array(
    z.object({ messageId: z.string(), from: z.string(), text: z.string(), at: z.number() }),
  ),
  /** The last reply, if it only echoed the brief: a quick second message edits it. */
  lastEcho: z
    .object({ key: z.string(), to: z.string(), at: z.number(), line: z.string() })
    .nullable(),
  checkout: Checkout.optional(),
  /** The trip whose card is pinned, and a hash of what that card says. */
  pinned: z.object({ tripId: z.string(), digest: z.string() }).optional(),
  /** A hash of the last route that came with a picture. */
  pictured: z.string().optional(),
  /** By person, for "what did I miss?". */
  lastTurnOf: z.record(z.string(), z.number().int()),
  /** The two wishes in the newest disagreement, and the ways to settle it. */
  disagreement: z.object({ id: z.string(), sides: z.array(Fix), ways: z.array(Fix) }).optional(),
  /** Changes whenever the members' records need to hear of the trip again. */
  admitted: z.string().optional(),
  /** In a DM: the group's trip that it is about, and a message waiting to learn which that is. */
  speaksAbout: z.string().optional(),
  unplaced: MessageEvent.optional(),
  /** In a DM: its owner had themselves forgotten, and with that which groups they are in. */
  unlinked: z.boolean().optional(),
  /** The sight that we last described, which "it" may stand for. */
  lastSight: z.object({ name: z.string(), turn: z.number().int() }).optional(),
  /** The newest numbered list. */
  lastList: z
    .object({
      id: z.string(),
      of: ListKind,
      names: z.array(z.string()),
      turn: z.number().int(),
    })
    .nullable(),
});
export type Chat = z.infer<typeof Chat>;

export function newChat(id: string, address: Address): Chat {
  return {
    id,
    address,
    currentTrip: null,
    trips: [],
    turn: 0,
    members: [],
    lastTurnOf: {},
    question: null,
    greeted: false,
    threads: [],
    hushed: false,
    dateOrder: null,
    recent: [],
    lastEcho: null,
    lastList: null,
  };
}
