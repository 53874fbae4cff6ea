import { z } from "zod";
import {
  DateRange,
  DateRef,
  flag,
  MoneyRef,
  people,
  person,
  place,
  said,
  time,
  whole,
} from "./parts.ts";

const pollOption = {
  option: whole.optional(),
  name: z.string().optional(),
  date: DateRef.optional(),
};

export const group = [
  said("hush", { on: z.boolean() }),
  said("role", { role: z.enum(["organiser", "approver", "editor"]), who: person }),
  said("decide-by", {
    rule: z.enum(["organiser", "majority", "unanimous"]),
    hours: whole.optional(),
    deadline: DateRef.optional(),
  }),
  /** "Raj said it's fine": the rest of the message is reported speech. */
  said("hearsay", { who: person }),
  /** "Don't tell them", "it's a surprise": the rest of the message is private. */
  said("private", {}),
  /** "Who has the low budget?" */
  said("pry", {}),
  said("poll", {
    ranges: z.array(DateRange).optional(),
    places: z.array(place).optional(),
    stays: flag,
    /** "Add Valencia to the poll". */
    adds: flag,
    deadline: DateRef.optional(),
  }),
  /** With no option named, as in "either works", it is for them all. */
  said("vote", { answer: z.enum(["yes", "if-need-be", "no"]), ...pollOption }),
  said("close-poll", {}),
  /** With no option named, it is the one that leads. */
  said("lock-poll", pollOption),
];

export const expenses = [
  said("paid", {
    ...MoneyRef.shape,
    what: z.string().optional(),
    payer: person.optional(),
    among: people.optional(),
    except: people.optional(),
    /** "Ben 50, me 40". */
    parts: z.array(z.object({ who: person, amount: z.number() })).optional(),
    byNight: flag,
    /** "Dinner was actually 88". */
    corrects: flag,
  }),
  /** "I paid Maya back 50". */
  said("repaid", { ...MoneyRef.shape, payer: person.optional(), to: person }),
  /** "Split it by nights", "I'll still cover my bit". */
  said("split", { byNight: flag, keepsShare: flag }),
  said("remove-expense", { what: z.string().optional() }),
  /** "We're all settled up". Only the answer to our own question is `sure`. */
  said("settled", { sure: flag }),
  /** "Put Lea with Jonas". */
  said("settle-together", { who: people }),
];

export const onTheTrip = [
  said("delayed", { minutes: whole, who: people.optional() }),
  said("raining", {}),
  /** "Skip the rest of today". */
  said("done-for-today", {}),
  said("morning-note", { on: z.boolean(), time: time.optional() }),
];
