import type { ChatEvent } from "../engine/events.ts";
import type { Effect } from "../engine/outcome.ts";
import { chatScript } from "./chat-script.ts";
import type { Connection } from "./connection.ts";
import { entryOf } from "./entries.ts";
import type { Keys } from "./keys.ts";
import { nameOfWork, type Work } from "./pending.ts";
import { decode } from "./records.ts";

/** An effect that comes back to its chat later, as an event. */
export type Errand = Extract<Effect, { type: "plan" | "revise" | "order" | "timer" }>;

export function isErrand(effect: Effect): effect is Errand {
  return ["plan", "revise", "order", "timer"].includes(effect.type);
}

const complete = chatScript<null>(
  ["inbox", "errands", "pending", "timers"],
  `
  local name, now, entry = unpack(ARGV)
  redis.call("ZREM", pending, name)
  redis.call("ZREM", timers, name)
  if redis.call("HDEL", errands, name) == 0 or not entry then return end
  redis.call("RPUSH", inbox, entry)
  redis.call("ZADD", pending, "NX", now, "turn-" .. chat)
`,
);

/** Plans and timers stay here until their event is in the inbox, so a lost job loses nothing. */
export class Errands {
  readonly #redis: Connection;
  readonly #keys: Keys;

  constructor(redis: Connection, keys: Keys) {
    this.#redis = redis;
    this.#keys = keys;
  }

  async load(work: Work): Promise<Errand | null> {
    const record = await this.#redis.hget(this.#keys.chat(work.chat, "errands"), nameOfWork(work));
    return record ? (decode(record) as Errand) : null;
  }

  /** Swaps the errand for its event, once. With null it just ends. */
  async complete(work: Work, event: ChatEvent | null): Promise<void> {
    const entry = event ? [entryOf(`${work.errand}.${Date.now()}`, event)] : [];
    const args = [nameOfWork(work), Date.now(), ...entry];
    await complete(this.#redis, this.#keys, work.chat, args);
  }
}
