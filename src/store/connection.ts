import { createHash } from "node:crypto";
import { Cluster, Redis, type RedisOptions } from "ioredis";

export type Connection = Redis | Cluster;

const CONNECT_MS = 10_000;

/** Workers wait for Redis to come back. Ingress must refuse at once, so the platform retries. */
const WHEN_DOWN = {
  wait: { maxRetriesPerRequest: null },
  fail: { maxRetriesPerRequest: 0, enableOfflineQueue: false, commandTimeout: 10_000 },
} satisfies Record<string, RedisOptions>;

/**
 * Commands that leave together share one system call, and one fsync. The client's own pipelining
 * would also hold them until the last batch was answered, so we and Redis would take turns to idle.
 */
class BatchingRedis extends Redis {
  override sendCommand(...args: Parameters<Redis["sendCommand"]>): unknown {
    const socket = this.stream;
    if (socket?.writableCorked === 0) {
      socket.cork();
      setImmediate(() => socket.uncork());
    }
    return super.sendCommand(...args);
  }
}

function reconnectAfterMs(attempt: number): number {
  return Math.min(attempt * 50, 500);
}

function ready(connection: Connection): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => {
      connection.disconnect();
      reject(
        new Error(
          `Can't use Redis (${error.message}). Check REDIS_URL, or unset it for a local server.`,
        ),
      );
    };
    const silence = setTimeout(() => {
      // A large append-only file takes a while to load.
      if (connection.status === "connect") silence.refresh();
      else fail(new Error("no answer"));
    }, CONNECT_MS).unref();
    // Later faults reach the callers of the commands that they hit.
    connection.on("error", () => {}).once("error", fail);
    connection.once("ready", () => {
      clearTimeout(silence);
      connection.off("error", fail);
      resolve();
    });
  });
}

/** Takes a redis:// or rediss:// URL or a socket's path. Any one node of a Cluster will do. */
export async function connect(
  url: string,
  whenDown: keyof typeof WHEN_DOWN = "wait",
): Promise<Connection> {
  const node = new BatchingRedis(url, { ...WHEN_DOWN[whenDown], retryStrategy: reconnectAfterMs });
  await ready(node);
  if (!(await node.info("cluster")).includes("cluster_enabled:1")) return node;

  const { host, port, username, password, tls } = node.options;
  node.disconnect();
  const cluster = new Cluster([{ host, port }], {
    redisOptions: { username, password, tls: tls && {}, ...WHEN_DOWN.wait },
    enableOfflineQueue: whenDown === "wait",
    clusterRetryStrategy: reconnectAfterMs,
    // A certificate names the host, not its address.
    dnsLookup: (name, found): void => found(null, name),
  });
  await ready(cluster);
  return cluster;
}

export function serversOf(redis: Connection): Redis[] {
  return redis instanceof Cluster ? redis.nodes("master") : [redis];
}

export async function* scan(redis: Connection, match: string): AsyncGenerator<string> {
  for (const server of serversOf(redis)) {
    for await (const keys of server.scanStream({ match, count: 1000 })) yield* keys;
  }
}

export async function deleteKeySpace(redis: Connection, prefix: string): Promise<void> {
  const deletions = [];
  for await (const key of scan(redis, `${prefix}:*`)) deletions.push(redis.unlink(key));
  await Promise.all(deletions);
}

/** Whether the fault lies with Redis or the way to it, and not with what was asked. */
export function isOutage(error: unknown): boolean {
  const outage =
    /^(LOADING|CLUSTERDOWN|TRYAGAIN|READONLY|MASTERDOWN|OOM|MISCONF|BUSY|NOREPLICAS)\b|Connection is closed|Too many Cluster redirections/;
  return error instanceof Error && outage.test(error.message);
}

type Script<Result> = (
  redis: Connection,
  keys: string[],
  args: (string | number)[],
) => Promise<Result>;

/** A command that was cut off is sent again, so every script must be safe to run twice. */
export function script<Result>(lua: string): Script<Result> {
  const sha = createHash("sha1").update(lua).digest("hex");
  return async (redis, keys, args): Promise<Result> => {
    try {
      return (await redis.evalsha(sha, keys.length, ...keys, ...args)) as Result;
    } catch (error) {
      if (!String(error).includes("NOSCRIPT")) throw error;
      return (await redis.eval(lua, keys.length, ...keys, ...args)) as Result;
    }
  };
}
