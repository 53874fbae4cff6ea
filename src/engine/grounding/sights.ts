import type { Sight } from "../../plan/guide.ts";
import type { Constraint } from "../../trip/constraints.ts";
import { visitsOf } from "../../trip/diff.ts";
import { count, formatDay } from "../../trip/format.ts";
import type { Place } from "../../trip/place.ts";
import { quoted } from "../words.ts";
import { Doubt, Miss } from "./doubt.ts";
import type { Grounding } from "./grounding.ts";
import { type Found, kindsCalled, searchSights, sightsInReach } from "./sight-search.ts";

const PRONOUNS = ["it", "that", "this", "that one"];
const POSITIONS = ["first", "second", "third", "fourth", "fifth", "sixth"];
const NTH_THING = new RegExp(
  `^(?:the )?(${POSITIONS.join("|")}|last|[1-9](?:st|nd|rd|th)) (?:thing|activity|sight)$`,
  "i",
);
/** The name of "the second thing" on a day. */
function byPosition(typed: string, date: string | undefined, g: Grounding): string | undefined {
  const nth = NTH_THING.exec(typed)?.[1]?.toLowerCase();
  if (!nth) return undefined;
  if (!date) throw new Miss(`On which day? Try “${typed} on day 2”.`);
  const visits = visitsOf(g.plan).filter((visit) => visit.date === date);
  const index = nth === "last" ? -1 : (Number.parseInt(nth, 10) || POSITIONS.indexOf(nth) + 1) - 1;
  const name = visits.at(index)?.item.name;
  if (name) return name;
  throw new Miss(`${formatDay(date)} has ${count(visits.length, "thing")} planned.`);
}

/** What open candidates ask for, which is what people are talking about. */
export function proposedRules(g: Grounding): Constraint[] {
  return g.turn.trip.candidates
    .filter(({ origin }) => origin === "request")
    .flatMap(({ edits }) =>
      edits.flatMap(({ edit }) => (edit.type === "require" ? edit.rule : [])),
    );
}

function lastMentioned(g: Grounding): string | undefined {
  const own = g.turn.trip.candidates.findLast(({ by }) => by === g.turn.actor)?.brief ?? g.brief;
  const fact = own.requirements.findLast(({ value }) => "sight" in value.rule);
  const { lastSight } = g.turn.chat;
  if (lastSight && lastSight.turn > (fact?.turn ?? 0)) return lastSight.name;
  const rule = fact?.value.rule;
  return rule && "sight" in rule ? rule.sight.name : undefined;
}

/** The one sight that is meant. With `planned`, it should be one that is in the plan. */
export async function resolveSight(
  typed: string,
  g: Grounding,
  want: { planned: boolean; date?: string; place?: string },
): Promise<Found> {
  const words = PRONOUNS.includes(typed.toLowerCase())
    ? lastMentioned(g)
    : (byPosition(typed, want.date, g) ?? typed);
  if (!words) throw new Miss("Which sight do you mean? Tell me its name.");
  const matches = await searchSights(words, g, want.place);
  const base = g.plan?.days.find(({ date }) => date === want.date)?.base;
  const proposed = proposedRules(g).flatMap((rule) => (rule.type === "visit" ? rule.sight.id : []));
  const isAnyOfAKind = !want.planned && kindsCalled(words).length > 0;
  const narrowed = [
    (found: Found): boolean => proposed.includes(found.sight.id),
    // Any cooking class will do, so one at a stop beats one that needs a day trip.
    ({ town, place }: Found): boolean =>
      isAnyOfAKind && town === place && (!base || place === base),
    (found: Found): boolean => Boolean(found.planned) === want.planned,
    (found: Found): boolean =>
      want.planned ? found.planned?.date === want.date : found.place === base,
  ].reduce((pool, test) => (pool.some(test) ? pool.filter(test) : pool), matches);

  const [first, second] = narrowed;
  if (!first)
    throw new Miss(
      `I can't find ${quoted(typed)} near your stops, so I haven't changed anything for it.`,
    );
  if (!second?.planned || !want.planned) return first;
  const answers = narrowed
    .toSorted((a, b) => (a.planned?.date ?? "").localeCompare(b.planned?.date ?? ""))
    .slice(0, 6)
    .map(({ sight, planned }) => ({
      ...g.rephrased(`${sight.name}, ${formatDay(planned?.date ?? "")}`, typed, sight.name),
      date: planned?.date,
    }));
  throw new Doubt("Which one do you mean?", "choice", answers);
}

/** What else could be seen from a base on a day, best first. */
export async function alternativesOn(
  date: string | null,
  base: Place,
  g: Grounding,
): Promise<Found[]> {
  const rules = g.brief.requirements.map(({ value }) => value.rule);
  const liked = [...g.brief.interests, ...g.brief.travellers.flatMap((each) => each.interests)].map(
    ({ value }) => value,
  );
  const stepFree =
    rules.some(({ type }) => type === "step-free") ||
    g.brief.travellers.some((each) => each.stepFree?.value);
  const ruledOut = (sight: Sight): boolean =>
    (stepFree && !sight.stepFree) ||
    rules.some(
      (rule) =>
        (rule.type === "avoid-sight" && rule.sight.id === sight.id) ||
        (rule.type === "avoid-kind" && rule.kind === sight.kind),
    );
  const appeal = ({ sight }: Found): number =>
    sight.rating + 2 * sight.interests.filter((each) => liked.includes(each)).length;
  return (await sightsInReach(g, [base], date ? [date] : []))
    .filter(({ sight, planned, town }) => !planned && town === base.name && !ruledOut(sight))
    .filter(({ sight }) => !date || sight.open[date]?.length)
    .sort((a, b) => appeal(b) - appeal(a));
}
