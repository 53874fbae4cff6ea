import type { ReadContext, Reader, Reading } from "../../src/engine/reader.ts";
import type { Said } from "../../src/engine/said/index.ts";
import type { Gazetteer } from "../../src/engine/travel.ts";
import { passOverChatter } from "./chatter.ts";
import type { Clause, Finding, Rule } from "./clause.ts";
import { applyCorrections } from "./corrections.ts";
import { withoutCourtesy } from "./courtesy.ts";
import { takeDoubted } from "./doubts/index.ts";
import { unfoldForm } from "./forms.ts";
import {
  dropConditional,
  dropMalformed,
  dropNegated,
  dropRivals,
  dropStrayAnswers,
  dropVaguer,
  readFeedback,
  unreadIn,
  withdraw,
} from "./leftovers.ts";
import { shortlist } from "./matching/shortlist.ts";
import { ABOUT_SIGHT_RULES } from "./readers/about-sights.ts";
import { readBareAnswer, readRepeatedOption } from "./readers/answers.ts";
import { BOOKING_RULES } from "./readers/bookings.ts";
import { BUDGET_RULES } from "./readers/budget.ts";
import { CHOICE_RULES, readListedName } from "./readers/choices.ts";
import { DATE_RULES } from "./readers/dates.ts";
import { DAY_RULES } from "./readers/days.ts";
import {
  DECISION_RULES,
  NAMED_DECISION_RULES,
  SHORT_ANSWER_RULES,
  settleDecisions,
} from "./readers/decisions.ts";
import { EXPENSE_RULES } from "./readers/expenses.ts";
import { FRAMING_RULES, setAsideIntentions, setAsideTalk } from "./readers/framing.ts";
import { BOUND_GISTS } from "./readers/gists/bounds.ts";
import { CHANGE_GISTS } from "./readers/gists/changes.ts";
import { COMMAND_GISTS } from "./readers/gists/commands.ts";
import { SIGHT_GISTS } from "./readers/gists/sights.ts";
import { TOPIC_GISTS } from "./readers/gists/topics.ts";
import { GROUP_RULES } from "./readers/group.ts";
import { LIMIT_RULES } from "./readers/limits.ts";
import { ON_THE_TRIP_RULES } from "./readers/on-the-trip.ts";
import { OPTION_RULES } from "./readers/options.ts";
import {
  aimReplacement,
  joinExtraNights,
  joinReplacement,
  readOrder,
  SHARED_NIGHTS_RULES,
  startFromBooking,
} from "./readers/order.ts";
import { ORIGIN_RULES } from "./readers/origins.ts";
import { PARTY_RULES, readLaterAges, readPair } from "./readers/party.ts";
import { PARTY_CHANGE_RULES } from "./readers/party-changes.ts";
import { POLL_RULES } from "./readers/polls.ts";
import { QUESTION_RULES } from "./readers/questions.ts";
import { claimImplied } from "./readers/residue.ts";
import { ROUTE_RULES } from "./readers/route.ts";
import { SHIFT_RULES } from "./readers/shifts.ts";
import { SIGHT_RULES } from "./readers/sights.ts";
import { STAY_RULES } from "./readers/stays.ts";
import { STOP_RULES } from "./readers/stops.ts";
import { PACE_RULES, TASTE_RULES } from "./readers/tastes.ts";
import { TRANSPORT_RULES } from "./readers/transport.ts";
import { ROSTER_RULES, TRAVELLER_RULES } from "./readers/travellers.ts";
import { TRIP_RULES } from "./readers/trips.ts";
import { markSpans } from "./spans/index.ts";
import { splitClauses } from "./split.ts";
import { tokenise } from "./tokenise.ts";

/** From the most particular to the most general: a date is the trip's only if nothing else wants it. */
const READERS: (Rule[] | ((clause: Clause) => void))[] = [
  setAsideIntentions,
  TRIP_RULES,
  GROUP_RULES,
  POLL_RULES,
  NAMED_DECISION_RULES,
  FRAMING_RULES,
  ABOUT_SIGHT_RULES,
  COMMAND_GISTS,
  BOUND_GISTS,
  CHANGE_GISTS,
  SIGHT_GISTS,
  QUESTION_RULES,
  TOPIC_GISTS,
  EXPENSE_RULES,
  ON_THE_TRIP_RULES,
  BOOKING_RULES,
  readListedName,
  CHOICE_RULES,
  DECISION_RULES,
  setAsideTalk,
  readBareAnswer,
  LIMIT_RULES,
  OPTION_RULES,
  PARTY_CHANGE_RULES,
  TRAVELLER_RULES,
  PACE_RULES,
  SHIFT_RULES,
  DAY_RULES,
  SIGHT_RULES,
  BUDGET_RULES,
  PARTY_RULES,
  STAY_RULES,
  ORIGIN_RULES,
  ROUTE_RULES,
  TRANSPORT_RULES,
  TASTE_RULES,
  STOP_RULES,
  SHARED_NIGHTS_RULES,
  readOrder,
  DATE_RULES,
  ROSTER_RULES,
  SHORT_ANSWER_RULES,
  claimImplied,
];

/** In one list, so that a clause's words are looked up once for all readers. */
const RULES = READERS.flatMap((reader) =>
  Array.isArray(reader)
    ? reader.map((rule): [string, Rule, Rule[]] => [rule[0], rule, reader])
    : [],
);

/** Whatever comes after this many words is reported as unread. */
const MOST_WORDS = 400;
/** More guesses than this are too many to put behind one button. */
const MOST_DOUBTED = 3;

/** What follows "new trip" is about one with nothing in it. */
const NO_TRIP: Partial<ReadContext> = {
  stops: [],
  sights: [],
  hasDates: false,
  hasPlan: false,
  hasCandidate: false,
  hasPoll: false,
  underWay: false,
  list: null,
  question: null,
};

function startOf({ tokens }: Finding): number {
  return Math.min(...tokens.map(({ start }) => start));
}

function saidOf(finding: Finding, text: string): Said {
  const words = text.slice(startOf(finding), Math.max(...finding.tokens.map(({ end }) => end)));
  // JSON leaves out the fields that weren't said.
  return JSON.parse(JSON.stringify({ ...finding.draft, words }));
}

function itemsOf(findings: Finding[], text: string): Said[] {
  const said = findings.toSorted((a, b) => startOf(a) - startOf(b)).map((one) => saidOf(one, text));
  return [...new Map(said.map((item) => [JSON.stringify({ ...item, words: "" }), item])).values()];
}

function runReaders(clauses: Clause[]): void {
  const work = clauses.map((clause) => ({ clause, likely: shortlist(RULES, clause.tokens) }));
  for (const reader of READERS) {
    for (const { clause, likely } of work.filter(({ clause }) => !clause.isSetAside)) {
      if (!Array.isArray(reader)) reader(clause);
      for (const [, rule, owner] of likely) if (owner === reader) clause.apply([rule]);
    }
  }
}

function read(text: string, context: ReadContext, gazetteer: Gazetteer): Reading {
  const words = unfoldForm(tokenise(text));
  const beyond = words.slice(MOST_WORDS, MOST_WORDS + 1).map(({ start }) => text.slice(start));
  const tokens = applyCorrections(
    markSpans(withoutCourtesy(words.slice(0, MOST_WORDS)), gazetteer, context),
    context.hasPoll,
  );
  const message = splitClauses(tokens, context);
  readRepeatedOption(message);
  runReaders(message.clauses);
  readLaterAges(message);
  readPair(message);
  joinReplacement(message);
  aimReplacement(message);
  joinExtraNights(message);
  startFromBooking(message);
  dropNegated(message);
  dropMalformed(message);
  dropRivals(message);
  dropStrayAnswers(message);
  dropVaguer(message);
  dropConditional(message);
  settleDecisions(message);
  passOverChatter(message);
  for (const clause of message.clauses) readFeedback(clause, text);
  const doubted = takeDoubted(message);
  const isOffered = doubted.length > 0 && doubted.length <= MOST_DOUBTED;
  if (!isOffered) withdraw(message, doubted);
  return {
    said: itemsOf(message.findings, text),
    unread: [...message.clauses.flatMap((clause) => unreadIn(clause, text)), ...beyond],
    ...(isOffered && { doubted: itemsOf(doubted, text) }),
  };
}

/** Reads chat English with no model. It asks the gazetteer only which words are places. */
export function createRulesReader(gazetteer: Gazetteer): Reader {
  return {
    async read(text: string, context: ReadContext): Promise<Reading> {
      const reading = read(text, context, gazetteer);
      const startsAfresh = reading.said.some(({ type }) => type === "new-trip");
      return startsAfresh ? read(text, { ...context, ...NO_TRIP }, gazetteer) : reading;
    },
  };
}
