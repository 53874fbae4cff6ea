import { describe, expect, it } from "vitest";
import { activitiesOf, changedDates, converse, dayOf, linesOf, shown } from "./support.ts";

const say = (from, text, more = {}) => ({ from, text, ...more });
const dm = (from, text, more = {}) => say(from, text, { chat: `dm:${from}`, ...more });
const ROME = [say("ana", "Rome 8-12 April, me, ben and cara"), { from: "ana", press: "confirm" }];

it.each([
  ["keeps each question for its own person", "questions"],
  ["passes over private lives in its thread", "thread"],
  ["counts the votes of those on the trip, and lets an organiser be replaced", "votes"],
  ["finds a proposal or a trip by name", "proposals"],
  ["runs a poll in words", "polls"],
  ["keeps uneven shares, debts and the shares of the unnamed", "expenses"],
])("%s", async (_name, file) => {
  const lines = linesOf(`group-${file}`);
  expect((await converse(lines)).steps).toHaveLength(lines.length);
});

describe("a private limit", () => {
  const OWN_TRIP = [
    dm("ana", "5 nights in Istanbul from 3 May for me and Marco, from London"),
    { from: "ana", chat: "dm:ana", press: "confirm" },
  ];

  it.each([
    ["a question about it", ["budget 900 pounds for Xavier, keep it private", "yes"]],
    ["an invitation to tell it", ["this is private", "budget 900 pounds"]],
    ["a correction", ["my own limit is 800 pounds, keep it private", "I can only afford 900"]],
  ])("stays out of the trip after %s", async (_name, texts) => {
    const chat = await converse([
      ...OWN_TRIP,
      ...texts.map((text) => dm("ana", text)),
      dm("ana", "what do you know about me?", { id: "kept" }),
    ]);
    expect(chat.at("kept").trip).toMatchObject({ version: 2, brief: { budget: null } });
    expect(shown(chat.at("kept"))).toContain("£900");
  });

  it("is changed and removed in a few words", async () => {
    const chat = await converse([
      ...ROME,
      say("ben", "hello"),
      dm("ben", "my budget is 300 pounds"),
      dm("ben", "actually I can do 600"),
      dm("ben", "what do you know about me?", { id: "raised" }),
      dm("ben", "remove my budget"),
      dm("ben", "what do you know about me?", { id: "removed" }),
    ]);
    expect(shown(chat.at("raised")).match(/£\d+/g)).toEqual(["£600"]);
    expect(shown(chat.at("removed"))).not.toContain("£");
  });

  it("can be told again once someone who was forgotten speaks in the group", async () => {
    const chat = await converse([
      ...ROME,
      say("ben", "hello"),
      dm("ben", "forget everything about me", { id: "erased" }),
      dm("ana", "forget everything about me"),
      say("ben", "hello"),
      dm("ben", "what's the plan?", { id: "back" }),
      dm("ana", "what's the plan?", { id: "silent" }),
    ]);
    expect(chat.at("silent").trip).toBeNull();
    expect(chat.at("erased").trip).toBeNull();
    expect(chat.at("back").trip.plan).not.toBeNull();
  });
});

it("names a waiting request on its new card, and a stale one among what is open", async () => {
  const chat = await converse([
    ...ROME,
    say("ben", "add Florence"),
    say("cara", "nothing before 11"),
    say("cara", "I can't come anymore", { id: "out" }),
    say("ana", "what's open?", { id: "open" }),
  ]);
  const card = chat.at("out").replies.findLast(({ buttons }) => buttons.includes("confirm"));
  expect(card.text).toContain("11:00");
  expect(shown(chat.at("open"))).toContain("Florence");
});

it("pauses a day in the middle of a visit, and keeps that off the pinned card", async () => {
  const chat = await converse([
    ...ROME,
    { now: "2027-04-09T09:30:00Z" },
    say("ben", "where are we sleeping tonight?", { id: "bed" }),
    say("ana", "delayed 1 hour", { id: "delayed" }),
    say("ana", "skip the rest of today", { id: "off" }),
    say("ana", "status", { id: "status" }),
  ]);
  const [before, delayed, off] = ["bed", "delayed", "off"].map((id) => chat.at(id).trip.plan);
  expect(shown(chat.at("bed"))).toContain(dayOf(before, "2027-04-09").lodging.name);
  expect(changedDates(before, delayed)).toEqual(["2027-04-09"]);
  expect(activitiesOf(dayOf(off, "2027-04-09")).filter(({ start }) => start > "11:30")).toEqual([]);
  expect(shown(chat.at("status"))).not.toMatch(/Delay|Time off/);
});
