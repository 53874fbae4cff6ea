import { currencyOf } from "../../../trip/apply/budget.ts";
import { formatDay, formatDuration, formatRoughly } from "../../../trip/format.ts";
import type { ListOption } from "../../../trip/lists.ts";
import { convert } from "../../../trip/money.ts";
import type { Place } from "../../../trip/place.ts";
import type { Grounding } from "../../grounding/grounding.ts";
import { refOf } from "../../grounding/sight-search.ts";
import { alternativesOn } from "../../grounding/sights.ts";
import type { Listing } from "./listing.ts";

const SHOWN = 5;

export async function sightListing(
  base: Place,
  date: string | null,
  g: Grounding,
): Promise<Listing> {
  const place = base.name;
  const { value: rates } = await g.turn.ports.travel.rates();
  const currency = g.plan?.currency ?? currencyOf(g.brief);
  const options = (await alternativesOn(date, base, g)).slice(0, SHOWN).map((found): ListOption => {
    const { minutes, price, why } = found.sight;
    const cost = price.minor > 0 ? formatRoughly(convert(price, currency, rates)) : "free";
    return {
      of: "sight",
      sight: refOf(found),
      about: `${formatDuration(minutes)}, ${cost}. ${why}`,
    };
  });
  return {
    of: "sight",
    place,
    date,
    options,
    overBudget: [],
    heading: `${g.plan ? "More" : "Things"} to do in ${place}${date ? ` on ${formatDay(date)}` : ""}`,
    footnotes:
      options.length > 0 ? [] : [`I know of nothing else in ${place}${date ? " that day" : ""}.`],
  };
}
