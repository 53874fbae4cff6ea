import { headcountOf } from "../../trip/brief.ts";
import { majorOf } from "../../trip/money.ts";
import type { SaidOf } from "../said/index.ts";
import { Miss } from "./doubt.ts";
import type { Grounders, Grounding } from "./grounding.ts";
import { placeIfAny } from "./places.ts";

/** "Make it 900", after "800 each", is still each. */
function perOf(said: SaidOf<"budget">, g: Grounding): "trip" | "person" {
  if (said.each) return "person";
  if (said.per === "trip" || said.per === "person") return said.per;
  const old = g.brief.budget?.value;
  const similar = old && (said.relative || said.amount / majorOf(old) < 1.8);
  if (old?.per === "person" && similar) return "person";
  const { trip, actor } = g.turn;
  const isOneOfSeveral = trip.inGroup && headcountOf(g.brief) > 1 && trip.roles.organiser !== actor;
  return said.own && isOneOfSeveral ? "person" : "trip";
}

function amountOf(said: SaidOf<"budget">, g: Grounding): number {
  const { budget, nights } = g.brief;
  if (said.relative) {
    if (!budget) throw new Miss("There's no budget yet. What should it be?");
    return majorOf(budget.value) + said.amount;
  }
  if (said.per !== "day") return said.amount;
  if (!nights) throw new Miss("Tell me that daily budget again once I know how long the trip is.");
  return said.amount * (nights.value + 1);
}

function budget(said: SaidOf<"budget">, g: Grounding): void {
  // A new figure is in the old one's currency, whichever the prices are shown in.
  const currency =
    said.currency ?? (said.per === "night" ? undefined : g.brief.budget?.value.currency);
  const cap = g.money({ amount: Math.abs(said.amount), currency });
  if (said.per === "night") {
    g.require({ type: "nightly-cap", cap, place: placeIfAny(said.place, g) }, said.soft);
    return;
  }
  const named = said.currency || (g.brief.currency && !g.brief.currency.guessed);
  g.add({
    type: "set-budget",
    amount: amountOf(said, g),
    per: perOf(said, g),
    ...(named && { currency: cap.currency }),
    ...(said.soft && { soft: true }),
  });
}

export const budgetGrounders: Grounders = {
  budget,
  "no-budget": (_said, g) => g.add({ type: "clear-budget" }),
  currency: (said, g) => g.add({ type: "set-currency", currency: g.currency(said.currency) }),
};
