import { randomUUID } from "node:crypto";
import { EventEmitter, setMaxListeners } from "node:events";
import { Worker } from "bullmq";
import type { Work } from "../src/store/pending.ts";
import { processOrder } from "./booking/job.ts";
import type { Dependencies, JobContext } from "./context.ts";
import { processDeliveries } from "./deliver.ts";
import { processPlan, processTimer } from "./errands.ts";
import { KINDS, Queues } from "./queues.ts";
import { processTurns } from "./turn.ts";

/**
 * Each kind has its own slots, so slow plans and blocked chats hold up no turn. A BullMQ worker
 * fills all its free slots, one round trip each, before it starts a job, so turns have two.
 */
const PROCESSORS = {
  turn: { process: processTurns, workers: 2, concurrency: 32 },
  deliver: { process: processDeliveries, workers: 1, concurrency: 256 },
  plan: { process: processPlan, workers: 1, concurrency: 4 },
  order: { process: processOrder, workers: 1, concurrency: 8 },
  timer: { process: processTimer, workers: 1, concurrency: 16 },
};

/** With BullMQ's defaults, a killed worker would stall its chats for a minute. */
const RECOVERY = {
  lockDuration: 5000,
  stalledInterval: 1000,
  maxStalledCount: 1000,
  runRetryDelay: 500,
};

const SWEEP_MS = 2000;
/** In an outage every connection fails several times a second. */
const WARNING_MS = 5000;

interface WorkerEvents {
  /** Work was woken that needs no waiting for the clock. */
  woken: [Work];
  /** A job ended. */
  rested: [];
}

export interface WorkerOptions extends Dependencies {
  /** Work for which this returns true isn't queued: the caller will `dispatch` it. */
  defer?(work: Work): boolean;
}

/** One process's share of all the work. It holds no state, so any number can run. */
export class Workers extends EventEmitter<WorkerEvents> {
  readonly queues: Queues;
  readonly #options: WorkerOptions;
  readonly #context: JobContext;
  readonly #workers: Worker<Work>[];
  readonly #running = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #sweeper: NodeJS.Timeout;
  readonly #id = randomUUID();
  #sweeping = false;
  #quietUntil = 0;

  constructor(options: WorkerOptions) {
    super();
    const { store, log } = options;
    setMaxListeners(0, this.#stopping.signal);
    this.#options = options;
    this.queues = new Queues(store, log);
    this.#context = { ...options, wake: this.wake.bind(this), stopping: this.#stopping.signal };
    this.#workers = KINDS.flatMap((kind) =>
      Array.from({ length: PROCESSORS[kind].workers }, () => this.#startWorker(kind)),
    );
    this.#sweeper = setInterval(() => this.#sweepInTurn(), SWEEP_MS);
  }

  get busy(): boolean {
    return this.#running.size > 0;
  }

  wake(work: Work, delayMs = 0): void {
    if (!this.#options.defer?.(work)) this.dispatch(work, delayMs);
  }

  dispatch(work: Work, delayMs = 0): void {
    const untilDue = work.at === undefined ? 0 : Math.ceil(work.at - this.#context.now());
    if (untilDue <= 0) this.emit("woken", work);
    const delay = Math.max(delayMs, untilDue);
    // The outbox's lease keeps the order, so a reply needn't wait for a trip through the queue.
    const hasRoom = this.#running.size < PROCESSORS.deliver.concurrency;
    const direct = work.kind === "deliver" && hasRoom && !this.#stopping.signal.aborted;
    if (direct && delay === 0) void this.#run(work);
    else this.queues.wake(work, delay);
  }

  /** Wakes whatever has waited for `graceMs`, in case its wake-up was lost. */
  async sweep(graceMs = SWEEP_MS): Promise<void> {
    const { store, now, log } = this.#context;
    for (const work of await store.pending.overdue(graceMs, now())) {
      if (this.#stopping.signal.aborted || this.#options.defer?.(work)) continue;
      if (work.kind !== "timer") {
        this.dispatch(work);
        continue;
      }
      // Its delayed job may still be far off, if the clock was set forward.
      await processTimer(this.#context, work).catch((err: unknown) =>
        log.error({ job: "timer", chat: work.chat, err }, "A job failed"),
      );
    }
  }

  /** Lets the turns and sends in hand end, and leaves the rest in the store. */
  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#stopping.abort();
    await Promise.all(this.#workers.map((worker) => worker.close()));
    while (this.busy) await Promise.all(this.#running);
    await this.queues.close();
  }

  #startWorker(kind: Work["kind"]): Worker<Work> {
    const { store, log } = this.#options;
    return new Worker<Work>(kind, (job) => this.#run(job.data), {
      ...RECOVERY,
      connection: store.redis,
      prefix: store.keys.queue(kind),
      concurrency: PROCESSORS[kind].concurrency,
    }).on("error", (err) => {
      if (performance.now() < this.#quietUntil) return;
      this.#quietUntil = performance.now() + WARNING_MS;
      log.warn({ queue: kind, err }, "A worker lost touch with Redis");
    });
  }

  #run(work: Work): Promise<void> {
    const { log } = this.#context;
    const running = PROCESSORS[work.kind]
      .process(this.#context, work)
      .catch((err: unknown) => log.error({ job: work.kind, chat: work.chat, err }, "A job failed"))
      .finally(() => {
        this.#running.delete(running);
        this.emit("rested");
      });
    this.#running.add(running);
    return running;
  }

  /** One process sweeps for all. */
  async #sweepInTurn(): Promise<void> {
    if (this.#sweeping) return;
    this.#sweeping = true;
    const { store, log } = this.#context;
    try {
      if (await store.values.lease("sweep", this.#id, SWEEP_MS)) await this.sweep();
    } catch (err) {
      if (!this.#stopping.signal.aborted) log.warn({ err }, "The sweep failed");
    } finally {
      this.#sweeping = false;
    }
  }
}
