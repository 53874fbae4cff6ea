import { lowest } from "../../collections.ts";
import { clockOf } from "../../trip/calendar.ts";
import { capitalised } from "../../trip/format.ts";
import { kilometresBetween } from "../../trip/place.ts";
import { priced } from "../context.ts";
import { mealAt } from "./meals.ts";
import type { Pool } from "./pool.ts";
import type { Meal, Pursuit } from "./pursuit.ts";
import type { Setting } from "./sight-openings.ts";
import type { Visit } from "./stay.ts";
import { priceShare } from "./tables.ts";

type OwnMeal = Pick<Pursuit, "item" | "price"> & { start: number; end: number };

const HOURS: [Meal, start: number, end: number][] = [
  ["lunch", 13 * 60, 14 * 60],
  ["dinner", 20 * 60, 21 * 60],
];

/** People still eat in time that is kept free, so those meals keep their cost and have no place. */
export function mealsInFreeTime(
  setting: Setting,
  pool: Pool,
  { pursuit, start }: Visit,
  visits: Visit[],
): OwnMeal[] {
  if (pursuit.item.kind !== "free") return [];
  const had = [
    ...setting.shift.draft.items.flatMap((item) =>
      item.kind === "meal" ? mealAt(item.start) : [],
    ),
    ...visits.map((each) =>
      each.pursuit.item.kind === "meal" ? mealAt(clockOf(each.start)) : each.feeds,
    ),
  ];
  const nearest = lowest(pool.guide.eateries, (eatery) => kilometresBetween(eatery, pursuit.spot));
  return HOURS.filter(
    ([meal, from, to]) => !had.includes(meal) && start <= from && to <= start + pursuit.minutes,
  ).map(([meal, from, to]) => ({
    item: { kind: "meal", name: `${capitalised(meal)} wherever you like`, basis: "estimated" },
    price: nearest ? Math.round(priced(setting.context, nearest[meal]) * priceShare(setting)) : 0,
    start: from,
    end: to,
  }));
}
