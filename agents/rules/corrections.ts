import { contains, find, isOneOf } from "./pattern.ts";
import { isKind, type Span, type Token } from "./token.ts";

const RETRACTION = "(scratch | scrap | ignore | forget) that | never mind | no wait | wait no";
const SLIP = `(sorry | oops | no wait | wait no | wait | [oh] [no] hang on | no | actually | or rather
  | i (mean | meant) | (scratch | scrap) that
  | make (that | it)) [,] [sorry | actually] [i (mean | meant) | make (that | it) | lets (do | say)] [,] [in | on
  | from | to | for | at]`;
const VALUE =
  "(<place> | <date> | <range> | <period> | <money> | <duration> | <heads> | <number> | <time>)";
const PUNCTUATION = ", | . | ! | ? | - | ;";

/** What `old` becomes when it is corrected to `fresh`: "5 nights, no wait 6" is six nights. */
function corrected(old: Span | undefined, fresh: Span | undefined): Span | undefined {
  if (!old || !fresh) return undefined;
  if (old.kind === "date" && fresh.kind === "date" && old.value.day && fresh.value.day) {
    return { kind: "date", value: { ...fresh.value, month: fresh.value.month ?? old.value.month } };
  }
  if (old.kind === "range" && fresh.kind === "range" && !fresh.value.start.month) {
    const { start, end } = fresh.value;
    const month = old.value.start.month;
    return { kind: "range", value: { start: { ...start, month }, end: { month, ...end } } };
  }
  const amount = fresh.kind === "money" ? fresh.value : undefined;
  if (old.kind === "money" && amount) {
    return { kind: "money", value: { ...amount, currency: amount.currency ?? old.value.currency } };
  }
  if (old.kind === fresh.kind) return fresh;
  if (old.kind === "number" && (fresh.kind === "duration" || fresh.kind === "heads")) return fresh;
  if (fresh.kind !== "number") return undefined;
  if (old.kind === "duration") return { ...old, value: { ...old.value, count: fresh.value } };
  if (old.kind === "heads") return { ...old, value: { ...old.value, count: fresh.value } };
  return old.kind === "money"
    ? { ...old, value: { ...old.value, amount: fresh.value } }
    : undefined;
}

/** "From London, sorry I meant Leeds" is "from Leeds". */
function mendSlips(input: Token[]): Token[] {
  const tokens = [...input];
  const pattern = `${SLIP} ${VALUE}`;
  for (let slip = find(tokens, pattern); slip; slip = find(tokens, pattern, slip.from + 1)) {
    const fresh = tokens[slip.to - 1];
    const endsThere =
      !tokens[slip.to] ||
      isOneOf(tokens[slip.to], `${PUNCTUATION} | instead | sorry | lol | since | because`);
    const isExplicit = slip.has("mean | meant | wait | hang on");
    if (
      !fresh ||
      !(endsThere || isExplicit) ||
      (slip.has("no <place> | no <period>") && !isExplicit)
    )
      continue;
    const at = tokens
      .slice(0, slip.from)
      .findLastIndex((token) => corrected(token.span, fresh.span));
    const old = tokens[at];
    if (!old || isOneOf(tokens[at - 1], "not | scrap | drop | skip | forget | ditch")) continue;
    tokens[at] = { ...old, end: fresh.end, span: corrected(old.span, fresh.span) };
    tokens.splice(slip.from, slip.to - slip.from);
  }
  return tokens;
}

/** "5 nights, not 4" and "not Tuesday, Wednesday" lose the value that is denied. */
function dropDenied(input: Token[], hasPoll: boolean): Token[] {
  const tokens = [...input];
  const pattern = `(not | instead of | rather than) [on | in | for] ${VALUE}`;
  for (
    let denial = find(tokens, pattern);
    denial;
    denial = find(tokens, pattern, denial.from + 1)
  ) {
    const denied = tokens[denial.to - 1];
    const isDeniedPeriod =
      isKind(denied, "period") &&
      denial.has("not") &&
      !tokens.some(
        (token) => token !== denied && token.span?.kind === "period" && token.span.value.month,
      );
    if (isKind(denied, "period") && isOneOf(tokens[denial.to], "or | and | nor")) continue;
    // "10-16 June, not May".
    const isOtherMonth =
      isKind(denied, "period") && isOneOf(tokens[denial.from - 1], "<range> | <date>");
    if (isOtherMonth) {
      tokens.splice(denial.from, denial.to - denial.from);
      continue;
    }
    const isAVote = hasPoll && denial.has("not") && isKind(denied, "date", "range");
    if (!denied || isKind(denied, "place") || isDeniedPeriod || isAVote) continue;
    const nearby = [
      ...tokens.slice(Math.max(0, denial.from - 5), denial.from),
      ...tokens.slice(denial.to, denial.to + 4),
    ];
    const kept = nearby.find(
      (token) => corrected(token.span, denied.span) ?? corrected(denied.span, token.span),
    );
    if (!kept) continue;
    kept.span = corrected(denied.span, kept.span) ?? kept.span;
    kept.corrected = true;
    tokens.splice(denial.from, denial.to - denial.from);
  }
  return tokens;
}

/** "Rome in May, scratch that, Paris in June" keeps only what follows. */
function dropRetracted(tokens: Token[]): Token[] {
  const retraction = find(tokens, RETRACTION, 1);
  if (!retraction || !tokens.slice(0, retraction.from).some((token) => token.span)) return tokens;
  if (isOneOf(tokens[retraction.to], "the | about | <place>") && retraction.has("never mind"))
    return tokens;
  const rest = tokens.slice(retraction.to);
  // With no other place after it, only a detail was taken back.
  const losesThePlace = contains(tokens, "<place>") && !contains(rest, "<place>");
  return rest.some((token) => token.span) && !losesThePlace ? rest : tokens;
}

/** Applies the corrections that a message makes to itself. */
export function applyCorrections(tokens: Token[], hasPoll: boolean): Token[] {
  return dropDenied(dropRetracted(mendSlips(tokens)), hasPoll);
}
