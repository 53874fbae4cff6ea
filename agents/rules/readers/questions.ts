import type { SaidOf } from "../../../src/engine/said/index.ts";
import type { Clause, Result, Rule } from "../clause.ts";
import type { Match } from "../pattern.ts";
import { typedText } from "../token.ts";
import { WHO } from "../words/grammar.ts";
import { AMOUNT, takePlace } from "./shared.ts";

const SHOW = "[show | see | view | display | give | tell | send | list | remind] [me | us] [of]";
const THE = "[the | my | our] [full | whole | current | latest]";
const SEND = `(send | export | download | give | get | share | print | save | email | make | add | put
    | create | show | pop | stick)`;

/** A thing to show, asked for by name and nothing else. */
function named(nouns: string): string {
  return `^ ${SHOW} ${THE} (${nouns}) [so far] $`;
}

const VIEWS: Record<Exclude<SaidOf<"show">["what"], "day">, string> = {
  details: named("details | more details | timetable"),
  help: `^ (help | commands | start | menu | instructions) $ | what [(sort | sorts | kind | kinds) of (things | stuff) | else] (can | do) you (do | help with)
    | how (does (this | it) [thing | bot] work | do i use (this | you)) | what [sort of things | kind of things | else] can i (say | ask) | who are you`,
  unbooked: `who (has | have) not booked [their] [*] [yet] | who [still] (needs | has) to book [*]
    | what (is | do we have) [still] left to book
    | what (do we | do i | else do we) (need | have) to book | what (is | have we) not booked
    | what needs booking | what .. (pending | still (have | need)) to book`,
  bookings: `${named("bookings | reservations")}
    | what (is | have we | have i | did we | has been) [already] (booked | book) | who has booked`,
  balances: `${named("balances | balance | debts")}
    | who owes [what | who | whom | me] [to (who | whom)] [what]
    | (what | how much) (do | does) ${WHO} owe [${WHO}] | settle up | who is owed | am i in debt [to anyone] | where are we [at] with [the] money | how much am i owed
    | are we (even | square)`,
  expenses: `${named("expenses | ledger | tab | spending")} | (list | show) [me | us] [all] [the | our] (expenses | payments)
    | (how much | what) have (we | i) (spent | paid) [so far | in total] | who [has] paid [for] what`,
  roles: `who (is | 's) ([the | our] (organiser | approver) | organising | in charge)
    | who (organises | decides | can (confirm | edit)) [this | the trip | changes] $`,
  bed: "(where | which hotel) (are we | am i | do we | do i) (sleeping | staying | sleep | stay) [at | in] [on] <date> [night | <part>] $",
  costs: `${named("costs | cost | [cost | price | budget] breakdown | price | prices | total [cost] | budget")}
    | how much (is | does | will | would | are) (it | this | that | the trip
    | everything | we) [all] [going to] [cost | be | come to | spending] [<per>] $
    | how much (is | will) (it | this) [going to] (run | cost | set) (us | each of us) [back] $
    | ^ how much [<per>] $ | what (does | will | would) (it | this | that) [all] cost
    | (are we | am i | is (it | this | that)) (over | under | within | on | in) [the | my | our] budget
    | what is (it | this | that) [all] (costing | coming to | going to cost) | how (is the budget [looking | doing] | (am i | are we) doing (against | on | for | with) [the] (budget | money))
    | what is ${THE} (total | cost | price) [cost] [so far] [<per>] $ | break (down the (cost | costs) | (it | that) down [for me]) | (how does the ${AMOUNT} break down | where (is | does) the ${AMOUNT} (going | go)) | what is the damage | (like | want) a breakdown $ | where (is | does) (the | that) money (going | go)`,
  weather: `${named("weather [forecast] | forecast")} | ^ weather forecast
    | (what | how) (is | will) the (weather | forecast | temperature) [be | going to be] [like]
    | ^ (weather | forecast) (in | for | on | <date> | <place>) | (need | bring | pack) (a | an) (umbrella | coat | jacket | raincoat) | (will it | is it going to) (rain
    | be (hot | cold | warm | sunny | rainy)) | how (hot | cold | warm) (is it | 's it | will it be) [getting] [this <part>]`,
  travellers: `${named("travellers | headcount | attendees | guest list")}
    | who has said they are coming | who (is | has) confirmed [so far] $ | who (is | are) (coming | going | in | joining | on the trip)
    | how many (of us | people) [are] [coming | going | there] | how many are we`,
  "for-whom": `(what is | is there anything) in (it | (this | the) plan) for (${WHO} | everyone | each of us | whom)
    | is (it | this | the plan) fair | who gets what`,
  history: `${named("history | [change | decision] log | (change | edit | version) history | changelog | changes | versions | decisions")}
    | what [has] changed`,
  missed: `what (did | have | would) i (miss | missed) [since yesterday | today] | (bring | get) me up to (date | speed) | catch me up | fill me in
      | ^ (recap | any (updates | news)) $`,
  trips: `${named("[all] [my | our] [other] trips")} | (what | which) trips`,
  memory: `what (do | have) you (know | remember | got | stored | saved) (about | on) me
    | what do you remember | ${named("memory | profile | preferences | data")}`,
  next: `what is next | what (now | next) $ | where (to | are we (going | headed | heading | off to)) (next | now)
    | what is left (<date> | for <date>)
    | what are we doing (next | [right] now) | where (are we | am i) (meant | supposed) to (be | go next)
    | where (should we | do we need to) be | where (next | to $) | what is the next (thing | stop) | ^ next (stop | up) $`,
  status: `${named("status")} | where (are we [at] | do (we | things) stand) [with (everything | things | this | the trip)] [overall] $
    | what is (decided | open | left to decide | pending | outstanding)
    | (who | what) are we waiting (for | on) | what have we decided
    | who (has | have) not (voted | answered) [yet]`,
  brief: `${named("brief | summary | trip details | constraints | requirements | assumptions")}
    | what (do you have | have you got) [so far] $ | [remind me] what [have | did] (i | we) ((tell | told) you | (ask | asked) for)
    | what are (the | our) dates | when (do we (leave | go) | are we (going | leaving)
    | is the trip) $`,
  plan: `^ (show | see | view | display) [me | us] ${THE} (plan | itinerary | schedule | agenda
    | trip | draft | thing | it) $ | ^ (what is | remind me of) ${THE} (plan | itinerary | schedule
    | agenda) $ | ^ ${THE} (itinerary | schedule | agenda) $ | ^ (full | whole) plan $
    | (send | post) [me | us] the (whole thing | [whole | full] (plan | itinerary)) again | [someone] remind (me | us) [of] the (plan | itinerary)
    | what does (it | the (plan | trip)) look like | ^ show (me | us) what we have [got] [so far] $ | where are we (staying | sleeping) $`,
};

function view(what: SaidOf<"show">["what"], match: Match, clause: Clause): Result {
  const isTaste = match.has("history") && clause.has("like | into | some | more | love");
  const isInList =
    clause.message.clauses.length > 1 && match.tokens.length === 1 && !clause.endsInQuestionMark;
  const isSentence =
    match.tokens.length === 1 && clause.has("i | we | is | to") && !clause.has("what | help");
  if (what === "next" && clause.drafts.length > 0) return false;
  if (what === "plan" && clause.next?.has("^ options $")) return false;
  if (
    isTaste ||
    isInList ||
    isSentence ||
    clause.drafts.some(({ type }) => type === "export" || type === "decide-by")
  )
    return false;
  if (what === "details" && !clause.context.hasPlan) return { type: "show", what: "brief" };
  if (what === "bed") return { type: "show", what, date: match.get("date") };
  if (what !== "weather") return { type: "show", what };
  clause.take("<period>");
  return { type: "show", what, date: clause.value("date"), place: takePlace(clause) };
}

function why(match: Match, clause: Clause): Result {
  const about = clause.tokens.slice(match.to);
  if (match.has("who") && clause.previous?.drafts.some(({ type }) => type === "why")) return [];
  clause.claim(clause.tokens);
  return { type: "why", about: typedText(about) };
}

const FORMATS: Record<SaidOf<"export">["format"], string> = {
  expenses: `(export | download | send) [me | us] [the] (expenses | ledger) [as] [a] [csv
    | spreadsheet] | csv | spreadsheet`,
  calendar: `${SEND} .. (calendar | ics | ical) [file | invite | invites]
    | (want | like | need | have) .. calendar (file | invite) | (in | into | on) (my | our) calendar $ | ^ (calendar | ics | ical) [file | invite | export] $`,
  json: "[export] [as] json",
  map: `(${SEND} | see) .. [route] map | ^ [route] map $`,
  page: `(export | download | print | email | send) [me | us] [the | my | our] (itinerary | plan
    | trip | it | page) [as [a] (pdf | page | html)] $ | (plan | itinerary | it) as a (file | document) | ^ export $ | pdf | html
    | printable [version] | can print | web page`,
};

export const QUESTION_RULES: Rule[] = [
  [
    `^ ([explain | tell me | remind me] why | how come | whose (idea | decision | choice) (was | is)
      | what (is | was) the reason (for | behind) | when (did we | was it) (decide | decided | choose | agree) [on] | who (set | suggested | approved | confirmed | removed | dropped | decided | chose | picked | changed | added | wanted | asked for
      | said))`,
    why,
  ],
  ...(Object.keys(FORMATS) as (keyof typeof FORMATS)[]).map(
    (format): Rule => [
      FORMATS[format],
      (_, clause) => {
        clause.take("export | download | whack | chuck | throw");
        return {
          type: "export",
          format,
          own: (format === "calendar" && clause.has("my | mine | for me")) || undefined,
        };
      },
    ],
  ),
  [
    `^ (show | see | view | display) [me | us] [the] [plan | schedule | itinerary] [for
      | on] <date> ['s (plan | schedule | itinerary)] [<part>] $
     | ^ [tell me] what (is | are | am | do | have | has | will) [we | i] [the (plan | schedule | program | programme | agenda | itinerary) | on | happening
     | planned | [be] doing | do | have | got [on | planned] | up to | seeing | in store | been (planned | arranged)
     | on the (agenda | cards)] [for | on] [the] <date> [again] [<part>] $
     | ^ (what is | show [me | us]) <date> 's (plan | schedule | itinerary | agenda) $
     | where (should | do | are | will) we (eat | eating) [on] <date> $ | where (am i | are we | will (i | we) be) [on] <date> $ | (talk | walk | take | run) (me | us) through <date> | what does <date> look like | how (is | does) <date> (look | looking) | [remind me] what we are doing [on] <date> $
     | ^ <date> ['s] (plan | schedule | programme) $ | (plan | schedule | programme) of <date> $ | ^ <date> details $ | ^ (plan | schedule) for <date> $`,
    (match) => ({ type: "show", what: "day", date: match.get("date") }),
  ],
  ...(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map(
    (what): Rule => [VIEWS[what], (match, clause) => view(what, match, clause)],
  ),
];
