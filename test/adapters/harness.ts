import { expect, onTestFinished, vi } from "vitest";
import { createSlack } from "../../adapters/slack/index.ts";
import { slackSettings } from "../../adapters/slack/settings.ts";
import { createTelegram } from "../../adapters/telegram/index.ts";
import { telegramSettings } from "../../adapters/telegram/settings.ts";
import { listen, shut } from "../../bench/fakes/http.ts";
import { FakeSlack } from "../../bench/fakes/slack.ts";
import { FakeTelegram } from "../../bench/fakes/telegram.ts";
import { Address, ChatEvent } from "../../src/engine/events.ts";
import { openStore } from "../support/redis.ts";

export const ana = { id: 101, name: "Ana" };
export const ben = { id: 102, name: "Ben" };

export const TRANSPORTS = [
  { name: "Slack over Socket Mode", Fake: FakeSlack, http: false },
  { name: "Slack over HTTP", Fake: FakeSlack, http: true },
  { name: "Telegram by polling", Fake: FakeTelegram, http: false },
  { name: "Telegram by webhook", Fake: FakeTelegram, http: true },
];

export function eventually(check) {
  return vi.waitFor(check, { timeout: 60_000, interval: 10 });
}

export function text(words, buttons = []) {
  return { lines: words.split("\n").map((line) => [line]), buttons };
}

export const CONFIRM = { action: "confirm", ref: "c1", label: "Confirm" };

/** A fake that the test fails for breaking any documented limit of. */
export async function startFake(Fake, options = {}) {
  const fake = await Fake.start({ retryMs: 20, ...options });
  onTestFinished(async () => {
    await fake.close();
    expect(fake.violations).toEqual([]);
  });
  return fake;
}

/** An inbox that keeps the first event with each id, as the real one does, and can be made to fail. */
function recordingInbox() {
  const inbox = {
    heard: [],
    moves: [],
    attempts: 0,
    down: false,
    async accept(address, event) {
      inbox.attempts++;
      if (inbox.down) throw new Error("Redis is down");
      const entry = { address: Address.parse(address), ...ChatEvent.parse(event) };
      const same = (other) => other.id === entry.id && other.address.channel === address.channel;
      if (!inbox.heard.some(same)) inbox.heard.push(entry);
    },
    async move(from, to) {
      inbox.moves.push([from.channel, to.channel]);
    },
  };
  return inbox;
}

/** One adapter on real Redis. Unless it brings an inbox, the test plays the engine's part. */
export async function startAdapter(envFor, { store, ready = true, inbox = recordingInbox() } = {}) {
  const { values } = store ?? (await openStore());
  const { server, url } = await listen(async (request, response) => {
    const path = request.url.split("?")[0];
    const route = platform.routes.find((r) => r.path === path && r.method === request.method);
    await (route ? route.handle(request, response) : response.writeHead(404).end());
  });
  const logged = [];
  const note = (fields, message) => logged.push(JSON.stringify({ ...fields, message }));
  const services = { values, log: { info: note, warn: note, error: note } };
  const env = { CARAVAN_PACING: "off", ...envFor(Number(new URL(url).port)) };
  const platform = env.SLACK_API_URL
    ? createSlack(slackSettings(env), services)
    : createTelegram(telegramSettings(env), services);
  onTestFinished(async () => {
    await platform.stop();
    await shut(server);
  });
  await platform.start(inbox);
  if (ready) await eventually(() => expect(platform.ready()).toBe(true));

  const receipts = new Map();
  const deliver = async (address, outgoing) => {
    const record = async (receipt) => void (outgoing.key && receipts.set(outgoing.key, receipt));
    const { receipt, ...result } = await platform.sender.deliver({
      address,
      outgoing,
      receipt: receipts.get(outgoing.key) ?? null,
      record,
      pace: (...rate) => values.pace(...rate),
    });
    if (receipt) await record(receipt);
    return result;
  };
  return {
    platform,
    inbox,
    url,
    logged,
    deliver,
    /** The event that a happening became, or undefined if it became none. */
    async hear(happening) {
      const before = inbox.heard.length;
      await happening.acknowledged;
      expect(inbox.heard.length).toBeLessThanOrEqual(before + 1);
      return inbox.heard[before];
    },
    answer: ({ address, thread }, message, more = {}) =>
      deliver(address, { kind: "message", key: "card", message, thread, ...more }),
    whisper: ({ address, from, token: pressToken, messageId, thread }, message) =>
      deliver(address, {
        kind: "whisper",
        person: from.id,
        message,
        pressToken,
        messageId,
        thread,
      }),
  };
}

/** A fake, an adapter connected to it, and a group that they share. */
export async function connect({ Fake, http = false, env = {}, ...options }) {
  const fake = await startFake(Fake, options);
  const bot = await startAdapter((port) => ({ ...fake.env(http ? port : undefined), ...env }));
  return { fake, bot, chat: fake.newGroup() };
}
