import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readConfig } from "../../src/cli/config.ts";
import { caravan, scratchFolder } from "../support/cli.ts";
import { freePort } from "../support/cluster.ts";
import { redisUrl } from "../support/redis.ts";

it.each([
  "2027-01-12T10:00:00Z",
  "2027-01-12T10:00Z",
  "2027-01-12 10:00",
  "2027-01-12t11:00:00.000+01:00",
])("starts the clock at %s", (CARAVAN_NOW) => {
  expect(readConfig({ CARAVAN_NOW }).startsAt).toBe(Date.UTC(2027, 0, 12, 10));
});

it.each([
  ["REDIS_URL", "localhost:6379"],
  ["REDIS_URL", "redis://:100%sure@127.0.0.1:6379"],
  ["PORT", "eighty"],
  ["CARAVAN_NOW", "2027-02-30T10:00:00Z"],
  ["CARAVAN_OFFLINE", "maybe"],
  ["CARAVAN_ATLAS_DIR", "no/such/folder"],
])("names %s when it is %s", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(name);
});

it("takes a blank setting as unset", () => {
  expect(readConfig({ REDIS_URL: " ", PORT: "" })).toEqual(readConfig({}));
});

it("reads .env as Windows saves it, beneath the real environment", async () => {
  const folder = await scratchFolder();
  await writeFile(join(folder, ".env"), '\uFEFFPORT="eighty"\r\nCARAVAN_OFFLINE=maybe\r\n');
  const { status, stdout } = await caravan(folder, ["doctor"]);
  expect(status).toBe(1);
  expect(stdout).toContain("PORT");
  expect(stdout).not.toContain("CARAVAN_OFFLINE");
});

it("passes the doctor with no settings at all", async () => {
  const { status, stdout } = await caravan(await scratchFolder(), ["doctor"]);
  expect(stdout).not.toMatch(/^[!✗]/m);
  expect(status).toBe(0);
});

it("is warned by the doctor of a Redis that can lose writes", async () => {
  const env = { REDIS_URL: redisUrl() };
  const { status, stdout } = await caravan(await scratchFolder(), ["doctor"], { env });
  expect(stdout).toMatch(/^! Redis: .*appendfsync always/m);
  expect(status).toBe(0);
});

it("hears every fault from the doctor at once, and no password", async () => {
  const env = {
    REDIS_URL: `redis://:hunter2-hunter2@127.0.0.1:${await freePort()}`,
    SLACK_SIGNING_SECRET: "secret",
  };
  const { status, stdout, stderr } = await caravan(await scratchFolder(), ["doctor"], { env });
  expect(stdout).toMatch(/^✗ Redis: .*REDIS_URL/m);
  expect(stdout).toMatch(/^✗ Slack: .*SLACK_BOT_TOKEN/m);
  expect(stdout + stderr).not.toContain("hunter2");
  expect(status).toBe(1);
});

it("keeps its cache in the data folder where the usual one can't be made", async () => {
  const folder = await scratchFolder();
  const file = join(folder, "a-file");
  await writeFile(file, "");
  const { cacheDir } = readConfig({ XDG_CACHE_HOME: file, CARAVAN_DATA_DIR: folder });
  expect(cacheDir).toBe(join(folder, "cache"));
});
