import { isOneOf, lookUp, type Match, oneOf } from "../pattern.ts";
import { type Span, typedText, type Unit } from "../token.ts";
import { UNITS } from "../words/calendar.ts";
import { ADULTS, CHILDREN, CURRENCIES } from "../words/numbers.ts";
import { LEG } from "../words/things.ts";
import type { Neighbours, SpanRule } from "./rewrite.ts";

const CURRENCY = oneOf(CURRENCIES);
const UNIT = oneOf(UNITS);
const AMOUNT = "(<number> | <money>)";

function number(value: number): Span {
  return { kind: "number", value };
}

function duration(count: number, unit: Unit): Span {
  return { kind: "duration", value: { count, unit } };
}

function compound(match: Match): Span | false {
  const [tens = 0, units = 0] = match.all("number");
  const ordinal = match.get("ordinal");
  if (/^\d/.test(match.tokens[1]?.word ?? "") || (ordinal ?? units) > 9) return false;
  return ordinal ? { kind: "ordinal", value: tens + ordinal } : number(tens + units);
}

function scaled(match: Match): Span {
  const [count = 1, second = 0] = match.all("number");
  return number(count * (match.has("hundred") ? 100 : 1000) + second);
}

function money(match: Match): Span {
  const amount = match.get("number") ?? match.get("money")?.amount ?? 0;
  const last = lookUp(match.tokens.slice(-1), CURRENCIES);
  const currency = last === "USD" ? undefined : last;
  return {
    kind: "money",
    value: { amount, currency: currency ?? lookUp(match.tokens, CURRENCIES) },
  };
}

/** "2-3k" and "€800 to 1000" are read as their upper end. */
function moneyRange(match: Match, { before }: Neighbours): Span | false {
  const [low = 0, high = 0] = match.tokens.flatMap(({ span }) => {
    if (span?.kind === "money") return [span.value.amount];
    return span?.kind === "number" ? [span.value] : [];
  });
  const scaledLow =
    match.has("<number> .. <money>") && /k|grand/.test(match.tokens.at(-1)?.word ?? "");
  const isRange = high > low && (scaledLow || high <= low * 3) && !isOneOf(before, "from");
  const currency = match.all("money").find((value) => value.currency)?.currency;
  return isRange && { kind: "money", value: { amount: high, currency } };
}

/** In "may 13 - 4 of us" the two numbers are not a range. */
function upperEnd(match: Match): number | undefined {
  const [low = 1, high] = match.all("number");
  if (high === undefined) return low;
  return high > low && high - low <= Math.max(4, low / 2) ? high : undefined;
}

function counted(match: Match, { before, after, beyond }: Neighbours): Span | false {
  if (match.has("a day") && isOneOf(after, "trip | off | out")) return false;
  if (match.has("night | nights") && isOneOf(after, "out") && !isOneOf(beyond, "of")) return false;
  const count = match.has("couple") ? 2 : upperEnd(match);
  const unit = lookUp(match.tokens, UNITS);
  if (count === undefined || !unit || isOneOf(before, "day")) return false;
  return duration(count + (match.has("half") ? 0.5 : 0), unit);
}

function heads(match: Match, { before }: Neighbours): Span | false {
  // In "not before 11 lads" they are being spoken to.
  if (
    isOneOf(before, "before | after | until | by | at") &&
    match.has("lads | guys | girls | ladies")
  )
    return false;
  const count = upperEnd(match);
  if (count === undefined || !Number.isInteger(count) || match.has("one of us")) return false;
  const unsure = match.all("number").length > 1 || match.has("ish | or so");
  const size = match.has("couples") ? count * 2 : count;
  return { kind: "heads", value: { count: size, children: match.has(CHILDREN), unsure } };
}

function rate(match: Match, { before }: Neighbours): Span | false {
  const followsAmount = isOneOf(
    before,
    `${AMOUNT} | <per> | <duration> | attractions | travel | travelling | driving | visits | museums | things | thing | activities | activity | sights | stops | max
      | museum`,
  );
  if (!followsAmount && !match.has("per | /")) return false;
  if (match.has("night | nightly")) return { kind: "per", value: "night" };
  return { kind: "per", value: match.has("day | daily") ? "day" : "person" };
}

const SPREAD = "<number> [(or | to | - | /) <number>]";

/** Numbers, amounts of money, lengths of time and counts of people. */
export const QUANTITY_RULES: SpanRule[] = [
  [
    "(twenty | thirty | forty | fifty | sixty | seventy | eighty | ninety) (<number> | <ordinal>)",
    compound,
  ],
  ["(<number> | a) hundred [and <number>]", scaled],
  ["(<number> | a) thousand", scaled],
  ["[half] a dozen", (match) => number(match.has("half") ? 6 : 12)],
  [
    "<number> (lakh | lakhs)",
    (match) => ({
      kind: "money",
      value: { amount: Math.round((match.get("number") ?? 1) * 100_000), currency: "INR" },
    }),
  ],
  [
    "<number> (k | grand) | a grand",
    (match, { after }) =>
      !isOneOf(after, "canyon | palace | canal | bazaar | hotel | tour | run") && {
        kind: "money",
        value: { amount: Math.round((match.get("number") ?? 1) * 1000) },
      },
  ],
  [
    `(€ | £ | ¥ | ₹ | ₩ | ฿ | [c | ca | au | nz | hk | us] dollar-sign) ${AMOUNT} [cad | aud | nzd | canadian | australian
      | sgd | usd]`,
    money,
  ],
  [`${AMOUNT} ${CURRENCY}`, money],
  [`${CURRENCY} ${AMOUNT}`, money],
  [
    `<money> (- | to) ${AMOUNT} | <number> (- | to) <money> | between ${AMOUNT} and <money>`,
    moneyRange,
  ],
  [
    "<money> <number>",
    (match) => {
      const { amount = 0, currency } = match.get("money") ?? {};
      const isSpaced = /^\D+\d\d? \d{3}$/.test(typedText(match.tokens));
      return (
        isSpaced && {
          kind: "money",
          value: { amount: amount * 1000 + (match.get("number") ?? 0), currency },
        }
      );
    },
  ],
  [
    "<number> (- | to) <number> | between <number> and <number>",
    (match, { before }) => {
      const [low = 0, high = 0] = match.all("number");
      return low >= 50 && high > low && !isOneOf(before, "from") && number(high);
    },
  ],
  ["overnight", (_, { after }) => !isOneOf(after, LEG) && duration(1, "night")],
  ["half an hour", () => duration(30, "minute")],
  [`between <number> and <number> ${UNIT}`, counted],
  [
    `(${SPREAD} | [a] couple [of]) [and a half] [full | whole | ish | or so] ${UNIT} [and a half]`,
    counted,
  ],
  [
    "(per | / | a | each) (person | head | adult | night | day) | for [each] person | for each one | each | apiece | nightly | daily",
    rate,
  ],
  [`(a | an) [full | whole] ${UNIT} [and a half]`, counted],
  ["[a] fortnight", () => duration(2, "week")],
  ["[a] week long | weeklong", () => duration(1, "week")],
  ["(a | <number>) (month | months)", (match) => duration((match.get("number") ?? 1) * 30, "day")],
  ["[a] long weekend", () => duration(1, "long-weekend")],
  ["weekend", () => duration(1, "weekend")],
  [`${SPREAD} [ish | or so] [young | small | little] (${ADULTS} | ${CHILDREN} | couples)`, heads],
  [`(party | group | family | team) of ${SPREAD}`, heads],
];
