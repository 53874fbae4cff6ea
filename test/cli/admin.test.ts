import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { dump } from "../../src/store/dump.ts";
import { caravan, scratchFolder } from "../support/cli.ts";
import { openStore, redisUrl } from "../support/redis.ts";
import { runReplay } from "../support/replay.ts";
import { group, message } from "../support/tally.ts";

const CONVERSATION = ["3 nights in Lisbon from 13 May, 2 of us", "1", "/as Ben", "show day 2"];

async function installation() {
  const folder = await scratchFolder();
  const prefix = `test-${randomUUID()}`;
  const env = { REDIS_URL: redisUrl(), CARAVAN_KEY_PREFIX: prefix };
  return { folder, prefix, run: (args, typed) => caravan(folder, args, { env, typed }) };
}

async function contentsOf(prefix) {
  const records = [];
  for await (const { key, type, values } of dump(
    await openStore(redisUrl(), `${prefix}:terminal`),
  )) {
    records.push([key, type, ...(type === "hash" ? values.sort() : values)].join());
  }
  return records.sort();
}

it("restores a backup whole, and never over data or from a damaged file", async () => {
  const [source, target] = [await installation(), await installation()];
  await source.run(["chat"], CONVERSATION);
  const [file, damaged] = ["backup.jsonl", "damaged.jsonl"].map((name) =>
    join(source.folder, name),
  );
  await source.run(["backup", file]);
  await writeFile(damaged, (await readFile(file, "utf8")).split("\n").slice(1).join("\n"));

  expect((await target.run(["restore", file])).status).toBe(0);
  expect(await target.run(["restore", file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--replace"),
  });
  expect((await target.run(["restore", damaged, "--replace"])).status).toBe(1);
  const whole = await readFile(file, "utf8");
  const unscored = whole.replace('"zset","values":["', "$&x").replace(/,"sha256":"\w+"/, "");
  for (const text of [whole.replaceAll("Lisbon", "Lisboa"), unscored]) {
    await writeFile(damaged, text);
    expect((await target.run(["restore", damaged, "--replace"])).status).toBe(1);
  }
  await writeFile(
    damaged,
    whole.replaceAll("\n", "\r\n\r\n").replaceAll('{"store":', '{ "store": '),
  );
  expect((await target.run(["restore", damaged, "--replace"])).status).toBe(0);
  expect((await (await installation()).run(["backup", file])).status).toBe(1);
  expect(await readFile(file, "utf8")).toBe(whole);
  expect(await contentsOf(target.prefix)).not.toEqual([]);
  expect(await contentsOf(target.prefix)).toEqual(await contentsOf(source.prefix));
});

it("exports a conversation that replays to the same trip", async () => {
  const { run } = await installation();
  await run(["chat"], CONVERSATION);
  const [id] = (await run(["transcript"])).stdout.split(" ");
  const steps = await runReplay((await run(["transcript", id])).stdout);
  expect(steps).toHaveLength(3);
  expect(steps[2].trip).toMatchObject({ brief: { nights: 3 }, plan: { days: { length: 4 } } });
});

it("lists parked jobs without their words, and puts them back in line", async () => {
  const { run, prefix } = await installation();
  const store = await openStore(redisUrl(), prefix);
  const work = await store.mailbox.post(group(), message("my secret"));
  const head = await store.chats.peek(work.chat);
  await store.parked.add(work, head.entry, new Error("bug"));
  await store.chats.finish(head, { chat: null, outgoing: [], errands: [], heard: null });

  const { stdout } = await run(["jobs", "list"]);
  expect(stdout).toContain("bug");
  expect(stdout).not.toContain("secret");
  expect((await run(["jobs", "retry", "nonsense"])).status).toBe(1);
  await run(["jobs", "retry", stdout.split(" ")[0]]);
  expect((await store.chats.peek(work.chat)).entry).toBe(head.entry);
});
