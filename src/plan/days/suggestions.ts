import { distinct, sortedBy } from "../../collections.ts";
import { type Audience, admits, appealOf, serves, welcomeTest } from "./appeal.ts";
import { isMealAt } from "./meal-there.ts";
import { type Pool, promisedSights } from "./pool.ts";
import type { Opening, Pursuit } from "./pursuit.ts";
import {
  openWindows,
  type Setting,
  sightOpenings,
  unmovedWindow,
  withinWishedHours,
} from "./sight-openings.ts";

const HELD_WORTH = 40;
const REWORKED_WORTH = 5;
const SAME_TIME = 8;
/** By rating: a great sight that has lost its day outweighs several lesser ones. */
const PROMISED_WORTH = [0, 4, 4, 6, 8, 30];
/** A day that was to be redone takes its old sights only rather than stand empty. */
const SEEN_BEFORE = 0.1;

/** The best of a large pool, with each traveller's own favourites among them. */
export function shortlist(pool: Pool, settings: Setting[], used: Set<string>): Pursuit[] {
  const [{ context, audience }] = settings as [Setting];
  const onOldDays = new Set([
    ...settings
      .flatMap(({ shift }) => shift.draft.earlier?.items ?? [])
      .map(({ sightId }) => sightId),
    ...promisedSights(context),
  ]);
  const possible = pool.visits.filter(
    ({ key, sight }) =>
      sight &&
      !used.has(key) &&
      admits(sight, audience) &&
      settings.some(({ shift }) => sight.open[shift.draft.date]?.length),
  );
  const ranked = sortedBy(possible, ({ sight }) =>
    sight ? -appealOf(context, sight, audience) : 0,
  );
  const length = 28 + 5 * settings.length;
  const best = [undefined, ...pool.outings].flatMap((outing) =>
    ranked.filter(({ spot }) => spot.outing === outing).slice(0, outing ? 16 : length),
  );
  const known = ranked.filter(({ sight }) => onOldDays.has(sight?.id));
  return distinct([...best, ...favouritesOf(ranked, audience), ...known], (pursuit) => pursuit);
}

function favouritesOf(ranked: Pursuit[], { personal }: Audience): Pursuit[] {
  return personal.flatMap((interests) =>
    ranked.filter(({ sight }) => sight && serves(sight, interests)).slice(0, 8),
  );
}

/** The sights that one shift could hold. `claims` tells the day that each is being kept on. */
export function suggestionsFor(
  setting: Setting,
  visits: Pursuit[],
  claims: Map<string, string>,
): Opening[] {
  const { context, shift, place } = setting;
  const { date, mode, earlier } = shift.draft;
  const isWelcome = welcomeTest(context.outline.brief, place, date);
  const promised = promisedSights(context);
  return visits.flatMap((pursuit) => {
    const { sight, key } = pursuit;
    if (!sight || (claims.get(key) ?? date) !== date || !isWelcome(sight)) return [];
    const previous =
      mode === "new" ? undefined : earlier?.items.find(({ sightId }) => sightId === sight.id);
    if (!previous && mode === "hold") return [];
    const usual = sightOpenings(setting, pursuit, sight);
    const promise = promised.has(sight.id) ? (PROMISED_WORTH[Math.round(sight.rating)] ?? 0) : 0;
    if (!previous) return usual.map((opening) => ({ ...opening, worth: opening.worth + promise }));
    if (mode === "fresh") {
      return usual
        .filter(({ feeds }) => !feeds)
        .map((opening) => ({ ...opening, worth: SEEN_BEFORE - 6 }));
    }
    const firm = mode === "hold";
    const allowed = withinWishedHours(setting, pursuit, openWindows(sight, date));
    const same = firm || usual.length > 0 ? unmovedWindow(previous.start, allowed) : [];
    const worth = Math.max(0, ...usual.filter(({ feeds }) => !feeds).map((each) => each.worth));
    const fed = usual.find(
      ({ feeds }) => feeds && earlier?.items.some((item) => isMealAt(item, previous, feeds)),
    );
    const loyalty = firm ? HELD_WORTH : REWORKED_WORTH + promise;
    return [
      ...same.map((window) => ({
        pursuit,
        ...window,
        worth: Math.max(worth, fed?.worth ?? 0) + loyalty + (firm ? SAME_TIME : 1),
        feeds: fed?.feeds,
        firm,
        unmoved: true,
      })),
      ...usual
        .filter(({ feeds }) => !firm || feeds === fed?.feeds)
        .map((opening) => ({ ...opening, worth: opening.worth + loyalty, firm })),
    ];
  });
}
