import type { Redis } from "ioredis";
import type { KeyValue, Services } from "../../adapters/platform.ts";
import { checkModel } from "../../agents/model/doctor.ts";
import { checkSources } from "../../tools/doctor.ts";
import { checkOffers } from "../../tools/offers/doctor.ts";
import type { Finding } from "../settings.ts";
import { serversOf } from "../store/connection.ts";
import { createStore } from "../store/store.ts";
import { type Config, readConfig } from "./config.ts";
import { createLog } from "./log.ts";
import { PLATFORMS } from "./platforms.ts";
import { withRedis } from "./redis.ts";

/** A warning is worth mending, and doesn't fail the check. */
type Verdict = Finding & { warning?: boolean };

const OLDEST_REDIS = "6.2.0";

function warn(detail: string): Verdict {
  return { ok: true, warning: true, detail };
}

async function examineServer(server: Redis): Promise<Verdict[]> {
  const info = await server.info();
  const field = (name: string): string => new RegExp(`^${name}:(.*)`, "m").exec(info)?.[1] ?? "";
  // Hosted services often forbid CONFIG.
  const fsync = await server.config("GET", "appendfsync").then(String, () => "unknown");
  const verdicts: Verdict[] = [];
  if (field("redis_version").localeCompare(OLDEST_REDIS, "en", { numeric: true }) < 0) {
    verdicts.push({ ok: false, detail: `It is older than ${OLDEST_REDIS}. Upgrade it.` });
  }
  if (field("maxmemory_policy") !== "noeviction") {
    verdicts.push(warn("It may evict trips when it is full. Set maxmemory-policy noeviction."));
  }
  if (field("aof_enabled") !== "1" || !fsync.includes("always")) {
    verdicts.push(
      warn("A crash may lose recent turns. Set appendonly yes and appendfsync always."),
    );
  }
  return verdicts;
}

function examineRedis(config: Config): Promise<Verdict[]> {
  return withRedis(config, async (redis) => {
    const servers = serversOf(redis);
    const remote = redis.isCluster ? `a Cluster of ${servers.length}` : "the server at REDIS_URL";
    const where = config.redisUrl ? remote : `a local server, with its data in ${config.dataDir}`;
    await createStore(redis, config.keyPrefix)
      .values.lease("doctor", "doctor", 1)
      .catch((error: Error) => {
        throw error.message.includes("OOM") ? new Error("It is full. Raise its maxmemory.") : error;
      });
    const verdicts = (await Promise.all(servers.map(examineServer))).flat();
    const distinct = new Map(verdicts.map((verdict) => [verdict.detail, verdict]));
    return [{ ok: true, detail: `Using ${where}.` }, ...distinct.values()];
  });
}

/** A platform's check needs no Redis, and must work while Redis is down. */
function servicesWithoutRedis(config: Config): Services {
  const absent = (): Promise<never> => Promise.reject(new Error("The doctor has no store"));
  const values: KeyValue = {
    get: absent,
    set: absent,
    delete: absent,
    lease: absent,
    release: absent,
  };
  return { values, log: createLog(config, "error") };
}

function examinations(config: Config): [string, () => Promise<Verdict[]>][] {
  const platforms = Object.entries(PLATFORMS).map(
    ([name, read]): [string, () => Promise<Verdict[]>] => [
      name,
      async () => {
        const platform = await read(config.env)?.(servicesWithoutRedis(config));
        const docs = `docs/${name.toLowerCase()}.md`;
        return platform?.doctor() ?? [{ ok: true, detail: `Not set up. To add it, see ${docs}.` }];
      },
    ],
  );
  return [
    ["Redis", () => examineRedis(config)],
    ...platforms,
    ["Model", () => checkModel(config.env)],
    ["Offers", () => checkOffers(config.offers)],
    ["Sources", () => checkSources({ ...config, ...config.sources })],
  ];
}

function report(part: string, verdicts: Verdict[]): void {
  for (const { ok, warning, detail } of verdicts) {
    const mark = ok ? (warning ? "!" : "✓") : "✗";
    console.log(`${mark} ${part}: ${detail}`);
    if (!ok) process.exitCode = 1;
  }
}

function failure(error: unknown): Verdict[] {
  return (error as Error).message.split(/\n(?! )/).map((detail) => ({ ok: false, detail }));
}

export async function doctor(): Promise<void> {
  let config: Config;
  try {
    config = readConfig();
  } catch (error) {
    return report("Settings", failure(error));
  }
  report("Settings", [{ ok: true, detail: `Read, on Node ${process.versions.node}.` }]);
  const running = examinations(config).map(([part, examine]) => ({
    part,
    verdicts: examine().catch(failure),
  }));
  for (const { part, verdicts } of running) report(part, await verdicts);
}
