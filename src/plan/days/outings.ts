import { lowest, sortedBy, sum } from "../../collections.ts";
import { daysBetween } from "../../trip/calendar.ts";
import { rulesOf } from "../rules.ts";
import type { Outing } from "./hops.ts";
import type { Must } from "./musts.ts";
import { type Pool, promisedSights } from "./pool.ts";
import type { Opening } from "./pursuit.ts";
import type { Draft, Mode } from "./shifts.ts";
import type { Setting } from "./sight-openings.ts";

const LONGEST_RIDE = 100;
/** Points for each minute of the ride, there and back. */
const RIDE_COST = 0.12;
const SIGHTS_IN_A_DAY = 3;

/** Which shifts are spent in another town. `openings` are the sights that each could hold. */
export function outingsFor(
  pool: Pool,
  openings: Map<Setting, Opening[]>,
  musts: Must[],
  drafts: Draft[],
  used: Set<string>,
): Map<Setting, Outing> {
  const settings = [...openings.keys()];
  const isTravelDay = (date: string): boolean =>
    date === pool.stay.checkIn || date === pool.stay.checkOut;
  const outingOn = ({ date, earlier, mode }: Draft): Outing | undefined =>
    mode === "new" || mode === "fresh" || (mode === "rework" && isTravelDay(date))
      ? undefined
      : pool.visits.find(
          ({ sight, spot }) =>
            spot.outing && earlier?.items.some(({ sightId }) => sightId === sight?.id),
        )?.spot.outing;
  const taken = new Set(drafts.flatMap((draft) => outingOn(draft) ?? []));
  const chosen = new Map<Setting, Outing>();
  const datedOn = ({ shift }: Setting): Must[] =>
    musts.filter(({ date }) => date === shift.draft.date);
  for (const setting of settings) {
    const outing =
      datedOn(setting).find(({ pursuit }) => pursuit.spot.outing)?.pursuit.spot.outing ??
      outingOn(setting.shift.draft);
    if (!outing) continue;
    chosen.set(setting, outing);
    taken.add(outing);
  }

  const worthOf = (setting: Setting, outing: Outing): number => {
    const there = (openings.get(setting) ?? []).filter(
      ({ pursuit, feeds }) => pursuit.spot.outing === outing && !feeds,
    );
    const best = new Map(
      sortedBy(there, ({ worth }) => worth).map(({ pursuit, worth }) => [pursuit, worth]),
    );
    const top = [...best.values()].sort((a, b) => b - a).slice(0, SIGHTS_IN_A_DAY);
    return top.length < 2 ? 0 : sum(top) - RIDE_COST * outing.leg.minutes;
  };
  const isWanted = (outing: Outing): boolean =>
    musts.some(({ pursuit }) => pursuit.spot.outing === outing);
  // A day trip that has lost its day may take one that is being solved again anyway.
  const promised = promisedSights((settings[0] as Setting).context);
  const displaced = pool.visits.some(
    ({ sight, spot }) => spot.outing && !taken.has(spot.outing) && promised.has(sight?.id ?? ""),
  );
  const open: Mode[] = displaced ? ["new", "fresh", "rework"] : ["new", "fresh"];
  const free = settings.filter(
    (setting) =>
      setting.shift.full &&
      open.includes(setting.shift.draft.mode) &&
      datedOn(setting).length === 0,
  );
  const [first] = free;
  if (!first) return chosen;
  const { brief } = first.context.outline;
  const avoided = rulesOf(brief, "avoid-place").map(({ place }) => place);
  const nights = daysBetween(pool.stay.checkIn, pool.stay.checkOut);
  const spare = nights - Math.max(4, pool.guide.nights.ideal);
  const quota = spare < 0 || first.context.thrift.meals < 0.5 ? 0 : 1 + Math.floor(spare / 3);
  const ranked = sortedBy(pool.outings, (outing) =>
    isWanted(outing) ? -1000 : -Math.max(...free.map((setting) => worthOf(setting, outing))),
  );
  for (const outing of ranked) {
    const seen = pool.visits.some(({ key, spot }) => spot.outing === outing && used.has(key));
    const near = outing.leg.minutes <= LONGEST_RIDE + 10 * spare;
    // A city that deserves days of its own is worth only one of them on a long stay.
    const big = (first.context.findings.guides.get(outing.town.name)?.nights.ideal ?? 0) > 2;
    const welcome = near && !(big && spare < 3) && !seen && !avoided.includes(outing.town.name);
    if (taken.has(outing) || !(isWanted(outing) || (welcome && taken.size < quota))) continue;
    // Not straight after arriving, and not back to back.
    const awkwardness = ({ shift }: Setting): number =>
      [pool.stay.checkIn, ...[...chosen.keys()].map((other) => other.shift.draft.date)].filter(
        (date) => Math.abs(daysBetween(date, shift.draft.date)) <= 1,
      ).length;
    const best = lowest(
      free.filter((setting) => !chosen.has(setting) && worthOf(setting, outing) > 0),
      (setting) => 3 * awkwardness(setting) - worthOf(setting, outing),
    );
    if (!best) continue;
    chosen.set(best, outing);
    taken.add(outing);
  }
  return chosen;
}
