import { z } from "zod";
import { Brief } from "./brief.ts";
import { ClockTime, Instant, IsoDate } from "./calendar.ts";
import { Edit } from "./edits.ts";
import { Currency, Money } from "./money.ts";
import {
  Basis,
  Interest,
  LegMode,
  Pace,
  PriceLevel,
  Setting,
  SightKind,
  StayTag,
} from "./vocabulary.ts";

/** Every cost in a plan is in minor units of the plan's currency. */
const cost = z.number().int();

export const Item = z.object({
  kind: z.enum(["activity", "meal", "transport", "free"]),
  name: z.string(),
  start: ClockTime,
  end: ClockTime,
  /** For all who take part. */
  cost,
  basis: Basis,
  lat: z.number().optional(),
  lon: z.number().optional(),
  /** One line on why to go, or how. */
  note: z.string().optional(),
  url: z.string().optional(),
  /** Travellers' ids, only where not everyone present takes part. */
  who: z.array(z.string()).optional(),
  /** How many take part, named or not. */
  people: z.number().int().optional(),
  bookingId: z.string().optional(),

  sightId: z.string().optional(),
  sightKind: SightKind.optional(),
  wikipedia: z.string().optional(),
  interests: z.array(Interest).optional(),
  setting: Setting.optional(),
  stepFree: z.boolean().optional(),

  mode: z.enum([...LegMode.options, "walk", "transit"]).optional(),
  /** A journey between places has all of these; a hop across town has none. */
  legId: z.string().optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  departs: Instant.optional(),
  arrives: Instant.optional(),
  changes: z.number().int().optional(),
  way: z.enum(["out", "between", "home"]).optional(),
  shortestConnection: z.number().int().optional(),
  /** The transport that was asked for, where it doesn't run. */
  insteadOf: LegMode.optional(),
});
export type Item = z.infer<typeof Item>;

export const Lodging = z.object({
  name: z.string(),
  guests: z.number().int(),
  rooms: z.number().int(),
  cost,
  basis: Basis,
  lat: z.number().optional(),
  lon: z.number().optional(),
  stayId: z.string().optional(),
  bookingId: z.string().optional(),
  stepFree: z.boolean().optional(),
  tags: z.array(StayTag).optional(),
  /** Where a place has nothing at the level asked for, the nearest stands for it. */
  level: PriceLevel.optional(),
});
export type Lodging = z.infer<typeof Lodging>;

export const DayWeather = z.object({
  basis: z.enum(["forecast", "typical"]),
  high: z.number(),
  low: z.number(),
  /** From 0 to 1. */
  rainChance: z.number(),
});
export type DayWeather = z.infer<typeof DayWeather>;

export const Day = z.object({
  date: IsoDate,
  /** Where the night is spent; on the last day, where it starts. */
  base: z.string(),
  zone: z.string(),
  items: z.array(Item),
  lodging: Lodging.nullable(),
  weather: DayWeather.nullable(),
  theme: z.string().optional(),
  /** The pace that it was planned at. */
  pace: Pace.optional(),
  /** On a day replanned while under way: what starts earlier had already happened. */
  settledBefore: ClockTime.optional(),
});
export type Day = z.infer<typeof Day>;

export const Note = z.object({
  /** A soft wish that gave way; a knock-on effect or poor idea; a source that was missing. */
  kind: z.enum(["trade-off", "caution", "source"]),
  /** One short sentence for the traveller. */
  text: z.string(),
});
export type Note = z.infer<typeof Note>;

export const Credit = z.object({ text: z.string(), url: z.string().optional() });
export type Credit = z.infer<typeof Credit>;

export const Plan = z.object({
  currency: Currency,
  days: z.array(Day),
  total: cost,
  /** The total in the budget's currency, where that is another. */
  converted: Money.optional(),
  notes: z.array(Note),
  credits: z.array(Credit),
});
export type Plan = z.infer<typeof Plan>;

export const Scope = z.object({
  kind: z.enum(["stop", "day", "route", "trip"]),
  /** The days that were asked to change. */
  dates: z.array(IsoDate),
  /** On a day under way: what starts before this time stays as it is. */
  after: ClockTime.optional(),
  /** The listed days should get other sights than they have. */
  fresh: z.boolean().optional(),
});
export type Scope = z.infer<typeof Scope>;

export const Fix = z.object({ label: z.string(), edits: z.array(Edit) });
export type Fix = z.infer<typeof Fix>;

/** Why no plan exists: facts that can't all hold, and the smallest changes that would work. */
export const Conflict = z.object({
  /** One or two short sentences that name those facts. */
  explanation: z.string(),
  fixes: z.array(Fix),
});
export type Conflict = z.infer<typeof Conflict>;

export const PlanTask = z.object({
  brief: Brief,
  /** The plan being changed. Its days outside the scope are kept wherever they still fit. */
  current: Plan.nullable(),
  scope: Scope,
  today: IsoDate,
  /** Whose allowance of model tokens any advice draws on. */
  chatId: z.string().optional(),
});
export type PlanTask = z.infer<typeof PlanTask>;

export const PlanResult = z.discriminatedUnion("status", [
  /** The brief is the task's, with the planner's choices filled in as assumed facts. */
  z.object({ status: z.literal("planned"), brief: Brief, plan: Plan }),
  z.object({ status: z.literal("impossible"), conflict: Conflict }),
]);
export type PlanResult = z.infer<typeof PlanResult>;
