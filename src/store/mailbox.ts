import type { Address, ChatEvent } from "../engine/events.ts";
import type { Outgoing } from "../engine/messages.ts";
import { chatScript } from "./chat-script.ts";
import type { Connection } from "./connection.ts";
import { entryOf, outboxEntryOf } from "./entries.ts";
import { digest, firstChatId, type Keys } from "./keys.ts";
import type { Work } from "./pending.ts";
import { encode } from "./records.ts";
import { RETENTION } from "./retention.ts";

/** How many events a chat may send in a minute, and what it is told, once, beyond that. */
export interface Allowance {
  perMinute: number;
  refusal: Outgoing;
}

const put = chatScript<[status: "alias" | "unknown" | "turn" | "deliver", alias?: string]>(
  ["state", "inbox", "seen", "outbox", "pending"],
  `
  local address, kind, id, entry, now, perMinute, refusal = unpack(ARGV)
  local alias, known, minute, count =
    unpack(redis.call("HMGET", state, "alias", "address", "minute", "count"))
  if alias then return { "alias", alias } end
  if not known then
    if address == "" then return { "unknown" } end
    redis.call("HSET", state, "address", address)
  end

  if redis.call("ZADD", seen, "NX", now, id) == 0 then return { kind } end
  redis.call("ZREMRANGEBYSCORE", seen, "-inf", now - ${RETENTION.eventIds * 1000})
  redis.call("EXPIRE", seen, ${RETENTION.eventIds})

  if perMinute then
    local thisMinute = math.floor(now / 60000)
    count = tonumber(minute) == thisMinute and count + 1 or 1
    redis.call("HSET", state, "minute", thisMinute, "count", count)
    if count > perMinute + 1 then return { "deliver" } end
    if count > perMinute + 0 then kind, entry = "deliver", refusal end
  end
  -- A refusal goes ahead of every waiting reply but the one that may be on its way.
  local sending = entry == refusal and redis.call("LINDEX", outbox, 0)
  if sending then redis.call("LINSERT", outbox, "AFTER", sending, entry)
  else redis.call("RPUSH", kind == "turn" and inbox or outbox, entry) end
  redis.call("ZADD", pending, "NX", now, kind .. "-" .. chat)
  return { kind }
`,
);

/** The way into any chat's inbox and outbox. What has the same id goes in once. */
export class Mailbox {
  readonly #redis: Connection;
  readonly #keys: Keys;

  constructor(redis: Connection, keys: Keys) {
    this.#redis = redis;
    this.#keys = keys;
  }

  /** Returns the work to wake, for a duplicate too: the first wake-up may have been lost. */
  post(to: string | Address, event: ChatEvent, allowance?: Allowance): Promise<Work | null> {
    const id = digest(event.id);
    const limit = allowance ? [allowance.perMinute, outboxEntryOf(id, allowance.refusal)] : [];
    return this.#put(to, ["turn", id, entryOf(id, event), Date.now(), ...limit]);
  }

  send(to: string | Address, id: string, outgoing: Outgoing): Promise<Work | null> {
    return this.#put(to, ["deliver", id, outboxEntryOf(id, outgoing), Date.now()]);
  }

  async chatIdAt(address: Address): Promise<string> {
    const id = firstChatId(address);
    return (await this.#redis.hget(this.#keys.chat(id, "state"), "alias")) ?? id;
  }

  /** The chat keeps its id, its trips and its queues, and both addresses now lead to it. */
  async move(from: Address, to: Address): Promise<void> {
    const id = await this.chatIdAt(from);
    const newcomer = firstChatId(to);
    if (newcomer !== id) await this.#redis.hset(this.#keys.chat(newcomer, "state"), "alias", id);
    await this.#redis.hset(this.#keys.chat(id, "state"), "address", encode(to));
  }

  async #put(to: string | Address, args: (string | number)[]): Promise<Work | null> {
    const [chat, address] = typeof to === "string" ? [to, ""] : [firstChatId(to), encode(to)];
    const [status, alias = ""] = await put(this.#redis, this.#keys, chat, [address, ...args]);
    if (status === "alias") return this.#put(alias, args);
    return status === "unknown" ? null : { kind: status, chat };
  }
}
