import type { DateRef } from "../../../src/engine/said/parts.ts";
import { type Clause, drafted, type Message, type Result } from "../clause.ts";
import { contains, isOneOf, type Match } from "../pattern.ts";
import type { Token } from "../token.ts";
import { tokenise } from "../tokenise.ts";
import { isFiller, NEGATIONS } from "../words/grammar.ts";
import { takeDays } from "./shared.ts";

const AROUND_AN_ANSWER = `the | on | ok | yes | no | please | um | hmm | oh | maybe | it | is
  | lets | do | then | sorry
  | i | think | just | only | actually | how | what | about | and | one`;
/** Enough of a word to match "trains" with "train". */
const STEM = 5;

function stemsOf(tokens: Token[]): string[] {
  return tokens
    .filter((token) => !isFiller(token) || /^(keep|change|leave|go|stay)$/.test(token.word))
    .flatMap(({ word }) => word.split(" "))
    .map((word) => word.replace(/(?<=\d)(st|nd|rd|th)$|s$/, "").slice(0, STEM));
}

/** "The UK one", or "drop the class" for the option "Drop the cooking class". */
export function readRepeatedOption(message: Message): void {
  const { question } = message.context;
  const [first] = message.clauses;
  if (question?.asked !== "choice" || !first) return;
  const spoken = message.clauses
    .flatMap((clause) => clause.tokens)
    .filter((token) => !token.claimed);
  const stems = stemsOf(spoken);
  const isBare = spoken
    .filter((token) => !isFiller(token))
    .every(({ span }) => span && /^(place|date|number|ordinal)$/.test(span.kind));
  // A lone "cancel" is about the request, even beside an option to cancel a booking.
  if (stems.length === 0 || isBare || contains(spoken, "^ cancel $")) return;
  const isNegated = spoken.some(({ word }) => NEGATIONS.has(word));
  const scores = question.options.map((option) => {
    const offered = tokenise(option);
    if (isNegated && !offered.some(({ word }) => NEGATIONS.has(word))) return 0;
    return stems.filter((stem) => stemsOf(offered).includes(stem)).length / stems.length;
  });
  const best = Math.max(...scores);
  if (best <= 0.6 || scores.indexOf(best) !== scores.lastIndexOf(best)) return;
  first.claim(spoken);
  const draft = { type: "choose" as const, option: scores.indexOf(best) + 1 };
  message.findings.push({ draft, tokens: spoken, clause: first });
}

function isWholeMessage(clause: Clause): boolean {
  const { clauses } = clause.message;
  return (
    clauses.every((other) => other.rest.length === 0) &&
    drafted(clause.message, "go", "origin").length === 0
  );
}

function bareDate(match: Match, clause: Clause): Result {
  const { question, hasDates } = clause.context;
  const isCued = clause.tokens.some((token) => !token.claimed && !isOneOf(token, AROUND_AN_ANSWER));
  const date: DateRef | undefined = match.get("date");
  if (isCued || !isWholeMessage(clause) || clause.has("what is | <date> ('s | is)")) return false;
  if (clause.message.findings.length > 0 && !question) return false;
  if (question?.asked === "days") return { type: "bare-days", days: { dates: date && [date] } };
  if (!question && date?.tripDay) return { type: "show", what: "day", date };
  return (question !== null || (hasDates && !date?.month)) && { type: "bare", date };
}

function bareDays(clause: Clause): Result {
  const days = takeDays(clause);
  return days && isWholeMessage(clause) && { type: "bare-days", days };
}

/** A place, a date, a number or some days, with nothing around them. */
export function readBareAnswer(clause: Clause): void {
  const { question, list } = clause.context;
  clause.apply([
    ["^ <date> $", bareDate],
    [
      "^ <place> $",
      (match) =>
        question?.asked === "choice" &&
        !clause.has("add | from | to | instead") && { type: "bare", place: match.place },
    ],
    [
      "^ <number> [(or | to | -) <number>] [ish | or so] $",
      (match) => {
        const number = match.all("number").at(-1) ?? 0;
        const isNights = question?.asked === "length" && !clause.has("for | we are | there");
        const isBeside =
          match.tokens.length > 1 || (clause.next && !clause.next.has("<number> | <duration>"));
        if (isNights && isBeside)
          return Number.isInteger(number) && { type: "length", nights: number };
        if (match.tokens.length > 1) return false;
        const isAnswer =
          (question !== null || list !== null) && Number.isInteger(number) && number <= 100;
        return (
          isAnswer &&
          clause.drafts.length === 0 &&
          !clause.has("for | we are | there") &&
          isWholeMessage(clause) && { type: "bare", number }
        );
      },
    ],
  ]);
  if (
    question?.asked === "days" ||
    clause.has("(first | last) (<duration> | <number>) | whole trip")
  ) {
    clause.attempt(() => bareDays(clause));
  }
}
