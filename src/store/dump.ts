import { z } from "zod";
import { scan, script } from "./connection.ts";
import type { Errand } from "./errands.ts";
import { CHAT_PARTS, TRIP_PARTS } from "./keys.ts";
import { decode } from "./records.ts";
import type { Store } from "./store.ts";

/** One key, in a form that any version of Redis or Valkey can take back. */
export const Dumped = z.object({
  /** Without the store's prefix. */
  key: z.string(),
  type: z.enum(["string", "hash", "list", "zset"]),
  /** The arguments that would write it: fields and values, entries, or scores and members. */
  values: z.array(z.string()).min(1),
  ttlMs: z.number().optional(),
});
export type Dumped = z.infer<typeof Dumped>;

/** Whether Redis would take it, so that a restore doesn't fail half way. */
export function isWritable({ type, values }: Dumped): boolean {
  if (type === "string") return values.length === 1;
  if (type === "list") return true;
  const isScore = (value: string, index: number): boolean =>
    index % 2 === 1 || (/^-?\d/.test(value) && Number.isFinite(Number(value)));
  return values.length % 2 === 0 && (type === "hash" || values.every(isScore));
}

const WRITE = { string: "SET", hash: "HSET", list: "RPUSH", zset: "ZADD" } as const;

const read = script<[key: string, type: Dumped["type"], ttlMs: number, values: string[]][]>(`
  local readers = {
    string = function(key) return { redis.call("GET", key) } end,
    hash = function(key) return redis.call("HGETALL", key) end,
    list = function(key) return redis.call("LRANGE", key, 0, -1) end,
    zset = function(key)
      local values = redis.call("ZRANGE", key, 0, -1, "WITHSCORES")
      for i = 1, #values, 2 do values[i], values[i + 1] = values[i + 1], values[i] end
      return values
    end,
  }
  local found = {}
  for _, key in ipairs(KEYS) do
    local kind = redis.call("TYPE", key).ok
    if readers[kind] then
      found[#found + 1] = { key, kind, redis.call("PTTL", key), readers[kind](key) }
    end
  end
  return found
`);

/**
 * Everything but caches, leases and queues. Each chat and each trip is read atomically, and chats
 * come first: a turn that ends in between is then known to its trip, and isn't applied again.
 */
export async function* dump({ redis, keys }: Store): AsyncGenerator<Dumped> {
  const families = [
    ["chat:*:state", CHAT_PARTS.filter((part) => part !== "lease")],
    ["trip:*:state", TRIP_PARTS],
    ["trip:*:outcome-*", null],
    ["person:*", null],
    ["value:*", null],
  ] as const;
  for (const [pattern, parts] of families) {
    for await (const found of scan(redis, `${keys.prefix}:${pattern}`)) {
      const together = parts?.map((part) => keys.beside(found, part)) ?? [found];
      for (const [key, type, ttlMs, values] of await read(redis, together, [])) {
        yield { key: key.slice(keys.prefix.length + 1), type, values, ...(ttlMs > 0 && { ttlMs }) };
      }
    }
  }
}

/** The index of pending work is shared between chats, so it is rebuilt rather than dumped. */
async function reindex({ redis, keys }: Store, key: string): Promise<void> {
  const chat = keys.chatIdIn(key);
  const pending = keys.shard(chat, "pending");
  if (key === keys.chat(chat, "inbox")) await redis.zadd(pending, 0, `turn-${chat}`);
  if (key === keys.chat(chat, "outbox")) await redis.zadd(pending, 0, `deliver-${chat}`);
  if (key !== keys.chat(chat, "errands")) return;
  for (const [name, record] of Object.entries(await redis.hgetall(key))) {
    const errand = decode(record) as Errand;
    if (errand.type === "timer") await redis.zadd(keys.shard(chat, "timers"), errand.at, name);
    else await redis.zadd(pending, 0, name);
  }
}

export async function load(
  store: Store,
  { key: name, type, values, ttlMs }: Dumped,
): Promise<void> {
  const key = `${store.keys.prefix}:${name}`;
  const writes = store.redis
    .multi()
    .del(key)
    .call(WRITE[type], [key, ...values]);
  if (ttlMs) writes.pexpire(key, ttlMs);
  const fault = (await writes.exec())?.find(([error]) => error)?.[0];
  if (fault) throw fault;
  await reindex(store, key);
}

export async function isEmpty(store: Store): Promise<boolean> {
  return (await dump(store).next()).done === true;
}
