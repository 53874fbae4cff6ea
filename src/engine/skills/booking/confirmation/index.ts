import { describeBooking } from "../../../../trip/describe.ts";
import type { Place } from "../../../../trip/place.ts";
import { ground } from "../../../grounding/index.ts";
import { ask } from "../../../questions.ts";
import type { SaidOf } from "../../../said/index.ts";
import type { Gazetteer } from "../../../travel.ts";
import type { Turn } from "../../../turn.ts";
import { refundableIn, totalIn } from "./fields.ts";
import { journeysIn } from "./journeys.ts";
import { stayIn } from "./stay.ts";

const FEWEST_LINES = 4;
const HALLMARK =
  /\b(?:(?:booking|confirmation|reservation|order|ticket) (?:ref\w*|number|code|no|id|confirm\w*)|pnr|record locator|e-?ticket|(?:is|are) confirmed)\b|\bconfirmation\s*[#:]/i;

function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^[\s>*•|]+|[\s*|]+$/g, "").replace(/\s+/g, " "))
    .filter(Boolean);
}

export function isConfirmation(text: string): boolean {
  return HALLMARK.test(text) && linesOf(text).length >= FEWEST_LINES;
}

/** The bookings in an airline's, railway's or hotel's e-mail. Names and references are left behind. */
export function readConfirmation(
  text: string,
  gazetteer: Gazetteer,
  stops: Place[],
): SaidOf<"booked">[] {
  const lines = linesOf(text);
  const stay = stayIn(lines, stops);
  const found = stay ? [stay] : journeysIn(lines, gazetteer, stops);
  const total = totalIn(lines);
  // One price covers there and back, so each way takes an even share, to the cent.
  const upTo = (ways: number): number =>
    Math.round(((total?.amount ?? 0) * 100 * ways) / found.length);
  return found.map((said, index) => ({
    ...said,
    cost: total && { ...total, amount: (upTo(index + 1) - upTo(index)) / 100 },
    refundable: refundableIn(text),
  }));
}

export async function offerConfirmation(turn: Turn): Promise<void> {
  const stops = turn.view.brief.stops.map((stop) => stop.place.value);
  const said = readConfirmation(turn.text, turn.ports.gazetteer, stops);
  const { edits, doubt, remarks } = await ground(said, [], turn);
  const bookings = edits.flatMap((edit) => (edit.type === "add-booking" ? edit.booking : []));
  if (doubt || bookings.length === 0 || bookings.length < said.length) {
    const cause = doubt?.question.text ?? remarks[0] ?? "I couldn't find its places and dates.";
    turn.say(
      `That looks like a confirmation, and I've recorded nothing from it yet. ${cause}`,
      "Tell me in a line, such as “booked the train Lisbon to Porto, 15 May 10:10, €48”.",
    );
    return;
  }
  turn.say(
    "From that confirmation I read:",
    ...bookings.map((each) => `• ${describeBooking(each)}`),
  );
  const answers = [
    { label: "Yes", edits },
    { label: "No", said: [] },
  ];
  ask(turn, {
    text: "Is that right? I'll plan around it.",
    asked: "yes-no",
    answers,
    version: null,
  });
}
