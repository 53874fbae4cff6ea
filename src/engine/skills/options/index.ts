import { lowest } from "../../../collections.ts";
import { budgetLimitOf } from "../../../trip/brief.ts";
import { type Constraint, placeOfRule } from "../../../trip/constraints.ts";
import type { OptionList } from "../../../trip/lists.ts";
import type { Place } from "../../../trip/place.ts";
import { duringTrip, resolveDate } from "../../grounding/calendar.ts";
import { editsChoosing } from "../../grounding/choices.ts";
import { Miss } from "../../grounding/doubt.ts";
import { Grounding } from "../../grounding/grounding.ts";
import { withGrounding } from "../../grounding/index.ts";
import { findStop, resolvePlace } from "../../grounding/places.ts";
import type { Said, SaidOf } from "../../said/index.ts";
import type { Request, Skill } from "../../skill.ts";
import type { Turn } from "../../turn.ts";
import { destinationListing } from "./destinations.ts";
import { legListing } from "./legs.ts";
import { type Listing, present } from "./listing.ts";
import { sightListing } from "./sights.ts";
import { stayListing } from "./stays.ts";

/** A list this many turns old is no longer what "cheaper" is about. */
const FRESH_TURNS = 2;
const CHOSEN_FROM: Partial<Record<Constraint["type"], OptionList["of"]>> = {
  "chosen-stay": "stay",
  "chosen-leg": "leg",
};

/** With no place named, the first stop that still needs a bed. */
function baseFor(typed: string | undefined, g: Grounding): Place {
  const settled = [
    ...g.brief.requirements.map(
      ({ value: { rule } }) => rule.type === "chosen-stay" && placeOfRule(rule),
    ),
    ...g.brief.bookings.map(({ value }) => value.kind === "stay" && value.place?.name),
  ];
  const stops = g.brief.stops.map((stop) => stop.place.value);
  const place = typed
    ? (findStop(typed, g) ?? resolvePlace(typed, g))
    : (stops.find(({ name }) => !settled.includes(name)) ?? stops[0]);
  if (!place) throw new Miss("Tell me where you're going first, and I'll show you.");
  return place.kind === "base"
    ? place
    : (g.turn.ports.travel.destinations(place)[0]?.place ?? place);
}

async function listingFor(said: SaidOf<"options">, g: Grounding): Promise<Listing> {
  const of = said.of ?? g.turn.chat.lastList?.of ?? "sight";
  if (of === "stay") return stayListing(baseFor(said.place, g), g);
  if (of === "leg") return legListing(said, g);
  if (of === "destination") return destinationListing({ within: said.place }, g);
  const date = said.date ? duringTrip(resolveDate(said.date, g), g) : null;
  const base = said.place ?? g.plan?.days.find((day) => day.date === date)?.base;
  return sightListing(baseFor(base, g), date, g);
}

async function cheaperListing(said: SaidOf<"cheaper">, g: Grounding): Promise<Listing> {
  const last = await g.turn.earlierList(({ of }) => of === said.of);
  if (said.of === "leg") {
    const mode = /fl(y|ight)/i.test(said.words) ? "flight" : undefined;
    return legListing(
      { place: said.place ?? (mode ? undefined : (last?.place ?? undefined)), mode },
      g,
      true,
    );
  }
  const chosenSince = g.brief.requirements.findLast(
    ({ value, turn }) => value.rule.type === "chosen-stay" && turn > (last?.turn ?? 0),
  )?.value.rule;
  const place = baseFor(
    said.place ?? (chosenSince && placeOfRule(chosenSince)) ?? last?.place ?? undefined,
    g,
  );
  const isFresh =
    !chosenSince && last?.place === place.name && g.turn.number - last.turn <= FRESH_TURNS;
  const shown = isFresh
    ? last.options.flatMap((each) => (each.of === "stay" ? each.stay.nightly.minor : []))
    : [];
  const lodging = g.plan?.days.find(({ base }) => base === place.name)?.lodging;
  const planned = lodging
    ? Math.floor(lodging.cost / Math.max(1, lodging.rooms)) - 1
    : Number.POSITIVE_INFINITY;
  return stayListing(place, g, shown.length > 0 ? Math.min(...shown) : planned);
}

/** What was just listed or just chosen, whichever came last. */
function topicOf(turn: Turn): OptionList["of"] | undefined {
  const chosen = turn.view.brief.requirements.flatMap(({ value: { rule }, turn: at }) => {
    const of = CHOSEN_FROM[rule.type];
    return of ? { of, turn: at } : [];
  });
  const last = lowest([...chosen, turn.chat.lastList ?? []].flat(), (each) => -each.turn);
  return last && turn.number - last.turn <= FRESH_TURNS ? last.of : undefined;
}

/** A bare "cheaper" is about the topic in hand; failing that, about the whole plan. */
function screen(request: Request, turn: Turn): Request {
  const recent = topicOf(turn);
  const said = request.said.flatMap((each): Said[] => {
    if (each.type !== "cheaper" || each.of) return [each];
    if (recent === "stay" || recent === "leg") return [{ ...each, of: recent }];
    if (request.said.some(({ type }) => type === "budget")) return [];
    const wish: Said = { type: "stay-wish", words: each.words, level: "budget", place: each.place };
    const chosen = turn.view.brief.requirements.some(
      ({ value }) => value.rule.type === "chosen-stay",
    );
    return [chosen ? { ...each, of: "stay" } : wish];
  });
  return { ...request, said };
}

/** A raised budget brings back the stays that the last list had to leave out. */
async function bringBack(turn: Turn): Promise<void> {
  const [was, now] = [budgetLimitOf(turn.before.brief), budgetLimitOf(turn.trip.brief)];
  const raised = was && (now?.minor ?? Number.POSITIVE_INFINITY) > was.minor;
  if (!raised || turn.event.type !== "message" || turn.reply.buttons.length > 0) return;
  const last = await turn.earlierList(({ of }) => of === "stay");
  if (!last?.place || last.overBudget.length === 0) return;
  const g = new Grounding(turn);
  const place = findStop(last.place, g);
  const listing = place && (await stayListing(place, g));
  if (!listing || listing.overBudget.length >= last.overBudget.length) return;
  present({ ...listing, heading: `That brings back more stays in ${place.name}` }, turn);
}

async function pick(index: number, target: string, turn: Turn): Promise<Request | undefined> {
  const list = await turn.earlierList(({ id }) => id === target);
  const option = list?.options[index];
  if (list && option) return { said: [], edits: editsChoosing(option, list, new Grounding(turn)) };
  turn.whisper("That list is no longer here.");
  return undefined;
}

function listing<Asked extends Said>(
  find: (said: Asked, g: Grounding) => Promise<Listing>,
): (said: Asked, turn: Turn) => Promise<void> {
  return (said, turn) => withGrounding(said, turn, async (g) => present(await find(said, g), turn));
}

export const options: Skill = {
  screen,
  last: {
    options: listing(listingFor),
    cheaper: listing(cheaperListing),
    suggest: listing<SaidOf<"suggest">>(destinationListing),
  },
  options: { l: pick },
  afterwards: bringBack,
};
