import { sum } from "../../src/collections.ts";
import { Said } from "../../src/engine/said/index.ts";
import { CURRENCIES } from "../rules/words/numbers.ts";
import { figuresIn, isQuoted, namesMonth, plain, wordsOf } from "./quote.ts";

/** What a value must be found in. */
interface Evidence {
  words: string;
  message: string;
  /** Code reads digits and names in any language, but number words and months only in English. */
  foreign: boolean;
}

const PLACES = new Set(["place", "places", "insteadOf", "from", "to", "within", "near"]);
const PEOPLE = new Set(["who", "payer", "among", "except", "editors", "to"]);
const TIMES = new Set(["time", "until", "startTime", "endTime", "arrivesAt", "leavesAt"]);
/** Shown back to the chat, so they must be the speaker's words and not the model's. */
const LABELS = new Set(["name", "sight", "what", "diet", "about", "nationality"]);
/** Details that models like to fill in. Without them an item still says what was meant. */
const DETAILS = new Set([
  "year",
  "month",
  "weekday",
  "currency",
  "daysFromToday",
  "monthsFromToday",
]);
/** Enumerations under a name that other types use for free text. */
const ENUMERATED = new Set(["show.what", "forget.what"]);

/** Each test is of a figure in the words against the model's value. */
const ARITHMETIC: Record<string, (figure: number, value: number, words: string) => boolean> = {
  nights: (figure, value, words) =>
    value === figure - 1 || (!/day|night/.test(words) && [0, 1].includes(figure * 7 - value)),
  by: (figure, value) => value === figure * 7,
  days: (figure, value) => value === figure * 7,
  minutes: (figure, value) => [0, 30].includes(value - figure * 60),
  hours: (figure, value) => value === figure * 24,
  daysFromToday: (figure, value) => value === figure * 7,
  year: (figure, value) => value === figure + 2000,
};

const RELATIVE: Record<string, RegExp> = {
  daysFromToday: /today|tonight|tomorrow|yesterday/,
  weeksFromToday: /week/,
  monthsFromToday: /month/,
  minutes: /\ban hour/,
  by: /\ba (day|night)/,
  days: /\ba day/,
};

function inNumericDate(words: string, month: number): boolean {
  return figuresIn(words.match(/\d+(?:[/.-]\d+)+/g)?.join(" and ") ?? "").includes(month);
}

function hasNumber(field: string, value: number, { words, foreign }: Evidence): boolean {
  if (field === "month") return foreign || namesMonth(words, value) || inNumericDate(words, value);
  const figures = figuresIn(words);
  const size = Math.abs(value);
  const derives = (figure: number): boolean =>
    ARITHMETIC[field]?.(figure, size, plain(words)) ?? false;
  if (figures.some((figure) => figure === size || derives(figure))) return true;
  // "Two adults and three kids" adds up, and so does "me and four friends".
  const total = sum(figures);
  if (field === "size" && total > 0 && [0, 1].includes(size - total)) return true;
  return RELATIVE[field]?.test(plain(words)) || (foreign && figures.length === 0);
}

function hasTime(time: string, { words, foreign }: Evidence): boolean {
  const [, hour] = /^([01]\d|2[0-3]):[0-5]\d$/.exec(time) ?? [];
  if (hour === undefined) return false;
  const figures = figuresIn(words);
  const sameHour = (figure: number): boolean => figure % 12 === Number(hour) % 12;
  return figures.some(sameHour) || (foreign && figures.length === 0);
}

/** Other languages inflect a name, and a model may give its dictionary form. */
function hasName(name: string, text: string, foreign: boolean): boolean {
  const [typed, parts] = [wordsOf(text), wordsOf(name)];
  const isTyped = (part: string): boolean =>
    typed.some((word) => word === part || (foreign && word.slice(0, 3) === part.slice(0, 3)));
  return (parts.length > 0 && parts.every(isTyped)) || (foreign && isQuoted(name, text));
}

function hasCurrency(code: string, { words, foreign }: Evidence): boolean {
  if (!/^[A-Z]{3}$/.test(code)) return false;
  const written = plain(words).replaceAll("$", " dollar-sign ");
  const tokens: string[] = written.match(/[a-z-]{3,}|\p{Sc}/gu) ?? [];
  const named = Object.entries(CURRENCIES).flatMap(([each, signs]) =>
    signs.split(/[\s|()[\]]+/).some((sign) => tokens.includes(sign)) ? [each] : [],
  );
  return named.includes(code) || tokens.includes(plain(code)) || (foreign && named.length === 0);
}

function isSupported(field: string, value: unknown, evidence: Evidence): boolean {
  if (typeof value === "number") return hasNumber(field, value, evidence);
  if (typeof value !== "string") return true;
  if (field === "currency") return hasCurrency(value, evidence);
  if (field === "weekday") return evidence.foreign || plain(evidence.words).includes(value);
  if (TIMES.has(field)) return hasTime(value, evidence);
  if (PEOPLE.has(field) && ["me", "us"].includes(value)) return true;
  if (LABELS.has(field)) return isQuoted(value, evidence.message);
  if (PLACES.has(field)) return hasName(value, evidence.words, evidence.foreign);
  return !PEOPLE.has(field) || hasName(value, evidence.message, evidence.foreign);
}

/** The value without what the words don't support, which is listed in `invented`. */
function prune(field: string, value: unknown, evidence: Evidence, invented: string[]): unknown {
  if (Array.isArray(value)) {
    const kept = value.map((each) => prune(field, each, evidence, invented));
    // An empty order reverses the route. Any other empty list is a model's way of writing null.
    const isBlank = kept.length === 0 && field !== "places";
    return isBlank || kept.includes(undefined) ? undefined : kept;
  }
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value)
      .map(([name, each]) => [name, prune(name, each, evidence, invented)])
      .filter(([, each]) => each !== undefined && each !== false);
    return fields.length > 0 ? Object.fromEntries(fields) : undefined;
  }
  if (isSupported(field, value, evidence)) return value;
  invented.push(field);
  return undefined;
}

/** The item as far as its words support it, or null where what is left would mean something else. */
export function supportedPart(item: Said, evidence: Evidence): Said | null {
  const invented: string[] = [];
  const fields = Object.entries(item).map(([field, value]) => {
    if (field === "text") return [field, item.words];
    const isFixed = field === "words" || ENUMERATED.has(`${item.type}.${field}`);
    return [field, isFixed ? value : prune(field, value, evidence, invented)];
  });
  // "In Rome" with 3 nights is only an embellishment, but "4 nights in Rome" with 9 is a misreading.
  const isEmbellishment = (field: string): boolean =>
    DETAILS.has(field) || (field === "nights" && figuresIn(evidence.words).length === 0);
  if (!invented.every(isEmbellishment)) return null;
  const kept = fields.filter(([, value]) => value !== undefined);
  const isHollow = invented.length > 0 && kept.length === 2;
  return isHollow ? null : (Said.safeParse(Object.fromEntries(kept)).data ?? null);
}
