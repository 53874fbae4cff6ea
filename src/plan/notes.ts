import { distinct } from "../collections.ts";
import { allInterests, budgetLimitOf, goingTravellers } from "../trip/brief.ts";
import { daysBetween } from "../trip/calendar.ts";
import { wasSaid } from "../trip/fact.ts";
import { count, formatDay, formatMoney, formatRoughly, listOf } from "../trip/format.ts";
import type { Day, Note, Plan } from "../trip/plan.ts";
import { brokenWishes } from "./check/index.ts";
import { type Context, priced } from "./context.ts";
import { activitiesIn } from "./days/shifts.ts";
import { needsStepFree } from "./party.ts";
import { rulesOf } from "./rules.ts";

const BY_MODE = {
  train: "train",
  bus: "bus",
  ferry: "ferry",
  car: "car",
  flight: "air",
  walk: "foot",
  transit: "transit",
};

/** What gave way, what to think twice about, and what we couldn't find out. */
export function notesOf(context: Context, plan: Plan): Note[] {
  const { outline, findings } = context;
  const texts: Record<Note["kind"], string[]> = {
    "trade-off": [
      ...brokenWishes(outline.brief, plan, findings.rates).map(({ text }) => text),
      ...budgetNotes(context, plan),
      ...modeNotes(context, plan),
    ],
    caution: [
      ...routeCautions(context),
      ...interestCautions(context),
      ...ownDateCautions(context),
      ...plan.days.flatMap((day) => dayCautions(context, day)),
      ...accessCautions(context, plan),
    ],
    source: findings.gaps,
  };
  const notes = (["trade-off", "caution", "source"] as const).flatMap((kind) =>
    texts[kind].map((text) => ({ kind, text })),
  );
  return distinct(notes, ({ text }) => text);
}

function budgetNotes(context: Context, { total, currency, days }: Plan): string[] {
  const budget = budgetLimitOf(context.outline.brief);
  if (!budget) return [];
  const over = total - priced(context, budget);
  if (over > 0) {
    return [
      `This is about ${formatRoughly({ minor: over, currency })} over the ${formatMoney(budget)} you had in mind.`,
    ];
  }
  const { keeps, beds, meals, cheapestLegs, bare } = context.thrift;
  if (keeps) return meals < 1 ? ["To fit the budget, I economised on the days that changed."] : [];
  const items = days.flatMap((day) => day.items);
  const paysForBeds = days.some(({ lodging }) => lodging?.cost && !lodging.bookingId);
  const paysForMeals = items.some(({ kind, cost }) => kind === "meal" && cost > 0);
  const paysFares = items.some(({ legId, bookingId }) => legId && !bookingId);
  const savings = [
    ...(paysForBeds && (beds === "budget" || beds === "cheapest") ? ["budget stays"] : []),
    ...(paysForMeals && meals < 0.8
      ? [meals < 0.5 ? "picnics and street food" : "simple meals"]
      : []),
    ...(paysFares && cheapestLegs ? ["the cheapest fares"] : []),
    ...(bare ? ["free sights"] : []),
  ];
  return savings.length > 0 ? [`To fit the budget, I went for ${listOf(savings)}.`] : [];
}

function modeNotes({ thrift, outline }: Context, { days }: Plan): string[] {
  const savesOnFares = thrift.cheapestLegs && outline.brief.stops.length > 1;
  return days
    .flatMap(({ items }) => items)
    .flatMap(({ insteadOf, from, to, mode, way }) => {
      if (!insteadOf || !mode) return [];
      const reason =
        savesOnFares && way !== "between"
          ? "to fit the budget"
          : `since I found no good way by ${BY_MODE[insteadOf]}`;
      return [`${from} to ${to} is by ${BY_MODE[mode]}, ${reason}.`];
    });
}

/** One person's own dates don't move with the trip, and may be left outside it. */
function ownDateCautions({ task, outline }: Context): string[] {
  const { brief, start, end } = outline;
  const isLeftOutside = (date: string): boolean =>
    (date < start || date > end) && !!task.current?.days.some((day) => day.date === date);
  return goingTravellers(brief).flatMap(({ name, arrives, leaves }) =>
    Object.entries({ arriving: arrives?.value.date, leaving: leaves?.value.date }).flatMap(
      ([moving, date]) =>
        date && isLeftOutside(date)
          ? [`${name} was ${moving} on ${formatDay(date)}, which is outside these dates.`]
          : [],
    ),
  );
}

function routeCautions({ task, outline, findings }: Context): string[] {
  const { stays, start, end } = outline;
  const nights = daysBetween(start, end);
  const rushed = stays.length >= 3 && nights < 2 * stays.length;
  const short = stays.flatMap(({ place, checkIn, checkOut }) => {
    const wanted = findings.guides.get(place.name)?.nights.min ?? 1;
    const has = daysBetween(checkIn, checkOut);
    const length = has === 0 ? "One day" : count(has, "night");
    return has < wanted && wanted > 1
      ? [`${length} is short for ${place.name}, which deserves ${count(wanted, "night")} or more.`]
      : [];
  });
  const leftOut = task.brief.stops
    .filter(
      ({ tentative, place }) =>
        tentative &&
        place.value.kind === "base" &&
        stays.every((stay) => stay.place.name !== place.value.name),
    )
    .map(({ place }) => place.value.name);
  const unknown = stays
    .filter(({ place }) => findings.guides.get(place.name)?.sights.length === 0)
    .map(({ place }) => place.name);
  return [
    ...(rushed
      ? [
          `${stays.length} places in ${count(nights + 1, "day")} is a lot: much of the trip goes on getting between them.`,
        ]
      : short),
    ...(leftOut.length > 0
      ? [`I left out ${listOf(leftOut)}, so that the rest isn't rushed.`]
      : []),
    ...(unknown.length > 0
      ? [`I have no sights for ${listOf(unknown)}, so those days are open.`]
      : []),
  ];
}

function interestCautions({ outline, findings }: Context): string[] {
  const guides = [...findings.guides.values()];
  // A place that we know nothing of may be just the thing.
  if (guides.some(({ sights }) => sights.length === 0)) return [];
  const served = guides.flatMap(({ sights }) => sights.flatMap(({ interests }) => interests));
  const missed = allInterests(outline.brief)
    .filter((fact) => wasSaid(fact) && !served.includes(fact.value))
    .map(({ value }) => value);
  const places = listOf(
    outline.stays.map(({ place }) => place.name),
    "or",
  );
  return missed.length > 0
    ? [`I know of nothing for ${listOf(distinct(missed), "or")} in ${places}.`]
    : [];
}

function dayCautions({ outline: { brief } }: Context, { date, items, base }: Day): string[] {
  const namesOf = (who: string[]): string =>
    listOf(
      goingTravellers(brief)
        .filter(({ id }) => who.includes(id))
        .map(({ name }) => name),
    );
  const arrivals = items.flatMap(({ way, arrives, who }) => {
    if (!arrives || way === "home") return [];
    const time = arrives.slice(11, 16);
    const whose = who?.length ? `${namesOf(who)} will` : "You'll";
    const lands = `${whose} reach ${base} at ${time} on ${formatDay(arrives.slice(0, 10))}`;
    if (time < "05:00" || time >= "23:00")
      return [`${lands}, so check-in is after midnight: tell your stay.`];
    return time < "09:30" ? [`${lands}, long before check-in: ask to leave bags.`] : [];
  });
  const missed = rulesOf(brief, "appointment").flatMap((rule) => {
    const item = items.find(({ name }) => name === rule.name);
    if (rule.date !== date || rule.who || rule.kind === "free" || !item?.who) return [];
    const travelling = items.flatMap(({ legId, who }) => (legId ? (who ?? []) : []));
    const absent = namesOf(travelling.filter((id) => !item.who?.includes(id)));
    return absent
      ? [`${absent} will be travelling for some of ${rule.name} on ${formatDay(date)}.`]
      : [];
  });
  return [...arrivals, ...missed];
}

function accessCautions({ outline }: Context, { days }: Plan): string[] {
  if (!needsStepFree(outline.brief)) return [];
  const unsure = days
    .flatMap(({ items }) => activitiesIn(items))
    .filter(({ sightId, stepFree }) => sightId && stepFree === undefined)
    .map(({ name }) => name);
  const which = unsure.length > 3 ? `${unsure.length} of the sights` : listOf(unsure);
  return unsure.length > 0
    ? [`I couldn't confirm step-free access for ${which}, so check ahead.`]
    : [];
}
