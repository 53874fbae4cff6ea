import { z } from "zod";
import { Chat, newChat } from "../engine/chat.ts";
import { Address, ChatEvent } from "../engine/events.ts";
import type { Outgoing } from "../engine/messages.ts";
import { chatScript } from "./chat-script.ts";
import { type Connection, scan } from "./connection.ts";
import { entryOf, outboxEntryOf, readEntry } from "./entries.ts";
import type { Errand } from "./errands.ts";
import { digest, type Keys } from "./keys.ts";
import { nameOfWork, type Work } from "./pending.ts";
import { compiled, decode, encode } from "./records.ts";
import { TRANSCRIPT_EVENTS } from "./retention.ts";
import { StoredOutcome } from "./trips.ts";

/** Where a turn that is cut short will find its outcome: with a trip, or right here. */
const Pin = z.union([z.object({ tripId: z.string() }), z.object({ outcome: StoredOutcome })]);
type Pin = z.infer<typeof Pin>;

const StoredChat = compiled(Chat);
const StoredEvent = compiled(ChatEvent);

const Heard = z.object({ at: z.number(), event: ChatEvent });
export type Heard = z.infer<typeof Heard>;

/** The event at the head of an inbox, as stored. It stays there until its turn is finished. */
export interface Head {
  chatId: string;
  /** Unique among all chats' events. */
  turnId: string;
  entry: string;
  records: { address: string; chat: string | null; pin: string | null };
}

interface Finish {
  /** Null leaves the chat as it was. */
  chat: Chat | null;
  outgoing: Outgoing[];
  errands: Errand[];
  heard: Heard | null;
}

const peek = chatScript<[string, string, string | null, string | null] | null>(
  ["state", "inbox", "pending"],
  `
  local entry = redis.call("LINDEX", inbox, 0)
  if entry then return { entry, unpack(redis.call("HMGET", state, "address", "chat", "pin")) } end
  redis.call("ZREM", pending, "turn-" .. chat)
`,
);

const pin = chatScript<number>(
  ["state", "inbox"],
  `
  local id, expected, record = unpack(ARGV)
  if idOf(redis.call("LINDEX", inbox, 0)) ~= id then return 0 end
  if (redis.call("HGET", state, "pin") or "") ~= expected then return 0 end
  redis.call("HSET", state, "pin", record)
  return 1
`,
);

const finish = chatScript<number>(
  ["state", "inbox", "outbox", "errands", "transcript", "pending", "timers"],
  `
  local id, now, record, heard, transcriptSeconds, messages = unpack(ARGV, 1, 6)
  if idOf(redis.call("LINDEX", inbox, 0)) ~= id then return redis.call("LLEN", inbox) end

  redis.call("LPOP", inbox)
  redis.call("HDEL", state, "pin")
  if record ~= "" then redis.call("HSET", state, "chat", record) end
  if heard ~= "" then
    redis.call("RPUSH", transcript, heard)
    redis.call("LTRIM", transcript, -${TRANSCRIPT_EVENTS}, -1)
    -- A chat that never falls quiet would otherwise keep its oldest words for ever.
    local oldest = now - transcriptSeconds * 1000
    while tonumber(idOf(redis.call("LINDEX", transcript, 0))) < oldest do
      redis.call("LPOP", transcript)
    end
    redis.call("EXPIRE", transcript, transcriptSeconds)
  end
  if messages ~= "0" then
    redis.call("RPUSH", outbox, unpack(ARGV, 7, 6 + messages))
    redis.call("ZADD", pending, "NX", now, "deliver-" .. chat)
  end
  for i = 7 + messages, #ARGV, 3 do
    local name, at, errand = unpack(ARGV, i, i + 2)
    redis.call("HSET", errands, name, errand)
    if at == "" then redis.call("ZADD", pending, now, name)
    else redis.call("ZADD", timers, at, name) end
  end

  local waiting = redis.call("LLEN", inbox)
  if waiting == 0 then redis.call("ZREM", pending, "turn-" .. chat)
  else redis.call("ZADD", pending, now, "turn-" .. chat) end
  return waiting
`,
);

function chatFrom(id: string, addressRecord: string, record: string | null): Chat {
  const address = Address.parse(decode(addressRecord));
  return record ? { ...StoredChat.parse(decode(record)), address } : newChat(id, address);
}

function entryIdOf(entry: string): string {
  return entry.slice(0, entry.indexOf(" "));
}

export function eventOf({ entry }: Head): ChatEvent {
  return StoredEvent.parse(readEntry(entry).value);
}

/** Apart from `peek`, so that a record that won't parse fails one turn and not the inbox. */
export function openHead(head: Head): { event: ChatEvent; chat: Chat; pin: Pin | null } {
  const { chatId, records } = head;
  return {
    event: eventOf(head),
    chat: chatFrom(chatId, records.address, records.chat),
    pin: records.pin ? Pin.parse(decode(records.pin)) : null,
  };
}

/** A chat's side of a turn: its inbox, its own record and its transcript. */
export class Chats {
  readonly #redis: Connection;
  readonly #keys: Keys;
  readonly #transcriptSeconds: number;

  constructor(redis: Connection, keys: Keys, transcriptSeconds: number) {
    this.#redis = redis;
    this.#keys = keys;
    this.#transcriptSeconds = transcriptSeconds;
  }

  async load(id: string): Promise<Chat | null> {
    const [address, chat] = await this.#redis.hmget(
      this.#keys.chat(id, "state"),
      "address",
      "chat",
    );
    return address ? chatFrom(id, address, chat ?? null) : null;
  }

  async peek(chatId: string): Promise<Head | null> {
    const found = await peek(this.#redis, this.#keys, chatId);
    if (!found) return null;
    const [entry, address, chat, pin] = found;
    const turnId = digest(chatId, entryIdOf(entry));
    return { chatId, turnId, entry, records: { address, chat, pin } };
  }

  /** False where another worker has pinned or finished the turn since `head` was read. */
  async pin({ chatId, entry, records }: Head, to: Pin): Promise<boolean> {
    const args = [entryIdOf(entry), records.pin ?? "", encode(to)];
    return (await pin(this.#redis, this.#keys, chatId, args)) === 1;
  }

  /**
   * Saves the chat, fills its outbox, notes its errands and removes the event: all or nothing,
   * and only once. Returns the work that is now waiting.
   */
  async finish(head: Head, { chat, outgoing, errands, heard }: Finish): Promise<Work[]> {
    const { chatId, turnId } = head;
    const record = chat ? encode(chat) : "";
    const started = errands.map((errand, index): [Work, Errand] => {
      const at = errand.type === "timer" ? errand.at : undefined;
      const kind = errand.type === "revise" ? "plan" : errand.type;
      return [{ kind, chat: chatId, errand: digest(turnId, index), at }, errand];
    });
    const now = Date.now();
    const waiting = await finish(this.#redis, this.#keys, chatId, [
      entryIdOf(head.entry),
      now,
      record === head.records.chat ? "" : record,
      heard && this.#transcriptSeconds > 0 ? entryOf(`${now}`, heard) : "",
      this.#transcriptSeconds,
      outgoing.length,
      ...outgoing.map((each, index) => outboxEntryOf(`${turnId}.${index}`, each)),
      ...started.flatMap(([work, errand]) => [nameOfWork(work), work.at ?? "", encode(errand)]),
    ]);

    const next = started.map(([work]) => work);
    if (outgoing.length > 0) next.unshift({ kind: "deliver", chat: chatId });
    if (waiting > 0) next.push({ kind: "turn", chat: chatId });
    return next;
  }

  /** What was said to the bot, oldest first. */
  async transcript(id: string): Promise<Heard[]> {
    const records = await this.#redis.lrange(this.#keys.chat(id, "transcript"), 0, -1);
    return records.map((record) => Heard.parse(readEntry(record).value));
  }

  async *withTranscripts(): AsyncGenerator<string> {
    for await (const key of scan(this.#redis, this.#keys.anyChat("transcript"))) {
      yield this.#keys.chatIdIn(key);
    }
  }

  /** Removes every message that is kept word for word. */
  async eraseWords(id: string): Promise<void> {
    await this.#redis.del(this.#keys.chat(id, "transcript"), this.#keys.chat(id, "parked"));
  }
}
