import type { Clause, Result } from "../../clause.ts";
import type { Match } from "../../pattern.ts";
import { AT_LEAST, AT_MOST } from "../../words/grammar.ts";
import { JOURNEY, LEG, STOPOVER, THINGS } from "../../words/things.ts";
import { HOUR, minutesIn, takeDays, timeIn } from "../shared.ts";
import { type Gist, NEGATIVE, requests } from "./gist.ts";

const RISING = `(start | starts | started | starting | begin | begins | beginning | (get
  | getting | wake | be) up
  | wake (us | me) [up] | (sleep | lie) in | get (going | started) | (set | head | go) (off
  | out) | leave the hotel)`;
const RETIRING = `(end | ends | ending | finish | finishes | finished | done | over | stop | wrap up
  | back (at | in | to) (the | our) hotel | in bed)`;
const ARRIVING = `(arrive | arrives | arriving | arrival | arrivals | land | landing | reach
  | get [us | me] (in | into | there | to) | be (there | in) | check in)`;
const DOINGS = `${THINGS} | sightseeing | schedule | scheduled | booked | visits | days
  | <part> | <per>
  | first | last | rule | limit`;
const TRAVELLING = `work | ${LEG} | fly | trip | ${ARRIVING} | home`;
const LENGTH = "<duration> [[and] <duration>]";
const CAPPED = `(${AT_MOST} | limit | limited | longest | most | tops | or less | shorter than)`;
const EXCEEDING = "(more than | over | above | longer than | exceed | beyond)";

function bound(type: "earliest-start" | "latest-end"): Gist["means"] {
  return (match, clause) => {
    const time = timeIn(match, type === "latest-end" ? 12 : 6);
    const days = takeDays(clause);
    const isOfTrip = days?.dates !== undefined && !clause.context.hasDates;
    return (
      !!time && !isOfTrip && { type, time, days: days?.all ? undefined : days, soft: clause.soft() }
    );
  };
}

function arriveBefore(match: Match, clause: Clause): Result {
  const time = timeIn(match, 11);
  const place = clause.value("place")?.typed;
  return !!time && { type: "arrive-before", time, place, soft: clause.soft() };
}

function homeBy(match: Match, clause: Clause): Result {
  const time = timeIn(clause.take("<time>"));
  const date = match.get("date");
  if (!date || clause.take("(in | to) <place>")?.get("place")?.stop) return false;
  if (time || !match.has("before")) return { type: "home-by", date, time, soft: clause.soft() };
  const { day = 0, weekday } = date;
  return day > 1 && !weekday && { type: "home-by", date: { ...date, day: day - 1 } };
}

function lasting(type: "longest-leg" | "min-connection"): Gist["means"] {
  return (match, clause) => {
    const minutes = minutesIn(match);
    clause.take("<per> | (each | per) day");
    return !!minutes && { type, minutes, soft: clause.soft() };
  };
}

function counted(edge: "min" | "max"): Gist["means"] {
  return (match, clause) => {
    const isDaily = clause.take("<per> | (each | every | per | any) day") ?? clause.take("day");
    const days = takeDays(clause);
    return (
      !!(isDaily ?? days) && {
        type: "activities",
        [edge]: match.get("number"),
        days,
        soft: clause.soft(),
      }
    );
  };
}

/** Limits on days and journeys. */
export const BOUND_GISTS = requests([
  {
    needs: [`(before | until | earlier than) [about | around] ${HOUR}`, NEGATIVE],
    allows: `${RISING} | ${DOINGS} | later | late | early`,
    unless: `${TRAVELLING} | ${RETIRING}`,
    means: bound("earliest-start"),
  },
  {
    needs: [`(at | after | from | until | around | to | be | is) ${HOUR} | <time>`, RISING],
    allows: `${DOINGS} | later | late | earliest | onwards | push | move`,
    unless: `${TRAVELLING} | by | it | that`,
    means: bound("earliest-start"),
  },
  {
    needs: [`after ${HOUR}`, "everything | activities | sightseeing"],
    allows: DOINGS,
    unless: TRAVELLING,
    means: bound("earliest-start"),
  },
  {
    needs: [`(after | past | later than | beyond) ${HOUR}`, NEGATIVE],
    allows: `${RETIRING} | ${DOINGS} | on my own | alone`,
    unless: `${TRAVELLING} | ${RISING} | leave`,
    means: bound("latest-end"),
  },
  {
    needs: [`(by | before | at) ${HOUR}`, RETIRING],
    allows: `${DOINGS} | latest | earlier | early`,
    unless: `work | ${LEG} | trip | home | it | that`,
    means: bound("latest-end"),
  },
  {
    needs: [`(after | past | later than) ${HOUR}`, ARRIVING, NEGATIVE],
    allows: "anywhere | late",
    means: arriveBefore,
  },
  { needs: [`(before | by) ${HOUR}`, ARRIVING], allows: "latest", means: arriveBefore },
  {
    needs: ["by | before | no later than | at the latest", "home | back | return", "<date>"],
    allows: "work | <part> | night",
    unless: "hotel | move | push",
    means: homeBy,
  },
  {
    needs: [LENGTH, `${STOPOVER} | connect | (change | changing | between) (${LEG} | planes)`],
    allows: `${AT_LEAST} | allow | buffer | or (more | longer) | shortest | ${LEG}`,
    unless: AT_MOST,
    means: lasting("min-connection"),
  },
  {
    needs: [LENGTH, STOPOVER, NEGATIVE, "under | below | (shorter | less | tighter) than"],
    means: lasting("min-connection"),
  },
  {
    needs: [LENGTH, JOURNEY, NEGATIVE, EXCEEDING],
    allows: "single | stretch | last | sit | road",
    means: lasting("longest-leg"),
  },
  {
    needs: [LENGTH, `${JOURNEY} | (trip | trips) between [the] (cities | stops)`, CAPPED],
    allows: "single | stretch | last | length",
    means: lasting("longest-leg"),
  },
  {
    needs: ["<number>", THINGS, `${AT_LEAST} | or more`],
    allows: "schedule",
    means: counted("min"),
  },
  { needs: ["<number>", THINGS, NEGATIVE, EXCEEDING], allows: "schedule", means: counted("max") },
  {
    needs: ["<number>", THINGS, `${CAPPED} | enough | or fewer`],
    allows: "schedule",
    means: counted("max"),
  },
  {
    needs: [
      "drop | remove | forget | lift | scrap | ignore",
      "start | <part>",
      "rule | limit | restriction | requirement",
    ],
    allows: "<time> | earliest",
    means: { type: "lift", limit: "earliest-start" },
  },
  {
    needs: [`${STOPOVER} | (change | changes | changing) [of] (${LEG} | planes)`, NEGATIVE],
    unless: "mind | the | my | our | need | problem",
    means: (_, clause) => ({ type: "direct-only", soft: clause.soft() }),
  },
]);
