import { clockOf, instantOf, localOf, minutesOf } from "../../trip/calendar.ts";
import { type ConstraintOf, WORK_DAY } from "../../trip/constraints.ts";
import { capitalised } from "../../trip/format.ts";
import type { PartOfDay } from "../../trip/vocabulary.ts";
import type { SaidOf } from "../said/index.ts";
import { refersTo } from "../words.ts";
import { duringTrip, resolveDate, tripDates } from "./calendar.ts";
import { resolveTime, timeIfAny } from "./clock.ts";
import { Doubt, Miss } from "./doubt.ts";
import type { Grounding } from "./grounding.ts";
import { someOf } from "./people.ts";
import { proposedRules } from "./sights.ts";

export type Appointment = ConstraintOf<"appointment">;

export const PARTS: Record<PartOfDay | "day", [string, string]> = {
  morning: ["09:00", "12:30"],
  afternoon: ["14:00", "18:00"],
  evening: ["18:30", "22:30"],
  day: ["09:00", "18:00"],
};
const MEALS: Record<string, string> = { breakfast: "09:00", brunch: "11:00", lunch: "13:00" };
const USUAL_MINUTES = 120;
export function ownEvent(typed: string, g: Grounding): Appointment | undefined {
  return [...proposedRules(g), ...g.brief.requirements.map(({ value }) => value.rule)].findLast(
    (rule): rule is Appointment => rule.type === "appointment" && refersTo(typed, rule.name),
  );
}

export function workDays(howMany: number, g: Grounding): void {
  const full = tripDates(g).slice(1, -1);
  if (full.length < howMany)
    throw new Miss(`The trip has only ${full.length} full days, so I haven't set any aside.`);
  for (const date of full.slice(0, howMany)) {
    g.require({
      type: "appointment",
      kind: "activity",
      name: WORK_DAY,
      date,
      start: "09:30",
      end: "17:00",
    });
  }
}

/** "9am my time", on the clock where the trip is that day. */
function onTripsClock(date: string, time: string, g: Grounding): { date: string; time: string } {
  const { speaker } = g.turn;
  const theirs =
    speaker?.zone ?? g.brief.travellers.find(({ id }) => id === speaker?.id)?.origin?.value.zone;
  const ours =
    g.plan?.days.find((day) => day.date === date)?.zone ?? g.brief.stops[0]?.place.value.zone;
  if (!theirs || !ours)
    throw new Miss("I don't know your time zone. What time is that where the trip is?");
  const local = localOf(instantOf(date, time, theirs), ours);
  g.remarks.push(`That's ${time} for ${speaker?.name} and ${local.time} there.`);
  return local;
}

export function appointment(said: SaidOf<"appointment">, g: Grounding): void {
  const known = said.kind === "activity" ? ownEvent(said.name, g) : undefined;
  const day = said.date ? resolveDate(said.date, g) : known?.date;
  if (!day) throw new Doubt(`Which day is the ${said.name}?`, "dates");

  const [from, to] = PARTS[said.part ?? "day"];
  const meal =
    said.kind === "meal"
      ? (MEALS[
          said.name
            .toLowerCase()
            .split(" ")
            .find((word) => Object.hasOwn(MEALS, word)) ?? ""
        ] ?? "20:00")
      : undefined;
  const time = timeIfAny(said.time) ?? meal ?? (said.part ? from : (known?.start ?? from));
  const { date, time: start } = said.speakersTime
    ? onTripsClock(day, time, g)
    : { date: day, time };
  const minutes = known ? minutesOf(known.end) - minutesOf(known.start) : USUAL_MINUTES;
  const open = !said.time && !meal && !known && said.kind === "free";
  const end = said.until
    ? resolveTime(said.until)
    : open
      ? to
      : clockOf(minutesOf(start) + minutes);
  if (end <= start) throw new Miss("That ends before it starts. Which times did you mean?");
  g.require({
    type: "appointment",
    kind: said.kind,
    name: known?.name ?? capitalised(said.name.slice(0, 80)),
    date: duringTrip(date, g),
    start,
    end,
    cost: said.cost ? g.money(said.cost) : known?.cost,
    who: someOf(said.who, g),
  });
}
