import type { Adviser } from "../../src/engine/planning.ts";
import type { Travel } from "../../src/engine/travel.ts";
import { checkPlan } from "../../src/plan/check/index.ts";
import { changesOnlyDays } from "../../src/plan/context.ts";
import { explain } from "../../src/plan/explain/explain.ts";
import type { Attempt } from "../../src/plan/obstacle.ts";
import type { Advice, Findings, Outline, Survey } from "../../src/plan/sources.ts";
import type { Brief } from "../../src/trip/brief.ts";
import type { Plan, PlanResult, PlanTask } from "../../src/trip/plan.ts";
import { createGatherer } from "../../tools/gather.ts";
import type { RunStep } from "./steps.ts";

export interface Parts {
  travel: Travel;
  adviser?: Adviser;
  run: RunStep;
}

type Outcome = Attempt<{ brief: Brief; plan: Plan }>;

/** Route, gather, advise, solve and check; and where that fails, explain why. */
export async function planTrip(
  { travel, adviser, run }: Parts,
  task: PlanTask,
  signal?: AbortSignal,
): Promise<PlanResult> {
  const gather = createGatherer(travel);
  let advice: Promise<Advice | null> | undefined;

  async function solve(each: PlanTask, outline: Outline): Promise<Outcome> {
    const findings = await gather.findings(each, outline);
    signal?.throwIfAborted();
    advice ??= adviceOn(adviser, each, outline, findings, signal);
    const solved = await run("solveTrip", {
      task: each,
      outline,
      findings,
      advice: await advice,
      trial: each !== task,
    });
    if ("obstacle" in solved) return solved;
    return {
      value: { brief: unpinned(outline.brief, solved.value, findings), plan: solved.value },
    };
  }

  async function route(each: PlanTask, survey: Promise<Survey>): Promise<Attempt<Outline>> {
    signal?.throwIfAborted();
    return run("outlineTrip", each, await survey);
  }

  async function tryTask(each: PlanTask): Promise<Outcome> {
    const best = await route(each, gather.survey(each.brief));
    if ("obstacle" in best) return best;
    const outcome = await solve(each, best.value);
    const tooDear = "obstacle" in outcome && outcome.obstacle.cheapest;
    if (!tooDear || changesOnlyDays(each)) return outcome;
    const cheap = await route(each, gather.surveyPrices(each.brief));
    if ("obstacle" in cheap) return outcome;
    const sameStays = JSON.stringify(cheap.value.stays) === JSON.stringify(best.value.stays);
    if (sameStays) return outcome;
    const second = await solve(each, cheap.value);
    const better =
      "value" in second || (second.obstacle.cheapest?.minor ?? tooDear.minor) < tooDear.minor;
    return better ? second : outcome;
  }

  const outcome = await tryTask(task);
  if ("value" in outcome) {
    const { brief, plan } = outcome.value;
    const taken = await advice;
    const notes = (taken && (await adviser?.review?.(task, plan, taken).catch(() => []))) ?? [];
    return { status: "planned", brief, plan: { ...plan, notes: [...notes, ...plan.notes] } };
  }
  const conflict = await explain(task, outcome.obstacle, async (trial) => {
    const tried = await tryTask(trial);
    return "obstacle" in tried ? tried.obstacle : null;
  });
  return { status: "impossible", conflict };
}

/** The pins of a swap have done their work, unless one is all that excuses a sight from a rule. */
function unpinned(brief: Brief, plan: Plan, findings: Findings): Brief {
  const requirements = brief.requirements.filter(
    ({ guessed, value }) => !guessed || value.rule.type !== "visit",
  );
  if (requirements.length === brief.requirements.length) return brief;
  const without = { ...brief, requirements };
  return checkPlan(without, plan, findings).length === 0 ? without : brief;
}

/** A change that adds no sight of our choosing isn't worth a model call. */
async function adviceOn(
  adviser: Adviser | undefined,
  { current, scope, chatId }: PlanTask,
  { brief }: Outline,
  { guides, weather }: Findings,
  signal?: AbortSignal,
): Promise<Advice | null> {
  if (!adviser || (current && scope.kind === "stop")) return null;
  const places = [...guides].map(([name, { sights }]) => ({
    name,
    sights,
    weather: weather.get(name) ?? {},
  }));
  const afresh = !current || scope.kind === "trip";
  return adviser.advise({ brief, places, afresh, chatId }, signal).catch(() => null);
}
