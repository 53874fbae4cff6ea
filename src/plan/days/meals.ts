import { compact, distinct } from "../../collections.ts";
import { goingTravellers } from "../../trip/brief.ts";
import { minutesOf } from "../../trip/calendar.ts";
import { listOf } from "../../trip/format.ts";
import { kilometresBetween } from "../../trip/place.ts";
import type { Item } from "../../trip/plan.ts";
import { DAY_MINUTES } from "../clock.ts";
import { priced } from "../context.ts";
import { rulesOf } from "../rules.ts";
import { hasChildren } from "./appeal.ts";
import { hopMinutes } from "./hops.ts";
import { isMealAt } from "./meal-there.ts";
import type { Pool } from "./pool.ts";
import type { Meal, Opening, Pursuit } from "./pursuit.ts";
import { MEAL_WORTH, type Setting, unmovedWindow, type Window, within } from "./sight-openings.ts";
import { priceShare, type Table } from "./tables.ts";

const MINUTES: Record<Meal, number> = { lunch: 60, dinner: 90 };
const QUICK_MINUTES = 60;
const EARLIEST = { lunch: minutesOf("11:45"), dinner: minutesOf("17:30") };
const USUAL_START = { lunch: minutesOf("12:15"), dinner: minutesOf("19:00") };
const LATEST = { lunch: minutesOf("15:00"), dinner: minutesOf("21:45") };
const WITH_CHILDREN = { lunch: 0, dinner: -30 };
/** Minutes later than elsewhere that people sit down. */
const LOCAL_HABIT: Record<string, Record<Meal, number>> = {
  AR: { lunch: 30, dinner: 90 },
  ES: { lunch: 60, dinner: 90 },
  GR: { lunch: 30, dinner: 60 },
  IT: { lunch: 15, dinner: 45 },
  PT: { lunch: 15, dinner: 45 },
  FR: { lunch: 0, dinner: 30 },
  MX: { lunch: 45, dinner: 30 },
};
/** Enough to keep anyone from lunching beside a sight that they only pass. */
const AT_A_STOPGAP = 4.5;
const HELD_WORTH = 12;
const FAMILIAR_WORTH = 1.5;
const AT_AN_ODD_HOUR = 2.5;
const AFTERNOON_ENDS = 16 * 60;

export function mealAt(start: string): Meal {
  return minutesOf(start) < AFTERNOON_ENDS ? "lunch" : "dinner";
}

/** Lunch and dinner, unless the day has had them. A day that is being held gains no meal. */
export function mealOpenings(setting: Setting, pool: Pool, tables: Table[]): Opening[] {
  const { date, mode, earlier, items } = setting.shift.draft;
  const held = mode === "hold" && !setting.context.task.scope.dates.includes(date);
  const had = [...items.filter(({ kind }) => kind === "meal"), ...ownMeals(setting)];
  const before = mode === "hold" || mode === "rework" ? (earlier?.items ?? []) : [];
  return (["lunch", "dinner"] as const).flatMap((meal) => {
    const previous = before.findLast(
      ({ kind, lat, start }) => kind === "meal" && lat !== undefined && mealAt(start) === meal,
    );
    if (had.some(({ start }) => mealAt(start) === meal) || (held && !previous)) return [];
    const open = tables.filter(({ outing, near }) => meal === "lunch" || (!outing && !near));
    const offered = open.map((table) => mealFrom(setting, table, meal));
    const loyalty = held ? HELD_WORTH : FAMILIAR_WORTH;
    // A meal that came with a visit stays or goes with that visit.
    const separate = previous && !before.some((visit) => isMealAt(previous, visit, meal));
    const kept = separate && keptMeal(setting, pool, previous, offered);
    const likings = [
      ...(kept ? [{ pursuit: kept, liking: loyalty }] : []),
      ...offered
        .map((pursuit, index) => ({ pursuit, liking: open[index]?.near ? -AT_A_STOPGAP : 0 }))
        .filter(({ pursuit }) => pursuit.item.name !== previous?.name),
    ];
    const cheapest = Math.min(...offered.map(({ price }) => price));
    return likings.flatMap(({ pursuit, liking }) => {
      const worth =
        MEAL_WORTH + liking - dearnessOf(setting, pursuit.price / Math.max(1, cheapest));
      const { usual, possible, early } = hoursOf(setting, pool, meal, pursuit);
      const same = previous ? unmovedWindow(previous.start, [...possible, ...early]) : [];
      const quick = { ...pursuit, minutes: QUICK_MINUTES };
      return [
        ...same.map((window) => ({
          pursuit,
          ...window,
          worth: worth + loyalty,
          unmoved: pursuit === kept,
        })),
        ...usual.map((window) => ({ pursuit, ...window, worth })),
        ...possible.map((window) => ({ pursuit, ...window, worth: worth - AT_AN_ODD_HOUR })),
        ...early.map((window) => ({
          pursuit: quick,
          ...window,
          worth: worth - 2 * AT_AN_ODD_HOUR,
        })),
      ];
    });
  });
}

/** Points against a meal for costing so many times the cheapest. */
function dearnessOf({ context: { thrift } }: Setting, times: number): number {
  const mindfulness = thrift.bare ? 30 : thrift.meals < 1 ? 3 : 0.5;
  return Math.min(40, mindfulness * (times - 1));
}

function ownMeals({ context, shift }: Setting): { start: string }[] {
  return rulesOf(context.outline.brief, "appointment").filter(
    ({ kind, date, who, start }) =>
      kind === "meal" && date === shift.draft.date && !who && start >= "11:00",
  );
}

/** When it would usually start, when it could, and when a quick one before a show could. */
function hoursOf(
  { audience, shift, rhythm }: Setting,
  pool: Pool,
  meal: Meal,
  { spot, minutes }: Pursuit,
): Record<"usual" | "possible" | "early", Window[]> {
  const habit = hasChildren(audience) ? WITH_CHILDREN : LOCAL_HABIT[pool.stay.place.country];
  const usual = USUAL_START[meal] + (habit?.[meal] ?? 0);
  // "Nothing after five" is about sights: nobody means to go without dinner.
  const { notBefore, notAfter } = rhythm;
  const bedtime = notAfter.wished > USUAL_START.dinner ? notAfter.wished : DAY_MINUTES;
  const latest = Math.min(shift.likelyTo, bedtime) - minutes;
  const wakes = notBefore.wished > 0 ? notBefore.wished + hopMinutes(shift.startsAt, spot) : 0;
  const between = (from: number, to: number): Window[] =>
    within([{ earliest: from, latest: to }], Math.max(shift.likelyFrom, wakes), latest);
  const first =
    meal === "lunch" ? EARLIEST.lunch : Math.max(EARLIEST.dinner, Math.min(latest, usual - 60));
  return {
    usual: between(usual, usual + 75),
    possible: between(first, LATEST[meal]),
    early: meal === "dinner" ? between(EARLIEST.dinner, first) : [],
  };
}

function mealFrom(setting: Setting, { eatery, outing, near }: Table, meal: Meal): Pursuit {
  const { context, shift } = setting;
  const { brief } = context.outline;
  const { name, kind, lat, lon, why, basis } = eatery;
  const where = near ? `near ${near.item.name}` : `${kind === "area" ? "in" : "at"} ${name}`;
  const share = priceShare(setting);
  const diets = distinct(goingTravellers(brief).flatMap(({ diet }) => diet?.value ?? []));
  const note = [why, diets.length > 0 && `Check the menu for ${listOf(diets)} dishes.`].filter(
    Boolean,
  );
  return {
    key: `${meal} ${shift.draft.date}`,
    item: compact({
      kind: "meal",
      name: `${meal === "lunch" ? "Lunch" : "Dinner"} ${where}`,
      basis: share === 1 ? basis : "estimated",
      lat,
      lon,
      note: note.join(" ") || undefined,
    }),
    spot: { lat, lon, outing, away: near?.spot.away },
    minutes: MINUTES[meal],
    price: Math.round(priced(context, eatery[meal]) * share),
    meal,
  };
}

/** At the price that was shown, unless the budget now calls for less. */
function keptMeal(
  { context, shift }: Setting,
  pool: Pool,
  item: Item,
  offered: Pursuit[],
): Pursuit {
  const { start, end, cost, people = context.party.length, who, ...rest } = item;
  const { lat = 0, lon = 0 } = item;
  const { currency } = context.task.current ?? context.outline;
  const shown = priced(context, { minor: Math.round(cost / people), currency });
  const today = offered.find((each) => each.item.name === item.name);
  const outing = pool.outings.find(
    ({ town }) =>
      kilometresBetween(town, { lat, lon }) < kilometresBetween(pool.stay.place, { lat, lon }) / 2,
  );
  return {
    key: `${mealAt(start)} ${shift.draft.date}`,
    item: rest,
    spot: today?.spot ?? { lat, lon, outing },
    minutes: minutesOf(end) - minutesOf(start),
    price: context.thrift.meals < 1 ? Math.min(shown, today?.price ?? shown) : shown,
    meal: mealAt(start),
  };
}
