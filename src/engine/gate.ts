import type { Chat } from "./chat.ts";
import type { MessageEvent } from "./events.ts";
import type { ReadContext } from "./reader.ts";
import type { Said } from "./said/index.ts";

/** In passing, these are talk among people and not requests. */
const SMALL_TALK = new Set<Said["type"]>([
  "pleasantry",
  "feedback",
  "wish",
  "why",
  "pry",
  "hearsay",
  "private",
  "visa",
  "remember",
]);
const ANSWERS = new Set<Said["type"]>(["yes", "no", "cancel", "bare", "bare-days"]);

/** Whether the bot may read the message at all. */
export function mayBeForUs(event: MessageEvent, chat: Chat): boolean {
  const earlier =
    event.edited && chat.recent.find(({ messageId }) => messageId === event.messageId);
  if (earlier && earlier.text === event.text) return false;
  if (event.addressed !== "thread") return event.addressed === "direct";
  const ours = chat.threads.includes(event.thread ?? "") || (event.underOwnPost && !chat.hushed);
  return ours === true && !event.mentions?.length;
}

/** An unmentioned line in the bot's thread counts only if it holds an edit or an answer. */
export function asksSomething(said: Said[], context: ReadContext): boolean {
  const awaited = context.question !== null || context.hasCandidate;
  return said.some(({ type }) => !SMALL_TALK.has(type) && (awaited || !ANSWERS.has(type)));
}
