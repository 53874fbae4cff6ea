import { clockOf } from "../../trip/calendar.ts";
import { formatDay, formatRoughly, listOf } from "../../trip/format.ts";
import { resolveDate } from "../grounding/calendar.ts";
import type { Grounding } from "../grounding/grounding.ts";
import { withGrounding } from "../grounding/index.ts";
import { type Found, searchSights } from "../grounding/sight-search.ts";
import { resolveSight } from "../grounding/sights.ts";
import type { Line } from "../messages.ts";
import { CHECK_HOURS } from "../replies/plan.ts";
import type { SaidOf } from "../said/index.ts";
import type { Skill } from "../skill.ts";

function slotText({ planned }: Found): string {
  if (!planned) return "It isn't in the plan.";
  const { date, item } = planned;
  return `${formatDay(date)}, ${item.start}–${item.end}${item.bookingId ? " (booked)" : ""}.`;
}

function hoursText({ sight }: Found, date: string): string {
  const spans = (sight.open[date] ?? []).map((span) => span.map(clockOf).join("–"));
  if (spans.length === 0) return `Closed on ${formatDay(date)}.`;
  return spans[0] === "00:00–23:59"
    ? "Always open."
    : `Open ${listOf(spans)} on ${formatDay(date)}.`;
}

async function describe(said: SaidOf<"about-sight">, g: Grounding): Promise<Line[]> {
  const named = await resolveSight(said.sight, g, { planned: !/^an? /i.test(said.sight) });
  const date = said.date
    ? resolveDate(said.date, g)
    : (named.planned?.date ?? g.brief.start?.value);
  const [dated] = date ? await searchSights(named.sight.name, g, named.place, [date]) : [];
  const { name, why, price } = named.sight;
  g.turn.chat = { ...g.turn.chat, lastSight: { name, turn: g.turn.number } };
  const entry = price.minor > 0 ? `About ${formatRoughly(price)} each.` : "Free.";
  return [
    [{ bold: name }, ` · ${slotText(named)}`],
    [why],
    [[date && dated && hoursText(dated, date), entry].filter(Boolean).join(" ")],
    CHECK_HOURS,
  ];
}

/** "When do we see the Uffizi?", "is it open on Monday?", "how much is it?" */
export const aboutSights: Skill = {
  last: {
    "about-sight": (said, turn) =>
      withGrounding(said, turn, async (g) => turn.show(await describe(said, g))),
  },
};
