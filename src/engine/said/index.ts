import { z } from "zod";
import { bookings, options } from "./bookings.ts";
import { expenses, group, onTheTrip } from "./group.ts";
import { budget, dates, route, travellers } from "./outline.ts";
import { DateRef, DaysRef, place, said, whole } from "./parts.ts";
import { decisions, questions, trips } from "./talk.ts";
import { days, limits, tastes } from "./wishes.ts";

/** One thing that a message says, ungrounded, with the `words` that it rests on. */
export const Said = z.discriminatedUnion("type", [
  /** A place, date or number with nothing around it: perhaps the answer to our question. */
  said("bare", { place: place.optional(), date: DateRef.optional(), number: whole.optional() }),
  ...route,
  ...dates,
  ...budget,
  ...travellers,
  ...tastes,
  ...limits,
  ...days,
  ...bookings,
  ...options,
  ...decisions,
  ...questions,
  ...trips,
  ...group,
  ...expenses,
  ...onTheTrip,
  /** Some days with nothing around them: "just the last two", "the whole trip". */
  said("bare-days", { days: DaysRef }),
]);
export type Said = z.infer<typeof Said>;
export type SaidOf<Type extends Said["type"]> = Extract<Said, { type: Type }>;
