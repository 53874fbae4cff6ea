import { shortHash } from "../../hash.ts";
import { goingTravellers } from "../../trip/brief.ts";
import { routeOf } from "../../trip/diff.ts";
import type { Itinerary } from "../exporter.ts";
import type { Attachment } from "../messages.ts";
import type { SaidOf } from "../said/index.ts";
import type { Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";
import { shownPlan } from "./show.ts";

function send(turn: Turn, text: string, file: Attachment): void {
  turn.say(text);
  turn.reply.files.push(file);
}

/** "Calendar, please" from someone with their own journey or dates means their own calendar. */
function wantsOwn({ own }: SaidOf<"export">, { brief }: Itinerary, person: string): boolean {
  const traveller = goingTravellers(brief).find(({ id }) => id === person);
  const hasOwnBooking = brief.bookings.some(({ value }) => value.who?.includes(person));
  return (
    own ?? Boolean(hasOwnBooking || traveller?.arrives || traveller?.leaves || traveller?.origin)
  );
}

async function sendCalendar(
  said: SaidOf<"export">,
  itinerary: Itinerary,
  turn: Turn,
): Promise<void> {
  const { actor, speaker, now, ports } = turn;
  const person = actor && wantsOwn(said, itinerary, actor) ? actor : undefined;
  const whose = person ? `your own calendar, ${speaker?.name}` : "the trip's calendar";
  const file = await ports.exporter.calendar(itinerary, now, person);
  send(turn, `Here's ${whose}. Open it to add the events.`, file);
}

async function sendExport(said: SaidOf<"export">, turn: Turn): Promise<void> {
  const { format } = said;
  const { exporter } = turn.ports;
  const { trip } = turn;
  if (format === "expenses") return;
  if (format === "json" && !turn.isNewTrip) {
    send(turn, "Here's the whole trip as JSON.", exporter.json(turn.trip, turn.chat));
    return;
  }
  const shown = shownPlan(turn);
  if (!shown) return;
  const itinerary = {
    ...shown,
    tripId: trip.id,
    version: trip.version,
    confirmed: trip.plan !== null,
  };
  if (format === "calendar") await sendCalendar(said, itinerary, turn);
  else if (format === "map") send(turn, "Here's the route.", await exporter.picture(itinerary));
  else
    send(
      turn,
      "Here's the itinerary. It opens offline, and prints well.",
      await exporter.page(itinerary),
    );
  if (!itinerary.confirmed) turn.say("It shows the draft, which isn't confirmed yet.");
  else if (trip.candidates.length > 0) turn.say("It leaves out changes that aren't confirmed.");
}

/** A candidate that visits several places arrives with a picture, unless the same was just shown. */
async function illustrate(turn: Turn): Promise<void> {
  const { event, trip } = turn;
  if (event.type !== "planned") return;
  const candidate = trip.candidates.find(({ attempt }) => attempt === event.attempt);
  if (!candidate?.plan || routeOf(candidate.plan).length < 2) return;
  const { brief, plan, card } = candidate;
  const pictured = shortHash(JSON.stringify([routeOf(plan), plan.total]));
  if (pictured === turn.chat.pictured) return;
  const itinerary = { tripId: trip.id, version: trip.version, brief, plan, confirmed: false };
  // The plan matters more than its picture, and goes out without one that can't be drawn.
  const picture = await turn.ports.exporter.picture(itinerary).catch(() => null);
  if (!picture) return;
  turn.chat = { ...turn.chat, pictured };
  // A card sends each file name once, and may show a later attempt.
  turn.reply.cardFiles.set(card.key, [{ ...picture, name: `route-${pictured}.png` }]);
}

export const exporting: Skill = { last: { export: sendExport }, afterwards: illustrate };
