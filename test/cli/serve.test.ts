import { expect, it, onTestFinished, vi } from "vitest";
import { weather } from "../../bench/chaos.ts";
import { FakeTelegram } from "../../bench/fakes/telegram.ts";
import { withDeployment } from "../../bench/rig/deployment.ts";
import { ANA, BEN, CONFIRM, Group } from "../../bench/rig/group.ts";
import { dayEdit } from "../../bench/rig/trips.ts";
import { connect } from "../../src/store/connection.ts";
import { caravan, scratchFolder, startCaravan } from "../support/cli.ts";
import { startCluster, startServer } from "../support/cluster.ts";

const PATIENTLY = { timeout: 60_000 };
const LISBON = "3 nights in Lisbon from 13 May, 2 of us";

it("says what to set when there is nothing to serve", async () => {
  const { status, stderr } = await caravan(await scratchFolder(), ["serve"]);
  expect(stderr).toContain("TELEGRAM_BOT_TOKEN");
  expect(status).toBe(1);
});

it("serves by default, reports on itself, logs nothing private and stops cleanly", async () => {
  const [telegram, redis] = await Promise.all([FakeTelegram.start(), startServer()]);
  onTestFinished(() => Promise.all([telegram.close(), redis.stop()]));
  const env = { ...telegram.env(), PORT: "0", REDIS_URL: `redis://127.0.0.1:${redis.port}` };
  const { child, output, ended } = startCaravan(await scratchFolder(), [], env);
  const [, port] = await vi.waitUntil(() => /"port":(\d+)/.exec(output.stderr), PATIENTLY);
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);

  const chat = telegram.newGroup();
  telegram.say(chat, ANA, LISBON);
  await telegram.screen.until(chat, ({ buttons }) =>
    buttons.some(({ label }) => /Confirm/.test(label)),
  );
  expect((await get("/readyz")).status).toBe(200);
  const metrics = await (await get("/metrics")).text();
  expect(metrics).toContain("caravan_turn_seconds_count 2");
  expect(metrics).toContain('caravan_queue_depth{queue="plan",state="waiting"} 0');

  const admin = await connect(env.REDIS_URL);
  await admin.config("SET", "maxmemory", 1000);
  admin.disconnect();
  expect((await get("/readyz")).status).toBe(503);

  await redis.stop();
  expect((await get("/readyz")).status).toBe(503);
  expect((await get("/healthz")).status).toBe(200);
  expect((await get("/metrics")).status).toBe(200);

  child.kill("SIGTERM");
  const { status, stdout, stderr } = await ended;
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  for (const line of stderr.trimEnd().split("\n")) expect(JSON.parse(line)).toHaveProperty("msg");
  expect(stderr).not.toMatch(/Lisbon|loopback-token/);
});

it("holds a whole conversation with two workers on a three-node Cluster", async () => {
  const cluster = await startCluster();
  onTestFinished(cluster.stop);
  await withDeployment({ workers: 2, redisUrl: cluster.url }, async (deployment) => {
    const converse = async (group) => {
      await group.play({ by: ANA, say: LISBON }, CONFIRM);
      const confirmed = await group.trip();
      await group.play({ ...dayEdit(2), by: BEN });
      expect((await group.trip()).plan).toEqual(confirmed.plan);
      await group.play(CONFIRM);
      expect((await group.trip()).version).toBeGreaterThan(confirmed.version);
      await group.play({ by: ANA, say: "undo" });
      expect((await group.trip()).plan.days).toEqual(confirmed.plan.days);
    };
    await Promise.all(["slack", "telegram"].map((name) => converse(new Group(deployment, name))));
    expect(await deployment.store.parked.list()).toEqual([]);
    for (const service of deployment.services) expect(await service.stop("SIGTERM")).toBe(0);
  });
});

it("loses and repeats nothing while every process is killed", { timeout: 300_000 }, async () => {
  const damage = await weather({ chats: 6, active: 6, events: 48, kills: 4, seed: 1 });
  expect(damage.storm.kills).toHaveLength(4);
  expect(damage.storm.faults).toEqual([]);
  expect(damage).toMatchObject({ lost: 0, appliedTwice: 0, tripsThatDiffer: 0 });
});
