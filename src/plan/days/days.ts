import { sum } from "../../collections.ts";
import { datesBetween } from "../../trip/calendar.ts";
import type { Item, Scope } from "../../trip/plan.ts";
import type { Context } from "../context.ts";
import type { Journey } from "../journeys/journeys.ts";
import { Blocked } from "../obstacle.ts";
import { type Audience, audienceIn, audienceOf } from "./appeal.ts";
import { asideItems, isAside, isFreeTimeAway } from "./asides.ts";
import { type Must, mustsOf } from "./musts.ts";
import { type Pool, poolOf } from "./pool.ts";
import { keyOf } from "./pursuit.ts";
import { enjoymentOf } from "./puzzle.ts";
import { itemsOf } from "./render.ts";
import { rhythmOf } from "./rhythm.ts";
import { activitiesIn, type Draft, shiftsOf } from "./shifts.ts";
import { planStay } from "./stay.ts";

/**
 * Fills the drafts that aren't frozen, one stay at a time. Returns what it spent on sights of its
 * own choosing, which is at most `allowance`.
 */
export function fillDays(
  context: Context,
  drafts: Map<string, Draft>,
  journeys: Journey[],
  allowance: number,
): number {
  const { brief, stays } = context.outline;
  const party = audienceOf(brief);
  const pools = stays.map((stay) => poolOf(context, stay));
  const all = [...drafts.values()];
  const musts = mustsOf(context, pools).filter((must) => !isMet(must, all));
  const claims = claimsOf(all, context.task.scope);
  let spent = 0;
  for (const pool of pools) {
    const place = pool.stay.place.name;
    const own = musts.filter((must) => must.pool === pool);
    const aside = asideItems(context, pool, own.filter(isAside), journeys);
    const shifts = shiftsOf(context, pool.stay, drafts, journeys);
    const together = own.filter((must) => !isAside(must) && !isFreeTimeAway(must, shifts));
    const stuck = own.some(
      ({ pursuit, date = "" }) =>
        pursuit.item.kind !== "free" && aside.has(date) && drafts.get(date)?.mode === "frozen",
    );
    if (stuck || (shifts.length === 0 && together.some(({ soft }) => !soft)))
      throw new Blocked({ kind: "day" });
    if (shifts.length === 0) continue;

    const planned = all.flatMap(({ items }) => activitiesIn(items));
    const audience = audienceIn(party, pool.guide.sights, planned);
    const settings = shifts.map((shift) => ({
      context,
      audience,
      place,
      shift,
      rhythm: rhythmOf(context.outline, place, shift),
    }));

    const elsewhere = musts.filter((must) => must.pool !== pool).map(({ pursuit }) => pursuit.key);
    const daysLeft = all.filter(
      ({ date, mode }) => date >= pool.stay.checkIn && mode !== "frozen",
    ).length;
    const share =
      pool === pools.at(-1) ? 1 : Math.max(0.5, shifts.length - 1) / Math.max(1, daysLeft - 1);
    const visits = planStay({
      pool,
      settings,
      drafts: datesBetween(pool.stay.checkIn, pool.stay.checkOut).flatMap(
        (date) => drafts.get(date) ?? [],
      ),
      musts: together,
      used: new Set([...planned.map(keyOfItem), ...elsewhere]),
      claims,
      served: servedBy(planned, pools, audience),
      allowance: (allowance - spent) * Math.min(1, share),
    });
    settings.forEach((setting, index) => {
      const { draft } = setting.shift;
      draft.dayTrip ??= visits[index]?.find(
        ({ pursuit }) => pursuit.spot.outing,
      )?.pursuit.spot.outing?.town.name;
      const theirs = aside.get(draft.date) ?? [];
      draft.items.push(...theirs, ...itemsOf(setting, pool, visits[index] ?? [], theirs));
    });
    spent += sum(visits.flat().map(({ spend }) => spend));
  }
  return spent;
}

function keyOfItem({ sightId, wikipedia }: Item): string {
  return keyOf({ id: sightId, wikipedia });
}

/** Already on a frozen day, or in the part of today that has passed. */
function isMet({ pursuit: { item }, date, own }: Must, drafts: Draft[]): boolean {
  return drafts.some(
    (draft) =>
      (date ?? draft.date) === draft.date &&
      draft.items.some((each) => (own ? each.name === item.name : each.sightId === item.sightId)),
  );
}

/** A sight on a day that is being kept isn't to be taken by another, unless the route reshapes it. */
function claimsOf(drafts: Draft[], { kind }: Scope): Map<string, string> {
  return new Map(
    drafts
      .filter(({ mode }) => mode === "hold" || (mode === "rework" && kind !== "route"))
      .flatMap(({ date, earlier }) =>
        activitiesIn(earlier?.items ?? []).map((item) => [keyOfItem(item), date]),
      ),
  );
}

function servedBy(items: Item[], pools: Pool[], audience: Audience): number[] {
  const ids = new Set(items.map(({ sightId }) => sightId));
  const enjoyments = pools
    .flatMap(({ visits }) => visits)
    .flatMap(({ sight }) => (sight && ids.delete(sight.id) ? [enjoymentOf(sight, audience)] : []));
  return audience.personal.map((_, person) => sum(enjoyments.map((each) => each[person] ?? 0)));
}
