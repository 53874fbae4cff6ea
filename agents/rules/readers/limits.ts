import type { SaidOf } from "../../../src/engine/said/index.ts";
import type { Clause, Result, Rule } from "../clause.ts";
import type { Match } from "../pattern.ts";
import { AT_LEAST, AT_MOST, WHERE } from "../words/grammar.ts";
import { JOURNEY, STOPOVER, THINGS } from "../words/things.ts";
import { HOUR, minutesIn, takeDays, timeIn } from "./shared.ts";

const DROP = `(drop | remove | forget [about] | lift | ignore | scrap | no need for
    | do not (need | care about)) [the]`;
const OK = "(is | are) (fine | ok | allowed) [after all]";
const LENGTH = "<duration> [<duration>]";

const LIFTS: Record<SaidOf<"lift">["limit"], string> = {
  "direct-only": `([a] ${STOPOVER} | stops | one stop | indirect [flights]) ${OK}
    | (do not mind | fine with | ok with | happy with | allow) [a] ${STOPOVER}
    | (${DROP} | (does | do) not (have | need) to be) (direct | nonstop) [flights] [only] [rule
    | requirement | thing]`,
  "home-by": `(do not (need | have) | no need | no longer (need | have)) to be (home
    | back) [by <date>] | ${DROP} (home by [date] | return deadline)`,
  "arrive-before": `${DROP} arrival (time | limit | deadline)
    | (late arrival | late arrivals | arriving late) ${OK}`,
  "longest-leg": `(long | longer) ${JOURNEY} ${OK}
    | ${DROP} (travel time | journey | leg) (limit | cap)`,
  "min-connection": `(short | tight) ${STOPOVER} ${OK}
    | ${DROP} (minimum connection | connection (limit | time))`,
  "earliest-start": `early (starts | mornings) ${OK}
    | (do not mind | fine with | ok with) (early (starts | mornings) | starting early)
    | ${DROP} start time [limit]`,
  "latest-end": `late (nights | finishes | evenings) ${OK} | ${DROP} (curfew | end time)`,
  "nightly-cap": `(${DROP} | no) (nightly | <per> | hotel) (cap | limit | budget)`,
};

function homeBy(match: Match, clause: Clause): Result {
  const date = match.get("date") ?? clause.value("date");
  clause.take("<part> | night | at the latest | for work");
  return (
    date && {
      type: "home-by",
      date,
      time: timeIn(match) ?? timeIn(clause.take("<time>")),
      soft: clause.soft(),
    }
  );
}

function dayBound(type: "earliest-start" | "latest-end", usual: string): Rule[1] {
  return (match, clause) => {
    const hour = match.has(HOUR)
      ? match
      : clause.message.clauses
          .map((one) => one.take(`^ [start [at]] ${HOUR} [at the] [earliest | latest | ish] $`))
          .find(Boolean);
    const time = hour ? timeIn(hour, type === "latest-end" ? 12 : 6) : usual;
    const soft = clause.soft() ?? (hour ? undefined : true);
    return (
      !!time && {
        type,
        time,
        days: match.get("date") ? { dates: match.all("date") } : takeDays(clause),
        soft,
      }
    );
  };
}

function lasting(type: "longest-leg" | "min-connection"): Rule[1] {
  return (match, clause) => {
    const minutes = minutesIn(match);
    clause.take("<per> | at a time");
    return !!minutes && { type, minutes, soft: clause.soft() };
  };
}

function activities(match: Match, clause: Clause): Result {
  const [count, upper] = match.all("number");
  clause.next?.take("^ (max | maximum | tops | at most) $");
  const days = match.has("<per>") && !clause.has("<date>") ? undefined : takeDays(clause);
  if (!Number.isInteger(count) || !(match.has("<per>") || days)) return false;
  const bounds = match.has(AT_LEAST)
    ? { min: count }
    : upper
      ? { min: count, max: upper }
      : { max: count };
  return { type: "activities", ...bounds, days, soft: clause.soft() };
}

export const LIMIT_RULES: Rule[] = [
  ...(Object.keys(LIFTS) as (keyof typeof LIFTS)[]).map(
    (limit): Rule => [LIFTS[limit], { type: "lift", limit }],
  ),
  [
    `[be | get] (home | back [home | in ${WHERE}]) (by | no later than) [<time> [on]] [the] <date>
      | (need | have | has | must | got) [to] be (home | back) [on | for] <date>`,
    homeBy,
  ],
  [
    `(arrive | arriving | land | get (in | there) | be there | check in | get [me | us] to | be in) [in
      | at] [<place>] (before | by | no later than) ${HOUR}
      | (no | not) (arrive | arriving | arrivals | land) after ${HOUR}`,
    (match, clause) => {
      const time = timeIn(match, 11);
      if (match.has("<place>")) clause.take("on <date>");
      return (
        !!time && {
          type: "arrive-before",
          time,
          place: match.place ?? clause.take("in <place>")?.place,
          soft: clause.soft(),
        }
      );
    },
  ],
  [
    `${LENGTH} between (flights | trains) | ${AT_LEAST} ${LENGTH} [for | between | to] [a | any
      | each] (${STOPOVER} | connect | change | flights | trains)
      | ${STOPOVER} [of | should be | must be] ${AT_LEAST} ${LENGTH}
      | no ${STOPOVER} (under | shorter than | less than) ${LENGTH}
      | (minimum | min) ${STOPOVER} [time] [of | is] ${LENGTH}`,
    lasting("min-connection"),
  ],
  [
    `no [single] ${JOURNEY} [${JOURNEY}] [of] (over | longer than | more than | above) ${LENGTH}
      | ${JOURNEY} [should be | must be | to | of] ${AT_MOST} ${LENGTH}
      | ${AT_MOST} ${LENGTH} [of | on | per] [any | each] ${JOURNEY} | ${LENGTH} ${JOURNEY} max
      | not [want to] ${JOURNEY} [for] (more than | over) ${LENGTH}`,
    lasting("longest-leg"),
  ],
  [
    `[fly] (direct | nonstop | non stop) [flights | flight | trains] [only]
      | (no | avoid | without | hate | not (want | take)) [any | a] ${STOPOVER}`,
    (_, clause) =>
      clause.has("(come | coming) direct from") ? [] : { type: "direct-only", soft: clause.soft() },
  ],
  [
    `(nothing | no (activities | plans | [early] starts | sightseeing)
      | not (do | plan | schedule | want) anything
      | not [start | leave | want to start | up]) [starting | planned] (before | until
      | earlier than) ${HOUR}
     | (start | starts | starting | begin) [the | each] [days | day] (after | no earlier than
     | not before) ${HOUR} | (start | begin) [the | each | every | our] (days | day | mornings) (at
     | from | around) ${HOUR} | ^ start at ${HOUR} | earliest start [is | at] ${HOUR}
     | (sleep | lie) in until ${HOUR}
     | (no | hate | not (do | like | want)) early (start | starts | morning | mornings | <part>) | (late | later) (start | starts) | (start | begin) later
     | (sleep | lie) (in | ins) [[on] <date>] $ | not [a] morning (people | person)`,
    dayBound("earliest-start", "10:00"),
  ],
  [
    `(nothing | no (activities | plans)) [planned] (after | past | later than) ${HOUR}
      | (done | finish | finished | end | wrap up | back [at the hotel] | in bed) [the | each] [day
      | days] (by | before) ${HOUR} | no late nights | early nights`,
    dayBound("latest-end", "21:00"),
  ],
  [
    `[${AT_MOST} | ${AT_LEAST} | only | between] <number> [(or | to | and | -) <number>] ${THINGS} [max] [<per>] [max | at most | tops]`,
    activities,
  ],
];
