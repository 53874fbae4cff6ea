import type { Token } from "../token.ts";
import {
  ADJUNCTS,
  ADVERBS,
  COMMANDS,
  GRAMMAR,
  isGrammar,
  NEGATIONS,
  PHRASE_GLUE,
} from "../words/grammar.ts";
import { kindKey, optionsFor, type Step } from "./compile.ts";

const LONGEST_GAP = 4;
const LONGEST_PHRASE = 8;
const NOT_NOUNS = new Set([...GRAMMAR, ...NEGATIONS, ...COMMANDS, ...ADJUNCTS]);

interface Found {
  tokens: Token[];
  phrases: Token[][];
  to: number;
}

function isNounLike(tokens: Token[], at: number): boolean {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!token || token.claimed || NOT_NOUNS.has(token.word)) return false;
  // "The second thing", but not "first thing on Monday".
  if (token.span?.kind === "ordinal")
    return /^(the|'s) (thing|activity|sight)$/.test(`${before?.word} ${after?.word}`);
  // "The six bridges cruise".
  if (token.span?.kind === "number")
    return before?.word === "the" && !/^(\d|one$)/.test(token.word);
  return !token.span || token.span.kind === "place" || token.span.kind === "name";
}

/** Tries every way through a pattern from one position, and keeps the first of the longest. */
class Matcher {
  best: Found | undefined;
  readonly #tokens: Token[];
  readonly #from: number;
  readonly #claimedToo: boolean;
  /** The way taken so far. */
  readonly #taken: Token[] = [];
  readonly #phrases: Token[][] = [];

  constructor(tokens: Token[], from: number, claimedToo: boolean) {
    this.#tokens = tokens;
    this.#from = from;
    this.#claimedToo = claimedToo;
  }

  /** Whether the rest of the pattern matches from here. */
  walk(step: Step | null, at: number): boolean {
    switch (step?.type) {
      case "key":
        return this.#key(step, at);
      case "choice":
        return this.#choice(step, at);
      case "phrase":
        return this.#phrase(step, at);
      case "gap":
        return this.#gap(step, at);
      case "start":
        return this.#isSpent(0, at) && this.walk(step.next, at);
      case "end":
        return this.#isSpent(at, this.#tokens.length) && this.walk(step.next, at);
      case undefined:
        if (at > (this.best?.to ?? this.#from)) {
          this.best = { tokens: this.#taken.slice(), phrases: this.#phrases.slice(), to: at };
        }
        return true;
    }
  }

  #key(step: Step, at: number): boolean {
    const token = this.#tokens[at];
    if (!token) return false;
    const fits = token.word === step.key || kindKey(token) === step.key;
    const goesOn = fits
      ? this.#claimedToo || !token.claimed || isGrammar(token)
      : at > this.#from && ADVERBS.has(token.word) && token.word !== this.#tokens[at - 1]?.word;
    if (!goesOn) return false;
    this.#taken.push(token);
    const found = this.walk(fits ? step.next : step, at + 1);
    this.#taken.pop();
    return found;
  }

  #choice(step: Step, at: number): boolean {
    const token = this.#tokens[at];
    const options = token && ADVERBS.has(token.word) ? step.options : optionsFor(step, token);
    let found = false;
    for (const option of options) found = this.walk(option, at) || found;
    return found;
  }

  #phrase(step: Step, from: number): boolean {
    const tokens = this.#tokens;
    let found = false;
    for (let at = from; at < from + LONGEST_PHRASE; at++) {
      if (isNounLike(tokens, at)) {
        const phrase = tokens.slice(from, at + 1);
        this.#taken.push(...phrase);
        this.#phrases.push(phrase);
        found = this.walk(step.next, at + 1) || found;
        this.#phrases.pop();
        this.#taken.length -= phrase.length;
      } else if (!PHRASE_GLUE.has(tokens[at]?.word ?? "")) break;
    }
    return found;
  }

  #gap(step: Step, at: number): boolean {
    for (let skipped = 0; skipped <= LONGEST_GAP; skipped++) {
      if (this.walk(step.next, at + skipped)) return true;
    }
    return false;
  }

  #isSpent(from: number, to: number): boolean {
    for (let at = from; at < to; at++) {
      const token = this.#tokens[at];
      if (token && (this.#claimedToo || !token.claimed) && !isGrammar(token)) return false;
    }
    return true;
  }
}

export function matchAt(
  tokens: Token[],
  root: Step | null,
  from: number,
  claimedToo: boolean,
): Found | undefined {
  const matcher = new Matcher(tokens, from, claimedToo);
  matcher.walk(root, from);
  return matcher.best;
}
