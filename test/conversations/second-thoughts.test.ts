import { describe, expect, it } from "vitest";
import { activitiesOf, converse, dayOf, itemsOf, shown } from "./support.ts";

/** The steps of one person's messages, among which ">confirm" is a press. */
async function say(...turns) {
  const lines = turns.map((turn) =>
    turn.startsWith(">") ? { from: "ana", press: turn.slice(1) } : { from: "ana", text: turn },
  );
  return (await converse([{ now: "2027-01-12T10:00:00Z" }, ...lines])).steps.slice(1);
}

const latest = ({ trip }) => trip.candidates.at(-1) ?? trip;
const namesOn = (step, date) =>
  activitiesOf(dayOf(latest(step).plan, date)).map(({ name }) => name);
const ROME = ["Rome 10-14 May", ">confirm"];
const [TUE, WED] = ["2027-05-11", "2027-05-12"];

describe("a smaller party", () => {
  const going = (step) =>
    latest(step)
      .brief.travellers.filter(({ status }) => status !== "out")
      .map(({ name }) => name);

  it("leaves out the speaker's guest", async () => {
    const steps = await say("Rome 10-14 May", "my partner's coming too", ">confirm", "just me now");
    expect(latest(steps[3]).plan.days[0].lodging.guests).toBe(1);
  });

  it("asks who has gone", async () => {
    const steps = await say(
      "Rome 10-14 May with Tom, Sue and Al",
      "only 2 of us now",
      ">option-1",
      ">option-2",
    );
    expect(going(steps[3])).toEqual(["ana", "Sue"]);
    expect(latest(steps[3]).plan.days[0].lodging.guests).toBe(2);
  });
});

it("routes a draft anew for another length", async () => {
  const cities = "Paris, Amsterdam, Berlin, Prague and Vienna";
  const [, longer] = await say(`${cities} in 6 days from 1 Sept, from Dublin`, "make it two weeks");
  const [direct] = await say(`${cities} for two weeks from 1 Sept, from Dublin`);
  expect(latest(longer).brief.stops).toEqual(latest(direct).brief.stops);
});

describe("a change to the days", () => {
  it.each(["indoor", "outdoor"])("swaps a sight for an %s one", async (setting) => {
    const [, live, after] = await say(...ROME, `replace the Colosseum with something ${setting}s`);
    const known = itemsOf(live.trip.plan).map(({ name }) => name);
    const added = after.trip.plan.days
      .flatMap(activitiesOf)
      .filter(({ name }) => !known.includes(name));
    expect(added.map((item) => item.setting)).toEqual([setting]);
  });

  it("keeps some churches when fewer are wanted", async () => {
    const steps = await say("Rome and Florence 10-17 May", ">confirm", "fewer churches");
    const [, before, after] = steps.map(
      (step) => itemsOf(latest(step).plan).filter(({ sightKind }) => sightKind === "church").length,
    );
    expect(after).toBeGreaterThan(0);
    expect(after).toBeLessThan(before);
  });

  it("fills a day that was left empty", async () => {
    const steps = await say(...ROME, "leave Wednesday empty", "actually fill Wednesday again");
    expect(namesOn(steps[2], WED)).toEqual([]);
    expect(namesOn(steps[3], WED).length).toBeGreaterThan(1);
    expect(steps[3].trip.brief.constraints).toEqual([]);
  });

  it("finds a sight by its place in the day", async () => {
    const [, live, after] = await say(...ROME, "remove the second thing on Tuesday");
    expect(namesOn(after, TUE)).toEqual(namesOn(live, TUE).toSpliced(1, 1));
  });

  it("swaps two days, and leaves their sights free to go", async () => {
    const [SAT, SUN] = ["2027-05-15", "2027-05-16"];
    const [, live, swapped, fewer] = await say(
      "Paris 14-17 May",
      ">confirm",
      "swap Saturday and Sunday",
      "no more than 2 things a day",
    );
    expect(namesOn(swapped, SAT).sort()).toEqual(namesOn(live, SUN).sort());
    expect(swapped.trip.brief.constraints).toEqual([]);
    expect(namesOn(fewer, SAT)).toHaveLength(2);
  });

  it("still counts dinner on a free evening", async () => {
    const [, , after] = await say(...ROME, "keep Tuesday evening free");
    const meals = dayOf(after.trip.plan, TUE).items.filter(({ kind }) => kind === "meal");
    expect(meals).toHaveLength(2);
    expect(meals[1].cost).toBeGreaterThan(0);
  });
});

it("compares the total with a budget in another currency", async () => {
  const steps = await say("Rome 10-14 May, budget 2000 euros", ">confirm", "show costs in USD");
  expect(latest(steps[2]).plan.total.currency).toBe("USD");
  expect(shown(steps[2])).toContain("within the €2,000");
});

describe("a follow-up", () => {
  const chosen = ({ trip }) => trip.brief.constraints.map(({ type }) => type);

  it("for something cheaper is about what was just chosen", async () => {
    const steps = await say(
      "Rome and Florence 10-17 May",
      ">confirm",
      "where should we stay in Florence?",
      "how do we get to Florence?",
      "the second hotel",
      "anything cheaper?",
      ">option-1",
    );
    expect(chosen(steps[6])).toEqual(["chosen-stay"]);
    expect(steps[6].trip.plan.total.amount).toBeLessThan(steps[4].trip.plan.total.amount);
  });

  it("adds a listed sight without asking", async () => {
    const steps = await say(...ROME, "what else is there on Tuesday?", "add the third one");
    expect(chosen(steps[3])).toEqual(["visit"]);
  });

  it("shows a day of the dates that are proposed", async () => {
    const [, , moved, day] = await say(...ROME, "push everything back a week", "show the last day");
    expect(shown(day)).toContain(namesOn(moved, "2027-05-21")[0]);
  });
});

it("offers a removed booking back on undo, and keeps the plan meanwhile", async () => {
  const [, , booked, removed, asked, restored] = await say(
    ...ROME,
    "booked our hotel! 10th to 14th, 450 euros",
    "cancel the hotel booking",
    "undo",
    ">option-2",
  );
  expect(removed.trip.brief.bookings).toEqual([]);
  expect(asked.trip.version).toBe(removed.trip.version);
  expect(restored.trip.brief.bookings).toEqual(booked.trip.brief.bookings);
});
