import { type Brief, goingTravellers, type Stop, type Traveller } from "../../trip/brief.ts";
import {
  describeBooking,
  describeMoment,
  describeRequirement,
  describeWindow,
} from "../../trip/describe.ts";
import { describeEdits } from "../../trip/describe-edits.ts";
import { type Fact, wasSaid } from "../../trip/fact.ts";
import { count, formatDayOfMonth, formatRange, monthName } from "../../trip/format.ts";

/** A fact that may be part of a conflict. */
export type Suspect = {
  /** As part of a sentence. */
  phrase: string;
  without(brief: Brief): Brief;
} & (
  | { of: "dates" | "order" | "transport" | "other" }
  | { of: "arrives" | "leaves"; traveller: Traveller }
  | { of: "stop" | "nights"; stop: Stop }
  | { of: "requirement"; fact: Brief["requirements"][number] }
  | { of: "booking"; fact: Brief["bookings"][number] }
);

/** Long enough for any route, so that without its length a trip is never short of time. */
const AMPLE_NIGHTS_A_STOP = 4;

/** Weakest first, so that of two explanations the one that names the stronger facts is found. */
export function suspectsOf(brief: Brief): Suspect[] {
  const isStop =
    (stop: Stop) =>
    (other: Stop): boolean =>
      other.place === stop.place;
  const stops = brief.stops.flatMap((stop): Suspect[] => {
    const { name } = stop.place.value;
    const place: Suspect = {
      of: "stop",
      stop,
      phrase: name,
      without: (all) =>
        all.stops.length > 1
          ? { ...all, stops: all.stops.filter((other) => !isStop(stop)(other)) }
          : all,
    };
    if (!wasSaid(stop.nights)) return [place];
    const without = (all: Brief): Brief => ({
      ...all,
      stops: all.stops.map((other) => (isStop(stop)(other) ? { ...other, nights: null } : other)),
    });
    return [
      { of: "nights", stop, phrase: `${count(stop.nights.value, "night")} in ${name}`, without },
      place,
    ];
  });
  const requirements = brief.requirements
    .filter(({ value }) => !value.soft)
    .map(
      (fact): Suspect => ({
        of: "requirement",
        fact,
        phrase: `“${describeRequirement(fact.value)}”`,
        without: (all) => ({ ...all, requirements: others(all.requirements, fact) }),
      }),
    );
  const bookings = brief.bookings.map(
    (fact): Suspect => ({
      of: "booking",
      fact,
      phrase: `your booking (${describeBooking({ ...fact.value, cost: null })})`,
      without: (all) => ({ ...all, bookings: others(all.bookings, fact) }),
    }),
  );
  const order: Suspect[] = brief.ordered
    ? [
        {
          of: "order",
          phrase: "that order of stops",
          without: (all) => ({ ...all, ordered: null }),
        },
      ]
    : [];
  const transport: Suspect[] = brief.transport
    ? [
        {
          of: "transport",
          phrase: `going ${describeEdits([{ type: "set-transport", mode: brief.transport.value }])}`,
          without: (all) => ({ ...all, transport: null }),
        },
      ]
    : [];
  return [
    ...transport,
    ...requirements,
    ...bookings,
    ...travellerSuspects(brief),
    ...order,
    ...stops.filter(({ of }) => of === "nights"),
    ...dateSuspects(brief),
    ...stops.filter(({ of }) => of === "stop"),
  ];
}

function others<Value>(facts: Fact<Value>[], fact: Fact<Value>): Fact<Value>[] {
  return facts.filter((other) => other !== fact);
}

function travellerSuspects(brief: Brief): Suspect[] {
  return goingTravellers(brief).flatMap((traveller) =>
    (["arrives", "leaves"] as const).flatMap((of): Suspect[] => {
      const moment = traveller[of]?.value;
      if (!moment) return [];
      const phrase = `${traveller.name} ${of === "arrives" ? "arriving" : "leaving"} on ${describeMoment(moment)}`;
      const without = (all: Brief): Brief => ({
        ...all,
        travellers: all.travellers.map((other) =>
          other.id === traveller.id ? { ...other, [of]: undefined } : other,
        ),
      });
      return [{ of, traveller, phrase, without }];
    }),
  );
}

function dateSuspects({ start, end, nights, window, avoidMonths }: Brief): Suspect[] {
  const months = avoidMonths.map(
    (fact): Suspect => ({
      of: "other",
      phrase: `avoiding ${monthName(fact.value)}`,
      without: (all) => ({ ...all, avoidMonths: others(all.avoidMonths, fact) }),
    }),
  );
  const when: Suspect[] = window
    ? [
        {
          of: "dates",
          phrase: `a trip ${describeWindow(window.value)}`,
          without: (all) => ({ ...all, window: null }),
        },
      ]
    : [];
  if (![start, end, nights].some((fact) => wasSaid<unknown>(fact))) return [...months, ...when];
  const length = nights ? count(nights.value, "night") : "a trip";
  const from = wasSaid(start) ? ` from ${formatDayOfMonth(start.value)}` : "";
  const phrase =
    wasSaid(start) && end
      ? `the dates ${formatRange(start.value, end.value)}`
      : `${length}${from}${wasSaid(end) ? ` until ${formatDayOfMonth(end.value)}` : ""}`;
  const without = (all: Brief): Brief => {
    const ample = Math.max(nights?.value ?? 0, AMPLE_NIGHTS_A_STOP * all.stops.length);
    const guess = {
      ...(nights ?? start ?? end),
      value: ample,
      guessed: true,
      follows: undefined,
    } as Fact<number>;
    return { ...all, start: null, end: null, nights: guess };
  };
  return [...months, ...when, { of: "dates", phrase, without }];
}
