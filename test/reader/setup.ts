import { expect, it } from "vitest";
import { createRulesReader } from "../../agents/rules/reader.ts";
import type { ReadContext } from "../../src/engine/reader.ts";
import { Said } from "../../src/engine/said/index.ts";
import { createTravel } from "../../tools/travel.ts";

const { gazetteer } = createTravel({ offline: true, now: () => 0 });
// The first look-up may build the index of places, which no one test should have to wait for.
gazetteer.find("Lisbon");

export const reader = createRulesReader(gazetteer);

function shorthand(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shorthand).join(",")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([key, field]) =>
    field === true ? key : `${key}:${shorthand(field)}`,
  );
  return `{${fields.join(" ")}}`;
}

/** `go{place:Rome tentative}` stands for `{ type: "go", place: "Rome", tentative: true }`. */
function shorthandOf(said: Said): string {
  const { type, words: _words, ...fields } = Said.parse(said);
  return Object.keys(fields).length > 0 ? type + shorthand(fields) : type;
}

/** Each row is a message, all that it says (a `?` marks what is doubted), and whatever is left unread. */
export function reads(context: ReadContext, rows: [string, string, ...string[]][]): void {
  for (const [text, said, ...unread] of rows) {
    it(text, async () => {
      const reading = await reader.read(text, context);
      const doubted = (reading.doubted ?? []).map((item) => `?${shorthandOf(item)}`);
      expect([...reading.said.map(shorthandOf), ...doubted].join(" ")).toBe(said);
      expect(reading.unread).toEqual(unread);
    });
  }
}
