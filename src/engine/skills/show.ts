import { costsByKind, costsByTraveller } from "../../plan/costs.ts";
import { type Brief, goingTravellers, headcountOf } from "../../trip/brief.ts";
import { utcDateOf } from "../../trip/calendar.ts";
import { describeBooking } from "../../trip/describe.ts";
import { routeOf, sameRoute } from "../../trip/diff.ts";
import { formatDay, formatDayOfMonth, listOf } from "../../trip/format.ts";
import type { LogEntry } from "../../trip/log.ts";
import type { Day, Plan } from "../../trip/plan.ts";
import { nameOf, type Trip } from "../../trip/trip.ts";
import { resolveDate } from "../grounding/calendar.ts";
import { withGrounding } from "../grounding/index.ts";
import { findStop } from "../grounding/places.ts";
import type { Line } from "../messages.ts";
import { briefLines, travellerText } from "../replies/brief.ts";
import { suggestionFor } from "../replies/help.ts";
import { basisText } from "../replies/options.ts";
import {
  CHECK_HOURS,
  dayLines,
  detailLines,
  overviewLines,
  priceIn,
  totalLine,
  weatherText,
} from "../replies/plan.ts";
import type { SaidOf } from "../said/index.ts";
import type { Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";

type Show = SaidOf<"show">;
type Shown = { brief: Brief; plan: Plan };

const HISTORY_SHOWN = 15;
const COST_KINDS = {
  lodging: "Beds",
  transport: "Travel",
  activity: "Things to do",
  meal: "Meals",
};

/** The live plan or, until there is one, the draft. */
export function shownPlan(turn: Turn): Shown | null {
  const { brief, plan } = turn.trip.plan ? turn.trip : turn.view;
  const planning = turn.trip.candidates.some(({ status }) => status === "planning");
  if (plan && (turn.trip.plan || !planning)) return { brief, plan };
  if (planning && turn.trip === turn.before) turn.say("I'm still planning it. One moment.");
  else if (!planning) turn.show([`There's no plan yet. ${suggestionFor(turn.view)}`]);
  return null;
}

function withPlan(
  render: (shown: Shown, said: Show, turn: Turn) => void | Promise<void>,
): (said: Show, turn: Turn) => Promise<void> {
  return async (said, turn) => {
    const shown = shownPlan(turn);
    if (shown) await render(shown, said, turn);
  };
}

async function showPlan({ brief, plan }: Shown, _said: Show, turn: Turn): Promise<void> {
  const { trip } = turn;
  const breaches = trip.plan ? (await turn.act()).breaches(brief, plan) : [];
  turn.show([
    ...overviewLines(brief, plan),
    ...breaches.slice(0, 3).map(({ text }): Line => [`⚠️ ${text}`]),
  ]);
  if (!trip.plan) turn.say("This is a draft, and isn't confirmed yet.");
  else turn.offer({ action: "timetable", ref: turn.ref("live"), label: "Day by day" });
}

async function showDay(shown: Shown, said: Show, turn: Turn): Promise<void> {
  await withGrounding(said, turn, (g) => {
    const place = said.place && findStop(said.place, g)?.name;
    const date = said.date ? resolveDate(said.date, g, { place }) : turn.today;
    const isMeant = (day: Day): boolean =>
      place && !said.date ? day.base === place : day.date === date;
    // Days are counted by the speaker's own proposal, so where it moves them it is the one shown.
    const proposal = g.plan?.days.some(isMeant) && !sameRoute(g.plan, shown.plan) && g.plan;
    const { brief, plan } = proposal ? { brief: g.brief, plan: proposal } : shown;
    const days = plan.days.filter(isMeant);
    if (proposal) turn.show(["This is with your change, which isn't confirmed yet."]);
    for (const day of days) turn.show(dayLines(day, brief, plan, days.length === 1));
    const url = days.length === 1 && days[0] && turn.ports.exporter.dayLink(days[0]);
    if (url) turn.say(["📍 ", { link: "This day on a map", url }]);
    if (days.length === 0) turn.say(`${formatDay(date)} isn't part of the trip. Try “day 1”.`);
    else turn.say(CHECK_HOURS);
  });
}

/** With a proposal open, it is the proposal's days that are wanted. */
function showDetails(_said: Show, turn: Turn): void {
  const { brief, plan } =
    turn.trip.candidates.findLast((each) => each.plan) ?? shownPlan(turn) ?? {};
  if (brief && plan) turn.show(detailLines(brief, plan));
}

function showCosts({ brief, plan }: Shown, _said: Show, turn: Turn): void {
  turn.show([totalLine(brief, plan), ...costLines(brief, plan)]);
}

function showWeather({ plan }: Shown, said: Show, turn: Turn): Promise<void> {
  return withGrounding(said, turn, (g) => {
    const place = said.place && findStop(said.place, g)?.name;
    const dates = said.date ? [resolveDate(said.date, g)] : routeOf(plan).map(({ start }) => start);
    const lines = plan.days.flatMap(({ date, base, weather }) => {
      const wanted = dates.includes(date) || (!said.date && weather?.basis === "forecast");
      if (!weather || !wanted || (place && base !== place)) return [];
      return `${base}${weather.basis === "forecast" ? `, ${formatDay(date)}` : ""}. ${weatherText(date, weather)}`;
    });
    turn.show(lines.length > 0 ? lines : ["I have no weather for that, sorry."]);
  });
}

function showAll(lines: (string | Line)[], otherwise: string, turn: Turn): void {
  turn.show(lines.length > 0 ? lines : [otherwise]);
}

export function logText({ turn, at, by, kind, summary }: LogEntry, trip: Trip): string {
  const verbs = { stated: "said", proposed: "asked for", undone: "undid", noted: "" };
  const verb = kind in verbs ? verbs[kind as keyof typeof verbs] : kind;
  const day = formatDayOfMonth(utcDateOf(at));
  return `Turn ${turn}, ${day}: ${nameOf(trip, by)} ${verb ? `${verb}: ` : ""}${summary}`;
}

async function showHistory(_said: Show, turn: Turn): Promise<void> {
  const log = await turn.log();
  // A request that went straight through is one line, not two.
  const decided = log.filter(
    (entry, index) =>
      entry.summary && !(entry.kind === "proposed" && log[index + 1]?.summary === entry.summary),
  );
  showAll(
    decided.slice(-HISTORY_SHOWN).map((entry) => logText(entry, turn.trip)),
    "Nothing has happened yet.",
    turn,
  );
}

function costLines(brief: Brief, plan: Plan): string[] {
  const kinds = costsByKind(plan).map(
    ({ kind, cost, bases }) =>
      `• ${COST_KINDS[kind]}: ${priceIn(plan, cost)} (${bases.map(basisText).join(", ")})`,
  );
  if (goingTravellers(brief).length < 2) return kinds;
  const { named, unnamed } = costsByTraveller(brief, plan);
  const shares = named.map(({ name, cost }) => `${name} ${priceIn(plan, cost)}`);
  const others = unnamed ? [`the others ${priceIn(plan, unnamed.each)} each`] : [];
  return [...kinds, `By person: ${listOf([...shares, ...others])}.`];
}

function travellerLines(brief: Brief): string[] {
  const named = brief.travellers.map((each) => `• ${travellerText(each)}`);
  const others = headcountOf(brief) - goingTravellers(brief).length;
  return named.length > 0 && others > 0 ? [...named, `• ${others} more, not yet named`] : named;
}

export const show: Skill = {
  shows: {
    plan: withPlan(showPlan),
    day: withPlan(showDay),
    details: showDetails,
    costs: withPlan(showCosts),
    weather: withPlan(showWeather),
    history: showHistory,
    brief: (_said, turn) =>
      showAll(briefLines(turn.trip.brief), `Nothing yet. ${suggestionFor(turn.view)}`, turn),
    bookings: (_said, turn) =>
      showAll(
        turn.trip.brief.bookings.map(
          ({ value }) => `✅ ${describeBooking(value)} (${nameOf(turn.trip, value.holder)})`,
        ),
        "Nothing is booked yet. Tell me when something is, and I'll plan around it.",
        turn,
      ),
    travellers: (_said, turn) =>
      showAll(
        travellerLines(turn.trip.brief),
        "Nobody is named yet. Say “I'm in”, or tell me who's coming.",
        turn,
      ),
  },
  presses: {
    timetable: (_press, turn) => {
      const shown = shownPlan(turn);
      if (shown) turn.show(detailLines(shown.brief, shown.plan));
    },
  },
};
