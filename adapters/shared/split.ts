import { type Line, plainSpan, type Span } from "../../src/engine/messages.ts";

/** How much of a platform's limit a span uses up. */
type Measure = (span: Span) => number;

/**
 * Cuts a message into pages of at most `limit`: between paragraphs if it can, else between lines,
 * else between words. It works on spans, before any markup, so every page parses by itself.
 */
export function paginate(lines: Line[], measure: Measure, limit: number): Line[][] {
  const lineSize = (line: Line): number => sum(line, measure) + 1;
  const blockSize = (block: Line[]): number => sum(block, lineSize);
  if (blockSize(lines) <= limit) return [trimmed(lines)].filter((page) => page.length > 0);
  const wrap = (line: Line): Line[] => {
    if (lineSize(line) <= limit) return [line];
    const spans = line.flatMap((span) => cut(span, measure, limit - 1));
    return pack(spans, measure, limit - 1);
  };
  const blocks = paragraphs(lines).flatMap((paragraph) =>
    blockSize(paragraph) <= limit ? [paragraph] : paragraph.flatMap(wrap).map((line) => [line]),
  );
  return pack(blocks, blockSize, limit)
    .map((page) => trimmed(page.flat()))
    .filter((page) => page.length > 0);
}

/** At most `limit` UTF-16 units, ending in "…" if any were lost. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Groups neighbours, in order, into runs that each total at most `limit`. */
export function pack<Item>(items: Item[], size: (item: Item) => number, limit: number): Item[][] {
  const runs: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const needed = size(item);
    if (runs.length === 0 || needed > room) {
      runs.push([]);
      room = limit;
    }
    runs.at(-1)?.push(item);
    room -= needed;
  }
  return runs;
}

function paragraphs(lines: Line[]): Line[][] {
  const found: Line[][] = [[]];
  for (const line of lines) {
    found.at(-1)?.push(line);
    if (isBlank(line)) found.push([]);
  }
  return found;
}

function cut(span: Span, measure: Measure, limit: number): Span[] {
  if (measure(span) <= limit) return [span];
  const characters = [...plainSpan(span)];
  const middle = characters.length >> 1;
  const afterSpace = characters.lastIndexOf(" ", middle - 1) + 1;
  const at = afterSpace > middle / 2 ? afterSpace : middle;
  return [characters.slice(0, at), characters.slice(at)].flatMap((half) =>
    cut(styledLike(span, half.join("")), measure, limit),
  );
}

function styledLike(span: Span, text: string): Span {
  if (typeof span === "string") return text;
  if ("bold" in span) return { bold: text };
  return "italic" in span ? { italic: text } : text;
}

function trimmed(page: Line[]): Line[] {
  const hasText = (line: Line): boolean => !isBlank(line);
  return page.slice(page.findIndex(hasText), page.findLastIndex(hasText) + 1);
}

function isBlank(line: Line): boolean {
  return line.every((span) => plainSpan(span).trim() === "");
}

function sum<Item>(items: Item[], size: (item: Item) => number): number {
  return items.reduce((total, item) => total + size(item), 0);
}
