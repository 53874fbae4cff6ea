import { z } from "zod";
import { Attendance } from "../../trip/brief.ts";
import { LegMode } from "../../trip/vocabulary.ts";
import {
  DateRange,
  DateRef,
  flag,
  MoneyRef,
  people,
  place,
  said,
  soft,
  time,
  whole,
} from "./parts.ts";

export const route = [
  said("go", {
    place,
    /** "3 days in Porto" is 2 nights. */
    nights: whole.optional(),
    /** The stay was counted in days. */
    inDays: flag,
    tentative: flag,
    /** "Greece instead". */
    instead: flag,
    /** "Faro instead of Porto". */
    insteadOf: place.optional(),
    /** "Add Florence", "Florence too". */
    also: flag,
    /** The others in "Spain or Portugal?" */
    or: z.array(place).optional(),
    position: z.enum(["first", "last"]).optional(),
    /** "In Rome 8 to 11 May", said of one stop among several. */
    during: DateRange.optional(),
    /** "In Rome by the 8th": `during` is the latest day to get there. */
    by: flag,
    /** "Italy, must see Pompeii": somewhere to visit, and not the whole of the route. */
    mustSee: flag,
  }),
  said("skip-place", { place }),
  /** "Porto then Lisbon", beside a `go` for each. With no places, the route is reversed. */
  said("order", { places: z.array(place) }),
  /** "One more night in Porto", "a day shorter". "Longer in Porto" is 1. */
  said("adjust-nights", { by: whole, place: place.optional() }),
  said("origin", { place, who: people.optional() }),
  said("transport", { mode: LegMode, to: place.optional(), avoid: flag, soft }),
  /** "Somewhere warm". */
  said("suggest", { climate: z.enum(["warm", "cool"]).optional(), within: place.optional() }),
];

export const dates = [
  said("dates", {
    start: DateRef.optional(),
    end: DateRef.optional(),
    /** "We leave on the 11th", which may be the way out or the way home. */
    leaving: flag,
  }),
  /** "10 days" is 9, "a week" 6, "two weeks" 13, "a weekend" 2, "a long weekend" 3. */
  said("length", { nights: whole }),
  said("period", {
    month: whole.optional(),
    year: whole.optional(),
    monthsFromToday: whole.optional(),
    weeksFromToday: whole.optional(),
    season: z.enum(["spring", "summer", "autumn", "winter"]).optional(),
    part: z.enum(["early", "mid", "late"]).optional(),
    /** "The first week of May" is 1, and the last is -1. */
    week: whole.optional(),
    easter: flag,
    /** "Any time except June". */
    except: flag,
  }),
  /** "The weekend of 14 May", "next weekend". */
  said("weekend", { of: DateRef }),
  /** "13-17 or 20-24 May". */
  said("date-options", { ranges: z.array(DateRange) }),
  /** "A week later" is 7. */
  said("shift-dates", { days: whole }),
];

export const budget = [
  said("budget", {
    ...MoneyRef.shape,
    per: z.enum(["trip", "person", "night", "day"]).optional(),
    place: place.optional(),
    /** "Raise it by 500": `amount` is added, and may be negative. */
    relative: flag,
    /** A daily amount is for each person. */
    each: flag,
    /** "My budget is", "I can only spend". */
    own: flag,
    soft,
  }),
  said("no-budget", {}),
  said("currency", { currency: z.string() }),
  said("cheaper", { of: z.enum(["stay", "leg"]).optional(), place: place.optional() }),
];

export const travellers = [
  /** `size` counts children too. "5 or 6 of us" is 6, unsure. "One fewer" is -1, relative. */
  said("party", { size: whole, ages: z.array(whole).optional(), unsure: flag, relative: flag }),
  said("traveller", {
    who: people,
    attendance: Attendance.optional(),
    arrives: DateRef.optional(),
    arrivesAt: time.optional(),
    leaves: DateRef.optional(),
    leavesAt: time.optional(),
    age: whole.optional(),
    diet: z.string().optional(),
    stepFree: flag,
    /** "I live here, no hotel for me". */
    local: flag,
  }),
];
