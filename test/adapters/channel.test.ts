import { describe, expect, it } from "vitest";
import { FakeSlack } from "../../bench/fakes/slack.ts";
import { runReplay } from "../support/replay.ts";
import { ana, ben, startFake } from "./harness.ts";
import { invited, startStaged } from "./staged.ts";

const REQUEST = "4 nights in Lisbon from 13 May, 3 of us";
const [ines, will] = [
  { id: 103, name: "Ines" },
  { id: 104, name: "Will" },
];

async function inChannel(members) {
  const fake = await startFake(FakeSlack);
  const bot = await startStaged(fake);
  const chat = await invited(fake, bot, members);
  const ask = (person, words) => bot.after(() => fake.command(chat, person, words));
  const tripInDm = async (person) =>
    (await bot.after(() => fake.say(fake.dmOf(person), person, "show the brief"))).trip;
  return { fake, bot, chat, ask, tripInDm };
}

describe("a Slack channel's silent members", () => {
  it("join a trip by being named, and in no other way", async () => {
    const { ask, tripInDm } = await inChannel([ana, ben, ines, will]);
    await ask(ana, REQUEST);
    await ask(ana, "ines is coming");
    await ask(ana, "we will go by train");
    const { trip } = await ask(ana, "paid 30 for the guidebook");

    expect(Object.keys(trip.balances).toSorted()).toEqual(["Ana", "Ines", "unnamed"]);
    expect(await tripInDm(ines)).not.toBeNull();
    expect([await tripInDm(ben), await tripInDm(will)]).toEqual([null, null]);
  });

  it("aren't guessed at where two share a name", async () => {
    const other = { id: 105, name: "Ines" };
    const { ask, tripInDm } = await inChannel([ana, ines, other]);
    await ask(ana, REQUEST);
    await ask(ana, "ines is coming");
    expect([await tripInDm(ines), await tripInDm(other)]).toEqual([null, null]);
  });

  it("are, in a replay, those who speak there later or only in private", async () => {
    const inDm = (from) => ({ from, chat: `dm:${from}`, text: "show the brief" });
    const steps = await runReplay([
      { from: "ana", text: REQUEST },
      { from: "ana", text: "ben, ines and tom are coming" },
      ...["ben", "ines", "tom"].map(inDm),
      { from: "ben", text: "lol", addressed: false },
      { from: "tom", chat: "elsewhere", text: "lol", addressed: false },
    ]);
    expect(steps.slice(2, 5).map(({ trip }) => trip !== null)).toEqual([true, true, false]);
  });
});

it("hears an unmentioned reply under its own top-level post, until it is hushed", async () => {
  const { fake, bot, chat, ask } = await inChannel([ana]);
  const [card] = (await ask(ana, REQUEST)).posted;
  const under = (words) => bot.after(() => fake.chatter(chat, ana, words, { thread: card.id }));

  expect((await under("lol nice")).posted).toEqual([]);
  const { trip, posted } = await under("make it 5 nights");
  expect(trip.brief.nights).toBe(5);
  expect(posted).toMatchObject([{ thread: card.id }]);

  await ask(ana, "shush");
  expect(await under("make it 6 nights")).toMatchObject({ posted: [], trip });
});

it("names the cause when a calendar file can't be downloaded", async () => {
  const { fake, bot, chat: channel } = await inChannel([ana]);
  const files = [{ name: "flights.ics", url_private: `${fake.api.url}/files/gone` }];
  const event = { type: "app_mention", channel, user: fake.userOf(ana), ts: "1.1", files };
  const { posted } = await bot.after(() => fake.event("", event));
  expect(posted).toMatchObject([{ text: expect.stringContaining("download") }]);
});
