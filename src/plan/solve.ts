import { distinct, sum } from "../collections.ts";
import { budgetLimitOf } from "../trip/brief.ts";
import { formatMoney } from "../trip/format.ts";
import { convert } from "../trip/money.ts";
import type { Plan, PlanTask } from "../trip/plan.ts";
import { type Assembly, assemble, type Frame, frameOf } from "./assemble.ts";
import { brokenWishes, checkPlan, type Violation } from "./check/index.ts";
import { type Context, changesOnlyDays, priced, type SolveRequest } from "./context.ts";
import { withSightsOf } from "./days/pool.ts";
import { notesOf } from "./notes.ts";
import { type Attempt, attempt, Blocked } from "./obstacle.ts";
import { partyOf } from "./party.ts";
import type { Outline } from "./sources.ts";
import { KEEPING_STEPS, LEAN_STEPS, MODEST_STEPS, type Thrift } from "./thrift.ts";

interface Try extends Assembly {
  context: Context;
}

/** A checked plan for an outline, or what stands in its way. It throws rather than return a bad one. */
export function solveTrip(given: SolveRequest): Attempt<Plan> {
  const request = { ...given, findings: withSightsOf(given.task.current, given.findings) };
  const { outline, findings, task } = request;
  const check = (plan: Plan): Violation[] => checkPlan(outline.brief, plan, findings);
  let faults = task.current ? [...check(task.current), ...newlyBroken(request, task.current)] : [];
  let solved = attempt(() => planOf(withinBudget(request, faults)));
  if (task.current && "obstacle" in solved && solved.obstacle.kind === "day") {
    faults = [
      ...faults,
      { check: "visit", dates: task.current.days.map(({ date }) => date), text: "" },
    ];
    solved = attempt(() => planOf(withinBudget(request, faults)));
  }
  let violations = "value" in solved ? check(solved.value) : [];
  if (task.current && violations.length > 0) {
    // A kept day can be spoilt by its new neighbours.
    solved = attempt(() => planOf(withinBudget(request, [...faults, ...violations])));
    violations = "value" in solved ? check(solved.value) : [];
  }
  if (violations.length === 0) return solved;
  const reasons = violations.map(({ check: name, text }) => `${name}: ${text}`);
  throw new Error(`The plan failed its checks. ${reasons.join(" ")}`);
}

/** Soft wishes that the current plan breaks without having said so. */
function newlyBroken({ outline, findings }: SolveRequest, current: Plan): Violation[] {
  return brokenWishes(outline.brief, current, findings.rates).filter(({ text }) =>
    current.notes.every((note) => note.text !== text),
  );
}

function planOf({ context, days, total }: Try): Plan {
  const { outline, findings } = context;
  const plan = { currency: outline.currency, days, total, notes: [], credits: [] };
  const ids = new Set(days.flatMap(({ items }) => items.map(({ sightId }) => sightId)));
  const credits = [...findings.guides.values()]
    .filter(
      ({ place, sights }) =>
        days.some(({ base }) => base === place.name) || sights.some(({ id }) => ids.has(id)),
    )
    .flatMap((guide) => guide.credits);
  return {
    ...plan,
    ...convertedTotal(context, total),
    notes: notesOf(context, plan),
    credits: distinct(credits, ({ text, url }) => text + url),
  };
}

/** By proportion, so that rounding can't put a total that fits over the budget. */
function convertedTotal(context: Context, total: number): Pick<Plan, "converted"> {
  const limit = budgetLimitOf(context.outline.brief);
  if (!limit || limit.currency === context.outline.currency) return {};
  const share = total / Math.max(1, priced(context, limit));
  return { converted: { ...limit, minor: Math.ceil(share * limit.minor) } };
}

/** Economises step by step, and stops at the first plan that fits. */
function withinBudget(request: SolveRequest, faults: Violation[]): Try {
  const { outline, task } = request;
  const budget = budgetLimitOf(outline.brief);
  const limit = budget ? priced(request, budget) : Number.POSITIVE_INFINITY;
  const earlier = new Map(task.current?.days.map((day) => [day.date, day]));
  const party = partyOf(outline);
  const steps = stepsFor(request).slice(request.trial ? -1 : 0);
  let cheapest: Try | undefined;
  let last: Try | undefined;
  for (const thrift of steps) {
    const context = { ...request, party, earlier, thrift };
    const outcome = attempt(() => {
      const frame = frameOf(context);
      const hopeless = thrift !== steps.at(-1) && leastTotal(frame, thrift, last) > limit;
      return hopeless ? null : trimmed(context, frame, faults, limit);
    });
    if ("obstacle" in outcome && !last) throw new Blocked(outcome.obstacle);
    if ("obstacle" in outcome || !outcome.value) continue;
    last = outcome.value;
    if (last.total <= limit) return last;
    if (!cheapest || last.total < cheapest.total) cheapest = last;
  }
  if (cheapest && outline.brief.budget?.value.soft) return cheapest;
  const total = { minor: cheapest?.total ?? 0, currency: outline.currency };
  const inBudgetTerms = convert(total, budget?.currency ?? total.currency, request.findings.rates);
  throw new Blocked({ kind: "budget", cheapest: inBudgetTerms });
}

/** A change to a few days may not save money on the others. */
function stepsFor({ outline, task }: SolveRequest): Thrift[] {
  const { brief } = outline;
  const budget = budgetLimitOf(brief);
  const soft = brief.budget?.value.soft ?? false;
  const general = [...MODEST_STEPS, ...(soft ? [] : LEAN_STEPS)];
  if (!task.current) return general;
  const keeping = KEEPING_STEPS.slice(0, 1);
  if (changesOnlyDays(task)) return soft ? keeping : KEEPING_STEPS;
  const conceded =
    budget && task.current.notes.some(({ text }) => text.includes(formatMoney(budget)));
  if (soft) return conceded ? keeping : [...keeping, ...general];
  // Bare days are a last resort, and a cheaper hotel comes before them.
  return [...KEEPING_STEPS.slice(0, keepsMostDays(task, outline) ? -1 : 1), ...general];
}

/** Where the party has changed, every day has to be priced again, so none is worth protecting. */
function keepsMostDays({ current }: PlanTask, outline: Outline): boolean {
  const guests = (current?.days ?? []).map(({ lodging }) => lodging?.guests ?? 0);
  return Math.max(...guests) >= partyOf(outline).filter(({ local }) => !local).length;
}

/** If it is over by less than this step may cut from the sights, it is planned again with less. */
function trimmed(context: Context, frame: Frame, faults: Violation[], limit: number): Try {
  const { thrift } = context;
  let best = assemble(context, frame, faults, Number.POSITIVE_INFINITY);
  const loose =
    thrift.keeps || context.earlier.size === 0 ? best.optional : spentOn(best, "activity");
  let allowance = loose;
  for (let round = 1; round <= 3 && best.total > limit; round++) {
    allowance =
      Math.min(allowance, round === 1 ? loose : best.optional) - (best.total - limit) * round;
    if (allowance < thrift.sights * loose) break;
    best = assemble(context, frame, faults, allowance);
  }
  return { ...best, context };
}

function spentOn({ days }: Assembly, kind: "activity" | "meal"): number {
  return sum(
    days.flatMap(({ items }) => items.map((item) => (item.kind === kind ? item.cost : 0))),
  );
}

/** Roughly the least that a step can come to, going by the last one that was tried. */
function leastTotal({ journeys, beds }: Frame, thrift: Thrift, last: Try | undefined): number {
  const fixed = sum([...journeys, ...beds.values()].map(({ cost }) => cost));
  if (!last || thrift.keeps) return fixed;
  const meals = (spentOn(last, "meal") * thrift.meals) / last.context.thrift.meals;
  return fixed + 0.9 * (meals + last.optional * thrift.sights);
}
