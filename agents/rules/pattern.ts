import { compile, isAmong } from "./matching/compile.ts";
import { matchAt } from "./matching/matcher.ts";
import { type Kind, type Spans, type Token, typedText, valueIn } from "./token.ts";

/*
 * Patterns match tokens, not characters:
 *
 *   word      that word                  (a | b c)  either
 *   <date>    a span of that kind        [a | b c]  either, or neither
 *   *         a noun phrase              ..         up to four tokens, left for other readers
 *   ^  $      nothing of substance is left before, or after
 *
 * The longest match wins, and adverbs such as "really" are stepped over. Nothing repeats without
 * a bound, so the time taken grows only with the length of the message.
 */

export class Match {
  readonly tokens: Token[];
  readonly phrases: Token[][];
  /** Positions among the tokens searched; `to` is just past the match. */
  readonly from: number;
  readonly to: number;

  constructor(tokens: Token[], phrases: Token[][], from: number, to: number) {
    this.tokens = tokens;
    this.phrases = phrases;
    this.from = from;
    this.to = to;
  }

  all<K extends Kind>(kind: K): Spans[K][] {
    return this.tokens.map((token) => valueIn(token, kind)).filter((value) => value !== undefined);
  }

  get<K extends Kind>(kind: K): Spans[K] | undefined {
    return this.all(kind)[0];
  }

  /** The first place, known or not, as typed. */
  get place(): string | undefined {
    return this.get("place")?.typed ?? this.get("name");
  }

  phrase(position = 0): string {
    return typedText(this.phrases[position] ?? []);
  }

  has(pattern: string): boolean {
    return contains(this.tokens, pattern);
  }
}

function hasAny(tokens: Token[], keys: Set<string>): boolean {
  for (const token of tokens) if (isAmong(token, keys)) return true;
  return false;
}

function search(
  tokens: Token[],
  pattern: string,
  from: number,
  claimedToo: boolean,
): Match | undefined {
  const { root, openers, needs } = compile(pattern);
  // Most patterns are ruled out here, which is far cheaper than trying them.
  for (const keys of needs) if (!hasAny(tokens, keys)) return undefined;
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at];
    if (!token || (openers && !isAmong(token, openers))) continue;
    const found = matchAt(tokens, root, at, claimedToo);
    if (found) return new Match(found.tokens, found.phrases, at, found.to);
  }
  return undefined;
}

/** The first match among unclaimed tokens. Small words such as "to" and "we" can be shared. */
export function find(tokens: Token[], pattern: string, from = 0): Match | undefined {
  return search(tokens, pattern, from, false);
}

/** Whether the pattern occurs at all, claimed or not. */
export function contains(tokens: Token[], pattern: string): boolean {
  return search(tokens, pattern, 0, true) !== undefined;
}

/** Whether a token is one of the words or kinds that the pattern can begin with. */
export function isOneOf(token: Token | undefined, pattern: string): boolean {
  const { openers } = compile(pattern);
  return !!token && !!openers && isAmong(token, openers);
}

const alternatives = new WeakMap<object, string>();

/** A pattern for any phrase in a table. */
export function oneOf(table: Record<string, string>): string {
  const pattern = alternatives.get(table) ?? `(${Object.values(table).join(" | ")})`;
  alternatives.set(table, pattern);
  return pattern;
}

/** The key whose pattern matches the most of these tokens. */
export function lookUp<Key extends string>(
  tokens: Token[],
  table: Partial<Record<Key, string>>,
): Key | undefined {
  let best: { key: Key; length: number } | undefined;
  for (const [key, pattern] of Object.entries(table) as [Key, string][]) {
    const length = search(tokens, pattern, 0, true)?.tokens.length ?? 0;
    if (length > (best?.length ?? 0)) best = { key, length };
  }
  return best?.key;
}
