import type { Kind, Token } from "../token.ts";

/** A pattern as written. */
type Part =
  | { type: "key"; key: string }
  | { type: "choice"; options: Part[][] }
  | { type: "phrase" | "gap" | "start" | "end" };

/** A pattern as it is run: each step leads to the next, and null ends a match. */
export interface Step {
  type: Part["type"];
  key: string;
  /** Of a choice. Each leads on to what follows the choice. */
  options: (Step | null)[];
  next: Step | null;
  /** The options by the word or kind that they can begin with. It is filled on first use. */
  byOpener: Map<string, (Step | null)[]> | null;
}

interface Compiled {
  root: Step | null;
  /** The words and kinds that a match can begin with; null if it can begin with anything. */
  openers: Set<string> | null;
  /** A match has a word or kind from each of these. */
  needs: Set<string>[];
}

const ANYTHING = "*";
const NOTHING = "";
const MARKS = { "*": "phrase", "..": "gap", "^": "start", $: "end" } as const;

function parseChoice(pieces: string[], optional: boolean): Part {
  const options: Part[][] = [];
  let parts: Part[] = [];
  for (let piece = pieces.shift(); piece && !")]".includes(piece); piece = pieces.shift()) {
    if (piece === "|") {
      options.push(parts);
      parts = [];
    } else if (piece === "(" || piece === "[") parts.push(parseChoice(pieces, piece === "["));
    else if (piece in MARKS) parts.push({ type: MARKS[piece as keyof typeof MARKS] });
    else parts.push({ type: "key", key: piece });
  }
  return { type: "choice", options: [...options, parts, ...(optional ? [[]] : [])] };
}

function linked(parts: Part[], last: Step | null): Step | null {
  return parts.reduceRight((next: Step | null, part): Step | null => {
    const options = part.type === "choice" ? part.options.map((each) => linked(each, next)) : [];
    if (options.length === 1) return options[0] ?? null;
    const key = part.type === "key" ? part.key : "";
    return { type: part.type, key, options, next, byOpener: null };
  }, last);
}

function openersOf(step: Step | null): string[] {
  if (!step) return [NOTHING];
  if (step.type === "choice") return step.options.flatMap(openersOf);
  if (step.type === "start" || step.type === "end") return openersOf(step.next);
  return [step.type === "key" ? step.key : ANYTHING];
}

/** Of a choice, it is enough to know what its options need first and last. */
function needsOf(parts: Part[]): Set<string>[] {
  return parts.flatMap((part): Set<string>[] => {
    if (part.type !== "choice") return part.type === "key" ? [new Set([part.key])] : [];
    const options = part.options.map(needsOf);
    if (options.length === 1) return options.flat();
    if (options.some((option) => option.length === 0)) return [];
    const [first = new Set<string>(), last = first] = [0, -1].map(
      (end) => new Set(options.flatMap((option) => [...(option.at(end) ?? [])])),
    );
    return options.every((option) => option.length === 1) ? [first] : [first, last];
  });
}

const compiled = new Map<string, Compiled>();

export function compile(pattern: string): Compiled {
  let result = compiled.get(pattern);
  if (!result) {
    const parts = [parseChoice(pattern.match(/[()[\]|]|[^\s()[\]|]+/g) ?? [], false)];
    const root = linked(parts, null);
    const openers = new Set(openersOf(root).filter((key) => key !== NOTHING));
    result = { root, openers: openers.has(ANYTHING) ? null : openers, needs: needsOf(parts) };
    compiled.set(pattern, result);
  }
  return result;
}

const kindKeys = new Map<Kind, string>();

/** How a pattern asks for this token's kind. */
export function kindKey({ span }: Token): string {
  if (!span) return "";
  const known = kindKeys.get(span.kind);
  if (known) return known;
  kindKeys.set(span.kind, `<${span.kind}>`);
  return `<${span.kind}>`;
}

export function isAmong(token: Token, keys: Set<string>): boolean {
  return keys.has(token.word) || (token.span !== undefined && keys.has(kindKey(token)));
}

function indexOf({ options }: Step): Map<string, (Step | null)[]> {
  const index = new Map<string, (Step | null)[]>([[ANYTHING, []]]);
  for (const option of options) {
    const openers = openersOf(option);
    const isOpen = openers.includes(ANYTHING) || openers.includes(NOTHING);
    for (const key of new Set(isOpen ? index.keys() : openers)) {
      index.set(key, [...(index.get(key) ?? index.get(ANYTHING) ?? []), option]);
    }
  }
  return index;
}

/** A choice's options, in their order, without those that can't begin with this token. */
export function optionsFor(choice: Step, token: Token | undefined): (Step | null)[] {
  choice.byOpener ??= indexOf(choice);
  const byWord = token && choice.byOpener.get(token.word);
  const byKind = token?.span && choice.byOpener.get(kindKey(token));
  if (byWord && byKind) return choice.options;
  return byWord ?? byKind ?? choice.byOpener.get(ANYTHING) ?? [];
}
