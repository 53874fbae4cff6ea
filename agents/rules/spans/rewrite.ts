import { shortlist } from "../matching/shortlist.ts";
import { find, type Match } from "../pattern.ts";
import { merged, type Span, type Token } from "../token.ts";

/** The tokens just outside a match. */
export interface Neighbours {
  before: Token | undefined;
  after: Token | undefined;
  beyond: Token | undefined;
}

/** A pattern, and the span that it stands for; or nothing, to leave those tokens as they are. */
export type SpanRule = [string, (match: Match, around: Neighbours) => Span | false | undefined];

/** Joins each match into one token, in place, and tells whether there was any. */
function applyRule(tokens: Token[], [pattern, build]: SpanRule): boolean {
  let joined = false;
  for (let match = find(tokens, pattern); match; match = find(tokens, pattern, match.from + 1)) {
    const span = build(match, {
      before: tokens[match.from - 1],
      after: tokens[match.to],
      beyond: tokens[match.to + 1],
    });
    if (!span) continue;
    tokens.splice(match.from, match.to - match.from, merged(match.tokens, span));
    joined = true;
  }
  return joined;
}

/** Applies each rule in turn. */
export function rewrite(input: Token[], rules: SpanRule[]): Token[] {
  const tokens = [...input];
  let waiting = shortlist(rules, tokens);
  for (let rule = waiting.shift(); rule; rule = waiting.shift()) {
    // A new span may be what a later rule needs.
    if (applyRule(tokens, rule)) waiting = shortlist(rules, tokens, rules.indexOf(rule) + 1);
  }
  return tokens;
}
