import { z } from "zod";
import {
  Interest,
  Pace,
  PartOfDay,
  PriceLevel,
  Setting,
  SightKind,
  StayTag,
} from "../../trip/vocabulary.ts";
import {
  DateRef,
  DaysRef,
  flag,
  MoneyRef,
  people,
  place,
  said,
  soft,
  time,
  whole,
} from "./parts.ts";

export const tastes = [
  said("interest", { interest: Interest, who: people.optional(), dislike: flag }),
  /** "No museums", or "fewer museums". */
  said("avoid-kind", { kind: SightKind, days: DaysRef.optional(), fewer: flag }),
  /** What no other type can hold: "quirky", "no crowds", "our anniversary". */
  said("wish", { text: z.string() }),
  /** `change` marks a comparative, such as "slower". */
  said("pace", { pace: Pace, change: flag, days: DaysRef.optional() }),
  said("stay-wish", {
    tag: StayTag.optional(),
    level: PriceLevel.optional(),
    near: z.string().optional(),
    ownRooms: flag,
    place: place.optional(),
    soft,
  }),
];

export const limits = [
  said("home-by", { date: DateRef, time: time.optional(), soft }),
  said("arrive-before", { time, place: place.optional(), soft }),
  said("direct-only", { soft }),
  said("longest-leg", { minutes: whole, soft }),
  said("min-connection", { minutes: whole, soft }),
  said("earliest-start", { time, days: DaysRef.optional(), soft }),
  said("latest-end", { time, days: DaysRef.optional(), soft }),
  said("activities", {
    min: whole.optional(),
    max: whole.optional(),
    days: DaysRef.optional(),
    soft,
  }),
  said("step-free", {}),
  /** "Connections are fine after all". */
  said("lift", {
    limit: z.enum([
      "home-by",
      "arrive-before",
      "direct-only",
      "longest-leg",
      "min-connection",
      "earliest-start",
      "latest-end",
      "nightly-cap",
    ]),
  }),
];

const slot = { date: DateRef.optional(), part: PartOfDay.optional(), time: time.optional() };

export const days = [
  /** Add, move or insist on a sight: its name as typed, "the museum", "the second thing", or "it". */
  said("visit", {
    sight: z.string(),
    /** The stop that it should be in. */
    place: place.optional(),
    ...slot,
    /** "Move Tuesday's museum to Friday". */
    from: DateRef.optional(),
    move: flag,
    insteadOf: z.string().optional(),
    who: people.optional(),
  }),
  /** `replace`: "swap the castle for something else". */
  said("drop-sight", {
    sight: z.string(),
    date: DateRef.optional(),
    replace: flag,
    free: flag,
    setting: Setting.optional(),
  }),
  /** The travellers' own event: a dinner, a wedding, a work session; or time kept free. */
  said("appointment", {
    kind: z.enum(["activity", "meal", "free"]),
    name: z.string(),
    ...slot,
    until: time.optional(),
    /** "2 full work days". */
    fullDays: whole.optional(),
    /** "9am my time". */
    speakersTime: flag,
    cost: MoneyRef.optional(),
    who: people.optional(),
  }),
  said("swap-days", { a: DateRef, b: DateRef }),
  said("redo-days", { days: DaysRef }),
];
