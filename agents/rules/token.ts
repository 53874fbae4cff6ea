import type { SaidOf } from "../../src/engine/said/index.ts";
import type { DateRange, DateRef, MoneyRef } from "../../src/engine/said/parts.ts";
import type { PartOfDay } from "../../src/trip/vocabulary.ts";

export type Unit = "minute" | "hour" | "night" | "day" | "weekend" | "long-weekend" | "week";

export interface Duration {
  count: number;
  unit: Unit;
}

/** `exact` is false for "at 8", which may be morning or evening. */
export interface Clock {
  hour: number;
  minute: number;
  exact: boolean;
}

interface PlaceName {
  typed: string;
  country: string;
  /** It is one of the trip's stops. */
  stop: boolean;
  /** It was matched by a typo, or by a code in small letters. */
  inexact: boolean;
  /** It lies inside one, as the Vatican does in Rome. */
  inTown: boolean;
  /** Little known and far from the trip, so perhaps a sight that shares a town's name. */
  remote: boolean;
}

export type Period = Omit<SaidOf<"period">, "type" | "words" | "except">;

/** What a token can stand for. A pattern asks for one as `<date>`, `<place>` and so on. */
export interface Spans {
  number: number;
  ordinal: number;
  money: MoneyRef;
  per: "person" | "night" | "day";
  duration: Duration;
  /** A count of people: "4 of us", "2 kids". */
  heads: { count: number; children: boolean; unsure: boolean };
  time: Clock;
  part: PartOfDay;
  month: number;
  weekday: NonNullable<DateRef["weekday"]>;
  date: DateRef;
  range: Required<DateRange>;
  period: Period;
  place: PlaceName;
  people: string[];
  /** A word that is neither English nor a place nor anyone known, as typed. */
  name: string;
}

export type Kind = keyof Spans;
export type Span = { [K in Kind]: { kind: K; value: Spans[K] } }[Kind];

export interface Token {
  /** In lower case and standard spelling. */
  word: string;
  typed: string;
  /** Offsets into the message. */
  start: number;
  end: number;
  span?: Span | undefined;
  /** It replaces a value that the message denied: "22, not 20". */
  corrected?: boolean;
  /** Some reader has accounted for it. */
  claimed?: boolean;
}

export function valueIn<K extends Kind>(token: Token | undefined, kind: K): Spans[K] | undefined {
  return token?.span?.kind === kind ? (token.span.value as Spans[K]) : undefined;
}

export function isKind(token: Token | undefined, ...kinds: Kind[]): boolean {
  return token?.span !== undefined && kinds.includes(token.span.kind);
}

/** The tokens as they were typed, with the pieces of a contraction joined again. */
export function typedText(tokens: Token[]): string {
  let text = "";
  let end: number | undefined;
  for (const token of tokens) {
    if (end !== undefined && token.end <= end) continue;
    text += (end === undefined || token.start === end ? "" : " ") + token.typed;
    end = token.end;
  }
  return text;
}

export function merged(tokens: Token[], span: Span): Token {
  return {
    word: tokens.map((token) => token.word).join(" "),
    typed: typedText(tokens),
    start: tokens[0]?.start ?? 0,
    end: tokens.at(-1)?.end ?? 0,
    span,
  };
}

export function isCapitalised(token: Token): boolean {
  return /^\p{Lu}\p{Ll}/u.test(token.typed);
}
