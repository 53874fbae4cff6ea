import { distinct } from "../collections.ts";
import { summaryOf } from "../trip/candidates.ts";
import { visitsOf } from "../trip/diff.ts";
import type { Plan } from "../trip/plan.ts";
import { viewOf } from "../trip/stage.ts";
import type { MessageEvent } from "./events.ts";
import { plainText } from "./messages.ts";
import type { TurnState } from "./outcome.ts";
import { questionsFor } from "./questions.ts";
import type { ReadContext } from "./reader.ts";
import { briefLines } from "./replies/brief.ts";
import { todayFor } from "./turn.ts";

const TURNS_SHOWN = 4;
const CHARACTERS_SHOWN = 200;

/** A plan is never changed in place, and outlasts many turns. */
const sightsByPlan = new WeakMap<Plan, string[]>();

function sightsIn(plan: Plan | null): string[] {
  if (!plan) return [];
  const sights = sightsByPlan.get(plan) ?? visitsOf(plan).map(({ item }) => item.name);
  sightsByPlan.set(plan, sights);
  return sights;
}

export function contextOf(event: MessageEvent, { chat, trip, now }: TurnState): ReadContext {
  const view = trip && viewOf(trip, event.from.id);
  const today = todayFor(trip, event.from, now);
  const people = [...chat.members, ...(event.mentions ?? []), ...(view?.brief.travellers ?? [])];
  const { lastList } = chat;
  const question = questionsFor(event.from.id, chat, trip).at(-1) ?? null;
  return {
    chatId: chat.id,
    today,
    speaker: event.from.name,
    forwardedFrom: event.forwardedFrom ?? null,
    people: distinct(people.map(({ name }) => name)),
    stops: view?.brief.stops.map((stop) => stop.place.value.name) ?? [],
    hasDates: Boolean(view?.brief.start),
    hasPlan: Boolean(view?.plan),
    hasCandidate: Boolean(trip?.candidates.length),
    hasPoll: trip?.poll?.status === "open",
    underWay: Boolean(trip?.plan && trip.brief.start && trip.brief.start.value <= today),
    sights: sightsIn(view?.plan ?? null),
    pollOptions: trip?.poll?.locked ? undefined : trip?.poll?.options.map(({ label }) => label),
    proposals: trip?.candidates.filter(({ origin }) => origin === "request").map(summaryOf),
    expenses: trip?.ledger?.expenses.map(({ what }) => what),
    otherTrips: chat.trips.filter(({ id }) => id !== trip?.id).map(({ title }) => title),
    aside: chat.address.kind === "dm" && trip?.inGroup,
    list: lastList && { of: lastList.of, names: lastList.names },
    question: question && {
      asked: question.asked,
      text: question.text,
      options: question.answers.map(({ label }) => label),
    },
    // Only a model reads this, so it is written only on demand.
    get brief(): string[] {
      return view ? plainText(briefLines(view.brief)).split("\n") : [];
    },
    recent: chat.recent
      .slice(-TURNS_SHOWN)
      .map(({ from, text }) => ({ from, text: text.slice(0, CHARACTERS_SHOWN) })),
  };
}
