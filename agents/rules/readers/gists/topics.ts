import type { SaidOf } from "../../../../src/engine/said/index.ts";
import type { Clause, Result } from "../../clause.ts";
import type { Match } from "../../pattern.ts";
import { LEG, STAY } from "../../words/things.ts";
import { type Gist, questions } from "./gist.ts";

const SO_FAR = "far | current | latest | made";
const CHOICES = "options | choices | alternatives | ideas | suggestions | recommendations";
const SUGGESTING = "suggest | recommend | more | list";

type Words = Omit<Gist, "means">;

/** The words of a question about each view, where no set phrase fits it. */
const TOPICS: [SaidOf<"show">["what"], Words][] = [
  [
    "unbooked",
    {
      needs: [
        "book | booked | booking | bookings | unbooked",
        `not | still | left | yet | everyone | everybody | everything | remains | missing
          | outstanding`,
      ],
      unless: "(can | could | will) you | (can | shall | should) we",
    },
  ],
  [
    "bookings",
    { needs: ["booked | bookings | reservations | reserved"], allows: "confirmed | parts" },
  ],
  [
    "balances",
    {
      needs: [
        `owe | owes | owed | owing | balance | balances | debts | settle | who .. (pay | pays
          | paid)`,
      ],
      allows: "whom | money | anyone | back | group",
    },
  ],
  [
    "costs",
    {
      needs: [
        `cost | costs | costing | price | expensive | budget | how much | running total
          | my share | money go`,
      ],
      allows: `<per> | left | remaining | within | under | money | estimated | estimate | breakdown
          | fit | pay | running | share`,
      unless: `who | why | flight | flights | ticket | tickets | one | option | change | keep | make
          | from`,
    },
  ],
  [
    "memory",
    {
      needs: [
        `remember | remembered | stored | saved | kept | data | information | learned
          | know about me`,
        "you | my",
      ],
      allows: "hold | preferences | personal",
      unless: "trip | trips | can you",
    },
  ],
  [
    "brief",
    {
      needs: [
        `assume | you (have | got) | assuming | assumed | assumptions | constraints
          | requirements | limits | summary | brief | you (know | understood | noted)
          | ^ (summarise | summarize)`,
      ],
      unless: "me $ | why",
    },
  ],
  [
    "history",
    {
      needs: ["changes | changed | edits | versions | revisions"],
      allows: "previous | earlier | past | recent | recently | old | log",
      unless: "who | why | make | flight | flights | need | needs",
    },
  ],
  [
    "missed",
    {
      needs: ["missed | recap | up to date | happened | (is | anything) new | while i was"],
      allows: "gone | last | was | yesterday | bring",
      unless: "flight | why",
    },
  ],
  [
    "status",
    {
      needs: [
        `agreed | decided | decide | undecided | open | pending | waiting | outstanding
          | unresolved | settled`,
      ],
      allows: "left | questions | remains",
      unless:
        "who decided | why | how | (is | are) (it | they) | (can | shall | should) (we | i | you)",
    },
  ],
  [
    "travellers",
    { needs: ["who", "coming | going | joining | travelling | attending | on (this | the) trip"] },
  ],
  ["for-whom", { needs: ["what", "(each person | everyone) (get | gets) | is there for me"] }],
];

function day(match: Match, clause: Clause): Result {
  return clause.context.hasPlan && { type: "show", what: "day", date: match.get("date") };
}

function sights(_: Match, clause: Clause): Result {
  const [place, date] = [clause.value("place")?.typed, clause.value("date")];
  return clause.context.stops.length > 0 && { type: "options", of: "sight", place, date };
}

function legs(_: Match, clause: Clause): Result {
  const from = clause.take("from <place>")?.place;
  const place = clause.value("place");
  return !!place?.stop && { type: "options", of: "leg", from, place: place.typed };
}

export const TOPIC_GISTS = questions([
  ...TOPICS.map(
    ([what, words]): Gist => ({
      ...words,
      allows: [words.allows, SO_FAR].filter(Boolean).join(" | "),
      means: { type: "show", what },
    }),
  ),
  {
    needs: ["next | now", "what | where"],
    allows: "stop | activity | happens | agenda | schedule",
    unless: "plan | trip | flight | total | option",
    means: (_, clause) => clause.context.underWay && { type: "show", what: "next" },
  },
  {
    needs: [
      "day by day | daily (plan | schedule | itinerary) | timetable | details | detail | detailed",
    ],
    allows: "more | schedule | proposal | draft | candidate",
    unless: "flight | flights | ticket | tickets | booking | option | one | my",
    means: (_, clause) => clause.context.hasPlan && { type: "show", what: "details" },
  },
  {
    needs: [
      `(updated | latest | new | confirmed | live | final) [version of the] (plan | itinerary
        | trip)`,
    ],
    unless: "make | start | create | can we",
    means: (_, clause) => clause.context.hasPlan && { type: "show", what: "plan" },
  },
  {
    needs: ["weather | forecast | temperature | how (warm | hot | cold)"],
    allows: "expect | <period> | usually | typical",
    means: (_, clause) => ({
      type: "show",
      what: "weather",
      date: clause.value("date"),
      place: clause.value("place")?.typed,
    }),
  },
  {
    needs: [
      `(where are we going | route | overview | what the (plan | itinerary) is
        | show everything) $`,
    ],
    allows: SO_FAR,
    means: (_, clause) => clause.context.hasPlan && { type: "show", what: "plan" },
  },
  {
    needs: [
      `events | activities | sights | attractions | what (could | can | should) we add
        | (${CHOICES}) (for | on) $ | else`,
    ],
    allows: `${SUGGESTING} | ${CHOICES} | happening | nearby | worth | top | main | popular
      | <part>`,
    unless: `${LEG} | stay | go | get | instead | can we (have | do something) | planned | who
      | when`,
    means: (match, clause) => clause.has("<place> | <date>") && sights(match, clause),
  },
  {
    needs: ["<date>", "what | show | tell | see | details | remind | describe | walk"],
    allows: "happens | happening | schedule | scheduled | agenda | activities | more | <part>",
    unless: `if | what about | else | other | options | flight | flights | can we | could we | time
      | leave | start | go | change | weather`,
    means: day,
  },
  {
    needs: [
      "(get | getting | travel | travelling | go | going | transport) .. (to | from)",
      `how | ways | ${CHOICES}`,
    ],
    unless: "about | long | much",
    means: legs,
  },
  {
    needs: [`area | areas | neighbourhood | neighbourhoods | where`, `stay | sleep | ${STAY}`],
    allows: SUGGESTING,
    means: (_, clause) => ({ type: "options", of: "stay", place: clause.value("place")?.typed }),
  },
  {
    needs: [
      "save [some] money | cheaper | (cut | reduce | lower) [the] (cost | costs | price)",
      "how | where",
    ],
    means: { type: "cheaper" },
  },
]);
