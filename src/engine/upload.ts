import type { Brief } from "../trip/brief.ts";
import { describeMoment } from "../trip/describe.ts";
import { formatRange } from "../trip/format.ts";
import { LIMITS } from "../trip/limits.ts";
import { type Place, samePlace } from "../trip/place.ts";
import type { MessageEvent } from "./events.ts";
import type { ProposedBooking } from "./exporter.ts";
import { exactly } from "./grounding/calendar.ts";
import { ask } from "./questions.ts";
import type { SaidOf } from "./said/index.ts";
import type { Turn } from "./turn.ts";

const PROBLEMS_SHOWN = 5;
/** "TP 202" or "ICE 578". */
const SERVICE = /\b[A-Z\d]?[A-Z][A-Z\d]? ?\d{2,5}\b/;

function describe(booking: ProposedBooking): string {
  const { kind, name, from, place, start, end, startTime, endTime } = booking;
  const where =
    kind === "transport"
      ? [from && `from ${from.name}`, place && `to ${place.name}`]
      : [place && `in ${place.name}`];
  const until =
    endTime &&
    ` – ${end && end !== start ? describeMoment({ date: end, time: endTime }) : endTime}`;
  const when =
    kind === "stay"
      ? formatRange(start, end ?? start)
      : `${describeMoment({ date: start, time: startTime })}${until ?? ""}`;
  const what = [booking.mode ?? (kind === "stay" ? "stay" : "ticket"), ...where]
    .filter(Boolean)
    .join(" ");
  return `• ${name}: ${what}, ${when}`;
}

/** In words that find this very place again, and not a namesake. */
function typed(place: Place | undefined, brief: Brief): string | undefined {
  if (!place || brief.stops.some((stop) => samePlace(stop.place.value, place))) return place?.name;
  return `${place.name}, ${place.qualifier ?? place.country}`;
}

/** As if it had been typed, so that a file and a message record a booking in the same way. */
function told(booking: ProposedBooking, brief: Brief): SaidOf<"booked"> {
  const { kind, name, mode, from, place, start, end, startTime, endTime } = booking;
  return {
    type: "booked",
    words: name,
    kind,
    // A journey's route is added to its name, so a title that already gives it is cut down.
    name: kind === "transport" && place ? SERVICE.exec(name)?.[0] : name,
    mode,
    from: typed(from, brief),
    place: typed(place, brief),
    start: exactly(start),
    end: end ? exactly(end) : undefined,
    startTime,
    endTime,
  };
}

/** Echoes the bookings in a calendar file. Nothing is recorded until the sender says yes. */
export async function proposeBookings(
  { text, lost }: NonNullable<MessageEvent["upload"]>,
  turn: Turn,
): Promise<void> {
  if (lost) {
    turn.say("I couldn't download that file, so I haven't read it. Could you send it again?");
    return;
  }
  if (text === null) {
    turn.say(
      `That file is too big: I read calendars up to ${LIMITS.uploadBytes / 1024} KB. Send just the bookings.`,
    );
    return;
  }
  const { brief } = turn.view;
  const { bookings, problems } = await turn.ports.exporter.readCalendar(text, brief);
  if (bookings.length > 0)
    turn.say("Here's what I found, in local time:", ...bookings.map(describe));
  if (problems.length > 0) turn.show(problems.slice(0, PROBLEMS_SHOWN));
  if (problems.length > PROBLEMS_SHOWN)
    turn.say(`I couldn't use ${problems.length - PROBLEMS_SHOWN} more.`);
  if (bookings.length === 0) return;

  const said = bookings.map((booking) => told(booking, brief));
  ask(turn, {
    text: `Shall I record ${bookings.length === 1 ? "it" : "these"} as booked?`,
    asked: "yes-no",
    answers: [{ label: "Yes", said }, { label: "No" }],
    version: null,
  });
}
