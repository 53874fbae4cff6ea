import { randomUUID } from "node:crypto";
import { z } from "zod";
import { distinct } from "../collections.ts";
import { Chat } from "../engine/chat.ts";
import type { Effect, TripWrite } from "../engine/outcome.ts";
import { LIMITS } from "../trip/limits.ts";
import { OptionList } from "../trip/lists.ts";
import { LogEntry } from "../trip/log.ts";
import { Snapshot, Trip } from "../trip/trip.ts";
import { type Connection, script } from "./connection.ts";
import type { Keys } from "./keys.ts";
import { type Parsed, RecentTrips } from "./recent-trips.ts";
import { compiled, compress, decode, encode, FORMAT, fromFields, toFields } from "./records.ts";
import { RETENTION } from "./retention.ts";

/** Far more turns than can pass while a worker that has lost its lock is still at work. */
const TURNS_REMEMBERED = 100;

/** Candidates are left out, being seldom there and slow to compile. */
const StoredTrip = Trip.extend({
  brief: compiled(Trip.shape.brief),
  plan: compiled(Trip.shape.plan),
  ledger: compiled(Trip.shape.ledger),
});
const StoredEntry = compiled(LogEntry);

/** What is left to do after a turn's commit. */
export const StoredOutcome = z.object({
  chat: Chat,
  effects: z.array(z.custom<Effect>()),
  sensitive: z.boolean().optional(),
});
export type StoredOutcome = z.infer<typeof StoredOutcome>;

export interface LoadedTrip {
  trip: Trip;
  /** Rises with every write, unlike the trip's version. */
  revision: number;
}

const commit = script<"committed" | "conflict" | "repeated">(`
  local state, log, lists, snapshots, applied, outcome = unpack(KEYS)
  local turn, revision, write, record = unpack(ARGV, 1, 4)
  if redis.call("ZSCORE", applied, turn) then return "repeated" end
  if (redis.call("HGET", state, "revision") or "0") ~= revision then return "conflict" end

  local cursor = 5
  local function section()
    local from = cursor + 1
    cursor = from + ARGV[cursor]
    return { unpack(ARGV, from, cursor - 1) }
  end
  local fields, entries, shown, versions = section(), section(), section(), section()

  redis.call("HSET", state, "format", ${FORMAT}, "revision", revision + 1, "write", write, unpack(fields))
  if #entries > 0 then redis.call("RPUSH", log, unpack(entries)) end
  if #shown > 0 then redis.call("RPUSH", lists, unpack(shown)) end
  for i = 1, #versions, 2 do
    redis.call("ZREMRANGEBYSCORE", snapshots, versions[i], versions[i])
    redis.call("ZADD", snapshots, versions[i], versions[i + 1])
    redis.call("ZREMRANGEBYRANK", snapshots, 0, -${LIMITS.undoSteps + 1})
  end
  redis.call("ZADD", applied, revision, turn)
  redis.call("ZREMRANGEBYRANK", applied, 0, -${TURNS_REMEMBERED + 1})
  if record ~= "" then redis.call("SET", outcome, record, "EX", ${RETENTION.outcomes}) end
  return "committed"
`);

/** Trips are never changed in place, so a property that is the same object is unchanged. */
function changedProperties(trip: Trip, before: Trip | undefined): object {
  const [was, is] = [new Map(Object.entries(before ?? {})), new Map(Object.entries(trip))];
  const names = distinct([...was.keys(), ...is.keys()]);
  const changed = names.filter((name) => was.get(name) !== is.get(name));
  return Object.fromEntries(changed.map((name) => [name, is.get(name)]));
}

/** The trip as a load would now find it, given the one before and the fields written over it. */
function rewritten(before: Trip, fields: [field: string, json: string][]): Trip {
  const properties = fields.map(([field, json]) => {
    const name = field.slice(1) as keyof Trip;
    return [name, StoredTrip.shape[name].parse(json ? JSON.parse(json) : undefined)];
  });
  return { ...before, ...Object.fromEntries(properties) };
}

export class Trips {
  readonly #redis: Connection;
  readonly #keys: Keys;
  readonly #recent = new RecentTrips();

  constructor(redis: Connection, keys: Keys) {
    this.#redis = redis;
    this.#keys = keys;
  }

  async load(id: string): Promise<LoadedTrip | null> {
    const key = this.#keys.trip(id, "state");
    const known = this.#recent.get(id);
    const parsed = known && (await this.#isCurrent(key, known)) ? known : await this.#fetch(key);
    if (!parsed) return null;
    this.#recent.keep(id, parsed);
    return { trip: parsed.trip, revision: parsed.revision };
  }

  /**
   * Writes the trip with its log and the turn's outcome, if the turn is new to it and nobody has
   * written since `base` was loaded. With no base, the trip must not exist yet.
   */
  async commit(
    turnId: string,
    base: LoadedTrip | null,
    { trip, log, lists, snapshots }: TripWrite,
    outcome: StoredOutcome | null,
  ): Promise<"committed" | "conflict" | "repeated"> {
    const parts = ["state", "log", "lists", "snapshots", "applied", `outcome-${turnId}`] as const;
    const fields = toFields(changedProperties(trip, base?.trip));
    // Parsed before it is written, so that a trip that wouldn't open again is never stored.
    const next = rewritten(base?.trip ?? trip, fields);
    const [revision, write] = [base?.revision ?? 0, randomUUID()];
    const sections = [
      fields.flat(),
      log.map(encode),
      lists.map(compress),
      snapshots.flatMap((snapshot) => [snapshot.version, compress(snapshot)]),
    ];
    const status = await commit(
      this.#redis,
      parts.map((part) => this.#keys.trip(trip.id, part)),
      [
        turnId,
        revision,
        write,
        outcome ? encode(outcome) : "",
        ...sections.flatMap((section) => [section.length, ...section]),
      ],
    );
    if (status === "committed") {
      this.#recent.keep(trip.id, { trip: next, revision: revision + 1, write });
    }
    return status;
  }

  /** Does nothing where it exists. */
  async create(trip: Trip): Promise<void> {
    await this.commit("created", null, { trip, log: [], lists: [], snapshots: [] }, null);
  }

  async outcome(tripId: string, turnId: string): Promise<StoredOutcome | null> {
    const record = await this.#redis.get(this.#keys.trip(tripId, `outcome-${turnId}`));
    return record ? StoredOutcome.parse(decode(record)) : null;
  }

  async dropOutcome(tripId: string, turnId: string): Promise<void> {
    await this.#redis.del(this.#keys.trip(tripId, `outcome-${turnId}`));
  }

  async log(id: string): Promise<LogEntry[]> {
    const records = await this.#redis.lrange(this.#keys.trip(id, "log"), 0, -1);
    return records.map((record) => StoredEntry.parse(decode(record)));
  }

  async lists(id: string, backTo?: (list: OptionList) => boolean): Promise<OptionList[]> {
    const records = await this.#redis.lrange(this.#keys.trip(id, "lists"), 0, -1);
    const lists: OptionList[] = [];
    for (const record of records.reverse()) {
      const list = OptionList.parse(decode(record));
      lists.unshift(list);
      if (backTo?.(list)) break;
    }
    return lists;
  }

  async snapshot(id: string, version: number): Promise<Snapshot | null> {
    const key = this.#keys.trip(id, "snapshots");
    const [record] = await this.#redis.zrangebyscore(key, version, version);
    return record ? Snapshot.parse(decode(record)) : null;
  }

  async #isCurrent(key: string, known: Parsed): Promise<boolean> {
    const [format, revision, write] = await this.#redis.hmget(key, "format", "revision", "write");
    return (
      Number(format) === FORMAT && Number(revision) === known.revision && write === known.write
    );
  }

  async #fetch(key: string): Promise<Parsed | null> {
    const hash = await this.#redis.hgetall(key);
    const fields = fromFields(hash);
    if (!fields) return null;
    const { revision, write = null } = hash;
    return { trip: StoredTrip.parse(fields), revision: Number(revision), write };
  }
}
