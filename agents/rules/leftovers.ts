import { Said } from "../../src/engine/said/index.ts";
import { type Clause, type Draft, drafted, type Finding, type Message } from "./clause.ts";
import { isOneOf } from "./pattern.ts";
import { isCondition } from "./readers/framing.ts";
import { isEnquiry } from "./readers/shared.ts";
import { isKind, type Token } from "./token.ts";
import { isFiller, NEGATIONS } from "./words/grammar.ts";

const OPINION = `too | more | less | boring | prefer | rather | feels
  | not (like | love | keen | happy | sure) | make it | something | better`;
/** Before these, "no" answers the last message and denies nothing in this one. */
const AFTER_A_REPLY = `it | this | that | the | my | our | make | change | from | to | for | on
  | in | just | actually | sorry
  | please | leaving | going | <people> | <number> | <duration> | <heads> | <date> | <range>
  | <money>`;
const AUXILIARY = "is | are | does | do | will | would | can";
/** How far before "doesn't work" its subject may stand. */
const SUBJECT_REACH = 3;

const REMOVALS: Draft["type"][] = [
  "skip-place",
  "drop-sight",
  "cancel-booking",
  "cancel",
  "undo",
  "forget",
];
const CORRECTING = "actually | instead | sorry | meant | now | make (it | that)";

export function withdraw(message: Message, findings: Finding[]): void {
  for (const token of findings.flatMap(({ tokens }) => tokens)) token.claimed = false;
  message.findings = message.findings.filter((finding) => !findings.includes(finding));
}

/** Drops whatever was read from words that a "not", which no reader took, may deny. */
export function dropNegated(message: Message): void {
  for (const clause of message.clauses) {
    const at = clause.tokens.findIndex((token) => !token.claimed && NEGATIONS.has(token.word));
    const opensReply =
      at === 0 &&
      clause.tokens[0]?.word === "no" &&
      isOneOf(clause.tokens[1], AFTER_A_REPLY) &&
      !clause.has("no one");
    if (opensReply) clause.claim(clause.tokens.slice(0, 1));
    if (at < 0 || opensReply) continue;
    const reach = isOneOf(clause.tokens[at - 1], AUXILIARY) ? Math.max(0, at - SUBJECT_REACH) : at;
    const denied = clause.tokens
      .slice(reach)
      .filter((token) => !isFiller(token) || token.start > (clause.tokens[at]?.start ?? 0));
    withdraw(
      message,
      message.findings.filter(({ tokens }) => tokens.some((token) => denied.includes(token))),
    );
  }
}

/** "Skip the castle if it rains" must not remove the castle today. */
export function dropConditional(message: Message): void {
  const sentences = message.clauses.filter(isCondition).map(({ sentence }) => sentence);
  const removals = message.findings.filter(({ draft }) => REMOVALS.includes(draft.type));
  withdraw(
    message,
    removals.filter(({ clause }) => sentences.includes(clause.sentence)),
  );
}

/** Such as "day 2.5", where only a whole number can stand. */
export function dropMalformed(message: Message): void {
  withdraw(
    message,
    message.findings.filter(({ draft }) => !Said.safeParse({ ...draft, words: "" }).success),
  );
}

/** The field that a draft sets, where a trip can hold only one value for it. */
function fieldOf(draft: Draft): string | undefined {
  if (draft.type === "origin") return `origin ${draft.who?.join().replace(/^(me|us)$/, "") ?? ""}`;
  if (draft.type === "budget")
    return `budget ${draft.per === "trip" ? undefined : draft.per} ${draft.place} ${draft.own}`;
  if (draft.type === "period") return draft.except ? undefined : "period";
  return draft.type === "length" ? "length" : undefined;
}

/** Of two values for one field, a correction wins. Otherwise neither is taken. */
export function dropRivals(message: Message): void {
  for (const field of new Set(message.findings.flatMap(({ draft }) => fieldOf(draft) ?? []))) {
    const rivals = message.findings.filter(({ draft }) => fieldOf(draft) === field);
    if (new Set(rivals.map(({ draft }) => JSON.stringify(draft))).size === 1) continue;
    const last = rivals.at(-1);
    const isCorrection = [last?.clause, last?.clause.previous].some((clause) =>
      clause?.has(CORRECTING),
    );
    // "A weekend away, 3 nights": the count is the more exact.
    const vague = rivals.filter(({ tokens }) =>
      tokens.some(({ word }) => word.endsWith("weekend")),
    );
    const beaten = isCorrection ? rivals.slice(0, -1) : vague;
    if (beaten.length === rivals.length - 1)
      message.findings = message.findings.filter((one) => !beaten.includes(one));
    else withdraw(message, rivals);
  }
}

/** Beside words that weren't read, a lone date or number may belong to them. */
export function dropStrayAnswers(message: Message): void {
  const bare = message.findings.filter(({ draft }) => draft.type === "bare");
  const isBeside = ({ clause: { sentence } }: Finding): boolean =>
    message.clauses.some((other) => other.sentence === sentence && other.rest.length > 0);
  if (!message.context.question) withdraw(message, bare.filter(isBeside));
}

/** Where a message says one thing twice, as in "a day earlier, so the 9th", the more exact stands. */
export function dropVaguer(message: Message): void {
  const paces = drafted(message, "pace");
  const vague: Draft[] = paces.filter(
    (one) =>
      !one.days &&
      paces.some(
        ({ pace, days, change }) => pace === one.pace && (days ?? (!change && one.change)),
      ),
  );
  const isReversed = drafted(message, "order").some(({ places }) => places.length === 0);
  const isOfAnEnd = ({ draft, clause }: Finding): boolean =>
    draft.type === "go" &&
    !draft.nights &&
    !draft.also &&
    (!!draft.position || !!clause.take("first"));
  if (isReversed) vague.push(...message.findings.filter(isOfAnEnd).map(({ draft }) => draft));
  const isDated = drafted(message, "dates").some(({ start }) => start);
  if (isDated) vague.push(...drafted(message, "shift-dates"));
  // "Lie in on Saturday, start at 11" is one limit, with the days of one and the hour of the other.
  const starts = drafted(message, "earliest-start");
  const [loose, exact] = [starts.find(({ soft }) => soft), starts.find(({ soft }) => !soft)];
  if (loose && exact && !(loose.days && exact.days)) {
    exact.days ??= loose.days;
    vague.push(loose);
  }
  message.findings = message.findings.filter(({ draft }) => !vague.includes(draft));
}

function textOf(text: string, tokens: Token[]): string {
  return text.slice(tokens[0]?.start, tokens.at(-1)?.end);
}

/** A question or an opinion that no reader took is passed on whole. */
export function readFeedback(clause: Clause, text: string): void {
  const holdsValue = clause.rest.some((token) =>
    isKind(token, "money", "range", "duration", "heads", "number", "date"),
  );
  const question =
    isEnquiry(clause) || (clause.endsInQuestionMark && clause.has("is there | are there"));
  const isOpinion =
    clause.context.hasPlan && clause.has(OPINION) && !holdsValue && clause.rest.length > 0;
  const isRead =
    clause.drafts.length > 0 || clause.tokens.some((token) => token.claimed && !isFiller(token));
  const isAside = clause.rest.length === 0 && clause.message.findings.length > 0;
  if (isRead || isAside || clause.isSetAside || !(question || isOpinion)) return;
  clause.attempt(() => {
    clause.claim(clause.tokens);
    return { type: "feedback", text: textOf(text, clause.tokens), question: question || undefined };
  });
}

/** The unclaimed stretches of a clause that have something of substance in them. */
export function unreadIn(clause: Clause, text: string): string[] {
  const { rest } = clause;
  if (rest.length === 0) return [];
  if (clause.tokens.every((token) => !token.claimed)) return [textOf(text, clause.tokens)];
  const runs: Token[][] = [[]];
  for (const token of clause.tokens) {
    if (token.claimed && !isFiller(token)) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs.flatMap((run) => {
    const first = run.findIndex((token) => rest.includes(token));
    return first < 0
      ? []
      : [textOf(text, run.slice(first, run.findLastIndex((token) => rest.includes(token)) + 1))];
  });
}
