import type { Token } from "../token.ts";
import { compile, kindKey } from "./compile.ts";

type Rule = [pattern: string, ...rest: unknown[]];

/** Each rule has a byte, with a bit for each of its first needs. */
const NEEDS = 8;

interface Index {
  /** The needs that each word or kind meets, numbered across all rules. */
  meets: Map<string, number[]>;
  needed: Uint8Array;
}

const indexes = new WeakMap<Rule[], Index>();

function indexOf(rules: Rule[]): Index {
  const index: Index = { meets: new Map(), needed: new Uint8Array(rules.length) };
  for (const [position, [pattern]] of rules.entries()) {
    const needs = compile(pattern).needs.slice(0, NEEDS);
    index.needed[position] = 2 ** needs.length - 1;
    for (const [bit, keys] of needs.entries()) {
      for (const key of keys) {
        index.meets.set(key, [...(index.meets.get(key) ?? []), position * NEEDS + bit]);
      }
    }
  }
  indexes.set(rules, index);
  return index;
}

/** The rules from that position on, in order, without those that need a word which isn't here. */
export function shortlist<Each extends Rule>(rules: Each[], tokens: Token[], from = 0): Each[] {
  const { meets, needed } = indexes.get(rules) ?? indexOf(rules);
  const unmet = needed.slice();
  const meet = (key: string): void => {
    for (const need of meets.get(key) ?? []) {
      const position = Math.floor(need / NEEDS);
      unmet[position] = (unmet[position] ?? 0) & ~(1 << (need % NEEDS));
    }
  };
  for (const token of tokens) {
    meet(token.word);
    if (token.span) meet(kindKey(token));
  }

  const likely: Each[] = [];
  for (let at = unmet.indexOf(0, from); at >= 0; at = unmet.indexOf(0, at + 1)) {
    likely.push(rules[at] as Each);
  }
  return likely;
}
