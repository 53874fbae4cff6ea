import { z } from "zod";
import { Attendance, Booking, Moment, Requirement, Window } from "./brief.ts";
import { IsoDate } from "./calendar.ts";
import { Constraint, SightRef } from "./constraints.ts";
import { Currency } from "./money.ts";
import { Place } from "./place.ts";
import { Interest, Pace, Transport } from "./vocabulary.ts";

export const TravellerRef = z.object({
  id: z.string(),
  name: z.string(),
  host: z.string().optional(),
});
export type TravellerRef = z.infer<typeof TravellerRef>;

const nights = z.number().int();

/** A grounded change to the brief. Messages, commands and buttons all become these. */
export const Edit = z.discriminatedUnion("type", [
  // Route
  z.object({
    type: z.literal("add-stop"),
    place: Place,
    tentative: z.boolean().optional(),
    /** The country or region that it stands in for, as Rome does after "Italy". */
    narrows: z.string().optional(),
  }),
  z.object({ type: z.literal("drop-stop"), place: z.string() }),
  z.object({ type: z.literal("swap-stop"), place: z.string(), replacement: Place }),
  z.object({ type: z.literal("clear-stops") }),
  /** Null leaves it to the planner. */
  z.object({ type: z.literal("set-stop-nights"), place: z.string(), nights: nights.nullable() }),
  z.object({ type: z.literal("order-stops"), places: z.array(z.string()) }),
  z.object({ type: z.literal("set-origin"), place: Place }),
  z.object({ type: z.literal("set-transport"), mode: Transport.nullable() }),

  // Dates
  z.object({
    type: z.literal("set-dates"),
    start: IsoDate.optional(),
    end: IsoDate.optional(),
    nights: nights.optional(),
  }),
  z.object({ type: z.literal("set-window"), window: Window }),
  z.object({ type: z.literal("avoid-month"), month: z.number().int() }),

  // Budget
  z.object({
    type: z.literal("set-budget"),
    /** In major units, since the currency may be settled only later. */
    amount: z.number(),
    currency: Currency.optional(),
    per: z.enum(["trip", "person"]),
    soft: z.boolean().optional(),
  }),
  z.object({ type: z.literal("clear-budget") }),
  z.object({ type: z.literal("set-currency"), currency: Currency }),

  // Travellers
  z.object({
    type: z.literal("set-party"),
    size: z.number().int(),
    ages: z.array(z.number().int()).optional(),
    /** "Five or six of us", or a couple inferred from an anniversary. */
    unsure: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("update-traveller"),
    traveller: TravellerRef,
    attendance: Attendance.optional(),
    origin: Place.optional(),
    arrives: Moment.optional(),
    leaves: Moment.optional(),
    age: z.number().int().optional(),
    diet: z.string().optional(),
    stepFree: z.boolean().optional(),
    local: z.boolean().optional(),
    interests: z.array(Interest).optional(),
  }),

  // Tastes and days
  z.object({ type: z.literal("set-pace"), pace: Pace }),
  z.object({ type: z.literal("add-interest"), interest: Interest }),
  z.object({ type: z.literal("add-wish"), text: z.string() }),
  Requirement.extend({ type: z.literal("require") }),
  z.object({ type: z.literal("lift"), rule: Constraint }),
  /** `visits` are the two days' sights, each with its new date. */
  z.object({
    type: z.literal("swap-days"),
    dates: z.array(IsoDate),
    visits: z.array(z.object({ sight: SightRef, date: IsoDate })),
  }),
  /** Other activities on these days, with the brief as it is. */
  z.object({ type: z.literal("redo-days"), dates: z.array(IsoDate) }),

  // Bookings
  z.object({ type: z.literal("add-booking"), booking: Booking }),
  z.object({ type: z.literal("cancel-booking"), id: z.string(), name: z.string().optional() }),
]);
export type Edit = z.infer<typeof Edit>;
export type EditOf<Type extends Edit["type"]> = Extract<Edit, { type: Type }>;
