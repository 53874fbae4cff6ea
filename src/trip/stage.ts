import { distinct } from "../collections.ts";
import { applyEdits, unsigned } from "./apply/index.ts";
import type { Brief } from "./brief.ts";
import { type Act, type Change, closing, withCandidate } from "./change.ts";
import type { Plan, Scope } from "./plan.ts";
import { scopeOf, widest } from "./scope.ts";
import { type Candidate, isStale, NOBODY, type SignedEdit, type Trip } from "./trip.ts";

interface Staging {
  origin: Candidate["origin"];
  by: string;
  edits: SignedEdit[];
  brief: Brief;
  /** The plan to build on, and what in it should change. */
  current: Plan | null;
  changing: Scope;
  /** Against the live plan, where that differs from `changing`. */
  scope?: Scope;
  replaces?: Candidate;
  carried?: number;
}

export function canBePlanned(brief: Brief): boolean {
  return brief.stops.length > 0 && brief.nights !== null;
}

export function draftOf(trip: Trip): Candidate | undefined {
  return trip.candidates.find(({ origin }) => origin === "draft");
}

export function candidateBy(trip: Trip, person: string | null): Candidate | undefined {
  return trip.candidates.find(({ by, origin }) => by === person && origin !== "draft");
}

/** The brief and plan that this person is looking at: their own candidate's, else the trip's. */
export function viewOf(trip: Trip, person: string | null): { brief: Brief; plan: Plan | null } {
  for (const candidate of [candidateBy(trip, person), draftOf(trip)]) {
    if (!candidate || isStale(candidate, trip)) continue;
    const plan = candidate.plan ?? (candidate.status === "planning" && candidate.buildsOn);
    if (plan) return { brief: candidate.brief, plan };
  }
  return trip;
}

/** A card that shows only progress is taken over, so that quick messages share one reply. */
function cardFor(attempt: string, replaces: Candidate | undefined, act: Act): Candidate["card"] {
  const takesOver = replaces?.status === "planning" || act.inPlace;
  if (!takesOver || replaces?.card.chat !== act.shownIn.chat) {
    return { ...act.shownIn, key: attempt, preface: [] };
  }
  return replaces.status === "planning"
    ? replaces.card
    : { ...replaces.card, preface: [], buttons: undefined };
}

function stage(change: Change, staging: Staging, act: Act): Change {
  const { replaces, brief, current, changing } = staging;
  const planned = canBePlanned(brief);
  // Before the first plan, an unfinished brief can be agreed to. After it, that would strand the plan.
  const deadEnd = !planned && change.trip.plan !== null;
  const attempt = act.newId();
  const candidate: Candidate = {
    id: replaces?.id ?? attempt,
    by: staging.by,
    origin: staging.origin,
    scope: staging.scope ?? changing,
    edits: staging.edits,
    baseVersion: change.trip.version,
    attempt,
    status: planned ? "planning" : deadEnd ? "impossible" : "ready",
    carried: staging.carried ?? 0,
    ...(replaces?.needsYes && { needsYes: true }),
    ...(act.agreed && { agreed: true }),
    brief,
    plan: null,
    ...(staging.origin === "draft" && current && { buildsOn: current }),
    conflict: deadEnd ? { explanation: "That would leave nowhere to go.", fixes: [] } : null,
    votes: {},
    card: cardFor(attempt, replaces, act),
  };
  const cleared = replaces ? closing(change, replaces, "replaced", act.source.by) : change;
  const underWay = current !== null && changing.dates[0] === act.today;
  const scope = underWay ? { ...changing, after: act.localTime } : changing;
  const task = { brief, current, scope, today: act.today };
  const tasks = planned ? [...cleared.tasks, { attempt: candidate.attempt, task }] : cleared.tasks;
  return { ...withCandidate(cleared, candidate), tasks };
}

/** Nobody has agreed to a draft's order and nights, so another stop or transport reopens them. */
function reopened(brief: Brief, was: Brief): Brief {
  const sameTransport = brief.transport?.value === was.transport?.value;
  if (sameTransport && brief.stops.length <= was.stops.length) return brief;
  const stops = brief.stops.map((stop) =>
    stop.nights?.guessed ? { ...stop, nights: null } : stop,
  );
  return { ...brief, stops };
}

/** A first plan for the brief as it stands. It keeps the last draft's choices where it can. */
export function stageDraft(change: Change, edits: SignedEdit[], act: Act): Change {
  const { trip } = change;
  const earlier = draftOf(trip);
  if (!canBePlanned(trip.brief)) {
    return earlier ? closing(change, earlier, "replaced", act.source.by) : change;
  }
  const current = earlier?.plan ?? earlier?.buildsOn ?? null;
  const continued = earlier && current && edits.length > 0 && applyEdits(earlier.brief, edits);
  const all = [...(earlier?.plan ? [] : (earlier?.edits ?? [])), ...edits];
  // Another length calls for another route through a country, so the guesses start afresh.
  const keepsGuesses = continued && continued.nights?.value === earlier.brief.nights?.value;
  return stage(
    change,
    {
      origin: "draft",
      by: act.source.by ?? NOBODY,
      edits: all,
      brief:
        keepsGuesses && canBePlanned(continued) ? reopened(continued, earlier.brief) : trip.brief,
      current,
      // What an unfinished draft was about to change is still to be done.
      changing: scopeOf(unsigned(all), current),
      scope: { kind: "trip", dates: [] },
      replaces: earlier,
    },
    act,
  );
}

/** Stages these edits from the trip as it stands, in place of an earlier candidate. */
export function stageAfresh(
  change: Change,
  edits: SignedEdit[],
  replaces: Candidate,
  act: Act,
  carried = 0,
): Change {
  const { brief, plan } = viewOf(change.trip, null);
  const changing = scopeOf(unsigned(edits), plan);
  const staging: Staging = {
    origin: edits.length > 0 ? "request" : replaces.origin,
    by: replaces.by,
    edits,
    brief: applyEdits(brief, edits),
    current: plan,
    changing: edits.length > 0 ? changing : replaces.scope,
    replaces,
    carried,
  };
  return stage(change, staging, act);
}

/** Each person has at most one candidate open, and their follow-up folds into it. */
export function stageRequest(change: Change, edits: SignedEdit[], by: string, act: Act): Change {
  const { trip } = change;
  const open = candidateBy(trip, by);
  const all = [...(open?.edits ?? []), ...edits];
  if (open && (!open.plan || isStale(open, trip))) {
    return stageAfresh(change, all, open, act, open.conflict ? open.edits.length : open.carried);
  }
  const { brief, plan } = viewOf(trip, by);
  const changing = scopeOf(unsigned(edits), plan);
  const scope = trip.plan ? widest([open?.scope ?? changing, changing]) : scopeOf([], null);
  const staging: Staging = {
    origin: "request",
    by,
    edits: all,
    brief: applyEdits(brief, edits),
    current: plan,
    changing,
    scope,
    replaces: open,
  };
  return stage(change, staging, act);
}

/**
 * After news: if the live plan no longer meets its brief, stages one that does. The teller's own
 * open candidate takes the news in instead.
 */
export function stageRepair(change: Change, by: string, act: Act, replaces?: Candidate): Change {
  const { trip } = change;
  const breaches = trip.plan ? act.breaches(trip.brief, trip.plan) : [];
  const earlier = trip.candidates.find(({ origin }) => origin === "repair");
  const cleared = earlier ? closing(change, earlier, "replaced", by) : change;
  const own = candidateBy(cleared.trip, by);
  if (own) {
    const carried = own.conflict && breaches.length > 0 ? own.edits.length : 0;
    return stageAfresh(cleared, own.edits, own, act, carried);
  }
  if (breaches.length === 0) return cleared;

  const dates = distinct(breaches.flatMap((breach) => breach.dates));
  const local = breaches.every((breach) => breach.dates.length > 0);
  const staging: Staging = {
    origin: "repair",
    by,
    edits: [],
    brief: trip.brief,
    current: trip.plan,
    // Listing today keeps what has already happened as it was.
    changing: { kind: local ? "stop" : "route", dates: dates.filter((date) => date === act.today) },
    scope: { kind: local ? "day" : "route", dates },
    replaces,
  };
  return stage(cleared, staging, act);
}
