import { distinct } from "../../src/collections.ts";
import type { Reading } from "../../src/engine/reader.ts";
import type { Said } from "../../src/engine/said/index.ts";
import { needsSeconding } from "./authority.ts";
import { supportedPart } from "./evidence.ts";
import { isForeign, isQuoted, overlap, plain, wordsOf } from "./quote.ts";

/** They hold the rest of the message back, so no model can read them away. */
const CAUTIONS = new Set<Said["type"]>(["hearsay", "pry"]);
const ENDS = new Set<Said["type"]>(["origin", "go"]);

function leavesOf(value: unknown, path = ""): [path: string, value: unknown][] {
  if (typeof value !== "object" || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([name, each]) => leavesOf(each, `${path}.${name}`));
}

function placeOf(item: Said): string[] {
  return "place" in item && item.place ? [plain(item.place)] : [];
}

/** What an item states, by path, apart from its type and wording. */
function fieldsOf(item: Said): Map<string, unknown> {
  const leaves = leavesOf(item).filter(([path]) => ![".type", ".words", ".text"].includes(path));
  return new Map(
    leaves.map(([path, leaf]) => [path, typeof leaf === "string" ? plain(leaf) : leaf]),
  );
}

function particularsOf(item: Said): unknown[] {
  return [...fieldsOf(item).values()].filter((value) => typeof value !== "boolean");
}

/** By leaving something out, or in a number, a place or the way the journey goes. */
function fallsShortOf(item: Said, twin: Said): boolean {
  const stated = fieldsOf(item);
  const differs = ([path, value]: [string, unknown]): boolean =>
    typeof value === "number" || path === ".place" ? stated.get(path) !== value : !stated.has(path);
  return item.type !== twin.type || [...fieldsOf(twin)].some(differs);
}

/** "Athens" and "Georgia" are each only a part of "Athens, Georgia". */
function hasPlaceOf(item: Said, other: Said): boolean {
  const [part, whole] = [placeOf(item).flatMap(wordsOf), placeOf(other).flatMap(wordsOf)];
  return part.every((word) => whole.includes(word));
}

/** The rules' reading of the same words as the same thing. */
function twinOf(item: Said, rules: Said[], text: string): Said | undefined {
  return rules.find(
    (other) =>
      (other.type === item.type || (ENDS.has(other.type) && ENDS.has(item.type))) &&
      overlap(item.words, other.words, text) &&
      (needsSeconding(item) || hasPlaceOf(item, other)),
  );
}

/** Whether the model passed over what the rules found, as against reading it another way. */
function wasMissed(found: Said, kept: Said[], text: string): boolean {
  if (kept.includes(found)) return false;
  if (CAUTIONS.has(found.type)) return !kept.some(({ type }) => type === found.type);
  const rivals = kept.filter(({ words }) => overlap(words, found.words, text));
  if (rivals.some((rival) => twinOf(rival, [found], text))) return false;
  const stated = rivals.flatMap(particularsOf);
  return rivals.length === 0 || !particularsOf(found).every((each) => stated.includes(each));
}

function withoutRepeats(items: Said[]): Said[] {
  const byMeaning = items.map((item) => [JSON.stringify({ ...item, words: "" }), item] as const);
  return [...new Map(byMeaning).values()];
}

/** What of a model's reading can be trusted, filled out with what only the rules noticed. */
export function vet(proposed: Reading, rules: Reading, text: string): Reading {
  const understood = rules.said.filter((item) => !("text" in item)).map(({ words }) => words);
  const foreign = isForeign(text, [...proposed.said, ...rules.said].flatMap(placeOf), understood);
  const kept: Said[] = [];
  const doubted: Said[] = [];
  const unread = proposed.unread.filter((words) => isQuoted(words, text));

  const isGuarded = rules.said.some(({ type }) => CAUTIONS.has(type));
  for (const item of proposed.said.filter(({ words }) => isQuoted(words, text))) {
    if (isGuarded && item.type === "feedback") continue;
    const twin = twinOf(item, rules.said, text);
    const supported = supportedPart(item, { words: item.words, message: text, foreign });
    if (twin && (!supported || needsSeconding(item) || fallsShortOf(supported, twin)))
      kept.push(twin);
    else if (!supported) unread.push(item.words);
    else if (item.type === "yes") kept.push({ ...item, lukewarm: true });
    else (needsSeconding(item) ? doubted : kept).push(supported);
  }

  // The rules know only English: in another language what they find is chance.
  const found = rules.said.filter(({ type }) => !foreign || CAUTIONS.has(type));
  const missed = found.filter((item) => wasMissed(item, kept, text));
  const position = ({ words }: Said): number => plain(text).indexOf(plain(words));
  const said = withoutRepeats([...kept, ...missed]).sort((a, b) => position(a) - position(b));
  const isCovered = (words: string, by: Said[]): boolean =>
    by.some((item) => overlap(item.words, words, text));
  const toAsk = withoutRepeats(doubted).filter(({ words }) => !isCovered(words, said));
  return {
    said,
    doubted: toAsk,
    unread: distinct([...unread, ...(foreign ? [] : rules.unread)]).filter(
      (words) => !isCovered(words, [...said, ...toAsk]),
    ),
    inferred: said.some((item) => !rules.said.includes(item) && !twinOf(item, rules.said, text)),
  };
}
