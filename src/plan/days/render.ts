import { compact } from "../../collections.ts";
import { clockOf, minutesOf } from "../../trip/calendar.ts";
import { capitalised } from "../../trip/format.ts";
import type { Item } from "../../trip/plan.ts";
import { DAY_MINUTES, upToFive } from "../clock.ts";
import { priced } from "../context.ts";
import { fareOf } from "../journeys/options.ts";
import { isAmong, type Member, presentOn, takersOf } from "../party.ts";
import { faresFor, hopMinutes, isWalk, type Spot } from "./hops.ts";
import { mealThere } from "./meal-there.ts";
import { mealsInFreeTime } from "./own-meals.ts";
import type { Pool } from "./pool.ts";
import type { Pursuit } from "./pursuit.ts";
import type { Presence } from "./shifts.ts";
import { MEAL_THERE_MINUTES, type Setting } from "./sight-openings.ts";
import type { Visit } from "./stay.ts";

/** Shorter hops need their time too, but would only clutter the day. */
const SHORTEST_SHOWN_HOP = 20;
const LONG_WAY = 90;
const SHORTEST_FREE_TIME = 150;
const DAYTIME_ENDS = 18 * 60 + 30;

/** Who is in town from start to end, and not at something of their own. */
export function freeBetween(
  presences: Presence[],
  own: Item[],
  start: number,
  end: number,
): Member[] {
  const clashes = own.filter((item) => minutesOf(item.start) < end && start < minutesOf(item.end));
  return presences
    .filter(({ from, to }) => from <= start && end <= to)
    .map(({ member }) => member)
    .filter((member) => !clashes.some(({ who }) => isAmong(member, who)));
}

/** A shift's visits as items, with the hops and free time between them. */
export function itemsOf(setting: Setting, pool: Pool, visits: Visit[], aside: Item[]): Item[] {
  const { context, shift, rhythm, place } = setting;
  const present = presentOn(context.party, shift.draft.date);
  const items: Item[] = [];

  function add(
    template: Pursuit["item"],
    start: number,
    end: number,
    cost: (people: number) => number,
    among?: Member[],
  ): Member[] {
    const takers = (among ?? freeBetween(shift.presences, aside, start, end)).filter((member) =>
      isAmong(member, template.who),
    );
    const { who, ...rest } = template;
    if (takers.length > 0) {
      const times = { start: clockOf(start), end: clockOf(end) };
      items.push(
        compact({ ...rest, ...times, cost: cost(takers.length), ...takersOf(takers, present) }),
      );
    }
    return takers;
  }

  function addFreeTime(start: number, end: number, among?: Member[]): void {
    const name = pool.visits.length > 0 ? "Free time" : `Time to explore ${place}`;
    add({ kind: "free", name, basis: "estimated" }, start, end, () => 0, among);
  }

  function addHop(from: Pursuit | Spot, to: Pursuit | Spot, start: number, who?: string[]): void {
    const [a, b] = [spotOf(from), spotOf(to)];
    const minutes = hopMinutes(a, b);
    if (minutes < SHORTEST_SHOWN_HOP || start + minutes >= DAY_MINUTES) return;
    const outing = a.outing === b.outing ? undefined : (b.outing ?? a.outing);
    const onFoot = isWalk(a, b);
    // An excursion's price includes getting there and back.
    const prepaid = [from, to].some((end) => "item" in end && end.sight?.kind === "excursion");
    const fare = prepaid ? 0 : priced(context, pool.guide.transitFare) * faresFor(a, b);
    const goesOn = "item" in to && to.item.kind !== "free";
    const where = goesOn ? `to ${destinationOf(to)}` : "back to your stay";
    const home = spotOf(from).away && minutes >= LONG_WAY ? `back to ${place}` : undefined;
    const name = outing
      ? `${capitalised(outing.leg.mode)} ${b.outing ? `to ${outing.town.name}` : `back to ${place}`}`
      : `${onFoot ? "Walk" : "Ride"} ${home ?? where}`;
    const template = {
      kind: "transport",
      name,
      basis: "estimated",
      mode: onFoot ? "walk" : "transit",
      who,
    } as const;
    add(template, start, start + minutes, (people) =>
      outing ? priced(context, fareOf(outing.leg, people)) : fare * people,
    );
  }

  let at: Pursuit | Spot = shift.startsAt;
  let idleSince = Math.max(
    shift.from,
    shift.likelyFrom,
    rhythm.opens,
    upToFive(rhythm.notBefore.wished),
  );
  let ready = shift.from;
  for (const visit of visits) {
    const { pursuit, start, feeds } = visit;
    const minutes = hopMinutes(spotOf(at), pursuit.spot);
    // After a day out, the free time is better had back in town.
    const headsBack = "item" in at && minutes >= 40 && pursuit.meal === "dinner";
    const setsOff = headsBack ? ready : start - minutes;
    const [idleFrom, idleTo] = headsBack ? [ready + minutes, start] : [idleSince, setsOff];
    addHop(at, pursuit, setsOff, pursuit.item.who);
    if (idleTo - idleFrom >= SHORTEST_FREE_TIME) addFreeTime(idleFrom, idleTo);
    const end = start + pursuit.minutes;
    const sitsDown = feeds ? end - MEAL_THERE_MINUTES : end;
    const cost = (people: number): number => pursuit.price * (pursuit.shared ? 1 : people);
    let from = start;
    for (const own of mealsInFreeTime(setting, pool, visit, visits)) {
      if (from < own.start) add(pursuit.item, from, own.start, cost);
      add(own.item, own.start, own.end, (people) => own.price * people);
      from = own.end;
    }
    const takers = from < sitsDown ? add(pursuit.item, from, sitsDown, cost) : [];
    if (feeds) {
      const { item, price } = mealThere(setting, pool, pursuit, feeds);
      add(item, sitsDown, end, (people) => price * people);
    }
    if (pursuit.item.who) {
      addFreeTime(
        start,
        end,
        freeBetween(shift.presences, aside, start, end).filter((each) => !takers.includes(each)),
      );
    }
    at = pursuit;
    ready = upToFive(end);
    idleSince = Math.max(idleSince, ready);
  }
  if (!shift.leaving && visits.length > 0) {
    addHop(at, shift.endsAt, ready, "item" in at ? at.item.who : undefined);
  }
  idleSince = Math.max(
    idleSince,
    visits.length > 0 ? ready + hopMinutes(spotOf(at), shift.endsAt) : 0,
  );
  const dayEnds = Math.min(shift.to, shift.likelyTo, DAYTIME_ENDS);
  if (dayEnds - idleSince >= SHORTEST_FREE_TIME) addFreeTime(idleSince, dayEnds);
  return items;
}

function spotOf(end: Pursuit | Spot): Spot {
  return "item" in end ? end.spot : end;
}

function destinationOf({ item, meal }: Pursuit): string {
  return meal ?? item.name;
}
