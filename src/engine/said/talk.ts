import { z } from "zod";
import { DateRef, flag, people, person, place, said, whole } from "./parts.ts";

/** Which candidate. Only the answer to our own question sets it, and never a reader. */
const attempt = z.string().optional();

/** "Ben's", "yes to Florence": the proposal that is meant. */
const named = { whose: person.optional(), about: z.string().optional() };

export const decisions = [
  /** `lukewarm`: "I guess that works". */
  said("yes", { lukewarm: flag, attempt, ...named }),
  /** "No", "keep it how it was". */
  said("no", { attempt, ...named }),
  /** "Never mind", "cancel that", "scratch that". */
  said("cancel", {}),
  said("undo", { pastBookings: flag }),
  said("keep-copy", { attempt }),
  /** "Make the plan", "try again", "rebuild". */
  said("plan", {}),
  said("protect", { on: z.boolean() }),
];

export const questions = [
  said("show", {
    what: z.enum([
      "plan",
      "day",
      "details",
      "brief",
      "status",
      "costs",
      "weather",
      "bookings",
      "unbooked",
      "travellers",
      "for-whom",
      "history",
      "missed",
      "trips",
      "memory",
      "balances",
      "expenses",
      "roles",
      "next",
      "bed",
      "help",
    ]),
    date: DateRef.optional(),
    place: place.optional(),
  }),
  /** "Why only two nights in Florence?", "who decided that?" */
  said("why", { about: z.string() }),
  /** When it is planned, its hours or its price. */
  said("about-sight", { sight: z.string(), date: DateRef.optional() }),
  said("export", {
    format: z.enum(["calendar", "page", "json", "map", "expenses"]),
    own: flag,
  }),
  /** Open-ended feedback, or a question about the trip that no other type holds. */
  said("feedback", { text: z.string(), question: flag }),
  said("pleasantry", { kind: z.enum(["hello", "thanks", "other"]) }),
];

export const trips = [
  said("new-trip", {}),
  said("switch-trip", { name: z.string().optional(), number: whole.optional() }),
  said("share-trip", { name: z.string().optional(), editors: people.optional() }),
  /** "I usually fly from Leeds": the message's other facts are for future trips too. */
  said("remember", {}),
  said("forget", { what: z.enum(["everything", "home", "tastes"]) }),
];
