import { z } from "zod";
import { Weekday } from "../../trip/vocabulary.ts";

export const whole = z.number().int();
export const flag = z.boolean().optional();
/** `HH:MM`, on the 24-hour clock. */
export const time = z.string();
/** As typed: "florance", "the algarve", "athens, georgia". */
export const place = z.string();
/** As typed, or "me", "us" for the speaker and their guests, or a relation such as "my wife". */
export const person = z.string();
export const people = z.array(person);

/** Only the parts that were said. Grounding does the arithmetic. */
export const DateRef = z.object({
  year: whole.optional(),
  month: whole.optional(),
  day: whole.optional(),
  weekday: Weekday.optional(),
  /** "This Saturday", "Tuesday next week"; "coming" is a bare "next Tuesday". */
  week: z.enum(["this", "coming", "next"]).optional(),
  /** Today is 0. */
  daysFromToday: whole.optional(),
  /** "The 4th of this month" is 0. */
  monthsFromToday: whole.optional(),
  /** "Day 3" is 3, and "the last day" is -1. */
  tripDay: whole.optional(),
  /** "5/6": `day` is 5 and `month` is 6, but they may be the other way round. */
  eitherOrder: flag,
  /** "The day we get there". */
  onArrival: flag,
  /** Easter Sunday is 0, and Good Friday -2. */
  fromEaster: whole.optional(),
  /** With `weekday` and `month`: "the fourth Thursday of November" is 4, and the last is -1. */
  nth: whole.optional(),
  /** With `nth`: the Friday before a Monday holiday is -3. */
  daysAfter: whole.optional(),
});
export type DateRef = z.infer<typeof DateRef>;

export const DateRange = z.object({ start: DateRef, end: DateRef.optional() });
export type DateRange = z.infer<typeof DateRange>;

/** Some days of the trip. */
export const DaysRef = z.object({
  dates: z.array(DateRef).optional(),
  range: DateRange.optional(),
  first: whole.optional(),
  last: whole.optional(),
  place: place.optional(),
  all: flag,
});
export type DaysRef = z.infer<typeof DaysRef>;

/** In major units. The currency is an ISO code, and absent if none was named. */
export const MoneyRef = z.object({ amount: z.number(), currency: z.string().optional() });
export type MoneyRef = z.infer<typeof MoneyRef>;

export function said<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; words: z.ZodString } & Shape> {
  return z.object({ type: z.literal(type), words: z.string(), ...shape });
}

/** "If possible", "ideally", "around". */
export const soft = flag;
