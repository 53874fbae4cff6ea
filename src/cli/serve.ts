import type { AddressInfo } from "node:net";
import type { Logger, Platform } from "../../adapters/platform.ts";
import { createInbox } from "../../jobs/inbox.ts";
import { Queues } from "../../jobs/queues.ts";
import { SettingsError } from "../settings.ts";
import { type Connection, connect } from "../store/connection.ts";
import { createStore, type Store } from "../store/store.ts";
import { LIMITS } from "../trip/limits.ts";
import { type Config, clockOf } from "./config.ts";
import { listen, operatorRoutes, stopListening } from "./http.ts";
import { createLog } from "./log.ts";
import { createMetrics } from "./metrics.ts";
import { configuredPlatforms } from "./platforms.ts";
import { withRedis } from "./redis.ts";

export type Role = "ingress" | "worker";

const USUAL_PORT = 3000;
/** Within the 30 s that container platforms allow. What is unfinished by then is in Redis. */
const SHUTDOWN_MS = 25_000;

function stopSignal(log: Logger): Promise<void> {
  return new Promise((resolve) => {
    const stop = (signal: string): void => {
      log.info({ signal }, "Shutting down");
      setTimeout(() => process.exit(1), SHUTDOWN_MS).unref();
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}

async function unready({ values }: Store, listening: Platform[]): Promise<string[]> {
  // A full or read-only Redis answers a ping, and takes no event.
  const takesWrites = await values.lease("ready", "probe", 1).catch(() => false);
  const platforms = listening.filter((platform) => !platform.ready()).map(({ name }) => name);
  return takesWrites ? platforms : ["redis", ...platforms];
}

async function run(
  config: Config,
  roles: Role[],
  patient: Connection,
  quick: Connection,
): Promise<void> {
  const log = createLog(config, "info");
  const stopped = stopSignal(log);
  const front = createStore(quick, config.keyPrefix);
  const queues = new Queues(front, log);
  const metrics = createMetrics(queues);
  const platforms = await Promise.all(
    configuredPlatforms(config.env).map((load) => load({ values: front.values, log })),
  );
  const listening = roles.includes("ingress") ? platforms : [];

  const webhooks = listening.flatMap(({ routes }) => routes);
  const routes = [
    ...operatorRoutes(metrics.registry, () => unready(front, listening)),
    ...webhooks,
  ];
  const port = config.port ?? (webhooks.length > 0 ? USUAL_PORT : null);
  const runtime = roles.includes("worker")
    ? (await import("./runtime.ts")).startRuntime({
        config,
        log,
        metrics,
        now: clockOf(config),
        store: createStore(patient, config.keyPrefix, config.transcriptDays),
        senders: Object.fromEntries(platforms.map(({ name, sender }) => [name, sender])),
      })
    : null;

  try {
    await runtime?.warmUp();
    const server = port === null ? null : await listen(routes, port, config.host);
    const inbox = createInbox(front, (work) => queues.wake(work), LIMITS.messagesPerMinute);
    await Promise.all(listening.map((platform) => platform.start(inbox)));
    const address = server?.address() as AddressInfo | undefined;
    log.info(
      { roles, platforms: platforms.map(({ name }) => name), port: address?.port },
      "Serving",
    );

    await stopped;
    await Promise.all([...listening.map((each) => each.stop()), server && stopListening(server)]);
  } finally {
    // With Redis down nothing in hand can be finished, and all of it is stored already.
    if (quick.status === "ready") await Promise.all([queues.close(), runtime?.close()]);
  }
}

export async function serve(config: Config, roles: Role[]): Promise<void> {
  if (configuredPlatforms(config.env).length === 0) {
    throw new SettingsError(
      'There is no platform to serve. Set TELEGRAM_BOT_TOKEN (docs/telegram.md) or SLACK_BOT_TOKEN (docs/slack.md), or try "caravan chat".',
    );
  }
  await withRedis(config, async (patient, url) => {
    const quick = await connect(url, "fail");
    await run(config, roles, patient, quick).finally(() => quick.disconnect());
  });
}
