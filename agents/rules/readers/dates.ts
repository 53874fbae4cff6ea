import type { DateRef } from "../../../src/engine/said/parts.ts";
import { yearOf } from "../../../src/trip/calendar.ts";
import { type Clause, drafted, type Result, type Rule } from "../clause.ts";
import { isOneOf, type Match } from "../pattern.ts";
import { isKind } from "../token.ts";
import { DAYS_IN_MONTH } from "../words/calendar.ts";
import { AT_MOST } from "../words/grammar.ts";
import { takeRanges } from "./polls.ts";
import { daysOf, isEnquiry, nightsOf } from "./shared.ts";

const ENDING = `extend | back | return | returns | returning | until | through | end | ends | ending | home | finish
    | finishing | checkout`;
const STARTING = `from | start | starts | starting | leave | leaves | leaving | depart | departs
  | departing | departure | go | going | arrive | arrives | arriving | arrival | reach | land | fly
  | flying | out | begin | beginning | commencing | travel | travelling | heading`;
const CHANGING =
  "reschedule | postpone | push | move | change | shift | make | switch | instead | dates | trip";
const CAN_NOT = `(as long as it is not [in] | except [for | in] | not [in | during] | but not | (anytime | time | month | anything) but | avoid | no | apart from | other than
    | can not (do | go in | make) | (am | are) (away | busy | working) [in | for | during] [all] [of])`;
const FREE = `(can only | only | can) (get off [work] | do | go | travel | take off) | off work | free
    | available | get off`;

const A_NIGHT_OUT = "(go | going | are) out [on] <date> (night | <part>)";
const RULED_OUT = "^ ((does | will) not work | is no good | can not (do | make)) $";

/** A date in a remark about something else, such as a sister's wedding, is not the trip's. */
export function isAboutTrip(clause: Clause): boolean {
  if (isEnquiry(clause) && drafted(clause.message, "go", "origin", "suggest").length === 0)
    return false;
  const isRouted = clause.drafts.some(({ type }) =>
    /^(go|suggest|origin|party|length|transport)$/.test(type),
  );
  const isAnswer = clause.context.question?.asked === "length" && clause.strayWords.length < 3;
  return (
    isRouted ||
    (isAnswer && clause.has("<duration> | <range>")) ||
    clause.strayWords.length === 0 ||
    (clause.has(`${STARTING} | ${ENDING}`) && !clause.context.hasPlan)
  );
}

function setDates(
  clause: Clause,
  dates: { start?: DateRef | undefined; end?: DateRef | undefined },
): Result {
  const [earlier] = drafted(clause.message, "dates");
  if (!earlier) return { type: "dates", ...dates };
  if (dates.start && dates.end && earlier.start?.month && !earlier.end && clause.has("^ so")) {
    // "A wedding on 12 June, so the 10th to the 15th".
    const { month } = earlier.start;
    Object.assign(earlier, { start: { month, ...dates.start }, end: { month, ...dates.end } });
    return [];
  }
  if ((dates.start && earlier.start) || (dates.end && earlier.end)) return false;
  Object.assign(earlier, dates);
  return [];
}

function range(match: Match, clause: Clause): Result {
  const dates = match.get("range");
  clause.take(`[<people>] (${FREE})`);
  clause.take("push | move | shift | reschedule | postpone");
  if (!dates || !isAboutTrip(clause)) return false;
  if (clause.has("(push | move | change | shift) .. from <range>")) {
    return setDates(clause, clause.has(ENDING) ? { end: dates.end } : { start: dates.end });
  }
  const stops = clause.drafts.filter((draft) => draft.type === "go");
  const isOneOfSeveral =
    clause.message.tokens.filter((token) => isKind(token, "range")).length > 1 ||
    (clause.context.stops.length > 1 && clause.context.hasDates);
  const stop = stops.find(({ during }) => !during);
  if (!stop || !isOneOfSeveral) return setDates(clause, dates);
  stop.during = dates;
  return [];
}

function single(match: Match, clause: Clause): Result {
  const date = match.get("date");
  // "We can take the Monday off" is about work.
  if (clause.message.clauses.length > 1 && clause.has("(take | get | have) [the] <date> off"))
    return [];
  if (clause.context.hasDates && clause.has(A_NIGHT_OUT)) return false;
  if (clause.context.hasDates && clause.take(RULED_OUT)) return clause.next?.has("<date>") && [];
  const lead = clause.tokens.slice(0, match.from);
  const cue = lead.findLast(
    (token, at) =>
      isOneOf(token, `${ENDING} | ${STARTING}`) &&
      !(token.word === "from" && isKind(lead[at + 1], "place")),
  );
  const isWait = clause.take(
    "(can | will) not (come | go | leave | make it | get (there | off | away)) (until | before)",
  );
  const isPushedBack = clause.has("(push | move | put) .. back to");
  const isReturn =
    clause.has("return | returns | returning") &&
    !lead.some((token) => isKind(token, "date")) &&
    !clause.has("<date> .. (return | returning)");
  const isEnd = (isOneOf(cue, ENDING) || isReturn) && !isWait && !isPushedBack;
  clause.claim(
    lead.filter((token) =>
      isOneOf(
        token,
        `${ENDING} | ${STARTING} | push | move | shift | later | reschedule | postpone | extend | shorten | checking`,
      ),
    ),
  );
  clause.take("<part> | night");
  if (!date || date.tripDay || date.onArrival || !isAboutTrip(clause)) return false;
  const { hasDates, hasPlan, stops, question } = clause.context;
  // "We'll see about it tomorrow" has no trip in it.
  const isIdle = stops.length === 0 && !question && clause.message.findings.length === 0;
  if (isIdle && date.daysFromToday !== undefined && clause.has("see | talk | decide")) return false;
  // Once there is a plan, "Sintra on Saturday" is about that day and not about the trip's start.
  const stop = hasPlan ? clause.drafts.find((draft) => draft.type === "go") : undefined;
  if (stop && !stop.instead && !isEnd && !clause.has("start | starting | from <date>")) {
    stop.during = { start: date };
    stop.by = clause.has("by <date>") || undefined;
    return [];
  }
  if (clause.has("^ (since | because)") && clause.previous?.drafts.length) return false;
  const isCued =
    cue !== undefined || clause.has(CHANGING) || (!hasPlan && clause.drafts.length > 0);
  if (hasPlan && !isCued && clause.drafts.length > 0) return false;
  if (hasDates && !isCued && !date.month) return !clause.has("work") && { type: "bare", date };
  const hasStart = drafted(clause.message, "dates").some(({ start }) => start);
  const isAlone = clause.message.tokens.filter((token) => isKind(token, "date")).length === 1;
  if (hasPlan && isAlone && !isEnd && isOneOf(cue, "leave | leaving"))
    return { type: "dates", start: date, leaving: true };
  return setDates(
    clause,
    isEnd || (hasStart && isOneOf(cue, "leave | leaving | out | depart | departing"))
      ? { end: date }
      : { start: date },
  );
}

function length(match: Match, clause: Clause): Result {
  const duration = match.get("duration");
  const nights = duration && nightsOf(duration);
  clause.take(`max | long | tops | free | off | ish | ${AT_MOST}`);
  const [added, other] = drafted(clause.message, "go");
  // "Lisbon in two weeks" may say when, or for how long.
  if (duration?.unit === "week" && !other && clause.has("<place> in <duration> $")) return false;
  // In "add Naples before Rome for 2 nights" they are that stop's.
  if (
    added &&
    (added.also || (clause.drafts.includes(added) && !added.instead && !added.position)) &&
    !other &&
    added.nights === undefined &&
    clause.context.hasPlan &&
    !clause.has("total | overall | trip | make it")
  ) {
    added.nights = nights;
    return nights !== undefined && [];
  }
  return nights !== undefined && isAboutTrip(clause) && { type: "length", nights };
}

function period(match: Match, clause: Clause): Result {
  const except =
    match.has(`${CAN_NOT} | not work | out`) ||
    clause.drafts.some((draft) => draft.type === "period" && draft.except) ||
    undefined;
  clause.takeAll(
    "anytime | month | during | move | push | shift | postpone [it | the trip] [until] | reschedule",
  );
  // "May or June" is two periods, and the brief holds one.
  if (!except && clause.has("<period> (or | and | to | / | -) <period>")) return false;
  // Only a whole month can be ruled out.
  if (
    except &&
    (match.get("period")?.week ?? match.get("period")?.part ?? match.get("period")?.easter)
  )
    return false;
  const year = clause.flag("next year") && yearOf(clause.context.today) + 1;
  return (
    isAboutTrip(clause) && {
      type: "period",
      ...match.get("period"),
      ...(year ? { year } : {}),
      except,
    }
  );
}

export const DATE_RULES: Rule[] = [
  [
    "(<range> | <date>) [,] (or | vs) (<range> | <date>) | <range> , <range>",
    (match, clause) => {
      for (const token of match.tokens.filter((one) => one.span)) token.claimed = false;
      return { type: "date-options", ranges: takeRanges(clause) };
    },
  ],
  [
    "in <duration> [time | from (now | today)] | <duration> from (now | today)",
    (match, clause) => {
      const duration = match.get("duration");
      const days = duration && daysOf(duration);
      const isWait =
        match.has("time | from") ||
        (clause.tokens.length === 2 && !clause.context.question) ||
        clause.has(
          "(leave | leaving | going | go | start | starting | flying) [to <place>] in <duration>",
        );
      return !!days && isWait && setDates(clause, { start: { daysFromToday: days } });
    },
  ],
  [
    "(first | last) <duration> (of | in) <period>",
    (match) => {
      const [duration, { month, year } = {}] = [match.get("duration"), match.get("period")];
      const nights = duration && nightsOf(duration);
      if (!month || !nights || nights > 27) return false;
      const day = match.has("first") ? 1 : (DAYS_IN_MONTH[month - 1] ?? 30) - nights;
      return [
        { type: "dates", start: { day, month, year } },
        { type: "length", nights },
      ];
    },
  ],
  ["<duration>", length],
  ["<range>", range],
  ["<date>", single],
  [
    `<period> [(or | and) <period>] ((is | are) (not possible | no good | out | too (hot | cold | busy) [for us])
      | (does | do) not work | no longer works)`,
    (match) => {
      const periods = match.all("period");
      const areMonths = periods.every(({ month, part, week }) => month && !part && !week);
      return areMonths && periods.map((each) => ({ type: "period", ...each, except: true }));
    },
  ],
  [`[${CAN_NOT}] <period> [does not work | is out]`, period],
];
