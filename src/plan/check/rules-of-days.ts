import { count, formatDay } from "../../trip/format.ts";
import type { Day, Item } from "../../trip/plan.ts";
import { checkAppointment, checkVisit } from "./rules-of-visits.ts";
import {
  type Breach,
  type Entry,
  entriesOf,
  isAhead,
  type RuleChecks,
  type Subject,
} from "./violation.ts";

type Reach = { place?: string; dates?: string[] };

const MOST_ON_A_RELAXED_DAY = 2;

function daysIn({ plan }: Subject, { place, dates }: Reach): Day[] {
  return plan.days.filter(
    ({ date, base }) => (place ?? base) === base && (dates?.includes(date) ?? true),
  );
}

/** On a day between cities, what comes before the journey is in the city being left. */
function placeOf({ day, item }: Entry): string {
  return (
    day.items.find(({ way, start }) => way === "between" && start >= item.end)?.from ?? day.base
  );
}

/** Faults in the sights that are still ahead. What is booked is beyond the reach of rules. */
function sights(
  subject: Subject,
  { place, dates }: Reach,
  fault: (item: Item) => string | false | undefined,
): Breach[] {
  return entriesOf(subject.plan).flatMap((entry) => {
    const { day, item } = entry;
    const reached =
      (place ?? placeOf(entry)) === placeOf(entry) && (dates?.includes(day.date) ?? true);
    const text = reached && item.sightId && !item.bookingId && isAhead(entry) && fault(item);
    return text ? [{ dates: [day.date], text }] : [];
  });
}

function isAskedFor({ brief }: Subject, { sightId }: Item): boolean {
  return brief.requirements.some(
    ({ value: { rule } }) => rule.type === "visit" && rule.sight.id === sightId,
  );
}

function activitiesOn({ items }: Day): Item[] {
  return items.filter(({ kind }) => kind === "activity");
}

export const DAY_RULES: RuleChecks<
  | "earliest-start"
  | "latest-end"
  | "min-activities"
  | "max-activities"
  | "day-pace"
  | "indoors"
  | "step-free"
  | "visit"
  | "avoid-sight"
  | "avoid-kind"
  | "avoid-interest"
  | "appointment"
> = {
  "earliest-start": (rule, subject) =>
    sights(
      subject,
      rule,
      ({ name, start }) => start < rule.time && `${name} starts at ${start}, before ${rule.time}.`,
    ),
  "latest-end": (rule, subject) =>
    sights(
      subject,
      rule,
      ({ name, end }) => end > rule.time && `${name} runs until ${end}, after ${rule.time}.`,
    ),
  "min-activities": (rule, subject) => {
    const { days } = subject.plan;
    const isFull = (day: Day): boolean =>
      days[days.indexOf(day) - 1]?.base === day.base && day !== days.at(-1);
    return daysIn(subject, rule)
      .filter(
        (day) =>
          (rule.dates || isFull(day)) &&
          day.items.length > 0 &&
          activitiesOn(day).length < rule.count,
      )
      .map(({ date }) => ({
        dates: [date],
        text: `${formatDay(date)} has fewer than ${count(rule.count, "activity", "activities")}.`,
      }));
  },
  "max-activities": (rule, subject) =>
    daysIn(subject, rule)
      .filter(
        (day) =>
          activitiesOn(day).filter(({ who, sightId }) => sightId || !who).length > rule.count,
      )
      .filter((day) => activitiesOn(day).some((item) => isAhead({ day, item })))
      .map(({ date }) => ({
        dates: [date],
        text: `${formatDay(date)} has more than ${count(rule.count, "activity", "activities")}.`,
      })),
  "day-pace": (rule, subject) => {
    const rules = subject.brief.requirements.map(({ value }) => value.rule);
    const later = rules.slice(rules.indexOf(rule) + 1).filter((other) => other.type === "day-pace");
    const floors = rules.flatMap((other) => (other.type === "min-activities" ? other.count : []));
    const chosen = (day: Day): number =>
      activitiesOn(day).filter(
        (item) =>
          item.sightId && !item.bookingId && !isAskedFor(subject, item) && isAhead({ day, item }),
      ).length;
    return daysIn(subject, rule)
      .filter((day) => !later.some((other) => daysIn(subject, other).includes(day)))
      .filter(
        (day) =>
          (day.pace ?? rule.pace) !== rule.pace ||
          (rule.pace === "relaxed" && chosen(day) > Math.max(MOST_ON_A_RELAXED_DAY, ...floors)),
      )
      .map(({ date }) => ({
        dates: [date],
        text: `${formatDay(date)} isn't planned at a ${rule.pace} pace.`,
      }));
  },
  indoors: (rule, subject) =>
    sights(
      subject,
      rule,
      (item) =>
        item.setting !== "indoor" && !isAskedFor(subject, item) && `${item.name} isn't indoors.`,
    ),
  "step-free": (_, subject) => [
    ...sights(
      subject,
      {},
      (item) =>
        item.stepFree === false &&
        !(item.who && isAskedFor(subject, item)) &&
        `${item.name} isn't step-free.`,
    ),
    ...subject.plan.days.flatMap(({ date, lodging }) => {
      if (
        !lodging ||
        lodging.bookingId ||
        (lodging.stepFree ?? !["quoted", "listed"].includes(lodging.basis))
      )
        return [];
      return [{ dates: [date], text: `I can't confirm that ${lodging.name} is step-free.` }];
    }),
  ],
  visit: checkVisit,
  "avoid-sight": ({ sight }, subject) =>
    sights(
      subject,
      {},
      ({ sightId }) => sightId === sight.id && `The plan includes ${sight.name}.`,
    ),
  "avoid-kind": (rule, subject) =>
    sights(
      subject,
      rule,
      (item) =>
        item.sightKind === rule.kind &&
        !rule.except?.includes(item.sightId ?? "") &&
        !isAskedFor(subject, item) &&
        `The plan includes ${item.name}, a ${rule.kind} visit.`,
    ),
  "avoid-interest": ({ interest }, subject) =>
    sights(
      subject,
      {},
      (item) =>
        item.interests?.includes(interest) &&
        !isAskedFor(subject, item) &&
        `${item.name} is about ${interest}.`,
    ),
  appointment: checkAppointment,
};
