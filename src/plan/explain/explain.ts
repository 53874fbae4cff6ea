import { sortedBy } from "../../collections.ts";
import { applyEdits, signed } from "../../trip/apply/index.ts";
import { type Brief, budgetLimitOf, headcountOf } from "../../trip/brief.ts";
import type { Provenance } from "../../trip/fact.ts";
import { count, formatMoney, formatRoughly, listOf } from "../../trip/format.ts";
import type { Money } from "../../trip/money.ts";
import type { Conflict, Fix, PlanTask } from "../../trip/plan.ts";
import { scopeOf, widest } from "../../trip/scope.ts";
import { changesOnlyDays } from "../context.ts";
import type { Obstacle } from "../obstacle.ts";
import {
  asKeeping,
  type Concessions,
  concessionsOn,
  raisedBudgets,
  sharedOutAgain,
} from "./fixes.ts";
import { type Suspect, suspectsOf } from "./suspects.ts";

/** Plans a task in full. Null: it worked. */
type Probe = (task: PlanTask) => Promise<Obstacle | null>;

const MOST_FIXES = 4;
const CHOICE_ENOUGH = 2;
/** Each try is a whole plan, so an explanation has only so many. */
const MOST_TRIES = 24;
const ON_TRIAL: Provenance = {
  authority: "stated",
  by: null,
  turn: Number.MAX_SAFE_INTEGER,
  message: null,
};
/** What people give up most readily comes first. */
const READINESS: Suspect["of"][] = [
  "requirement",
  "transport",
  "nights",
  "dates",
  "order",
  "stop",
  "arrives",
  "leaves",
  "booking",
];
const COSTLY_RULES = [
  "chosen-stay",
  "price-level",
  "own-rooms",
  "chosen-leg",
  "direct-only",
  "avoid-mode",
  "leg-mode",
  "stay-style",
  "stay-near",
  "visit",
  "appointment",
];

/** Names a minimal set of facts that can't all hold, and the ways out that were seen to work. */
export async function explain(task: PlanTask, obstacle: Obstacle, probe: Probe): Promise<Conflict> {
  if (obstacle.cheapest) return explainBudget(task, obstacle, obstacle.cheapest, probe);
  const culprits = await minimalSet(task, obstacle, probe);
  const fixes = await workingFixes(task, concessionsFor(culprits, task.brief, obstacle), probe);
  return {
    explanation: obstacle.text ?? sentenceFor(culprits, obstacle),
    fixes: keepingLast(fixes, task),
  };
}

/** Going back on the request is a way out too, but it is the last, and says what it is. */
function keepingLast(fixes: Fix[], { current }: PlanTask): Fix[] {
  const labelled = fixes.map((fix) => ({ fix, keeping: current && asKeeping(fix, current) }));
  return sortedBy(labelled, ({ keeping }) => (keeping ? 1 : 0)).map(({ fix, keeping }) => ({
    ...fix,
    label: keeping ?? fix.label,
  }));
}

/** A deletion filter: a fact is cleared if the same thing goes wrong without it. */
async function minimalSet(task: PlanTask, obstacle: Obstacle, probe: Probe): Promise<Suspect[]> {
  let brief: Brief = { ...task.brief, budget: null };
  const culprits: Suspect[] = [];
  for (const suspect of suspectsOf(brief)) {
    const rest = suspect.without(brief);
    if (rest === brief) continue;
    const found = await probe({ ...task, brief: rest });
    const same =
      found?.kind === obstacle.kind &&
      found.text === obstacle.text &&
      found.lacking === obstacle.lacking;
    if (same) brief = rest;
    else culprits.push(suspect);
  }
  return culprits;
}

function sentenceFor(culprits: Suspect[], { lacking, kind }: Obstacle): string {
  // A stop goes without saying once something about it has been named.
  const sharp = culprits.filter(({ of }) => of !== "stop" && (of !== "dates" || kind !== "day"));
  const [first, ...rest] = (sharp.length > 0 ? sharp : culprits).map(({ phrase }) => phrase);
  if (lacking)
    return `I can't find ${lacking}${first ? ` that fits ${listOf([first, ...rest])}` : ""}.`;
  if (!first) return "I can't make a trip out of that.";
  if (rest.length > 1) return `I can't keep all of these: ${listOf([first, ...rest])}.`;
  if (rest.length > 0) return `I can't keep both ${first} and ${listOf(rest)}.`;
  return kind === "day"
    ? `I can't fit in ${first}, given the opening hours and your journeys.`
    : `I can't make ${first} work on this route.`;
}

function concessionsFor(suspects: Suspect[], brief: Brief, obstacle: Obstacle): Concessions[] {
  // Of two requirements, the newer is the likelier slip.
  const each = sortedBy(suspects.toReversed(), ({ of }) => READINESS.indexOf(of)).flatMap(
    (suspect) => concessionsOn(suspect, brief, obstacle),
  );
  return [...(suspects.some(({ of }) => of === "nights") ? sharedOutAgain(brief) : []), ...each];
}

async function explainBudget(
  task: PlanTask,
  obstacle: Obstacle,
  cheapest: Money,
  probe: Probe,
): Promise<Conflict> {
  const { brief } = task;
  const costly = suspectsOf(brief).filter((suspect) =>
    suspect.of === "requirement"
      ? COSTLY_RULES.includes(suspect.fact.value.rule.type)
      : ["dates", "stop"].includes(suspect.of),
  );
  const fixes = await workingFixes(
    task,
    [raisedBudgets(brief, cheapest), ...concessionsFor(costly, brief, obstacle)],
    probe,
  );
  const lifted = fixes.flatMap(({ edits }) =>
    edits.flatMap((edit) => (edit.type === "lift" ? [edit.rule] : [])),
  );
  const blamed = costly.filter(
    (suspect) => suspect.of === "requirement" && lifted.includes(suspect.fact.value.rule),
  );
  const given = blamed.length > 0 ? ` with ${listOf(blamed.map(({ phrase }) => phrase))}` : "";
  const limit = budgetLimitOf(brief) ?? cheapest;
  const totals = `comes to about ${formatRoughly(cheapest)}, and the budget is ${formatMoney(limit)}`;
  if (changesOnlyDays(task)) {
    return {
      explanation: `Leaving the other days as they are, the trip${given} ${totals}.`,
      fixes,
    };
  }
  const length = brief.nights ? `${count(brief.nights.value, "night")} in ` : "";
  const places =
    brief.stops.length > 3
      ? `${brief.stops.length} places`
      : listOf(brief.stops.map(({ place }) => place.value.name));
  return {
    explanation: `Even at its cheapest, ${length}${places} for ${headcountOf(brief)}${given} ${totals}.`,
    fixes,
  };
}

function taskAfter(task: PlanTask, { edits }: Fix): PlanTask {
  return {
    ...task,
    brief: applyEdits(task.brief, signed(edits, ON_TRIAL)),
    scope: widest([task.scope, scopeOf(edits, task.current)]),
  };
}

/** Where every fix only uncovers a second conflict, one is offered together with that one's cure. */
async function workingFixes(
  task: PlanTask,
  offers: Concessions[],
  probe: Probe,
  depth = 0,
): Promise<Fix[]> {
  const working: Fix[] = [];
  const partial: { fix: Fix; next: Obstacle }[] = [];
  let tries = 0;
  for (const { fixes, wanted, drastic } of offers) {
    if (drastic && working.length >= CHOICE_ENOUGH) continue;
    const enough = Math.min(MOST_FIXES, working.length + wanted);
    for (const fix of fixes) {
      if (
        working.length >= enough ||
        working.some(({ label }) => label === fix.label) ||
        tries++ >= MOST_TRIES
      )
        continue;
      const after = taskAfter(task, fix);
      if (
        (after.brief.start?.value ?? task.today) < task.today &&
        after.brief.start?.value !== task.brief.start?.value
      )
        continue;
      const next = await probe(after);
      if (next) partial.push({ fix, next });
      else working.push(fix);
    }
  }
  const [first] = partial.filter(({ fix }) =>
    fix.edits.every(({ type }) =>
      ["lift", "drop-stop", "cancel-booking", "set-dates"].includes(type),
    ),
  );
  if (working.length > 0 || !first || depth >= 3) return working;
  const after = taskAfter(task, first.fix);
  const suspects = first.next.cheapest ? [] : await minimalSet(after, first.next, probe);
  const further = first.next.cheapest
    ? [raisedBudgets(after.brief, first.next.cheapest)]
    : concessionsFor(suspects, after.brief, first.next);
  const [cure] = await workingFixes(after, further, probe, depth + 1);
  if (!cure) return [];
  const label = `${first.fix.label.replace(/, and more$/, "").slice(0, 28)}, and more`;
  return [{ label, edits: [...first.fix.edits, ...cure.edits] }];
}
