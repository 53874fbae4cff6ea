import { goingTravellers, headcountOf, type Moment } from "../../trip/brief.ts";
import type { TravellerRef } from "../../trip/edits.ts";
import { wasSaid } from "../../trip/fact.ts";
import { formatDay } from "../../trip/format.ts";
import { organises } from "../../trip/roles.ts";
import type { Said, SaidOf } from "../said/index.ts";
import type { DateRef } from "../said/parts.ts";
import { booked } from "./bookings.ts";
import { duringTrip, exactly, resolveDate } from "./calendar.ts";
import { timeIfAny } from "./clock.ts";
import { setDates } from "./dates.ts";
import { Doubt, Miss } from "./doubt.ts";
import type { Grounders, Grounding } from "./grounding.ts";
import { enlist, meansEveryone, resolvePeople } from "./people.ts";
import { resolvePlace } from "./places.ts";

/** "Me, Ben and Cara" says how many are going, unless somebody has said so already. */
function countRoster(who: string[], g: Grounding): void {
  const isRoster = who.length > 1 && who.includes("me");
  if (isRoster && !g.brief.partySize && g.all("party").length === 0)
    g.add({ type: "set-party", size: goingTravellers(g.brief).length });
}

/** The organiser's origin is the trip's: it stands for everyone who hasn't given their own. */
function origin(said: SaidOf<"origin">, g: Grounding): void {
  const place = resolvePlace(said.place, g);
  const { trip, actor } = g.turn;
  const contested =
    !said.who && wasSaid(g.brief.origin) && !organises(trip, actor) && g.brief.origin.by !== actor;
  const othersRelyOnIt = wasSaid(g.brief.origin) && Object.keys(trip.people).length > 1;
  const unnamed =
    g.brief.travellers.length === 0 && g.all("origin").length === 1 && !othersRelyOnIt;
  const who = said.who ?? ["me"];
  const onlyOrganiser =
    unnamed && who.length === 1 && organises(trip, resolvePeople(who, g)[0]?.id ?? null);
  if (!contested && (meansEveryone(said.who, g) || onlyOrganiser)) {
    g.add({ type: "set-origin", place });
    return;
  }
  const people = resolvePeople(who, g);
  enlist(people, g);
  for (const traveller of people) g.add({ type: "update-traveller", traveller, origin: place });
  if (g.all("origin").length === 1) countRoster(who, g);
  if (organises(trip, actor) && people.some(({ id }) => id === actor) && !wasSaid(g.brief.origin)) {
    g.add({ type: "set-origin", place });
  }
}

function momentOf(
  ref: DateRef | undefined,
  time: string | undefined,
  otherwise: string | undefined,
  g: Grounding,
  staysOn = false,
): Moment | undefined {
  const date = ref ? resolveDate(ref, g, { staysOn }) : time && otherwise;
  return date ? { date, ...(time && { time: timeIfAny(time) }) } : undefined;
}

/** If nobody else would be there before them, it is the trip that starts later. */
function movesTheTrip(people: TravellerRef[], date: string, g: Grounding): boolean {
  const others = goingTravellers(g.brief).filter(
    ({ id }) => !people.some((each) => each.id === id),
  );
  const allNamed = others.length + people.length >= headcountOf(g.brief);
  const own = people.some(({ id }) => id === g.turn.actor) && organises(g.turn.trip, g.turn.actor);
  return own && allNamed && others.every(({ arrives }) => arrives && arrives.value.date >= date);
}

function moveTrip(arrives: Moment | undefined, leaves: Moment | undefined, g: Grounding): void {
  const last = leaves?.date ?? (wasSaid(g.brief.end) ? g.brief.end.value : undefined);
  const end = last && last > (arrives?.date ?? "") ? last : undefined;
  if (arrives && arrives.date !== g.brief.start?.value)
    setDates({ start: arrives.date, ...(end && { end }) }, g);
  else if (leaves) setDates({ end: leaves.date }, g);
}

function assertOverlaps(
  arrives: Moment | undefined,
  leaves: Moment | undefined,
  g: Grounding,
): void {
  const { start, end } = g.brief;
  if (arrives && leaves && leaves.date < arrives.date) {
    throw new Miss(
      `That would mean leaving on ${formatDay(leaves.date)}, before arriving. Which day did you mean?`,
    );
  }
  if (!wasSaid(start) && start?.authority !== "accepted") return;
  if (arrives && end && arrives.date > end.value) duringTrip(arrives.date, g);
  if (leaves && start && leaves.date < start.value) duringTrip(leaves.date, g);
}

/** Someone new who arrives late is one of the party, unless "us" can only be the party itself. */
function seatLatecomers(
  people: TravellerRef[],
  { words }: SaidOf<"traveller">,
  g: Grounding,
): void {
  const { partySize } = g.brief;
  const named = Math.max(1, goingTravellers(g.brief).length);
  if (!wasSaid(partySize) || partySize.value <= named || g.all("party").length > 0) return;
  const size = partySize.value + people.length;
  if (partySize.value - people.length < 2 && /\bjoin\w* us\b/i.test(words))
    g.add({ type: "set-party", size });
  else if (people.every(({ host, name }) => host && !name.includes("'s "))) {
    g.remarks.push(
      `I'm counting that within the ${partySize.value} of you. If not, say “${size} of us”.`,
    );
  }
}

async function traveller(said: SaidOf<"traveller">, g: Grounding): Promise<void> {
  const {
    type: _type,
    words: _words,
    who,
    arrives: _a,
    arrivesAt,
    leaves: _l,
    leavesAt,
    ...about
  } = said;
  const people = resolvePeople(who, g);
  const known = g.brief.travellers.find(({ id }) => id === people[0]?.id);
  const arrives = momentOf(
    said.arrives,
    arrivesAt,
    known?.arrives?.value.date ?? g.brief.start?.value,
    g,
  );
  const leaves = momentOf(
    said.leaves,
    leavesAt,
    known?.leaves?.value.date ?? g.brief.end?.value,
    g,
    true,
  );

  const everyone = meansEveryone(who, g) || (arrives && movesTheTrip(people, arrives.date, g));
  if (everyone) moveTrip(arrives, leaves, g);
  else assertOverlaps(arrives ?? known?.arrives?.value, leaves ?? known?.leaves?.value, g);
  if (everyone && about.stepFree) g.require({ type: "step-free" });
  // A time for a party with unnamed members has no traveller to rest on, so it fixes their journey.
  if (everyone && arrives?.time && headcountOf(g.brief) > people.length) {
    const landing = { start: exactly(arrives.date), endTime: arrives.time };
    return booked(
      { type: "booked", words: said.words, kind: "transport", who: ["us"], ...landing },
      g,
    );
  }
  const timed = arrivesAt || leavesAt || known?.arrives || known?.leaves;
  const fields = { ...about, ...((!everyone || timed) && { arrives, leaves }) };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  if (given.length === 0 && everyone) return;

  if (arrives && !known && !everyone) seatLatecomers(people, said, g);
  enlist(about.attendance === "out" ? [] : people, g);
  for (const each of people) {
    g.add({ type: "update-traveller", traveller: each, ...Object.fromEntries(given) });
  }
  if (about.attendance === "in") countRoster(who, g);
}

/** A party can't be smaller than its names, so someone has to go. */
function trimNamed(said: SaidOf<"party">, size: number, g: Grounding): void {
  const leaving = g.all("traveller").filter(({ attendance }) => attendance === "out");
  const gone = leaving.flatMap(({ who }) => resolvePeople(who, g)).map(({ id }) => id);
  const going = goingTravellers(g.brief).filter(({ id }) => !gone.includes(id));
  if (going.length <= size) return;
  const others = going.filter(({ id }) => id !== g.turn.actor);
  const outOf = ({ name }: TravellerRef): Said => ({
    type: "traveller",
    words: name,
    who: [name],
    attendance: "out",
  });
  if (
    size > 1 ||
    others.length === going.length ||
    others.some(({ host }) => host !== g.turn.actor)
  ) {
    const answers = others.slice(0, 8).map((each) => ({
      label: each.name,
      said: [outOf(each), { ...said, size, relative: undefined }],
    }));
    throw new Doubt("Who isn't coming?", "choice", answers);
  }
  for (const { id, name, host } of others)
    g.add({ type: "update-traveller", traveller: { id, name, host }, attendance: "out" });
}

function party(said: SaidOf<"party">, g: Grounding): void {
  const { unsure, relative } = said;
  const size = said.size + (relative ? headcountOf(g.before) : 0);
  const ages = relative && said.ages ? [...(g.before.ages?.value ?? []), ...said.ages] : said.ages;
  if (relative && size < 1) throw new Miss("That would leave nobody. How many are going?");
  trimNamed(said, size, g);
  g.add({ type: "set-party", size, ...(ages && { ages }), ...(unsure && { unsure }) });
}

export const travellerGrounders: Grounders = {
  party,
  traveller,
  origin,
};
