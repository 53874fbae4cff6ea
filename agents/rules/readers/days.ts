import type { Clause, DraftOf, Result, Rule } from "../clause.ts";
import type { Match } from "../pattern.ts";
import { typedText } from "../token.ts";
import { ROUGHLY, WHO } from "../words/grammar.ts";
import { EVENTS, MEALS } from "../words/things.ts";
import {
  AMOUNT,
  daysComplainedOf,
  HOUR,
  isEnquiry,
  moneyIn,
  takeDays,
  takeSlot,
  timeIn,
} from "./shared.ts";

import { DROP, MOVE } from "./sights.ts";

function appointment(match: Match, clause: Clause): Result {
  if (clause.has("last supper | be in <place>")) return false;
  const isMeal = match.has(MEALS);
  const until = timeIn(clause.take(`(until | to | -) ${HOUR}`), 11);
  clause.take("in <place>");
  const slot = takeSlot(clause, match.has("dinner | supper | drinks") ? 13 : 7);
  const speakersTime = clause.flag("my time");
  if (!(slot.date ?? slot.time) || isEnquiry(clause) || clause.context.stops.length === 0)
    return false;
  const costing = clause.message.clauses
    .map((other) =>
      other === clause ? other.take("<money>") : other.take(`^ [${ROUGHLY}] ${AMOUNT} $`),
    )
    .find(Boolean);
  clause.take("reservation | booking | booked | fixed | block [out | off]");
  const venue = clause.take("at *");
  clause.take(`add | schedule | ${MOVE}`);
  const words = match.tokens.filter(
    (token) => !/^(a|an|the|our|my|add|schedule|move|have|book|put)$/.test(token.word),
  );
  const name = typedText([...words, ...(venue?.tokens ?? [])]);
  clause.take(
    "with [a | some | an] [old] [uni | school | work] (friend | friends | family | colleague | colleagues | client)",
  );
  // Someone outside the chat is being met, and isn't joining the trip.
  const company = clause.take(`(for | with) ${WHO}`)?.get("people");
  const known = ["me", ...clause.context.people].map((one) => one.toLowerCase());
  const who = company?.every((one) => known.includes(one.toLowerCase())) ? company : undefined;
  return {
    type: "appointment",
    kind: isMeal ? "meal" : "activity",
    name,
    ...slot,
    until,
    speakersTime,
    cost: moneyIn(costing),
    who,
  };
}

function freeTime(match: Match, clause: Clause): Result {
  const until = timeIn(clause.take("(to | -) <time> | until (<time> | <number>)"), 11);
  clause.take("block [out | off]");
  const slot = takeSlot(clause);
  const draft: DraftOf<"appointment"> = {
    type: "appointment",
    kind: "free",
    name: "Free time",
    until,
    ...slot,
  };
  draft.date ??= match.get("date");
  draft.part ??= match.get("part");
  if (clause.context.underWay && draft.part) draft.date ??= { daysFromToday: 0 };
  const isAvailability = clause.has("<people> ((am | is | are) free | have [the] <date> off)");
  return (
    !isAvailability &&
    (clause.context.hasDates || clause.context.hasPlan) &&
    (!!draft.date || !!draft.part || match.has("day")) &&
    draft
  );
}

export const DAY_RULES: Rule[] = [
  [
    `(swap | switch | exchange | flip) (<date> (and | with | for) (<date> | <number>)
      | days <number> and <number>) [around]`,
    (match) => {
      const [a, b] = [...match.all("date"), ...match.all("number").map((tripDay) => ({ tripDay }))];
      return a && b && { type: "swap-days", a, b };
    },
  ],
  [
    `redo | replan | rework | reshuffle | rethink | something (different | else) (for | on)
      | (change | not like) [the plan for] <date> $ | (scrap | bin) <date> 's plan`,
    (match, clause) => {
      const date = match.get("date");
      const days = date ? { dates: [date] } : (takeDays(clause) ?? daysComplainedOf(clause));
      return days && clause.context.hasPlan && { type: "redo-days", days };
    },
  ],
  [
    `(<number> [full] (work | working | meeting | conference) (days | day)
      | <duration> of (work | meetings))`,
    (match) => ({
      type: "appointment",
      kind: "activity",
      name: "Work",
      fullDays: Math.round(match.get("number") ?? match.get("duration")?.count ?? 1),
    }),
  ],
  [
    `(keep | leave) .. (free | open | empty | clear) | free (time | day | <part>)
      | (rest | lazy) day | (<part> | day | <date>) off
      | (nothing [planned] | no plans) [on | for] <date> [<part>] $
      | (cancel | clear | free up) (<date> ['s] [<part>] | (this | the) <part>) $ | ^ <date> [<part>] free $`,
    freeTime,
  ],
  [
    "[got | booked | reserved] [us] [a] table [booked | reserved] [for *]",
    (_, clause) => {
      const time = timeIn(clause.take(`<time> | at <number> | for <number>`), 12);
      const date = clause.value("date");
      const name = (time ?? "") < "16:00" ? "lunch" : "dinner";
      return (
        !!time &&
        !!date &&
        !isEnquiry(clause) && { type: "appointment", kind: "meal", name, date, time }
      );
    },
  ],
  [
    "(i | we) (am | are | have to | need to) (working | work)",
    (_, clause) => {
      const until = timeIn(clause.take(`until ${HOUR}`), 11);
      const slot = takeSlot(clause);
      const isTimed = clause.context.hasPlan && slot.date && (until ?? slot.part);
      return (
        !!isTimed && {
          type: "appointment",
          kind: "activity",
          name: "Work",
          ...slot,
          until,
          who: clause.has("i") ? ["me"] : undefined,
        }
      );
    },
  ],
  [
    `(meet | meeting | seeing | catching up with) (* | <people>) for ${MEALS}`,
    (match, clause) => appointment(match, clause),
  ],
  [
    "^ [<people> have] *",
    (match, clause) =>
      clause.has("<date> .. <time> (until | to | -) <time>") && appointment(match, clause),
  ],
  [
    `[*] (${MEALS} | ${EVENTS})`,
    (match, clause) =>
      !clause.has(`${DROP} | (talk | call) (me | us | it | to | about)`) &&
      appointment(match, clause),
  ],
];
