import { distinct } from "../../../collections.ts";
import { addDays, daysBetween, instantOf, localOf } from "../../../trip/calendar.ts";
import type { Edit } from "../../../trip/edits.ts";
import { count, formatDay, formatRange, listOf } from "../../../trip/format.ts";
import { LIMITS } from "../../../trip/limits.ts";
import type { PollOption } from "../../../trip/polls.ts";
import { resolveDate } from "../../grounding/calendar.ts";
import { editsChoosing } from "../../grounding/choices.ts";
import { rangesIn } from "../../grounding/dates.ts";
import { Miss } from "../../grounding/doubt.ts";
import type { Grounding } from "../../grounding/grounding.ts";
import { withGrounding } from "../../grounding/index.ts";
import { resolvePlace } from "../../grounding/places.ts";
import { nameOfOption } from "../../replies/options.ts";
import { pollCard } from "../../replies/poll.ts";
import type { SaidOf } from "../../said/index.ts";
import type { Turn } from "../../turn.ts";

const DAYS_OPEN = 3;

const CLOSING_TIME = "18:00";

const NUDGE_TIME = "09:00";

export function openPoll(
  question: string,
  options: PollOption[],
  turn: Turn,
  deadline?: string,
): void {
  if (options.length < 2 || options.length > LIMITS.pollOptions) {
    throw new Miss(
      `A poll needs between 2 and ${LIMITS.pollOptions} options, such as “poll 13–17 or 20–24 May”.`,
    );
  }
  const closesOn = deadline ?? addDays(turn.today, DAYS_OPEN);
  if (closesOn < turn.today)
    throw new Miss(`${formatDay(closesOn)} has passed. When should the poll close?`);
  const at = (date: string, time: string): number => Date.parse(instantOf(date, time, turn.zone));
  const isLate = closesOn === turn.today && localOf(turn.now, turn.zone).time >= CLOSING_TIME;
  const closesAt = at(closesOn, isLate ? "23:59" : CLOSING_TIME);
  const earlier = turn.trip.poll;
  if (earlier?.status === "open") {
    const { lines } = pollCard({ ...earlier, status: "closed" }, turn.trip);
    turn.rewrite({ key: earlier.id, thread: earlier.thread }, { lines, buttons: [] });
  }

  const id = `p${turn.newId()}`;
  turn.update({
    poll: {
      id,
      question,
      by: turn.actor,
      thread: turn.thread,
      options,
      votes: {},
      closesAt,
      closesOn,
      status: "open",
    },
  });
  turn.note(`opened a poll: ${options.map(({ label }) => label).join(" or ")}`);
  const dayBefore = at(addDays(closesOn, -1), NUDGE_TIME);
  turn.startTimer(
    dayBefore > turn.now ? dayBefore : Math.round((turn.now + closesAt) / 2),
    "poll-nudge",
    id,
  );
  turn.startTimer(closesAt, "poll-deadline", id);
}

async function optionsFor(said: SaidOf<"poll">, g: Grounding): Promise<[string, PollOption[]]> {
  if (said.ranges?.length) {
    const options = rangesIn(said.ranges, g).map(({ start, end }) => ({
      label: `${formatRange(start, end ?? start)}${end ? ` (${count(daysBetween(start, end), "night")})` : ""}`,
      edits: [{ type: "set-dates" as const, start, ...(end && { end }) }],
      date: start,
    }));
    return ["Which dates work?", options];
  }
  if (said.places?.length) {
    const cleared: Edit[] = g.brief.stops.length > 0 ? [{ type: "clear-stops" }] : [];
    const places = said.places.map((typed) => resolvePlace(typed, g));
    return [
      "Where shall we go?",
      places.map((place) => ({
        label: place.name,
        edits: [...cleared, { type: "add-stop", place }],
      })),
    ];
  }
  const list = await g.turn.earlierList(({ of }) => !said.stays || of === "stay");
  if (!list)
    throw new Miss(
      "Give me the options, like “poll Lisbon or Porto”, or ask for a list of stays first.",
    );
  const options = list.options.map((option) => ({
    label: nameOfOption(option),
    edits: editsChoosing(option, list, g),
  }));
  return [
    list.of === "stay" ? `Where shall we stay in ${list.place}?` : "Which of these?",
    options,
  ];
}

/** The answers so far stand, and nobody has answered for a new option yet. */
function extendPoll(question: string, options: PollOption[], turn: Turn): void {
  const { poll } = turn.trip;
  if (poll?.status !== "open") throw new Miss("There's no open poll.");
  if (poll.question !== question) throw new Miss(`That doesn't answer “${poll.question}”`);
  const all = distinct([...poll.options, ...options], ({ label }) => label);
  if (all.length > LIMITS.pollOptions)
    throw new Miss(`A poll can have up to ${LIMITS.pollOptions} options.`);
  turn.update({ poll: { ...poll, options: all } });
  turn.say(`The poll now has ${listOf(all.map(({ label }) => label))}.`);
}

export function startPoll(said: SaidOf<"poll">, turn: Turn): Promise<void> {
  return withGrounding(said, turn, async (g) => {
    const [question, options] = await optionsFor(said, g);
    if (said.adds) return extendPoll(question, options, turn);
    // A deadline is soon, and so is read against today and not against the trip.
    const soon =
      said.deadline?.day && !said.deadline.month
        ? { monthsFromToday: 0 }
        : { week: "this" as const };
    const deadline =
      said.deadline &&
      resolveDate({ ...soon, ...said.deadline }, g, {
        after: said.deadline.day ? turn.today : undefined,
      });
    openPoll(question, options, turn, deadline);
  });
}
