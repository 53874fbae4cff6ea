import { compact, lowest, sortedBy, sum } from "../collections.ts";
import { datesBetween, minutesOf } from "../trip/calendar.ts";
import type { Day, Lodging } from "../trip/plan.ts";
import { bedsOf } from "./beds.ts";
import type { Violation } from "./check/index.ts";
import type { Context } from "./context.ts";
import { fillDays } from "./days/days.ts";
import { paceOn } from "./days/rhythm.ts";
import type { Draft } from "./days/shifts.ts";
import { isPartOfJourney, journeyItems } from "./journeys/items.ts";
import { type Journey, journeysOf } from "./journeys/journeys.ts";
import { isUnchanged, modeOf } from "./keep.ts";
import { stayOn } from "./sources.ts";

const DAY_TRIP = "Day trip to";

/** What the days are built around. */
export interface Frame {
  journeys: Journey[];
  beds: Map<string, Lodging>;
}

export interface Assembly {
  days: Day[];
  total: number;
  /** Spent on sights that nobody asked for, and which could go. */
  optional: number;
}

export function frameOf(context: Context): Frame {
  const journeys = journeysOf(context);
  return { journeys, beds: bedsOf(context, journeys) };
}

/** Every day of the trip. The current plan's are kept unless `faults` or the scope name them. */
export function assemble(
  context: Context,
  frame: Frame,
  faults: Violation[],
  allowance: number,
): Assembly {
  const { start, end } = context.outline;
  const capped = Number.isFinite(allowance);
  const drafts = datesBetween(start, end).map((date) =>
    draftOf(context, frame, date, faults, capped),
  );
  const byDate = new Map(drafts.map((draft) => [draft.date, draft]));
  const optional = fillDays(context, byDate, frame.journeys, allowance);
  const days = drafts.map((draft) => dayOf(context, draft));
  const total = sum(
    days.map(({ items, lodging }) => sum(items.map(({ cost }) => cost)) + (lodging?.cost ?? 0)),
  );
  return { days, total, optional };
}

function draftOf(
  context: Context,
  frame: Frame,
  date: string,
  faults: Violation[],
  capped: boolean,
): Draft {
  const { outline, task, thrift } = context;
  const earlier = context.earlier.get(date);
  const bare = {
    date,
    earlier,
    pace: paceOn(outline.brief, stayOn(outline, date).place.name, date),
    journeys: frame.journeys.filter((journey) => journey.date === date),
    lodging: frame.beds.get(date) ?? null,
    items: [],
  };
  const least = modeOf(context, bare, frame.journeys, faults);
  const saving = least === "hold" && !thrift.keeps && capped;
  // The cheapest plan owes nothing to the current one.
  const mode = thrift.bare && !thrift.keeps ? "new" : saving ? "rework" : least;
  if (mode === "frozen") return { ...bare, mode, items: earlier?.items ?? [] };
  const today = date === task.scope.dates[0] ? task.scope.after : undefined;
  const settledBefore =
    earlier?.base === stayOn(outline, date).place.name
      ? (today ?? earlier.settledBefore)
      : undefined;
  const past = (earlier?.items ?? []).filter((item) => item.start < (settledBefore ?? ""));
  // Free time isn't worth waiting out, and journeys are put back from the frame.
  const items = past.filter(
    (item) => !isPartOfJourney(item) && !(item.kind === "free" && item.end > (settledBefore ?? "")),
  );
  return { ...bare, mode, items, settledBefore };
}

function dayOf(context: Context, draft: Draft): Day {
  const { date, earlier, mode, pace, lodging, settledBefore } = draft;
  if (mode === "frozen" && earlier) return earlier;
  const { name, zone } = stayOn(context.outline, date).place;
  const travel = draft.journeys.flatMap((journey) => journeyItems(context, journey));
  const items = sortedBy(
    [...travel, ...draft.items],
    ({ start, end }) => minutesOf(start) * 1440 + minutesOf(end),
  );
  const day = compact({
    date,
    base: name,
    zone,
    items,
    lodging,
    weather: context.findings.weather.get(name)?.[date] ?? null,
    theme: themeOf(context, draft),
    pace,
    settledBefore,
  });
  return earlier && isUnchanged(context, earlier, day) ? earlier : day;
}

function themeOf(
  { advice }: Context,
  { items, dayTrip, mode, earlier }: Draft,
): string | undefined {
  if (dayTrip) return `${DAY_TRIP} ${dayTrip}`;
  const shared = ({ sightIds }: { sightIds: string[] }): number =>
    items.filter(({ sightId }) => sightId && sightIds.includes(sightId)).length;
  const advised = lowest(
    advice?.themes?.filter((theme) => shared(theme) > 1) ?? [],
    (theme) => -shared(theme),
  )?.title;
  const keepsTitle = mode === "hold" && !earlier?.theme?.startsWith(DAY_TRIP);
  return advised ?? (keepsTitle ? earlier?.theme : undefined);
}
