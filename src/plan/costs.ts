import { sum } from "../collections.ts";
import { type Brief, goingTravellers, headcountOf, type Traveller } from "../trip/brief.ts";
import { allocate } from "../trip/money.ts";
import type { Day, Item, Plan } from "../trip/plan.ts";
import { Basis } from "../trip/vocabulary.ts";

const KINDS = ["lodging", "transport", "activity", "meal"] as const;

/** Amounts are in minor units of the plan's currency. */
export interface KindCost {
  kind: (typeof KINDS)[number];
  cost: number;
  /** Where the figures come from, surest first. */
  bases: Basis[];
}

export interface TravellerCosts {
  named: { id: string; name: string; cost: number }[];
  /** Null where everyone is named. `each` is rounded up, and `cost` is exact. */
  unnamed: { people: number; each: number; cost: number } | null;
}

/** Kinds that cost nothing are left out. The rest add up to the plan's total. */
export function costsByKind({ days }: Plan): KindCost[] {
  const paid = new Map(KINDS.map((kind) => [kind, [] as Pick<Item, "cost" | "basis">[]]));
  for (const { items, lodging } of days) {
    if (lodging?.cost) paid.get("lodging")?.push(lodging);
    for (const item of items) {
      if (item.cost > 0) paid.get(item.kind === "free" ? "activity" : item.kind)?.push(item);
    }
  }
  return [...paid]
    .filter(([, lines]) => lines.length > 0)
    .map(([kind, lines]) => ({
      kind,
      cost: sum(lines.map(({ cost }) => cost)),
      bases: Basis.options.filter((basis) => lines.some((line) => line.basis === basis)),
    }));
}

/** Each item is shared by those who take part, and each night by those who sleep there. */
export function costsByTraveller(brief: Brief, plan: Plan): TravellerCosts {
  const travellers = goingTravellers(brief);
  const people = headcountOf(brief) - travellers.length;
  // The last share is that of all the unnamed together.
  const shares = [...travellers, null].map(() => 0);
  const share = (cost: number, named: boolean[], heads: number | undefined): void => {
    const others = Math.min(
      people,
      Math.max(0, (heads ?? Number.POSITIVE_INFINITY) - named.filter(Boolean).length),
    );
    const weights = [...named.map(Number), others];
    const everyone = [...travellers.map(() => 1), people];
    allocate(cost, sum(weights) > 0 ? weights : everyone).forEach((part, index) => {
      shares[index] = (shares[index] ?? 0) + part;
    });
  };
  const spans = travellers.map((traveller) => daysOf(traveller, plan.days));
  for (const { date, items, lodging } of plan.days) {
    const there = spans.map(([first, last]) => first <= date && date <= last);
    for (const { cost, who, people: heads } of items) {
      share(cost, who ? travellers.map(({ id }) => who.includes(id)) : there, heads ?? who?.length);
    }
    const sleeps = spans.map(
      ([first, last], index) => first <= date && date < last && !travellers[index]?.local?.value,
    );
    if (lodging) share(lodging.cost, sleeps, lodging.guests);
  }
  const rest = shares.at(-1) ?? 0;
  return {
    named: travellers.map(({ id, name }, index) => ({ id, name, cost: shares[index] ?? 0 })),
    unnamed: people > 0 ? { people, each: Math.ceil(rest / people), cost: rest } : null,
  };
}

function daysOf({ id, arrives, leaves }: Traveller, days: Day[]): [first: string, last: string] {
  const dayOf = (way: string): string | undefined =>
    days.find(({ items }) => items.some((item) => item.way === way && item.who?.includes(id)))
      ?.date;
  return [dayOf("out") ?? arrives?.value.date ?? "", dayOf("home") ?? leaves?.value.date ?? "9999"];
}
