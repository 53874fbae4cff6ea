import { expect, it } from "vitest";
import { factsOf } from "../../bench/chat/facts.ts";
import { EMPTY_WORLD, say } from "../../bench/chat/world.ts";
import { comingEaster } from "../../src/engine/grounding/easter.ts";

const ROME = "Rome from 10 May, 2 people, budget 2000 euros";

/** Ana says each in turn, to the real engine. */
async function after(...messages: string[]) {
  let world = EMPTY_WORLD;
  for (const text of messages) ({ world } = await say(world, "Ana", text));
  const facts = Object.fromEntries([...factsOf(world)].map(([key, { value }]) => [key, value]));
  return { facts, question: world.chat.question };
}

it("holds a doubted edit until the speaker says yes to it", async () => {
  const doubted = "up the budget to 3000 but each";
  const asked = await after(ROME, doubted);
  expect(asked.facts.budget).toBe("2000 EUR trip");
  expect(asked.question.text).toContain("€3,000");
  expect((await after(ROME, doubted, "yes")).facts.budget).toBe("3000 EUR trip");
  expect((await after(ROME, doubted, "no")).facts.budget).toBe("2000 EUR trip");
});

it("asks which of two places, and keeps the rest of the message", async () => {
  const either = "spain or portugal, 5 nights";
  expect((await after(either)).question.answers).toHaveLength(2);
  const { facts } = await after(either, "portugal");
  expect(facts).toMatchObject({ order: "Portugal", nights: "5" });
});

it("adds to and takes from the party, but never to nobody", async () => {
  expect((await after(ROME, "two more people")).facts.party).toBe("4");
  expect((await after(ROME, "one less person")).facts.party).toBe("1");
  expect((await after(ROME, "3 fewer people")).facts.party).toBe("2");
});

it("turns a daily sum for each person into a budget for each", async () => {
  const { facts } = await after("Rome for 4 nights, 100 euros per person per day");
  expect(facts.budget).toBe("500 EUR person");
});

it("corrects an expense in place, keeping who shares it", async () => {
  const paid = "paid 80 euros for dinner, me and Tom";
  const { facts } = await after(ROME, paid, "dinner was actually 88, i paid");
  expect(facts["expense.1"]).toBe("Ana 88 EUR Ana,Tom");
  expect(facts).not.toHaveProperty("expense.2");
});

it("finds Easter", async () => {
  const sundays = [2025, 2027, 2038, 2049, 2076].map((year) => comingEaster("2025-01-01", year));
  expect(sundays).toEqual(["2025-04-20", "2027-03-28", "2038-04-25", "2049-04-18", "2076-04-19"]);
  expect(comingEaster("2027-05-01")).toBe("2028-04-16");
  const { facts } = await after("Paris for the Easter weekend");
  expect(facts).toMatchObject({ start: "03-26", end: "03-29" });
});

it.each([
  ["Memorial Day weekend", "05-28", "05-31"],
  ["Labor Day weekend", "09-03", "09-06"],
  ["Thanksgiving weekend", "11-25", "11-28"],
  ["the August bank holiday weekend", "08-27", "08-30"],
])("finds %s", async (holiday, start, end) => {
  expect((await after(`Paris for ${holiday}`)).facts).toMatchObject({ start, end });
});

it("gives a weekend the days that are named", async () => {
  const { facts } = await after("Paris, the weekend of 6 March, fri to mon");
  expect(facts).toMatchObject({ start: "03-05", end: "03-08" });
});

it("finds a kind of sight at the trip's own stops before any day trip", async () => {
  const trip = "Rome, Florence and Milan, 9 nights from 10 May, 2 people";
  const facts = JSON.stringify((await after(trip, "id love to do a cooking class")).facts);
  expect(facts).toMatch(/cooking.class/i);
  expect(facts).not.toMatch(/pizza.class/i);
});

it("takes a request to book something in a place as the destination", async () => {
  const { facts } = await after("book us something in palermo for 4 nights");
  expect(facts).toMatchObject({ order: "Palermo" });
});
