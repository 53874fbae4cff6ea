import { unsigned } from "./apply/index.ts";
import type { Brief } from "./brief.ts";
import { budgetLimitOf } from "./brief.ts";
import { type Act, advanced, type Change, closing, logged, withCandidate } from "./change.ts";
import { subjectOf } from "./constraints.ts";
import { record } from "./decide.ts";
import { describeEdits } from "./describe-edits.ts";
import { diffPlans, routeOf, sameRoute } from "./diff.ts";
import type { Fact, Provenance } from "./fact.ts";
import type { Plan, PlanResult } from "./plan.ts";
import { hasASay, mayConfirm, needsApprover, voters, votesNeeded } from "./roles.ts";
import { widest } from "./scope.ts";
import { stageAfresh, stageDraft, stageRepair } from "./stage.ts";
import { type Candidate, isStale, NOBODY, type Trip } from "./trip.ts";

export function summaryOf(candidate: Candidate): string {
  const asked = describeEdits(unsigned(candidate.edits));
  if (asked && candidate.origin !== "draft") return asked;
  if (candidate.origin === "repair") return "the plan brought up to date";
  const route = routeOf(candidate.plan).map(({ place, nights }) => `${place} ${nights}`);
  return route.length > 0 ? `the plan (nights: ${route.join(", ")})` : "the plan";
}

/** The planner's guesses become accepted decisions, in the name of whoever said yes. */
function accepted(brief: Brief, source: Provenance): Brief {
  const accept = <Value>(fact: Fact<Value>): Fact<Value> =>
    fact.authority === "assumed" ? { ...fact, ...source, authority: "accepted" } : fact;
  return {
    ...brief,
    start: brief.start && accept(brief.start),
    end: brief.end && accept(brief.end),
    nights: brief.nights && accept(brief.nights),
    partySize: brief.partySize && accept(brief.partySize),
    currency: brief.currency && accept(brief.currency),
    stops: brief.stops.map((stop) => ({
      ...stop,
      place: accept(stop.place),
      nights: stop.nights && accept(stop.nights),
    })),
  };
}

/** Whether all that one candidate asked about has now been decided by another. */
function isSettledBy(open: Candidate, decided: Candidate): boolean {
  const subjects = ({ edits }: Candidate): (string | null)[] =>
    edits.map(({ edit }) => (edit.type === "require" ? subjectOf(edit.rule) : null));
  return subjects(open).every((subject) => subject && subjects(decided).includes(subject));
}

function makeLive(
  change: Change,
  candidate: Candidate,
  how: "confirmed" | "applied",
  act: Act,
): Change {
  const { by } = act.source;
  const closed = closing(change, candidate, how, by);
  if (!candidate.plan)
    return stageDraft(record(closed, candidate.edits, act), candidate.edits, act);

  const summary = summaryOf(candidate);
  const next = { brief: accepted(candidate.brief, act.source), plan: candidate.plan };
  // A repair only catches up with the news, so there is nothing in it to take back.
  const message = how === "applied" ? (candidate.edits.at(-1)?.source.message ?? null) : null;
  const undo = candidate.origin === "repair" ? null : { by, message, summary };
  const live = logged(advanced(closed, next, undo), "confirmed", summary, act);
  const overtaken = live.trip.candidates.filter(
    (other) => other.origin !== "request" || isSettledBy(other, candidate),
  );
  return overtaken.reduce((each, old) => closing(each, old, "replaced", by), live);
}

/** A repair goes through if nobody loses anything, or its teller could have asked for it. */
function repairsItself(trip: Trip, candidate: Candidate, live: Plan, plan: Plan): boolean {
  const limit = budgetLimitOf(trip.brief);
  if (limit?.currency === live.currency && live.total > limit.minor) return false;
  const traded = plan.notes.filter(({ kind }) => kind === "trade-off");
  if (traded.some((note) => !live.notes.some(({ text }) => text === note.text))) return false;
  const harmless = diffPlans(live, plan).dropped.length === 0;
  return harmless || (mayConfirm(trip, candidate.by) && candidate.scope.kind === "day");
}

function confirmsItself(trip: Trip, candidate: Candidate, act: Act): boolean {
  const [live, plan] = [trip.plan, candidate.plan];
  if (!live || !plan || trip.protected || candidate.needsYes) return false;
  if (isStale(candidate, trip) || !sameRoute(live, plan)) return false;
  if (candidate.origin === "repair") return repairsItself(trip, candidate, live, plan);

  const approved = !needsApprover(trip, candidate) || trip.roles.approver === candidate.by;
  // An editor may confirm anything, but their own changes are shown to the group first.
  const trusted = mayConfirm(trip, candidate.by) && !trip.roles.editors.includes(candidate.by);
  if (!trusted || !approved) return false;
  if (diffPlans(live, plan).changedDates.length === 0) return true;
  const small =
    candidate.agreed || candidate.scope.kind === "stop" || candidate.scope.kind === "day";
  return small && act.breaches(trip.brief, live).length === 0;
}

/** A small request that the planner could meet only by changing the route is a route change. */
function trueScope({ scope }: Candidate, live: Plan | null, plan: Plan): Candidate["scope"] {
  return live && !sameRoute(live, plan) ? widest([scope, { kind: "route", dates: [] }]) : scope;
}

/** Takes a planning result, which lands only if its attempt is still the current one. */
export function land(change: Change, attempt: string, result: PlanResult | null, act: Act): Change {
  const waiting = change.trip.candidates.find(
    (each) => each.attempt === attempt && each.status === "planning",
  );
  if (!waiting) return change;
  if (!result) return withCandidate(change, { ...waiting, status: "failed" });

  if (result.status === "impossible") {
    if (waiting.carried === 0) {
      return withCandidate(change, { ...waiting, status: "impossible", conflict: result.conflict });
    }
    // The follow-up didn't mend the earlier dead end, so it goes ahead without it.
    const newer = waiting.edits.slice(waiting.carried);
    if (newer.length > 0) return stageAfresh(change, newer, waiting, act);
    return stageRepair(closing(change, waiting, "lapsed", null), waiting.by, act, waiting);
  }

  const { brief, plan } = result;
  const { buildsOn: _earlier, ...rest } = waiting;
  // A draft's edits are in the trip's brief already.
  const edits = waiting.origin === "draft" ? [] : waiting.edits;
  const scope = trueScope(waiting, change.trip.plan, plan);
  const ready: Candidate = { ...rest, status: "ready", carried: 0, edits, scope, brief, plan };
  const shown = withCandidate(change, ready);
  if (!confirmsItself(shown.trip, ready, act)) return shown;
  return makeLive(shown, ready, "applied", { ...act, source: { ...act.source, by: ready.by } });
}

export interface Verdict {
  change: Change;
  outcome: "decided" | "voted" | "stale" | "protected" | "not-ready";
}

export function countVotes(trip: Trip, candidate: Candidate, yes: boolean): number {
  return voters(trip).filter((voter) => candidate.votes[voter] === yes).length;
}

function carries(trip: Trip, candidate: Candidate, by: string | null): boolean {
  const { rule, approver } = trip.roles;
  if (needsApprover(trip, candidate) && !candidate.votes[approver ?? ""]) return false;
  return rule === "organiser"
    ? mayConfirm(trip, by)
    : countVotes(trip, candidate, true) >= votesNeeded(trip);
}

function voted(trip: Trip, candidate: Candidate, by: string | null, yes: boolean): Candidate {
  return by && hasASay(trip, by)
    ? { ...candidate, votes: { ...candidate.votes, [by]: yes } }
    : candidate;
}

/** The right person's yes makes it live. Anyone else's is their vote. */
export function confirm(change: Change, candidate: Candidate, act: Act): Verdict {
  const { trip } = change;
  if (isStale(candidate, trip)) return { change, outcome: "stale" };
  if (candidate.status !== "ready") return { change, outcome: "not-ready" };
  if (trip.protected) return { change, outcome: "protected" };

  const backed = voted(trip, candidate, act.source.by, true);
  return carries(trip, backed, act.source.by)
    ? { change: makeLive(change, backed, "confirmed", act), outcome: "decided" }
    : { change: withCandidate(change, backed), outcome: "voted" };
}

/** Its author may withdraw it, and whoever may confirm may reject it. Anyone else votes. */
export function reject(change: Change, candidate: Candidate, act: Act): Verdict {
  const { trip } = change;
  const { by } = act.source;
  const opposed = voted(trip, candidate, by, false);
  const blocking = trip.roles.rule === "unanimous" ? 1 : votesNeeded(trip);
  const decides =
    mayConfirm(trip, by) ||
    (candidate.by === by && candidate.origin === "request") ||
    (trip.roles.rule !== "organiser" && countVotes(trip, opposed, false) >= blocking);
  if (!decides) return { change: withCandidate(change, opposed), outcome: "voted" };

  const how = candidate.status === "planning" ? "cancelled" : "rejected";
  const closed = logged(closing(change, opposed, how, by), how, summaryOf(candidate), act);
  // The request may have carried a repair that the live plan still needs.
  const carriedRepair =
    candidate.origin === "request" &&
    !closed.trip.candidates.some(({ origin }) => origin === "repair");
  return { change: carriedRepair ? stageRepair(closed, NOBODY, act) : closed, outcome: "decided" };
}

/** Takes back the last follow-up in a candidate, and keeps what was asked for before it. */
export function withdrawLast(change: Change, candidate: Candidate, act: Act): Change {
  const lastTurn = candidate.edits.at(-1)?.source.turn;
  const earlier = candidate.edits.filter(({ source }) => source.turn !== lastTurn);
  if (candidate.origin !== "request" || earlier.length === 0 || candidate.carried > 0) {
    return reject(change, candidate, act).change;
  }
  const withdrawn = describeEdits(unsigned(candidate.edits.slice(earlier.length)));
  const fresh = { ...candidate, status: "failed" as const };
  return logged(stageAfresh(change, earlier, fresh, act), "cancelled", withdrawn, act);
}

/** Plans it again on the trip as it stands today, in the same message. */
export function rebuild(change: Change, candidate: Candidate, act: Act): Change {
  const inPlace = { ...act, inPlace: true };
  if (candidate.origin === "draft") return stageDraft(change, [], inPlace);
  return stageAfresh(change, candidate.edits, candidate, inPlace);
}

/** The candidate as a trip of its own, with the original left as it was. */
export function copyOf(trip: Trip, candidate: Candidate, id: string, act: Act): Trip {
  return {
    ...trip,
    id,
    version: 1,
    protected: false,
    roles: { ...trip.roles, organiser: act.source.by },
    brief: accepted(candidate.brief, act.source),
    plan: candidate.plan,
    candidates: [],
    undoable: [],
    poll: null,
    ledger: null,
    morningNote: null,
  };
}
