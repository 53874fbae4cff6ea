import { distinct } from "../../collections.ts";
import { type Brief, budgetLimitOf, headcountOf, travellerName } from "../../trip/brief.ts";
import { daysBetween, minutesBetween, monthOf } from "../../trip/calendar.ts";
import { describeDates, describeLength } from "../../trip/describe.ts";
import { routeOf } from "../../trip/diff.ts";
import {
  count,
  formatDay,
  formatDuration,
  formatMoney,
  formatRoughly,
  listOf,
  monthName,
} from "../../trip/format.ts";
import { money } from "../../trip/money.ts";
import type { Day, DayWeather, Item, Plan } from "../../trip/plan.ts";
import type { Line } from "../messages.ts";

const ICONS: Record<NonNullable<Item["mode"]>, string> = {
  flight: "✈️",
  train: "🚆",
  bus: "🚌",
  car: "🚗",
  ferry: "⛴️",
  walk: "🚶",
  transit: "🚇",
};

export function priceIn(plan: Plan, minor: number): string {
  return formatRoughly({ minor, currency: plan.currency });
}

export function iconOf(mode: Item["mode"]): string {
  return mode ? ICONS[mode] : "";
}

/** "Lisbon 5 nights → Porto 4". */
function routeText(plan: Plan): string {
  return routeOf(plan)
    .map(({ place, nights }, index) => `${place} ${index === 0 ? count(nights, "night") : nights}`)
    .join(" → ");
}

export function titleLines(brief: Brief, plan: Plan): Line[] {
  const [first, last] = [plan.days[0]?.date ?? "", plan.days.at(-1)?.date ?? ""];
  const places = routeOf(plan).map(({ place }) => place);
  const length = places.length > 1 ? routeText(plan) : describeLength(daysBetween(first, last));
  const title =
    places.length > 4 ? `${places[0]} to ${places.at(-1)}` : listOf(distinct(places), "&");
  return [
    [{ bold: title }, ` · ${describeDates(first, last)}`],
    [`${length} · ${count(headcountOf(brief), "traveller")}`],
  ];
}

/** A total is called within budget only when it is, so the least overspend shows as one unit. */
function againstBudget(brief: Brief, plan: Plan): string {
  const limit = budgetLimitOf(brief);
  const total = [{ minor: plan.total, currency: plan.currency }, plan.converted].find(
    (each) => each?.currency === limit?.currency,
  );
  if (!limit || !total) return "";
  if (total.minor <= limit.minor) return `, within the ${formatMoney(limit)} budget`;
  const over = Math.max(total.minor - limit.minor, money(1, limit.currency).minor);
  return `, ${formatRoughly({ ...limit, minor: over })} over the ${formatMoney(limit)} budget`;
}

export function totalLine(brief: Brief, plan: Plan): Line {
  const people = headcountOf(brief);
  const each = people > 1 ? ` (${priceIn(plan, plan.total / people)} each)` : "";
  const total = { bold: `About ${priceIn(plan, plan.total)}` };
  return ["💰 ", total, `${each}${againstBudget(brief, plan)}`];
}

function headline(day: Day): string {
  const journeys = day.items.filter(({ departs }) => departs);
  const shown = day.items.filter(
    (item) =>
      item.kind === "activity" ||
      (item.departs && journeys.find(({ to }) => to === item.to) === item),
  );
  const names = shown.map((item) =>
    item.departs ? `${iconOf(item.mode)} to ${item.to}` : item.name,
  );
  return names.join(", ") || "Free day";
}

function bedLines(plan: Plan): Line[] {
  const stays = new Map<string, { nights: number; cost: number; booked: boolean }>();
  for (const { lodging, base } of plan.days) {
    if (!lodging) continue;
    const name = lodging.name.includes(base) ? lodging.name : `${base}: ${lodging.name}`;
    const { nights = 0, cost = 0 } = stays.get(name) ?? {};
    stays.set(name, {
      nights: nights + 1,
      cost: cost + lodging.cost,
      booked: lodging.basis === "booked",
    });
  }
  return [...stays].map(([name, { nights, cost, booked }]) => [
    `🛏 ${name}, ${count(nights, "night")}, ${priceIn(plan, cost)}${booked ? " (booked)" : ""}`,
  ]);
}

/** The whole trip, one line a day. */
export function overviewLines(brief: Brief, plan: Plan): Line[] {
  const days = plan.days.map(
    (day): Line => [
      { bold: formatDay(day.date) },
      ` ${day.theme ? `${day.theme}: ` : ""}${headline(day)}`,
    ],
  );
  return [...titleLines(brief, plan), [], ...days, [], ...bedLines(plan), totalLine(brief, plan)];
}

export function weatherText(date: string, { basis, high, low, rainChance }: DayWeather): string {
  const label = basis === "forecast" ? "Forecast" : `Typical for ${monthName(monthOf(date))}`;
  return `${label}: ${Math.round(low)}–${Math.round(high)}°C, ${Math.round(rainChance * 100)}% chance of rain`;
}

function itemLine(item: Item, plan: Plan, brief: Brief): Line {
  const minutes = item.departs && item.arrives ? minutesBetween(item.departs, item.arrives) : 0;
  const names = item.who?.map((id) => travellerName(brief, id));
  const details = [
    minutes > 0 && formatDuration(minutes),
    item.cost > 0 && priceIn(plan, item.cost),
    ["booked", "quoted"].includes(item.basis) && item.basis,
    names?.length && listOf(names),
  ].filter(Boolean);
  const icon = item.kind === "meal" ? "🍽" : iconOf(item.mode);
  const name = item.kind === "activity" ? { bold: item.name } : `${icon} ${item.name}`.trim();
  return [
    `${item.start}–${item.end} `,
    name,
    details.length > 0 ? ` · ${details.join(" · ")}` : "",
  ];
}

/** One day by the clock. With `reasons`, each activity says why to go. */
export function dayLines(day: Day, brief: Brief, plan: Plan, reasons: boolean): Line[] {
  const { lodging, weather } = day;
  const items = day.items
    .filter(
      (item) =>
        reasons || item.kind !== "transport" || !["walk", "transit"].includes(item.mode ?? ""),
    )
    .flatMap((item): Line[] => [
      itemLine(item, plan, brief),
      ...(reasons && item.kind === "activity" && item.note ? [[{ italic: item.note }]] : []),
    ]);
  return [
    [{ bold: `${formatDay(day.date)} · ${day.base}` }, day.theme ? ` · ${day.theme}` : ""],
    ...(weather && reasons ? [[weatherText(day.date, weather)]] : []),
    ...items,
    ...(lodging
      ? [[`🛏 ${lodging.name} · ${count(lodging.guests, "guest")} · ${priceIn(plan, lodging.cost)}`]]
      : []),
  ];
}

export const CHECK_HOURS: Line = [
  { italic: "Hours and prices are typical or estimated unless marked, so check before you go." },
];

function creditLines(plan: Plan): Line[] {
  const spans = plan.credits.flatMap(({ text, url }, index) => [
    ...(index ? [" · "] : []),
    url ? { link: text, url } : text,
  ]);
  return spans.length > 0 ? [["Sources: ", ...spans]] : [];
}

/** Every day by the clock. */
export function detailLines(brief: Brief, plan: Plan): Line[] {
  const days = plan.days.flatMap((day) => [[], ...dayLines(day, brief, plan, false)]);
  return [
    ...titleLines(brief, plan),
    ...days,
    [],
    totalLine(brief, plan),
    CHECK_HOURS,
    ...creditLines(plan),
  ];
}
