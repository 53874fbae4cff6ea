import type { SaidOf } from "../../../src/engine/said/index.ts";
import type { Clause, DraftOf } from "../clause.ts";
import { isCapitalised, type Token, typedText } from "../token.ts";
import { WHERE } from "../words/grammar.ts";
import { AIRLINES, LEG, MODES, STAY } from "../words/things.ts";
import { moneyIn, nightsOf, timeIn } from "./shared.ts";

export type Booked = DraftOf<"booked">;

export const FIXED = `(non | not) refundable | nonrefundable | prepaid | no refunds
  | can not (be (cancelled | changed | moved | refunded) | (cancel | change | move) (it | them))`;
export const DETAIL = `${FIXED} | already paid | <date> | <range> | <time> | <money> | i paid $ | <number> (total | in total | <per>) | refundable | cancellation | card
  | check (in | out) | (leaves | departs | lands | arrives) <number>`;
const NOISE = `on my card | i paid | for (both | all | everyone | [the] <heads>) [of us] | in total
  | (confirmation | ref | reference) [number | code] [:] [<name> | <number>] | check (in | out)
  | lands | landing | arrives | arriving | departs | paid | cost | costs | keep | leaves | booked`;

export const MOVED = `((got | was | has been | is) (moved | changed | rescheduled) to
  | now (leaves | departs | goes))`;

function isFlightNumber({ typed }: Token): boolean {
  return /^[A-Z]{2}\d{2,4}$/.test(typed);
}

export function kindOf(clause: Clause): SaidOf<"booked">["kind"] | undefined {
  if (clause.has(`${LEG} | car | eurostar | ${AIRLINES}`) || clause.tokens.some(isFlightNumber))
    return "transport";
  const isNights = clause.tokens.some(
    ({ span }) => span?.kind === "duration" && span.value.unit === "night",
  );
  const isNight = clause.tokens.some(({ word }) => word.endsWith(" night"));
  return isNight || clause.has(`${STAY} | night | nights | place | house | stay`) || isNights
    ? "stay"
    : undefined;
}

export function takeDetails(booking: Booked, clause: Clause): void {
  const range = clause.value("range");
  const length = clause.value("duration");
  booking.start ??= range?.start ?? clause.value("date");
  booking.end ??= range?.end ?? clause.value("date");
  booking.nights ??= length ? nightsOf(length) : clause.take("night") && 1;
  booking.startTime ??= clause.has("^ (lands | arrives | arriving)")
    ? undefined
    : timeIn(clause.take("<time> | (at | leaves | departs) <number>"));
  booking.endTime ??= timeIn(clause.take("<time> | (lands | arrives) <number>"));
  booking.cost ??= moneyIn(
    clause.take(
      "<money> | (paid | cost | costs | for) <number> $ | <number> (total | in total | all in)",
    ),
  );
  const per = clause.value("per");
  booking.per ??= per === "day" ? undefined : per;
  const terms = clause.take(`${FIXED} | refundable | free cancellation`);
  booking.refundable ??= terms && !terms.has(FIXED);
  clause.take("<part>");
  clause.takeAll(NOISE);
}

export function takeJourney(booking: Booked, clause: Clause): void {
  if (clause.take(AIRLINES)) booking.mode ??= "flight";
  const code = clause.tokens.filter(isFlightNumber).slice(0, 1);
  clause.claim(code);
  booking.name ??= typedText(code) || undefined;
  booking.mode ??= clause.pick(MODES) ?? (code.length > 0 ? "flight" : undefined);
  const both = clause.take(`${WHERE} [to | - | then] <place>`)?.tokens.filter(({ span }) => span);
  if (both) [booking.from, booking.place] = both.map((token) => token.typed.replace(/^the /i, ""));
  booking.from ??= clause.take(`(from | leaves | leaving | departs) ${WHERE}`)?.place;
  booking.place ??= clause.take(`(to | into | in) ${WHERE}`)?.place;
  // A flight is written as its number and then the airport that it leaves from.
  if (code.length > 0) booking.from ??= clause.take(WHERE)?.place;
  booking.place ??= clause.take("<place>")?.place;
  booking.corrects ??= clause.has(MOVED) || undefined;
  booking.home ??= clause.has(`${LEG} (home | back) | (my | our) return ${LEG}`) || undefined;
}

export function takeStay(booking: Booked, clause: Clause): void {
  const named = clause.find("(hotel | hostel | casa | villa) * | at *");
  const words = named?.tokens.filter(({ word }) => word !== "at" && word !== "the") ?? [];
  if (words.some((token) => token.span?.kind === "name" || (isCapitalised(token) && !token.span))) {
    clause.claim(words);
    booking.name = typedText(words);
  }
  booking.place = (clause.take("<place>") ?? clause.take("in <name>"))?.place;
  clause.take(`${STAY} | house`);
}
