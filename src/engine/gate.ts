import type { Chat } from "./chat.ts";
import type { MessageEvent } from "./events.ts";
import type { ReadContext, Reading } from "./reader.ts";
import type { Said } from "./said/index.ts";
import { refersTo } from "./words.ts";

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
const OF_A_TRIP =
  /\b(us|our|everyone|everybody|split|trip|offsite|flights?|trains?|ferry|hotel|hostel|airbnb|flat|apartment|villa|rooms?|deposit|tickets?|tour)\b/i;

/** Whether the bot may read the message at all. */
export function mayBeForUs(event: MessageEvent, chat: Chat): boolean {
  const earlier =
    event.edited && chat.recent.find(({ messageId }) => messageId === event.messageId);
  if (earlier && earlier.text === event.text) return false;
  if (event.addressed !== "thread") return event.addressed === "direct";
  const ours = chat.threads.includes(event.thread ?? "") || (event.underOwnPost && !chat.hushed);
  return ours === true && !event.mentions?.length;
}

function isAboutTheTrip(text: string, { unread }: Reading, context: ReadContext): boolean {
  const isNamed = [...context.stops, ...context.sights].some((name) => refersTo(name, text));
  const isOnTheRoad = context.underWay && unread.length === 0 && !/\bfor my\b/i.test(text);
  return isNamed || isOnTheRoad || OF_A_TRIP.test(text);
}

/** People book, pay and run late in the rest of their lives too. */
function mayBeOwnNews(said: Said, text: string): boolean {
  if (said.type === "appointment") return /\b(i|my)\b/i.test(text);
  if (said.type === "booked") return said.kind === "activity";
  if (said.type === "paid") return !(said.among ?? said.except ?? said.parts ?? said.corrects);
  return said.type === "delayed" || said.type === "raining";
}

/** An unmentioned line in the bot's thread counts only if it holds an edit or an answer. */
export function asksSomething(text: string, reading: Reading, context: ReadContext): boolean {
  const awaited = context.question !== null || context.hasCandidate;
  return reading.said.some(
    (said) =>
      !SMALL_TALK.has(said.type) &&
      (awaited || !ANSWERS.has(said.type)) &&
      (!mayBeOwnNews(said, text) || isAboutTheTrip(text, reading, context)),
  );
}
