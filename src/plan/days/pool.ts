import { lowest } from "../../collections.ts";
import { minutesOf } from "../../trip/calendar.ts";
import { visitsOf } from "../../trip/diff.ts";
import { kilometresBetween } from "../../trip/place.ts";
import type { Day, Item, Plan } from "../../trip/plan.ts";
import type { Context } from "../context.ts";
import type { Guide, Sight } from "../guide.ts";
import { rulesOf } from "../rules.ts";
import { type Findings, legKey, type Stay } from "../sources.ts";
import type { Outing } from "./hops.ts";
import { type Pursuit, visitTo } from "./pursuit.ts";

const SAME_TOWN_KM = 5;

/** What can be seen from one base. */
export interface Pool {
  stay: Stay;
  guide: Guide;
  outings: Outing[];
  visits: Pursuit[];
}

export function poolOf(context: Context, stay: Stay): Pool {
  const { findings, outline } = context;
  const guide = findings.guides.get(stay.place.name) as Guide;
  const avoided = rulesOf(outline.brief, "avoid-mode").map(({ mode }) => mode);
  const outings = guide.dayTrips.flatMap((town) => {
    if (outline.stays.some(({ place }) => place.name === town.name)) return [];
    const legs = (findings.legs.get(legKey(stay.place, town)) ?? []).filter(
      ({ mode }) => mode !== "flight" && !avoided.includes(mode),
    );
    const leg = lowest(legs, ({ mode, minutes }) => minutes * (mode === "car" ? 2 : 1));
    return leg ? [{ town, leg }] : [];
  });
  const asked = rulesOf(outline.brief, "visit").map(({ sight }) => sight.id);
  // Nobody makes an excursion to a town that they are about to sleep in.
  const isStayedIn = (sight: Sight): boolean =>
    sight.kind === "excursion" &&
    !asked.includes(sight.id) &&
    outline.stays.some(
      ({ place }) => place !== stay.place && kilometresBetween(place, sight) < SAME_TOWN_KM,
    );
  const visits = [
    ...guide.sights.filter((sight) => !isStayedIn(sight)).map((sight) => visitTo(context, sight)),
    ...outings.flatMap((outing) =>
      (findings.guides.get(outing.town.name)?.sights ?? []).map((sight) =>
        visitTo(context, sight, outing),
      ),
    ),
  ];
  return { stay, guide, outings, visits };
}

/** The ids of the sights that should follow the travellers when dates or nights move. */
export function promisedSights({ task: { current, scope }, thrift }: Context): Set<string> {
  const visits = scope.kind === "route" && !thrift.bare ? visitsOf(current) : [];
  return new Set(visits.flatMap(({ item }) => item.sightId ?? []));
}

/** A source that is down today must not cost the travellers the sights that it gave them before. */
export function withSightsOf(current: Plan | null, findings: Findings): Findings {
  const known = new Set(
    [...findings.guides.values()].flatMap(({ sights }) => sights.map(({ id }) => id)),
  );
  const guides = new Map(findings.guides);
  for (const day of current?.days ?? []) {
    const guide = guides.get(day.base);
    const lost = day.items.flatMap((item) =>
      known.has(item.sightId ?? "") ? [] : sightFrom(item, day, current?.currency ?? ""),
    );
    if (guide && lost.length > 0)
      guides.set(day.base, { ...guide, sights: [...guide.sights, ...lost] });
  }
  return { ...findings, guides };
}

function sightFrom(item: Item, { date }: Day, currency: string): Sight[] {
  const { sightId, sightKind, setting, lat, lon, interests = [], people = 1 } = item;
  if (!sightId || !sightKind || !setting || lat === undefined || lon === undefined) return [];
  const { name, wikipedia, url, stepFree, basis } = item;
  const [start, end] = [minutesOf(item.start), minutesOf(item.end)];
  return [
    {
      ...{ id: sightId, kind: sightKind, name, wikipedia, url, stepFree, basis },
      ...{ lat, lon, interests, setting, aliases: [], rating: 3, why: item.note ?? "" },
      minutes: end - start,
      open: { [date]: [[start, end]] },
      price: { minor: Math.round(item.cost / people), currency },
    },
  ];
}
