import { z } from "zod";
import { ListKind } from "../../trip/lists.ts";
import { LegMode } from "../../trip/vocabulary.ts";
import { DateRef, flag, MoneyRef, people, place, said, time, whole } from "./parts.ts";

export const bookings = [
  said("booked", {
    kind: z.enum(["stay", "transport", "activity"]),
    name: z.string().optional(),
    /** Where the stay is, or where the journey ends. */
    place: place.optional(),
    from: place.optional(),
    mode: LegMode.optional(),
    start: DateRef.optional(),
    end: DateRef.optional(),
    nights: whole.optional(),
    startTime: time.optional(),
    endTime: time.optional(),
    cost: MoneyRef.optional(),
    per: z.enum(["person", "night"]).optional(),
    refundable: flag,
    /** "My flight home". */
    home: flag,
    /** "My flight got moved to 14:00", "the hotel was actually 520": about one that we know of. */
    corrects: flag,
    who: people.optional(),
  }),
  said("cancel-booking", {
    kind: z.enum(["stay", "transport", "activity"]).optional(),
    name: z.string().optional(),
  }),
  /** "Let's book it". */
  said("book", {}),
  said("passport", { expires: DateRef }),
  said("visa", { nationality: z.string().optional() }),
];

export const options = [
  /** "Where should we stay?" With no `of`, as in "and Porto?", the same kind as the last list. */
  said("options", {
    of: ListKind.optional(),
    place: place.optional(),
    from: place.optional(),
    mode: LegMode.optional(),
    date: DateRef.optional(),
  }),
  /** "The second hotel", "the last one" (-1), "Hotel Alba", "the cheapest". */
  said("choose", {
    option: whole.optional(),
    name: z.string().optional(),
    cheapest: flag,
    /** "The €155 one", in major units. */
    price: z.number().optional(),
    of: ListKind.optional(),
    place: place.optional(),
    /** "Tell me about", "how much was": a question, which chooses nothing. */
    asking: flag,
  }),
];
