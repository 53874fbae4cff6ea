import type { Token } from "../token.ts";
import { GRAMMAR } from "../words/grammar.ts";
import { ANYTHING, compile, kindKey } from "./compile.ts";

type Rule = [pattern: string, reading: unknown];
/** The positions of the rules that need each word or kind, or no word in particular. */
type Index = Map<string, number[]>;

/** A word such as "the" is in about this many times as many messages as any other. */
const SMALL_WORD = 50;

const indexes = new WeakMap<Rule[], Index>();

function commonness(keys: Set<string>): number {
  return [...keys].reduce((sum, key) => sum + (GRAMMAR.has(key) ? SMALL_WORD : 1), 0);
}

function indexOf(rules: Rule[]): Index {
  const index: Index = new Map();
  for (const [position, [pattern]] of rules.entries()) {
    const { needs } = compile(pattern);
    const [rarest = [ANYTHING]] = needs.toSorted((a, b) => commonness(a) - commonness(b));
    for (const key of rarest) index.set(key, [...(index.get(key) ?? []), position]);
  }
  indexes.set(rules, index);
  return index;
}

/** The rules from that position on, in order, without most that can't match these tokens. */
export function shortlist<Each extends Rule>(rules: Each[], tokens: Token[], from = 0): Each[] {
  const index = indexes.get(rules) ?? indexOf(rules);
  const positions: number[] = [];
  const addFor = (key: string): void => {
    for (const position of index.get(key) ?? []) {
      if (position >= from && !positions.includes(position)) positions.push(position);
    }
  };
  addFor(ANYTHING);
  for (const token of tokens) {
    addFor(token.word);
    if (token.span) addFor(kindKey(token));
  }
  return positions.sort((a, b) => a - b).map((position) => rules[position] as Each);
}
