import fc from "fast-check";
import { expect, it } from "vitest";
import { Said } from "../../src/engine/said/index.ts";
import { asking, FRESH, LISTED, PLANNED, POLLING, PROPOSED, UNDER_WAY } from "./contexts.ts";
import { reader } from "./setup.ts";

const RUNS = { seed: 7, numRuns: 200 };
const PIECES =
  `add drop move not no yes from to in for and or but , . ? - ( ) : we i me tom lisbon porto
  nice split xyzzy may june friday 0 2 13 99 2.5 1e9 13th 5/6 14:20 pm nights days a week € $ k pp under
  budget paid booked hotel train the castle it people kids first last actually sorry instead of poll
  constructor __proto__ 👍 @ana day option hours late before by`.split(/\s+/);

const contexts = fc.constantFrom(
  ...[FRESH, PLANNED, PROPOSED, LISTED, POLLING, UNDER_WAY],
  ...[asking("days"), asking("choice", ["Keep it", "Drop Porto"])],
);
const jumble = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 14, size: "max" })
  .map((words) => words.join(" "));

it("gives valid items that quote the message, whatever it is sent", async () => {
  const texts = fc.oneof({ arbitrary: jumble, weight: 5 }, fc.string({ unit: "grapheme" }));
  await fc.assert(
    fc.asyncProperty(texts, contexts, async (text, context) => {
      const { said, unread } = await reader.read(text, context);
      for (const item of said) Said.parse(item);
      for (const quote of [...said.map(({ words }) => words), ...unread]) {
        expect(quote).not.toBe("");
        expect(text).toContain(quote);
      }
    }),
    { ...RUNS, numRuns: 800 },
  );
}, 60_000);

it("reads the same facts in any order and any letter case", async () => {
  const facts = ["10 days in Portugal", "from 3 May", "two of us", "from London", "under €3000"];
  async function factsIn(text: string) {
    const { said, unread } = await reader.read(text, FRESH);
    const items = said.map((item) => JSON.stringify({ ...item, words: "" }).toLowerCase());
    return { items: items.sort(), unread };
  }
  const expected = await factsIn(facts.join(", "));
  expect(expected.items).toHaveLength(6);
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(facts, { minLength: facts.length }),
      fc.constantFrom(", ", ". ", "\n", " ", "; "),
      fc.constantFrom("toLowerCase", "toUpperCase", "toString"),
      async (order, separator, casing) => {
        expect(await factsIn(order.join(separator)[casing]())).toEqual(expected);
      },
    ),
    RUNS,
  );
}, 60_000);

it("never takes a denied request for the request", async () => {
  const denials = ["don't", "please do not", "we shouldn't", "let's not", "never"];
  const requests = ["confirm", "undo that", "make it slower", "drop porto", "swap day 2 and 3"];
  for (const request of requests) {
    const [wanted] = (await reader.read(request, PROPOSED)).said;
    for (const denial of denials) {
      const { said } = await reader.read(`${denial} ${request}`, PROPOSED);
      expect(said.map(({ type }) => type)).not.toContain(wanted.type);
    }
  }
});

it("reports what it leaves of a very long message", async () => {
  const text = `a week in Rome. ${"blah blah. ".repeat(350)} 6 of us`;
  const { said, unread } = await reader.read(text, FRESH);
  expect(said.map(({ type }) => type)).toEqual(["length", "go"]);
  expect(unread.at(-1)).toContain("6 of us");
});
