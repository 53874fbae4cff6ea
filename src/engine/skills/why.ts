import { allInterests, type Brief } from "../../trip/brief.ts";
import { utcDateOf } from "../../trip/calendar.ts";
import { describeBooking, describeDates, describeRequirement } from "../../trip/describe.ts";
import { journeysIn, visitsOf } from "../../trip/diff.ts";
import type { Fact } from "../../trip/fact.ts";
import { capitalised, count, formatDayOfMonth, formatMoney, listOf } from "../../trip/format.ts";
import type { LogEntry } from "../../trip/log.ts";
import type { Plan } from "../../trip/plan.ts";
import { nameOf, type Trip } from "../../trip/trip.ts";
import type { SaidOf } from "../said/index.ts";
import type { Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";
import { alike, keywordsOf } from "../words.ts";
import { logText } from "./show.ts";

/** Something that can be asked about: what it is, the words that point at it, and its source. */
interface Subject {
  text: string;
  cues: string;
  fact: Fact<unknown> | null;
  reason?: string;
}

const QUESTION_WORDS = new Set([
  "why",
  "by",
  "going",
  "who",
  "we",
  "are",
  "is",
  "only",
  "decided",
  "on",
  "for",
  "not",
  "no",
  "it",
]);

function subject<Value>(
  fact: Fact<Value> | null,
  cues: string,
  describe: (value: Value) => string,
): Subject[] {
  return fact
    ? [{ fact, text: describe(fact.value), cues: `${cues} ${describe(fact.value)}` }]
    : [];
}

function subjectsIn(brief: Brief, plan: Plan | null): Subject[] {
  const liked = allInterests(brief).map(({ value }) => value);
  const beds = new Map(
    plan?.days.flatMap(({ base, lodging }) => (lodging ? [[base, lodging.name] as const] : [])),
  );
  return [
    ...brief.stops.flatMap(({ place, nights }) => [
      ...subject(place, "", ({ name }) => name),
      ...subject(nights, "days long", (value) => `${count(value, "night")} in ${place.value.name}`),
    ]),
    ...subject(brief.start, "dates date when start leave", (start) =>
      describeDates(start, brief.end?.value ?? start),
    ),
    ...subject(brief.nights, "length long days", (nights) => count(nights, "night")),
    ...subject(brief.budget, "limit cap money", (budget) => `a budget of ${formatMoney(budget)}`),
    ...subject(brief.transport, "driving flying transport", (mode) => `going by ${mode}`),
    ...subject(brief.origin, "origin", ({ name }) => `starting from ${name}`),
    ...subject(brief.partySize, "people party", (size) => count(size, "traveller")),
    ...subject(brief.pace, "slow busy", (pace) => `a ${pace} pace`),
    ...brief.bookings.flatMap((fact) => subject(fact, "booking booked", describeBooking)),
    ...brief.requirements.flatMap((fact) =>
      subject(fact, fact.value.rule.type, describeRequirement),
    ),
    ...[...beds].map(([base, name]) => ({
      text: name,
      cues: `hotel stay staying ${base} ${name}`,
      fact: null,
    })),
    ...journeysIn(plan).map(
      ({ name, mode }): Subject => ({
        text: name,
        cues: `${mode} ${mode === "flight" ? "flying" : ""} ${name}`,
        fact: null,
      }),
    ),
    ...visitsOf(plan).map(({ item }): Subject => {
      const suits = item.interests?.filter((each) => liked.includes(each)) ?? [];
      const reason = [item.note, suits.length > 0 && `It suits your interest in ${listOf(suits)}.`]
        .filter(Boolean)
        .join(" ");
      return { text: item.name, cues: item.name, fact: null, reason };
    }),
  ];
}

function askedIn(about: string): string[] {
  return keywordsOf(about).filter((word) => !QUESTION_WORDS.has(word));
}

function closest<Each extends { cues: string }>(about: string, subjects: Each[]): Each | undefined {
  const asked = askedIn(about);
  const score = ({ cues }: Each): number =>
    asked.filter((word) => keywordsOf(cues).some((cue) => alike(word, cue))).length;
  const best = Math.max(1, ...subjects.map(score));
  return subjects.find((each) => score(each) === best);
}

function originOf(fact: Fact<unknown> | null, trip: Trip, log: LogEntry[]): string {
  const when = (turn: number): string => {
    const at = log.find((entry) => entry.turn === turn)?.at;
    return `${at ? `on ${formatDayOfMonth(utcDateOf(at))} ` : ""}(turn ${turn})`;
  };
  const confirmed = log.findLast(({ kind }) => kind === "confirmed");
  const { by, turn } = fact ?? confirmed ?? { by: null, turn: 0 };
  if (fact?.authority === "remembered")
    return `I remembered that from ${nameOf(trip, by)}'s earlier trips`;
  if (fact?.authority === "assumed" || (!fact && !trip.plan))
    return "my suggestion, which nobody has confirmed yet";
  if (!fact || fact.guessed) return `my suggestion, accepted by ${nameOf(trip, by)} ${when(turn)}`;
  if (!by) return "a requirement of this trip";
  return `${nameOf(trip, by)} ${fact.authority === "booked" ? "booked" : "asked for"} that ${when(turn)}`;
}

async function explain({ about }: SaidOf<"why">, turn: Turn): Promise<void> {
  const { trip } = turn;
  const log = await turn.log();
  const { brief, plan } = trip.plan ? trip : turn.view;
  const found = closest(about, subjectsIn(brief, plan));
  // What is no longer in the trip, such as a dropped stop, is still in its log.
  const told = closest(
    about,
    log.toReversed().map((entry) => ({ entry, cues: entry.summary })),
  );
  const last = log.findLast(({ summary }) => summary);
  if (found)
    turn.show([
      `${capitalised(found.text)}: ${originOf(found.fact, trip, log)}. ${found.reason ?? ""}`.trim(),
    ]);
  else if (told) turn.show([logText(told.entry, trip)]);
  else if (last) {
    const lead = askedIn(about).length > 0 ? "I find nothing about that. " : "";
    turn.show([
      `${lead}The last decision was this. Say “history” for the rest.`,
      logText(last, trip),
    ]);
  } else turn.show(["Nothing has been decided yet."]);
}

export const why: Skill = {
  // "Why only two nights?" and "who decided that?" in one message are one question.
  screen: (request) => {
    const asked = request.said.filter((said) => said.type === "why");
    const about = asked.map((said) => said.about).join(" ");
    const rest = request.said.filter(({ type }) => type !== "why");
    return asked[0] ? { ...request, said: [...rest, { ...asked[0], about }] } : request;
  },
  last: { why: explain },
};
