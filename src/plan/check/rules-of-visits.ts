import { goingTravellers } from "../../trip/brief.ts";
import type { ConstraintOf } from "../../trip/constraints.ts";
import { formatDay } from "../../trip/format.ts";
import { type Breach, entriesOf, isAhead, type Subject } from "./violation.ts";

const PARTS = {
  morning: ["00:00", "12:00"],
  afternoon: ["12:00", "18:00"],
  evening: ["17:00", "24:00"],
} as const;

export function checkVisit(
  { sight, date, part, time, who }: ConstraintOf<"visit">,
  subject: Subject,
): Breach[] {
  const { plan, brief } = subject;
  const entry = entriesOf(plan).find(({ item }) => item.sightId === sight.id);
  if (!entry) {
    const nearby = plan.days.filter(
      ({ base, items }) => base === sight.place || items.some(({ from }) => from === sight.place),
    );
    return [
      {
        dates: date ? [date] : nearby.map((day) => day.date),
        text: `${sight.name} isn't in the plan.`,
      },
    ];
  }
  const { day, item } = entry;
  if (item.bookingId || !isAhead(entry)) return [];
  const [from, to] = part && !time ? PARTS[part] : ["00:00", "24:00"];
  const others =
    who &&
    (item.people ?? who.length) >
      goingTravellers(brief).filter(({ id }) => who.includes(id)).length;
  if (others)
    return [{ dates: [day.date], text: `${sight.name} is planned for more people than want it.` }];
  if (
    (date ?? day.date) === day.date &&
    (time ?? item.start) === item.start &&
    from <= item.start &&
    item.start < to
  )
    return [];
  return [
    {
      dates: [day.date, date ?? day.date],
      text: `${sight.name} is at ${item.start} on ${formatDay(day.date)}, not when you asked.`,
    },
  ];
}

export function checkAppointment(
  rule: ConstraintOf<"appointment">,
  { plan, brief }: Subject,
): Breach[] {
  const { kind, name, date, start, who } = rule;
  const end = rule.end > start ? rule.end : "23:59";
  if (who && goingTravellers(brief).every(({ id }) => !who.includes(id))) return [];
  const items = plan.days.find((day) => day.date === date)?.items;
  const when = `${start}–${end} on ${formatDay(date)}`;
  if (kind !== "free") {
    const kept = items?.some(
      (item) => item.name === name && item.start === start && item.end === end,
    );
    return kept ? [] : [{ dates: [date], text: `The plan doesn't have ${name} at ${when}.` }];
  }
  const clash = items?.find(
    (item) =>
      // A meal with no place ties nobody down.
      (item.kind === "activity" || (item.kind === "meal" && item.lat !== undefined)) &&
      item.start < end &&
      start < item.end &&
      (!who || !item.who || item.who.some((id) => who.includes(id))),
  );
  return clash
    ? [{ dates: [date], text: `${clash.name} falls in the time to keep free, ${when}.` }]
    : [];
}
