import { z } from "zod";
import { chatScript } from "./chat-script.ts";
import { type Connection, scan, script } from "./connection.ts";
import { digest, type Keys } from "./keys.ts";
import { nameOfWork, Work } from "./pending.ts";
import { decode, encode } from "./records.ts";
import { RETENTION } from "./retention.ts";

const ParkedJob = z.object({
  id: z.string(),
  work: Work,
  /** The entry or errand, exactly as it was stored. */
  payload: z.string(),
  error: z.string(),
  at: z.number(),
});
export type ParkedJob = z.infer<typeof ParkedJob>;

const park = script<null>(`
  redis.call("HSET", KEYS[1], ARGV[1], ARGV[2])
  redis.call("EXPIRE", KEYS[1], ${RETENTION.parked})
`);

const retry = chatScript<null>(
  ["inbox", "outbox", "errands", "parked", "pending"],
  `
  local id, kind, name, payload, now = unpack(ARGV)
  if redis.call("HDEL", parked, id) == 0 then return end
  if kind == "plan" then redis.call("HSET", errands, name, payload)
  else redis.call("RPUSH", kind == "turn" and inbox or outbox, payload) end
  redis.call("ZADD", pending, "NX", now, name)
`,
);

/** Work that kept failing, set aside so that its chat can go on. */
export class Parked {
  readonly #redis: Connection;
  readonly #keys: Keys;

  constructor(redis: Connection, keys: Keys) {
    this.#redis = redis;
    this.#keys = keys;
  }

  async add(work: Work, payload: string, error: unknown): Promise<void> {
    const id = digest(work.chat, payload).slice(0, 12);
    const job: ParkedJob = { id, work, payload, error: String(error), at: Date.now() };
    await park(this.#redis, [this.#keys.chat(work.chat, "parked")], [id, encode(job)]);
  }

  /** Oldest first. */
  async list(): Promise<ParkedJob[]> {
    const records: string[] = [];
    for await (const key of scan(this.#redis, this.#keys.anyChat("parked"))) {
      records.push(...(await this.#redis.hvals(key)));
    }
    return records.map((record) => ParkedJob.parse(decode(record))).sort((a, b) => a.at - b.at);
  }

  /** Puts it back in line, where the next sweep finds it. */
  async retry({ id, work, payload }: ParkedJob): Promise<void> {
    const args = [id, work.kind, nameOfWork(work), payload, 0];
    await retry(this.#redis, this.#keys, work.chat, args);
  }
}
