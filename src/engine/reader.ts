import type { ListKind } from "../trip/lists.ts";
import type { Question } from "./chat.ts";
import type { Said } from "./said/index.ts";

/** What the open question asks for, so that "4" or "London" can be read as its answer. */
export type Asked = Question["asked"];

/** All that a reader may know of the conversation. It never holds a private fact. */
export interface ReadContext {
  chatId: string;
  today: string;
  speaker: string;
  /** Whose words these are, if the message was forwarded: "I" then means them. */
  forwardedFrom: string | null;
  /** Names of the chat's members and the trip's travellers. */
  people: string[];
  stops: string[];
  hasDates: boolean;
  hasPlan: boolean;
  hasCandidate: boolean;
  hasPoll: boolean;
  /** Today falls within the trip or after it. */
  underWay: boolean;
  /** Names of the activities in the plan. */
  sights: string[];
  /** The options of a poll that hasn't been locked. */
  pollOptions?: string[];
  /** What each open proposal asks for. */
  proposals?: string[];
  /** What each expense was for. */
  expenses?: string[];
  /** Titles of the chat's other trips. */
  otherTrips?: string[];
  /** A DM about a group's trip. */
  aside?: boolean;
  /** The newest numbered list. */
  list: { of: ListKind; names: string[] } | null;
  question: { asked: Asked; text: string; options: string[] } | null;
  /** The brief, in a few lines. */
  brief: string[];
  /** The last few turns, oldest first. */
  recent: { from: string; text: string }[];
}

export interface Reading {
  said: Said[];
  /** Stretches of the message that may matter and weren't understood. */
  unread: string[];
  /** For the traveller, where the model failed and the rules read the message instead. */
  fallback?: string;
  /** What a model alone heard and may not act on: each waits for the speaker's press. */
  doubted?: Said[];
  /** Some of `said` rests on a model's word alone, so no change to the plan confirms itself. */
  inferred?: boolean;
}

export interface Reader {
  read(text: string, context: ReadContext): Promise<Reading>;
}
