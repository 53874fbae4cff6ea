import { texts } from "../../../collections.ts";
import { currencyOf } from "../../../trip/apply/budget.ts";
import { headcountOf } from "../../../trip/brief.ts";
import { addDays } from "../../../trip/calendar.ts";
import { journeysIn } from "../../../trip/diff.ts";
import { formatDay, listOf } from "../../../trip/format.ts";
import type { ListOption } from "../../../trip/lists.ts";
import { convert } from "../../../trip/money.ts";
import type { LegOption } from "../../../trip/offers.ts";
import type { Place } from "../../../trip/place.ts";
import type { Item } from "../../../trip/plan.ts";
import { Miss } from "../../grounding/doubt.ts";
import type { Grounding } from "../../grounding/grounding.ts";
import { resolvePlace } from "../../grounding/places.ts";
import type { SaidOf } from "../../said/index.ts";
import { type Listing, roomFor, rulesOf } from "./listing.ts";

type Asked = Pick<SaidOf<"options">, "place" | "from" | "mode">;

const SHOWN = 4;
const DAYS_AHEAD = 30;

/** The journey that is meant: the plan's own, wherever it has one that fits the words. */
function journeyOf(
  { place, from, mode }: Asked,
  g: Grounding,
): { from: Place; to: Place; planned?: Item } {
  const [start, end] = [from, place].map((typed) => (typed ? resolvePlace(typed, g) : undefined));
  const legs = journeysIn(g.plan);
  const fitting = legs.filter(
    (leg) => (!start || leg.from === start.name) && (end?.kind !== "base" || leg.to === end.name),
  );
  const planned = fitting.find((leg) => leg.mode === mode) ?? fitting[0];
  const stops = g.brief.stops.map((stop) => stop.place.value);
  const to = (planned?.to ? resolvePlace(planned.to, g) : end) ?? stops[0];
  const previous = stops[stops.findIndex(({ name }) => name === to?.name) - 1];
  const dayTripBase = stops.some(({ name }) => name === to?.name) ? undefined : stops[0];
  const origin =
    (planned?.from ? resolvePlace(planned.from, g) : start) ??
    previous ??
    dayTripBase ??
    g.brief.origin?.value;
  if (!to) throw new Miss("Where would you like to get to?");
  if (!origin)
    throw new Miss(`Tell me where you're starting from, and I'll show the ways to ${to.name}.`);
  return { from: origin, to, planned };
}

/** The wishes that this option goes against. */
function objections(leg: LegOption, g: Grounding): { text: string; soft: boolean }[] {
  const tight = (minutes: number): boolean => (leg.shortestConnection ?? minutes) < minutes;
  const between = g.brief.stops.some(({ place }) => place.value.name === leg.from);
  return [
    ...rulesOf("direct-only", leg.to, g)
      .filter(() => leg.changes > 0)
      .map(({ soft }) => ({ soft, text: "isn't direct, and you asked for direct" })),
    ...rulesOf("longest-leg", leg.to, g)
      .filter(({ minutes }) => between && leg.minutes > minutes)
      .map(({ soft }) => ({ soft, text: "is longer than you wanted" })),
    ...rulesOf("min-connection", leg.to, g)
      .filter(({ minutes }) => tight(minutes))
      .map(({ soft }) => ({ soft, text: "has a tighter connection than you wanted" })),
  ];
}

export async function legListing(asked: Asked, g: Grounding, cheaper = false): Promise<Listing> {
  const { travel } = g.turn.ports;
  const { from, to, planned } = journeyOf(asked, g);
  const date =
    planned?.departs?.slice(0, 10) ?? g.brief.start?.value ?? addDays(g.turn.today, DAYS_AHEAD);
  const travellers = planned?.people ?? headcountOf(g.brief);
  const [{ value: found, gaps }, { value: rates }] = await Promise.all([
    travel.legs({ from, to, date, travellers }),
    travel.rates(),
  ]);
  const currency = g.plan?.currency ?? currencyOf(g.brief);
  const costOf = (leg: LegOption): number =>
    leg.price.minor * (leg.mode === "car" ? Math.ceil(travellers / 4) : travellers);

  const ofMode = found.filter(({ mode }) => mode === asked.mode);
  const legs = (ofMode.length > 0 ? ofMode : found)
    .map((leg) => ({ ...leg, price: convert(leg.price, currency, rates) }))
    .filter(
      (leg) => !cheaper || !planned || (leg.id !== planned.legId && costOf(leg) < planned.cost),
    );
  const allowed = legs.filter((leg) => objections(leg, g).every(({ soft }) => soft));
  const room = roomFor(planned?.cost ?? 0, currency, rates, g);
  const shown = allowed.filter((leg) => costOf(leg) <= room + travellers).slice(0, SHOWN);
  const dear = allowed.filter((leg) => costOf(leg) > room + travellers);
  const barred = new Set(
    legs
      .filter((leg) => !allowed.includes(leg))
      .flatMap((leg) => objections(leg, g).map(({ text }) => text)),
  );
  const asOption = (leg: LegOption): ListOption => ({ of: "leg", leg });
  const footnotes = texts([
    shown.length === 0 &&
      `I found nothing ${cheaper ? "cheaper" : "that fits"} from ${from.name} to ${to.name}.`,
    ...shown.map(
      (leg, index) =>
        objections(leg, g).length > 0 &&
        `⚠️ The trade-off: option ${index + 1} ${listOf(objections(leg, g).map(({ text }) => text))}.`,
    ),
    barred.size > 0 && `I've left out what ${listOf([...barred], "or")}.`,
    dear.length > 0 && `I've left out ${dear.length} over the budget.`,
    ...gaps,
  ]);
  return {
    of: "leg",
    place: to.name,
    date,
    options: shown.map(asOption),
    overBudget: dear.map(asOption),
    heading: `${from.name} → ${to.name}${planned || g.brief.start ? `, ${formatDay(date)}` : ""}`,
    footnotes,
  };
}
