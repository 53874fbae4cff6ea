import { z } from "zod";
import { Address } from "../engine/events.ts";
import type { Outgoing } from "../engine/messages.ts";
import { chatScript } from "./chat-script.ts";
import { type Connection, script } from "./connection.ts";
import { readEntry } from "./entries.ts";
import type { Keys } from "./keys.ts";
import { decode, encode } from "./records.ts";
import { RETENTION } from "./retention.ts";

export const LEASE_MS = 5000;

/** Loose, because an adapter may keep more in it. */
const Receipt = z.looseObject({ parts: z.array(z.string()), files: z.array(z.string()) });
type Receipt = z.infer<typeof Receipt>;

/** The oldest unsent message of a chat. */
export interface Letter {
  chatId: string;
  id: string;
  key: string;
  entry: string;
  address: Address;
  outgoing: Outgoing;
  receipt: Receipt | null;
  /** How often sending it has failed. */
  failures: number;
}

/** Only a message has a key, and can be edited. */
const RECORD_LUA = `
  if key ~= "" and receipt ~= "" then
    redis.call("HSET", receipts, key, receipt)
    redis.call("EXPIRE", receipts, ${RETENTION.receipts})
  end
`;

const next = chatScript<[string, string, string | null, string | null] | null>(
  ["state", "outbox", "lease", "receipts", "pending"],
  `
  local owner, now, sentId, receipt = unpack(ARGV)
  if idOf(redis.call("LINDEX", outbox, 0)) == sentId then
    local key = keyOf(redis.call("LPOP", outbox))
    redis.call("HDEL", state, "failures")
    ${RECORD_LUA}
  end
  local holder = redis.call("GET", lease)
  if holder and holder ~= owner then return nil end

  local entry = redis.call("LINDEX", outbox, 0)
  if not entry then
    redis.call("DEL", lease)
    redis.call("ZREM", pending, "deliver-" .. chat)
    return nil
  end
  redis.call("SET", lease, owner, "PX", ${LEASE_MS})
  redis.call("ZADD", pending, now, "deliver-" .. chat)
  local address, failures = unpack(redis.call("HMGET", state, "address", "failures"))
  return { entry, address, failures, redis.call("HGET", receipts, keyOf(entry)) }
`,
);

const renew = script<null>(`
  if redis.call("GET", KEYS[1]) == ARGV[1] then redis.call("PEXPIRE", KEYS[1], ${LEASE_MS}) end
`);

const pause = chatScript<null>(
  ["state", "lease", "pending"],
  `
  local owner, now, ms, failures = unpack(ARGV)
  if redis.call("GET", lease) ~= owner then return end
  redis.call("SET", lease, "paused", "PX", ms)
  redis.call("HSET", state, "failures", failures)
  redis.call("ZADD", pending, now + ms, "deliver-" .. chat)
`,
);

const record = chatScript<null>(["receipts"], `local key, receipt = unpack(ARGV) ${RECORD_LUA}`);

/** Each chat's replies leave in order, through whoever holds its lease. */
export class Outbox {
  readonly #redis: Connection;
  readonly #keys: Keys;

  constructor(redis: Connection, keys: Keys) {
    this.#redis = redis;
    this.#keys = keys;
  }

  /**
   * Removes the letter that is done with, keeps its last receipt, and leases the next. Null where
   * there is none, or another owner has the lease.
   */
  async next(chatId: string, owner: string, done?: Letter, last?: object): Promise<Letter | null> {
    const args = [owner, Date.now(), done?.id ?? "", last ? encode(last) : ""];
    const found = await next(this.#redis, this.#keys, chatId, args);
    if (!found) return null;
    const [entry, address, failures, receipt] = found;
    const { id, key, value } = readEntry(entry);
    return {
      chatId,
      id,
      key,
      entry,
      address: Address.parse(decode(address)),
      outgoing: value as Outgoing,
      receipt: receipt ? Receipt.parse(decode(receipt)) : null,
      failures: Number(failures),
    };
  }

  async renew(chatId: string, owner: string): Promise<void> {
    await renew(this.#redis, [this.#keys.chat(chatId, "lease")], [owner]);
  }

  /** Gives up the lease, and keeps everyone from this outbox for a while. */
  async pause({ chatId, failures }: Letter, owner: string, ms: number): Promise<void> {
    const args = [owner, Date.now(), Math.max(1, Math.ceil(ms)), failures];
    await pause(this.#redis, this.#keys, chatId, args);
  }

  async record({ chatId, key }: Letter, receipt: object): Promise<void> {
    await record(this.#redis, this.#keys, chatId, [key, encode(receipt)]);
  }
}
