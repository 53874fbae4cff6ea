import { distinct } from "../../../src/collections.ts";
import type { DateRef } from "../../../src/engine/said/parts.ts";
import type { Attendance } from "../../../src/trip/brief.ts";
import { type Clause, type DraftOf, drafted, type Result, type Rule } from "../clause.ts";
import { lookUp, type Match, oneOf } from "../pattern.ts";
import { isCapitalised } from "../token.ts";
import { BE, WHO } from "../words/grammar.ts";
import { ARRIVE, ATTENDANCE, NOT_UNTIL, OWN_ATTENDANCE, STEP_FREE } from "../words/presence.ts";
import { DIETS } from "../words/things.ts";
import { AT_A_TIME, daysOf, isEnquiry, peopleIn, takeWithAfterthought, timeIn } from "./shared.ts";
import { plannedIn } from "./sight-names.ts";

type Facts = Omit<DraftOf<"traveller">, "type" | "who">;

/** Adds to what the message has already said of the same people. */
function traveller(clause: Clause, named: string[] | undefined, facts: Facts): Result {
  const earlier = drafted(clause.message, "traveller").at(-1);
  const who = named ?? earlier?.who ?? [clause.context.forwardedFrom ?? "me"];
  if (earlier?.who.join() !== who.join()) return { type: "traveller", who, ...facts };
  Object.assign(
    earlier,
    Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)),
  );
  return [];
}

function attending(attendance: Attendance): Rule[1] {
  return (match, clause) => {
    const who = peopleIn(match);
    const isAsked =
      isEnquiry(clause) || (clause.has(`(can | is | are) ${WHO}`) && !match.has("bring"));
    if (
      !who ||
      clause.has("of us") ||
      clause.drafts.some(({ type }) => type === "vote") ||
      isAsked ||
      (attendance === "in" && match.has("^ <people> in") && clause.tokens[match.to]?.span)
    )
      return false;
    if (match.has("bring (me | us)")) return false;
    if (match.has("<name>") && plannedIn(match.tokens, clause)) return false;
    const host = match.has("bring | bringing") ? clause.subject(match)?.[0] : undefined;
    return traveller(
      clause,
      who.map((name) => (host ? name.replace(/^(his|her) /, `${host}'s `) : name)),
      { attendance },
    );
  };
}

/** The day may come after a comma: "heading home early, Sunday at 6". */
function takeDate(clause: Clause): DateRef | undefined {
  const isAfterthought = clause.next?.strayWords.length === 0 && clause.next.has("^ <date>");
  return clause.value("date") ?? (isAfterthought ? clause.next?.value("date") : undefined);
}

function arrives(match: Match, clause: Clause): Result {
  const named =
    clause.subject(match) ?? (clause.has("our (flight | train | plane)") ? ["us"] : undefined);
  const isSelf = !named || named.every((name) => name === "me" || name === "us");
  const earlier = drafted(clause.message, "traveller").at(-1);
  if (isEnquiry(clause) || (isSelf && !clause.context.hasDates)) return false;
  const late = match.get("duration") ?? clause.take("<duration> (late | later)")?.get("duration");
  const days = late && daysOf(late);
  const date = match.get("date") ?? takeDate(clause) ?? (days ? { tripDay: days + 1 } : undefined);
  const part = clause.value("part") ?? (clause.take("night") && "evening");
  const at = timeIn(takeWithAfterthought(clause, AT_A_TIME), part && part !== "morning" ? 12 : 7);
  if (!date && !at) return false;
  // "We arrive in Porto on the 8th", of a later stop, isn't when the trip starts.
  const stop = clause.take("in <place>")?.get("place");
  const isLaterStop =
    stop?.stop && stop.typed.toLowerCase() !== clause.context.stops[0]?.toLowerCase();
  if (isLaterStop && named?.includes("us")) return false;
  clause.takeAll("late | flight | train | plane");
  const arrivesAt =
    at ?? (part && { morning: "11:00", afternoon: "15:00", evening: "20:00" }[part]);
  return traveller(clause, named ?? earlier?.who, { arrives: date, arrivesAt });
}

function leaves(match: Match, clause: Clause): Result {
  const isOwn =
    clause.has("staying | early | earlier | have to | need to") ||
    (clause.context.hasPlan && clause.has("^ (flying | heading) (home | back) | ^ leaving"));
  if (match.has("<date>") && match.get("date")?.tripDay !== -1) return false;
  const who = clause.subject(match) ?? (isOwn ? ["me"] : undefined);
  const { hasDates, people } = clause.context;
  const isPersonal = who?.includes("me")
    ? people.length > 1 && hasDates
    : !who?.includes("us") || match.has("early | staying on");
  if (!who || !isPersonal || clause.has("from | to <place> | for <place>") || isEnquiry(clause))
    return false;
  const early = clause.take("<duration> (early | earlier)")?.get("duration");
  const days = early && daysOf(early);
  const date = takeDate(clause) ?? (days ? { tripDay: -days - 1 } : undefined);
  const isLate = clause.has("afternoon | evening | night");
  clause.next?.take("^ <part> $");
  clause.take("night | early");
  clause.take("on my own dime | at my own (cost | expense) | <part>");
  return (
    date &&
    traveller(clause, who, {
      leaves: date,
      leavesAt: timeIn(takeWithAfterthought(clause, AT_A_TIME), isLate ? 12 : 7),
    })
  );
}

/** "One of us is vegan" names nobody, so it is kept as a wish for the whole party. */
function diet(match: Match, clause: Clause): Result {
  const eatsFish = clause.next?.take("^ (fish is (fine | ok) | but [i] [do] eat fish) $");
  const diet = eatsFish ? "pescatarian" : lookUp(match.tokens, DIETS);
  clause.take("food | options | meals | restaurants | places | diet");
  const some = clause.take(
    `(one of us | some of us | <heads> | <number> | someone | somebody) [${BE} | has]`,
  );
  if (some) return { type: "wish", text: `${diet} food` };
  return traveller(clause, clause.subject(match), { diet });
}

function stepFree(match: Match, clause: Clause): Result {
  const who = clause.subject(match);
  const earlier = drafted(clause.message, "traveller").at(-1);
  if (isEnquiry(clause)) return false;
  if (earlier?.stepFree && !who) return [];
  return who && !who.includes("us")
    ? traveller(clause, who, { stepFree: true })
    : { type: "step-free" };
}

function roster(match: Match, clause: Clause): Result {
  const named = peopleIn(match) ?? [];
  const isOpening = !clause.context.hasPlan && !isEnquiry(clause);
  const isCompany =
    isOpening && match.has("with") && drafted(clause.message, "go", "suggest").length > 0;
  const isKnown = match.has("<people>") || match.tokens.some(isCapitalised);
  const who = isCompany && isKnown && !match.has("me | us") ? ["me", ...named] : named;
  const isListed =
    match.has("with") || clause.rest.length === 0 || (isOpening && who.includes("me"));
  return who.length > 1 && isListed && traveller(clause, distinct(who), { attendance: "in" });
}

export const TRAVELLER_RULES: Rule[] = [
  [
    `<people> [${BE} | will | can] (there | here | make it | stay | staying)
      (from the (start | beginning) | [for] the (whole | entire | full) (trip | time | thing))`,
    (match, clause) => {
      const who = match.get("people");
      const leaves = match.has("from") ? undefined : { tripDay: -1 };
      const isOwn = clause.context.hasDates && !who?.includes("us") && !isEnquiry(clause);
      return isOwn && traveller(clause, who, { arrives: { tripDay: 1 }, leaves });
    },
  ],
  [
    `<people> [${BE} | will | can] (there | here | with us | join | joins | joining | come | coming
      | stay | stays | staying) [us] [from | for] <range>`,
    (match, clause) => {
      const [who, range] = [match.get("people"), match.get("range")];
      const isOwn = clause.context.hasDates && !who?.includes("us") && !isEnquiry(clause);
      return isOwn && traveller(clause, who, { arrives: range?.start, leaves: range?.end });
    },
  ],
  [
    `<people> [${BE} | will | can] (there | here | with us | join | joins | joining | come | comes | coming
      | stay | stays | staying) [us] for the (first | last) <duration>`,
    (match, clause) => {
      const [who, duration] = [match.get("people"), match.get("duration")];
      const days = duration && daysOf(duration);
      if (!days || who?.includes("us")) return false;
      return traveller(
        clause,
        who,
        match.has("first") ? { leaves: { tripDay: days } } : { arrives: { tripDay: -days } },
      );
    },
  ],
  [
    "<people> [will | is | am] (miss | misses | missing | skips | skipping) [the] (first | last) <duration>",
    (match, clause) => {
      const duration = match.get("duration");
      const days = duration && daysOf(duration);
      if (!days) return false;
      const facts = match.has("first")
        ? { arrives: { tripDay: days + 1 } }
        : { leaves: { tripDay: -days - 1 } };
      return traveller(clause, match.get("people"), facts);
    },
  ],
  [
    `${NOT_UNTIL} | ${ARRIVE} | can only (come | make it) | (be | come | coming) <duration> (late | later)`,
    arrives,
  ],
  [
    `'s <date> | (leave | leaves | leaving | can not stay (past | after | beyond) | returns | depart | departs | departing | (flies | flying) out | goes (home | back) | (head | heads | heading | go | going | fly | flying | flies) (home
      | back)) [early] | (staying | stay | stays) [on] until`,
    leaves,
  ],
  ...(Object.keys(ATTENDANCE) as Attendance[]).map(
    (key): Rule => [ATTENDANCE[key], attending(key)],
  ),
  ...(Object.keys(OWN_ATTENDANCE) as (keyof typeof OWN_ATTENDANCE)[]).map(
    (attendance): Rule => [
      OWN_ATTENDANCE[attendance],
      (_, clause) => clause.context.people.length > 1 && traveller(clause, ["me"], { attendance }),
    ],
  ),
  [
    `^ ${WHO} (too | as well) $`,
    (match, clause) => {
      const attendance = drafted(clause.message, "traveller").at(-1)?.attendance;
      return (
        (!!attendance || match.has("<people>")) &&
        traveller(clause, peopleIn(match), { attendance: attendance ?? "in" })
      );
    },
  ],
  ["(she | he | they) (is | are) not (on here | in (this | the) (chat | group))", []],
  [oneOf(DIETS), (match, clause) => !isEnquiry(clause) && diet(match, clause)],
  [STEP_FREE, stepFree],
  [
    `${WHO} ((live | lives) (here | there | locally) | ${BE} [a] local
      | (do | does) not need [a] (room | hotel | bed)) | no (hotel | room | bed) [needed] for ${WHO}
      | (do not count | leave out) ${WHO} (for | in | from) the (hotel | rooms | beds)
      | ^ (do | will) not need a (room | bed) $`,
    (match, clause) => {
      for (const one of clause.message.clauses)
        one.take(`(stay | staying | crashing | sleep | sleeping) (at | with) [<people> ['s]] [* | place]
          [in <place>]`);
      return traveller(clause, peopleIn(match), { local: true });
    },
  ],
  [
    `(<people> | she | he) ${BE} <number> [years old] $`,
    (match, clause) => {
      const who = match.get("people") ?? drafted(clause.message, "traveller").at(-1)?.who;
      const age = match.get("number") ?? 0;
      if (!who) return false;
      return (
        !who?.includes("us") &&
        Number.isInteger(age) &&
        age < 110 &&
        traveller(clause, who, { age })
      );
    },
  ],
];

/** "It's me, Raj and Sam": read late, when it is clear that nothing else is said of them. */
export const ROSTER_RULES: Rule[] = [[`with ${WHO} | <people>`, roster]];
