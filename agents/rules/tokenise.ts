import type { Span, Token } from "./token.ts";
import { isEnglish } from "./words/dictionary.ts";
import { CARDINALS, ORDINALS } from "./words/numbers.ts";
import {
  DOUBTFUL_CONTRACTIONS,
  ENDINGS,
  STANDARD_SPELLING,
  SYMBOLS,
  UNIT_LETTERS,
} from "./words/spelling.ts";

const PIECE = new RegExp(
  [
    /https?:\/\/\S+/, // a link
    /:[a-z_+-][a-z\d_+-]{1,30}:/, // a Slack emoji
    /\d{4}[-/]\d\d?[-/]\d\d?/, // 2027-05-13
    /\d\d?-\d\d?-\d{4}|\d\d?\/\d\d?(?:\/(?:\d{4}|\d\d))?(?!\d)/, // 13/5
    /(?<![€£$])\d\d?\.(?:0?\d|1[0-2])\.(?:\d{4}|\d\d)?(?!\d)/, // 13.5.
    /\d\d?[:h]\d\d(?!\d)/, // 14:20
    /\d+(?:[.,]\d+| 000(?!\d))*(?:(?:st|nd|rd|th|ST|ND|RD|TH)(?!\p{L}))?/u, // 1,200 and 13th
    /[A-Z]{2}\d{2,4}(?!\d)/, // a flight number
    /[ap]\.m\.?|w\/o|b4|[Bb]&[Bb]/,
    /@?\p{L}[\p{L}\p{M}_]*(?:['’]\p{L}+)?/u,
    /[-=]>|[-–—().,!?;:/+&@~<>=#%€£$¥₹₩฿→…\n\p{Extended_Pictographic}]/u,
  ]
    .map((part) => part.source)
    .join("|"),
  "gu",
);

/** After these, "were" and "well" are themselves. */
const HAS_SUBJECT = /^(we|they|you|there|as)$/;
const EMOJI = /\p{Extended_Pictographic}/u;
const WEEKDAY_RANGE = /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*-(mon|tue|wed|thu|fri|sat|sun)/i;

/** "1.200" and "1,200" are 1200; "84,50" and "84.50" are 84.5. */
function amountOf(digits: string): number {
  const decimals = /[.,](\d{1,2})$/.exec(digits);
  const whole = digits.slice(0, decimals?.index).replace(/\D/g, "");
  return Number(`${whole}.${decimals?.[1] ?? 0}`);
}

function numericDate(word: string): Span | undefined {
  const [first = 0, second = 0, third] = word.split(/[-/.]/).filter(Boolean).map(Number);
  if (first > 31 && third === undefined) return undefined;
  if (first > 31) return { kind: "date", value: { year: first, month: second, day: third } };
  const year = third !== undefined && third < 100 ? 2000 + third : third;
  const [day, month] = second > 12 ? [second, first] : [first, second];
  if (month > 12 || month < 1 || day > 31 || day < 1 || word === "24/7") return undefined;
  const eitherOrder = (day <= 12 && day !== month && !word.includes(".")) || undefined;
  return { kind: "date", value: { day, month, year, eitherOrder } };
}

function spanOf(word: string): Span | undefined {
  const cardinal = CARDINALS.get(word);
  if (cardinal !== undefined) return { kind: "number", value: cardinal };
  const ordinal = ORDINALS.get(word);
  if (ordinal !== undefined) return { kind: "ordinal", value: ordinal };
  if (!/^\d/.test(word) || word.length > 16) return undefined;
  if (/[a-z]$/.test(word)) return { kind: "ordinal", value: Number.parseInt(word, 10) };
  if (/[:h]/.test(word)) {
    const [hour = 0, minute = 0] = word.split(/[:h]/).map(Number);
    const exact = hour > 12 || word.startsWith("0");
    return hour <= 24 && minute < 60 ? { kind: "time", value: { hour, minute, exact } } : undefined;
  }
  if (/[-/]|^\d\d?\.\d\d?\./.test(word)) return numericDate(word);
  return { kind: "number", value: amountOf(word) };
}

/** "Sooo" is "so", and "goood" is "good". */
function unstretched(word: string): string {
  if (!/(\p{L})\1\1/u.test(word)) return word;
  const doubled = word.replace(/(\p{L})\1{2,}/gu, "$1$1");
  return isEnglish(doubled) ? doubled : word.replace(/(\p{L})\1{2,}/gu, "$1");
}

function standardWords(typed: string, preceding: string, following: string): string[] {
  if (typed === "$") return ["dollar-sign"];
  if (Object.hasOwn(SYMBOLS, typed)) return [SYMBOLS[typed] ?? typed];
  if (EMOJI.test(typed)) return [","];
  const lower = unstretched(typed.toLowerCase().replace(/^@|(?<=[apm])\./g, ""));
  const [stem = "", ending] = lower.split(/['’]/);
  if (ending && Object.hasOwn(ENDINGS, ending)) return [stem, ENDINGS[ending] ?? ending];
  const joined = stem + (ending ?? "");
  const doubtful = DOUBTFUL_CONTRACTIONS.find(({ word }) => word === joined);
  if (doubtful?.before.test(following) && !HAS_SUBJECT.test(preceding))
    return doubtful.means.split(" ");
  const standard = STANDARD_SPELLING.get(joined);
  if (standard) return standard.split(" ");
  return ending === "s" && stem !== "let" ? [stem, "'s"] : [joined];
}

/** People put an emoji where a comma would go, as in "got a bonus 💸 make it 3500". */
function partsRemarks(text: string, start: number): boolean {
  const [before, after] = [
    text.slice(Math.max(0, start - 40), start),
    text.slice(start, start + 40),
  ];
  return (
    /\w\W+\w+\s*$/.test(before) &&
    /^\W+\w+\W+\w/.test(after) &&
    !/^\W+(in|to|for|from|with|on)\b/i.test(after)
  );
}

function isDecoration(typed: string, text: string, start: number): boolean {
  if (typed.startsWith(":") && typed.length > 1) return !Object.hasOwn(SYMBOLS, typed);
  if (EMOJI.test(typed)) return !Object.hasOwn(SYMBOLS, typed) && !partsRemarks(text, start);
  const [before = "", after = ""] = [text[start - 1], text[start + 1]];
  // The hyphen of "step-free" or "10-day" only joins words, unlike that of "13-17".
  if (typed === "-" && WEEKDAY_RANGE.test(text.slice(Math.max(0, start - 9), start + 4)))
    return false;
  if (typed === "-") return /[\p{L}\d]/u.test(before) && /\p{L}/u.test(after);
  if (typed === "/")
    return start === 0 || /^w$/i.test(text.slice(Math.max(0, start - 2), start).trim());
  return (
    typed === "." &&
    (/^\.(ics|csv|json|html|pdf)\b/i.test(text.slice(start, start + 6)) ||
      /\b(st|mt|vs|approx|incl|sept|feb|aug|oct|nov|dec)$/i.test(
        text.slice(Math.max(0, start - 7), start),
      ))
  );
}

/** Words in standard spelling, numbers and punctuation, each tied to its place in the text. */
export function tokenise(text: string): Token[] {
  const pieces = [...text.matchAll(PIECE)];
  return pieces.flatMap(({ 0: typed, index: start }, position) => {
    if (isDecoration(typed, text, start)) return [];
    const end = start + typed.length;
    const unit = /\d/.test(text[start - 1] ?? "") && UNIT_LETTERS.get(typed.toLowerCase());
    const wordAt = (offset: number): string => pieces[position + offset]?.[0].toLowerCase() ?? "";
    const words = unit ? [unit] : standardWords(typed, wordAt(-1), wordAt(1));
    if (words[1] === "'s") {
      return [
        { word: words[0] ?? "", typed: typed.slice(0, -2), start, end: end - 2 },
        { word: "'s", typed: typed.slice(-2), start: end - 2, end },
      ];
    }
    return words.map((word) => ({ word, typed, start, end, span: spanOf(word) }));
  });
}
