import { distinct } from "../../collections.ts";
import { addDays } from "../../trip/calendar.ts";
import { routeOf } from "../../trip/diff.ts";
import type { Edit } from "../../trip/edits.ts";
import type { ListOption, OptionList } from "../../trip/lists.ts";
import { majorOf } from "../../trip/money.ts";
import type { StayOption } from "../../trip/offers.ts";
import { nameOfOption, optionText } from "../replies/options.ts";
import type { SaidOf } from "../said/index.ts";
import { quoted, refersTo } from "../words.ts";
import { Doubt, Miss } from "./doubt.ts";
import type { Grounders, Grounding } from "./grounding.ts";
import { findPlace, findStop, placesOf } from "./places.ts";

type Choice = SaidOf<"choose">;

interface Pick {
  option: ListOption;
  list: OptionList | null;
}

export function editsChoosing(option: ListOption, list: OptionList | null, g: Grounding): Edit[] {
  switch (option.of) {
    case "stay":
      return [{ type: "require", rule: { type: "chosen-stay", stay: option.stay }, soft: false }];
    case "leg":
      return [{ type: "require", rule: { type: "chosen-leg", leg: option.leg }, soft: false }];
    case "sight":
      return [
        {
          type: "require",
          rule: { type: "visit", sight: option.sight, date: list?.date ?? undefined },
          soft: false,
        },
      ];
    case "destination":
      return [
        ...(g.brief.stops.length > 0 ? [{ type: "clear-stops" as const }] : []),
        { type: "add-stop", place: option.place },
      ];
  }
}

function priceOf(option: ListOption): number {
  if (option.of === "stay") return majorOf(option.stay.nightly);
  return option.of === "leg" ? majorOf(option.leg.price) : 0;
}

function pickFrom(
  list: OptionList,
  { option, name, cheapest, price }: Choice,
): ListOption | undefined {
  if (name)
    return [...list.options, ...list.overBudget].find((each) => refersTo(name, nameOfOption(each)));
  if (price) return list.options.find((each) => Math.abs(priceOf(each) - price) < 1);
  if (cheapest) return list.options.toSorted((a, b) => priceOf(a) - priceOf(b))[0];
  return option ? list.options.at(option > 0 ? option - 1 : option) : undefined;
}

/** The lists are read as they were shown, however long ago, with no new search. */
async function picksFromLists(said: Choice, g: Grounding): Promise<Pick[]> {
  const { ports, trip, isNewTrip } = g.turn;
  const place = said.place && (findStop(said.place, g) ?? findPlace(said.place, g))?.name;
  const fits = (list: OptionList): boolean =>
    (!said.of || list.of === said.of) && (!place || list.place === place);
  // "The second one" points at the newest list; "the second hotel" at any list of hotels.
  const anyList = said.of || said.name;
  const shown = isNewTrip ? [] : await ports.archive.lists(trip.id, anyList ? undefined : fits);
  const fitting = shown.filter(fits).reverse();
  const meant = anyList ? fitting : fitting.slice(0, 1);
  const picks = meant.flatMap((list) => {
    const option = pickFrom(list, said);
    return option ? [{ option, list }] : [];
  });
  const label = ({ option, list }: Pick): string => `${list?.place} ${nameOfOption(option)}`;
  return distinct(picks, label);
}

/** A stay that no list has shown: the one in the plan, or one asked for by name. */
async function stayOutsideLists(said: Choice, g: Grounding): Promise<StayOption | undefined> {
  const wanted = said.place && findStop(said.place, g)?.name;
  const stays = routeOf(g.plan).filter(({ place }) => !wanted || place === wanted);
  if (
    !said.name &&
    (said.option || said.cheapest || said.price || said.of !== "stay" || stays.length !== 1)
  )
    return undefined;
  for (const { place: name, start, nights } of stays) {
    const place = placesOf(g.brief).find((each) => each.name === name);
    const lodging = g.plan?.days.find(({ date }) => date === start)?.lodging;
    if (!place || !lodging) continue;
    const query = {
      place,
      checkIn: start,
      checkOut: addDays(start, nights),
      guests: lodging.guests,
      rooms: lodging.rooms,
    };
    const { value } = await g.turn.ports.travel.stays(query);
    const found = value.find((stay) =>
      said.name ? refersTo(said.name, stay.name) : stay.id === lodging.stayId,
    );
    if (found) return found;
  }
  return undefined;
}

async function choose(said: Choice, g: Grounding): Promise<void> {
  const picks = await picksFromLists(said, g);
  if (picks.length > 1 && !said.asking) {
    const answers = picks
      .slice(0, 5)
      .toReversed()
      .map(({ option, list }) => ({
        label: [list?.place, nameOfOption(option)].filter(Boolean).join(": "),
        edits: editsChoosing(option, list, g),
      }));
    throw new Doubt("I've shown more than one list. Which do you mean?", "choice", answers);
  }
  const stay = picks.length === 0 ? await stayOutsideLists(said, g) : undefined;
  const pick = picks[0] ?? (stay && { option: { of: "stay" as const, stay }, list: null });
  if (!pick) {
    const what = said.name ? quoted(said.name) : "that";
    throw new Miss(
      `I can't find ${what} in the lists I've shown. Ask “where should we stay?” or “what else is there?” for one.`,
    );
  }
  const needsAccess = g.brief.requirements.some(({ value }) => value.rule.type === "step-free");
  if (
    pick.option.of === "stay" &&
    needsAccess &&
    !pick.option.stay.stepFree &&
    pick.option.stay.basis === "quoted"
  ) {
    throw new Miss(
      `I couldn't confirm that ${pick.option.stay.name} meets this trip's requirements, so I've left things as they are.`,
    );
  }
  if (said.asking)
    g.remarks.push(
      ...(picks.length > 0 ? picks : [pick]).slice(0, 3).map(({ option }) => optionText(option)),
    );
  else g.add(...editsChoosing(pick.option, pick.list, g));
}

export const choiceGrounders: Grounders = { choose };
