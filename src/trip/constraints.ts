import { z } from "zod";
import { ClockTime, IsoDate } from "./calendar.ts";
import { Money } from "./money.ts";
import { LegOption, StayOption } from "./offers.ts";
import { Place, Point } from "./place.ts";
import {
  Interest,
  LegMode,
  Pace,
  PartOfDay,
  PriceLevel,
  SightKind,
  StayTag,
} from "./vocabulary.ts";

/** `place` is the base from which it is visited. */
export const SightRef = z.object({ id: z.string(), name: z.string(), place: z.string() });
export type SightRef = z.infer<typeof SightRef>;

/** With neither, a constraint holds for the whole trip. */
const inPlace = { place: z.string().optional() };
const onDays = { ...inPlace, dates: z.array(IsoDate).optional() };
/** Travellers' ids. Absent: everyone present. */
const forSome = { who: z.array(z.string()).optional() };

export const Constraint = z.discriminatedUnion("type", [
  // Beds
  z.object({ type: z.literal("nightly-cap"), cap: Money, ...inPlace }),
  z.object({ type: z.literal("stay-near"), name: z.string(), at: Point, place: z.string() }),
  z.object({ type: z.literal("stay-style"), tag: StayTag, ...inPlace }),
  z.object({ type: z.literal("price-level"), level: PriceLevel, ...inPlace }),
  z.object({ type: z.literal("own-rooms") }),
  z.object({ type: z.literal("chosen-stay"), stay: StayOption }),

  // Journeys
  z.object({ type: z.literal("home-by"), date: IsoDate, time: ClockTime.optional() }),
  /** With no place, the first arrival. */
  z.object({ type: z.literal("arrive-before"), time: ClockTime, ...inPlace }),
  z.object({ type: z.literal("direct-only") }),
  /** Between stops, on board. */
  z.object({ type: z.literal("longest-leg"), minutes: z.number().int() }),
  z.object({ type: z.literal("min-connection"), minutes: z.number().int() }),
  z.object({ type: z.literal("leg-mode"), to: z.string(), mode: LegMode }),
  z.object({ type: z.literal("avoid-mode"), mode: LegMode }),
  z.object({ type: z.literal("chosen-leg"), leg: LegOption }),

  // Route
  z.object({ type: z.literal("avoid-place"), place: z.string() }),
  /** These nights are spent there. */
  z.object({ type: z.literal("be-in"), at: Place, dates: z.array(IsoDate) }),

  // Days
  z.object({ type: z.literal("earliest-start"), time: ClockTime, ...onDays }),
  z.object({ type: z.literal("latest-end"), time: ClockTime, ...onDays }),
  z.object({ type: z.literal("min-activities"), count: z.number().int(), ...onDays }),
  z.object({ type: z.literal("max-activities"), count: z.number().int(), ...onDays }),
  z.object({ type: z.literal("day-pace"), pace: Pace, ...onDays }),
  z.object({ type: z.literal("indoors"), ...onDays }),
  z.object({ type: z.literal("step-free") }),
  z.object({
    type: z.literal("visit"),
    sight: SightRef,
    date: IsoDate.optional(),
    part: PartOfDay.optional(),
    time: ClockTime.optional(),
    ...forSome,
  }),
  z.object({ type: z.literal("avoid-sight"), sight: SightRef }),
  z.object({
    type: z.literal("avoid-kind"),
    kind: SightKind,
    /** For "fewer": the ids of the sights that may stay. */
    except: z.array(z.string()).optional(),
    ...onDays,
  }),
  z.object({ type: z.literal("avoid-interest"), interest: Interest }),
  /** The travellers' own event, such as a work session or a dinner, or time kept free. */
  z.object({
    type: z.literal("appointment"),
    kind: z.enum(["activity", "meal", "free"]),
    name: z.string(),
    date: IsoDate,
    start: ClockTime,
    end: ClockTime,
    /** For all who take part. */
    cost: Money.optional(),
    ...forSome,
  }),
]);
export type Constraint = z.infer<typeof Constraint>;
export type ConstraintOf<Type extends Constraint["type"]> = Extract<Constraint, { type: Type }>;

export function isFreeTime(
  rule: Constraint,
): rule is ConstraintOf<"appointment"> & { kind: "free" } {
  return rule.type === "appointment" && rule.kind === "free";
}

/** The stop that a constraint is about, if it is about one. */
export function placeOfRule(rule: Constraint): string | undefined {
  if ("sight" in rule) return rule.sight.place;
  if (rule.type === "chosen-stay") return rule.stay.place;
  if (rule.type === "chosen-leg") return rule.leg.to;
  if (rule.type === "leg-mode") return rule.to;
  if (rule.type === "be-in") return rule.at.name;
  return "place" in rule ? rule.place : undefined;
}

/** Two constraints with one subject can't both stand: the later replaces the earlier. */
export function subjectOf(rule: Constraint): string {
  if ("sight" in rule) return `sight ${rule.sight.id}`;
  if (rule.type === "chosen-leg" || rule.type === "leg-mode") return `leg ${placeOfRule(rule)}`;
  if (rule.type === "appointment") {
    const once = rule.kind === "activity" && rule.name !== WORK_DAY;
    return `appointment ${rule.name.toLowerCase()} ${once ? "" : rule.date}`;
  }
  const details = [
    placeOfRule(rule),
    "dates" in rule && rule.dates,
    "tag" in rule && rule.tag,
    "mode" in rule && rule.mode,
    "kind" in rule && rule.kind,
    "interest" in rule && rule.interest,
  ];
  return [rule.type, ...details.filter(Boolean)].join(" ");
}

/** The name of a whole day's appointment, of which a trip may have several. */
export const WORK_DAY = "Work day";
