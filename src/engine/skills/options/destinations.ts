import { distinct } from "../../../collections.ts";
import type { Destination } from "../../../plan/guide.ts";
import { currencyOf } from "../../../trip/apply/budget.ts";
import { budgetLimitOf, headcountOf } from "../../../trip/brief.ts";
import { addDays, monthOf } from "../../../trip/calendar.ts";
import { wasSaid } from "../../../trip/fact.ts";
import { count, formatRoughly, listOf, monthName } from "../../../trip/format.ts";
import type { ListOption } from "../../../trip/lists.ts";
import { convert, type Money, type Rates } from "../../../trip/money.ts";
import type { Place } from "../../../trip/place.ts";
import type { Grounding } from "../../grounding/grounding.ts";
import { resolvePlace } from "../../grounding/places.ts";
import type { SaidOf } from "../../said/index.ts";
import type { Listing } from "./listing.ts";

type Wanted = Pick<SaidOf<"suggest">, "climate" | "within">;

const SHOWN = 3;
const PRICED = 30;
const USUAL_NIGHTS = 4;
const WARM = 20;
const HUBS: Record<string, string> = { EUR: "Paris", GBP: "London", USD: "New York" };

function comfort({ climate }: Destination, month: number, wanted: Wanted["climate"]): number {
  const [high = 20, rainDays = 8] = [climate?.high[month - 1], climate?.rainDays[month - 1]];
  if (wanted === "warm" && high < WARM) return -10 - (WARM - high);
  const ideal = { warm: 27, cool: 12, any: 23 }[wanted ?? "any"];
  return -Math.abs(high - ideal) / (wanted ? 3 : 5) - rainDays / 8;
}

/** With no origin given, a big city in the speaker's time zone or their budget's currency. */
function likelyOrigin({ brief, turn }: Grounding): Place | undefined {
  const cities = turn.ports.travel.destinations(null).map(({ place }) => place);
  const named = wasSaid(brief.currency) ? brief.currency.value : undefined;
  const byCurrency =
    named && HUBS[named]
      ? cities.find(({ name }) => name === HUBS[named])
      : cities.find(({ currency }) => currency === named);
  return (
    brief.origin?.value ?? cities.find(({ zone }) => zone === turn.speaker?.zone) ?? byCurrency
  );
}

/** The least that the party would spend on getting there and back, beds and meals. */
function leastCost({ place }: Destination, nights: number, rates: Rates, g: Grounding): Money {
  const { travel } = g.turn.ports;
  const currency = currencyOf(g.brief);
  const people = headcountOf(g.brief);
  const least = (prices: Money[]): number =>
    Math.min(...prices.map((price) => convert(price, currency, rates).minor));
  const origin = likelyOrigin(g);
  const fare = origin ? least(travel.estimateLegs(origin, place).map(({ price }) => price)) : 0;
  const { room, meals } = travel.estimateLiving(place);
  const daily = least([room]) * Math.ceil(people / 2) + least([meals]) * people;
  return { minor: 2 * fare * people + daily * nights, currency };
}

/** Three places in different countries, for the season, the budget and people's interests. */
export async function destinationListing(wanted: Wanted, g: Grounding): Promise<Listing> {
  const { travel } = g.turn.ports;
  const { start, window, nights: length, interests } = g.brief;
  const origin = likelyOrigin(g);
  const date = start?.value ?? window?.value.from ?? addDays(g.turn.today, 45);
  const [month, nights] = [monthOf(date), length?.value ?? USUAL_NIGHTS];
  const area = wanted.within ? resolvePlace(wanted.within, g) : null;
  const { value: rates } = await travel.rates();
  const limit = budgetLimitOf(g.brief);

  const suited = (each: Destination): string[] =>
    interests.map(({ value }) => value).filter((interest) => each.strengths.includes(interest));
  const hours = ({ place }: Destination): number =>
    origin ? Math.min(...travel.estimateLegs(origin, place).map(({ minutes }) => minutes)) / 60 : 0;
  const appeal = (each: Destination): number =>
    each.rating / 2 +
    comfort(each, month, wanted.climate) +
    1.5 * suited(each).length -
    hours(each) / nights;
  const ranked = travel
    .destinations(area)
    .filter(({ place }) => place.name !== origin?.name)
    .map((destination) => ({ destination, appeal: appeal(destination) }))
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, PRICED);
  const priced = ranked.map(({ destination }) => ({
    destination,
    cost: leastCost(destination, nights, rates, g),
  }));
  const affordable = priced.filter(
    ({ cost }) => !limit || cost.minor <= convert(limit, cost.currency, rates).minor,
  );
  const pool =
    affordable.length >= SHOWN
      ? affordable
      : priced.toSorted((a, b) => a.cost.minor - b.cost.minor);
  const varied = area ? pool : distinct(pool, ({ destination }) => destination.place.country);

  const options = varied.slice(0, SHOWN).map(({ destination, cost }): ListOption => {
    const high = destination.climate?.high[month - 1];
    const reasons = [
      high !== undefined && `typically ${Math.round(high)}°C in ${monthName(month)}`,
      suited(destination).length > 0 && `good for ${listOf(suited(destination))}`,
      `from about ${formatRoughly(cost)}`,
    ];
    return {
      of: "destination",
      place: destination.place,
      about: `${reasons.filter(Boolean).join(", ")}. ${destination.why}`,
    };
  });
  const guessed = g.brief.origin ? "" : " (a guess: tell me where you live)";
  const journey = origin ? `with travel from ${origin.name}${guessed}` : "without getting there";
  const covers = `Prices are estimates for ${count(nights, "night")}, ${journey}.`;
  const stretch =
    limit && affordable.length < SHOWN
      ? ["Little fits that budget, so these are the closest."]
      : [];
  const footnotes =
    options.length > 0
      ? [...stretch, covers]
      : ["I don't know that area well enough to suggest anywhere. Which city do you have in mind?"];
  return {
    of: "destination",
    place: null,
    date: null,
    options,
    overBudget: [],
    heading: "How about one of these?",
    footnotes,
  };
}
