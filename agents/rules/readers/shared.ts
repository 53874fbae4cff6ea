import { sum } from "../../../src/collections.ts";
import type { DateRef, DaysRef, MoneyRef } from "../../../src/engine/said/parts.ts";
import type { PartOfDay } from "../../../src/trip/vocabulary.ts";
import type { Clause } from "../clause.ts";
import { contains, isOneOf, type Match } from "../pattern.ts";
import { clockOfNumber, timeOf } from "../spans/times.ts";
import { type Duration, isKind, valueIn } from "../token.ts";
import { WHERE } from "../words/grammar.ts";

export const HOUR = "(<time> | <number>)";
export const AMOUNT = "(<money> | <number>)";

const NIGHTS_PER_WEEK = 7;

/** A stay of "3 days" is two nights, and "a week" six. */
export function nightsOf({ count, unit }: Duration): number | undefined {
  if (unit === "night") return Math.round(count);
  if (unit === "day") return Math.round(count) - 1;
  if (unit === "week") return Math.round(count * NIGHTS_PER_WEEK) - 1;
  if (unit === "weekend") return 2;
  return unit === "long-weekend" ? 3 : undefined;
}

/** As a difference, "a day" and "a night" are both one. */
export function daysOf({ count, unit }: Duration): number | undefined {
  if (unit === "week") return Math.round(count * NIGHTS_PER_WEEK);
  return unit === "day" || unit === "night" ? Math.round(count) : undefined;
}

export function minutesIn(match: Match): number | undefined {
  const minutes = match.all("duration").map(({ count, unit }) => {
    if (unit === "hour") return count * 60;
    return unit === "minute" ? count : Number.NaN;
  });
  return Math.round(sum(minutes)) || undefined;
}

export function timeIn(match: Match | undefined, earliest?: number): string | undefined {
  const clock = match?.get("time") ?? clockOfNumber(match?.get("number") ?? 99);
  return clock && timeOf(clock, earliest);
}

export function moneyIn(match: Match | undefined): MoneyRef | undefined {
  const amount = match?.get("number");
  return match?.get("money") ?? (amount === undefined ? undefined : { amount });
}

export function peopleIn(match: Match | undefined): string[] | undefined {
  const first = match?.tokens.find((token) => isKind(token, "people", "name"));
  return valueIn(first, "people") ?? valueIn(first, "name")?.split(" ");
}

export const AT_A_TIME = "<time> | (at | around | about | by) <number> [ish] | <number> ish";

/** From the clause, or from a next one that holds nothing else: "Friday evening, around 7". */
export function takeWithAfterthought(clause: Clause, pattern: string): Match | undefined {
  return clause.take(pattern) ?? clause.next?.take(`^ (${pattern}) $`);
}

/** In "Paris for 2 days and London for 3", the 3 counts days and not people. */
export function countsStays({ message: { tokens } }: Clause): boolean {
  const pattern = "(<place> [for] <duration> | <duration> [in] <place>) .. .. <place> for <number>";
  return contains(tokens, pattern) && !contains(tokens, "from <place> for <number>");
}

export function takePlace(clause: Clause): string | undefined {
  return (clause.take("<place>") ?? clause.take(`(in | for | to | at) ${WHERE}`))?.place;
}

/** Some days of the trip: "the last two days", "friday and saturday", "in Porto". */
export function takeDays(clause: Clause): DaysRef | undefined {
  const run = clause.take("(first | last | final) (<duration> | <number> | few [days] | couple)");
  if (run) {
    const length = run.get("duration");
    const count = length ? daysOf(length) : (run.get("number") ?? (run.has("few") ? 3 : 2));
    return run.has("first") ? { first: count } : { last: count };
  }
  if (
    clause.take(
      `(whole | entire) (trip | thing | time | plan)
        | (all | every) [of] [the] (days | day | <part>) | all of (it | them) | throughout
        | overall`,
    )
  ) {
    return { all: true };
  }
  const numbered = clause.take(
    "days <number> [(and | , | - | to) <number>] | <date> (and | ,) <number>",
  );
  if (numbered && (!numbered.get("date") || numbered.get("date")?.tripDay)) {
    const days = [
      ...numbered.all("date"),
      ...numbered.all("number").map((tripDay) => ({ tripDay })),
    ];
    const [start, end] = days;
    return start && numbered.has("- | to") ? { range: { start, end } } : { dates: days };
  }
  const range = clause.value("range");
  if (range) return { range };
  if (clause.take("the weekend")) return { dates: [{ weekday: "sat" }, { weekday: "sun" }] };
  const dates: DateRef[] = numbered
    ? [...numbered.all("date"), { day: numbered.get("number") }]
    : [];
  for (let date = clause.value("date"); date; date = clause.value("date")) dates.push(date);
  if (dates.length > 0) return { dates };
  const stop = clause.find("<place> [days]");
  if (!stop?.get("place")?.stop) return undefined;
  clause.claim(stop.tokens);
  return { place: stop.place };
}

/** "Thursday looks hectic, slow it down". */
export function daysComplainedOf({ previous }: Clause): DaysRef | undefined {
  const isComplaint = previous?.has("(<date> | <place>) (is | 's | looks | seems | feels)");
  if (!previous || !isComplaint || previous.drafts.length > 0) return undefined;
  const days = takeDays(previous);
  previous.claim(previous.strayWords);
  return days;
}

interface Slot {
  date?: DateRef | undefined;
  part?: PartOfDay | undefined;
  time?: string | undefined;
}

/** When in the trip something should happen. */
export function takeSlot(clause: Clause, earliest?: number): Slot {
  const onArrival = clause.take("(we | i) (get there | get in | arrive | land)") && {
    onArrival: true,
  };
  const part =
    (clause.take("first thing") && (clause.value("part") ?? "morning")) ??
    takeWithAfterthought(clause, "<part>")?.get("part") ??
    (clause.take("night") || clause.has("tonight") ? "evening" : undefined);
  const time = timeIn(
    clause.take("<time> | (at | from) <number>"),
    part && part !== "morning" ? 12 : earliest,
  );
  const isToday = clause.context.underWay && clause.has("this <part>");
  const isTimed = part !== undefined || time !== undefined;
  const date = (
    isTimed ? takeWithAfterthought(clause, "<date> [ideally]") : clause.take("<date>")
  )?.get("date");
  return { date: date ?? onArrival ?? (isToday ? { daysFromToday: 0 } : undefined), part, time };
}

/** With no trip yet, "is Rome doable for 4 nights?" and "where's good in June?" ask for one. */
function outlinesATrip(clause: Clause): boolean {
  if (clause.context.stops.length > 0) return false;
  const isOutline =
    clause.has("<place>") &&
    contains(clause.message.tokens, "<duration> | <range>") &&
    !clause.has("weather | visa");
  return isOutline || clause.drafts.some(({ type }) => type === "suggest");
}

/** A question that wants an answer, as against a request such as "can we...?" or "what if...?". */
export function isEnquiry(clause: Clause): boolean {
  if (outlinesATrip(clause)) return false;
  const at = clause.tokens.findIndex(
    (token) =>
      !isOneOf(token, "and | but | so | also | ok | hey | caravan | um | hmm | wait | btw"),
  );
  const [first, second] = [clause.tokens[at], clause.tokens[at + 1]];
  if (isOneOf(second, ":")) return false;
  // "Our twins, who are 9", "she's coming, which makes three".
  if (clause.has("^ (which (makes | means | rules | extends) | who (is | are) <number>)"))
    return false;
  if (isOneOf(first, "what | how")) return !isOneOf(second, "if | about");
  if (isOneOf(first, "why")) return !isOneOf(second, "not") && !clause.has("why do not");
  if (isOneOf(second, "not | thinking | planning | looking | hoping | going")) return false;
  if (isOneOf(first, "should")) return isOneOf(second, "i");
  if (isOneOf(first, "do"))
    return isOneOf(second, "i | we | you | they") && !clause.has("do you have");
  if (isOneOf(first, "is | are"))
    return !clause.has("(is | are) there | is [it] (possible | ok) (to | if)");
  if (isOneOf(first, "am")) return isOneOf(second, "i");
  return (
    isOneOf(first, "does | did | when | where | which | who | was | were | has") ||
    (isOneOf(first, "will") && isOneOf(second, "it | there | we"))
  );
}
