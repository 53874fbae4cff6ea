import type { ReadContext } from "../../src/engine/reader.ts";
import type { Said } from "../../src/engine/said/index.ts";
import { contains, find, lookUp, type Match, oneOf } from "./pattern.ts";
import { isKind, type Kind, type Spans, type Token, valueIn } from "./token.ts";
import { isFiller, SOFTLY } from "./words/grammar.ts";

type WithoutWords<Item> = Item extends Said ? Omit<Item, "words"> : never;
/** A `Said` before it is given the words that it rests on. */
export type Draft = WithoutWords<Said>;
export type DraftOf<Type extends Said["type"]> = Extract<Draft, { type: Type }>;

/** What a rule makes of its match. An empty list accounts for the words; nothing declines them. */
export type Result = Draft | Draft[] | false | undefined;
export type Rule = [
  pattern: string,
  reading: Draft | Draft[] | ((match: Match, clause: Clause) => Result),
];

export interface Finding {
  draft: Draft;
  tokens: Token[];
  clause: Clause;
}

/** What the clauses of one message share. */
export interface Message {
  context: ReadContext;
  tokens: Token[];
  clauses: Clause[];
  findings: Finding[];
  /** Tokens claimed by the rule that is being tried. */
  pending: Token[];
}

export function drafted<Type extends Said["type"]>(
  message: Message,
  ...types: Type[]
): DraftOf<Type>[] {
  return message.findings
    .map(({ draft }) => draft)
    .filter((draft): draft is DraftOf<Type> => types.some((type) => type === draft.type));
}

/** Readers look back and forth within a clause, so its length is what bounds their work. */
const LONGEST_CLAUSE = 48;

/** One clause of a message. Readers claim its tokens, so that what is left over is known. */
export class Clause {
  readonly message: Message;
  readonly tokens: Token[];
  /** Which sentence of the message it is in. */
  readonly sentence: number;
  readonly endsInQuestionMark: boolean;
  /** No further reader may take anything from it. */
  isSetAside: boolean;

  constructor(message: Message, tokens: Token[], sentence: number, endsInQuestionMark: boolean) {
    this.message = message;
    this.tokens = tokens;
    this.sentence = sentence;
    this.isSetAside = tokens.length > LONGEST_CLAUSE;
    this.endsInQuestionMark = endsInQuestionMark;
  }

  get context(): ReadContext {
    return this.message.context;
  }

  get previous(): Clause | undefined {
    return this.message.clauses[this.message.clauses.indexOf(this) - 1];
  }

  get next(): Clause | undefined {
    return this.message.clauses[this.message.clauses.indexOf(this) + 1];
  }

  get drafts(): Draft[] {
    return this.message.findings.filter(({ clause }) => clause === this).map(({ draft }) => draft);
  }

  /** The tokens of substance that nobody has claimed. */
  get rest(): Token[] {
    return this.tokens.filter((token) => !token.claimed && !isFiller(token));
  }

  /** Those of them that aren't a date, a place or the like: the sign of talk about something else. */
  get strayWords(): Token[] {
    return this.rest.filter((token) => !token.span || isKind(token, "name"));
  }

  has(pattern: string): boolean {
    return contains(this.tokens, pattern);
  }

  find(pattern: string): Match | undefined {
    return find(this.tokens, pattern);
  }

  claim(tokens: Token[]): void {
    for (const token of tokens.filter(({ claimed }) => !claimed)) {
      token.claimed = true;
      this.message.pending.push(token);
    }
  }

  take(pattern: string): Match | undefined {
    const match = this.find(pattern);
    if (match) this.claim(match.tokens);
    return match;
  }

  takeAll(pattern: string): Match[] {
    const matches: Match[] = [];
    for (let match = this.find(pattern); match; match = find(this.tokens, pattern, match.to)) {
      this.claim(match.tokens);
      matches.push(match);
    }
    return matches;
  }

  /** For optional flags, which are true or absent. */
  flag(pattern: string): true | undefined {
    return this.take(pattern) ? true : undefined;
  }

  value<K extends Kind>(kind: K): Spans[K] | undefined {
    return this.take(`<${kind}>`)?.get(kind);
  }

  /** Takes a phrase from a table, and gives its key. */
  pick<Key extends string>(table: Partial<Record<Key, string>>): Key | undefined {
    const match = this.take(oneOf(table as Record<Key, string>));
    return match && lookUp(match.tokens, table);
  }

  /** Whether it is hedged, here or in an afterthought: "direct flights, if possible". */
  soft(): true | undefined {
    const hedged = this.has(SOFTLY) || this.next?.has(`^ ${SOFTLY} $`);
    this.take(SOFTLY);
    return hedged || undefined;
  }

  /** The people last named before a match. An unknown name is in doubt, unless it "is" something. */
  subject(match: Match): string[] | undefined {
    const token = this.tokens.slice(0, match.from + 1).findLast((one) => isKind(one, "people"));
    const first = this.tokens.slice(0, match.from).find((one) => !isFiller(one));
    if (token) this.claim([token]);
    else if (isKind(first, "name")) this.take("<name> (is | 's)");
    return valueIn(token, "people") ?? valueIn(first, "name")?.split(" ");
  }

  /** Keeps what `read` finds. If it declines, it leaves no claim behind. */
  attempt(read: () => Result): void {
    const { message } = this;
    message.pending = [];
    const result = read();
    const tokens = message.pending;
    if (!result) for (const token of tokens) token.claimed = false;
    for (const draft of [result || []].flat())
      message.findings.push({ draft, tokens, clause: this });
  }

  /** Tries each rule in turn, wherever it matches. */
  apply(rules: Rule[]): void {
    for (const [pattern, reading] of rules) {
      for (let next = this.find(pattern); next; next = find(this.tokens, pattern, next.from + 1)) {
        const match = next;
        if (match.tokens.every(({ claimed }) => claimed)) continue;
        this.attempt(() => {
          this.claim(match.tokens);
          return typeof reading === "function" ? reading(match, this) : structuredClone(reading);
        });
      }
    }
  }
}
