import type { Brief } from "../brief.ts";
import type { Edit, EditOf } from "../edits.ts";
import type { Provenance } from "../fact.ts";
import type { SignedEdit } from "../trip.ts";
import { addBooking, cancelBooking } from "./bookings.ts";
import { clearBudget, setBudget, setCurrency, settleCurrency } from "./budget.ts";
import { avoidMonth, lengthFromStops, setDates, setWindow } from "./dates.ts";
import * as route from "./route.ts";
import { addInterest, addWish, liftRule, requireRule, setPace, swapDays } from "./tastes.ts";
import { setParty, updateTraveller } from "./travellers.ts";

type Applier<Type extends Edit["type"]> = (
  brief: Brief,
  edit: EditOf<Type>,
  source: Provenance,
) => Brief;

const APPLIERS: { [Type in Edit["type"]]: Applier<Type> } = {
  "add-stop": route.addStop,
  "drop-stop": route.dropStop,
  "swap-stop": route.swapStop,
  "clear-stops": route.clearStops,
  "set-stop-nights": route.setStopNights,
  "order-stops": route.orderStops,
  "set-origin": route.setOrigin,
  "set-transport": route.setTransport,
  "set-dates": setDates,
  "set-window": setWindow,
  "avoid-month": avoidMonth,
  "set-budget": setBudget,
  "clear-budget": clearBudget,
  "set-currency": setCurrency,
  "set-party": setParty,
  "update-traveller": updateTraveller,
  "set-pace": setPace,
  "add-interest": addInterest,
  "add-wish": addWish,
  require: requireRule,
  lift: liftRule,
  "swap-days": swapDays,
  "redo-days": (brief) => brief,
  "add-booking": addBooking,
  "cancel-booking": cancelBooking,
};

function applyEdit<Type extends Edit["type"]>(
  brief: Brief,
  edit: EditOf<Type> & { type: Type },
  source: Provenance,
): Brief {
  const apply: Applier<Type> = APPLIERS[edit.type];
  return apply(brief, edit, source);
}

/** The brief after these edits, with all that follows from them. It checks no permission. */
export function applyEdits(brief: Brief, edits: SignedEdit[]): Brief {
  const edited = edits.reduce((next, { edit, source }) => applyEdit(next, edit, source), brief);
  return settleCurrency(lengthFromStops(edited));
}

export function unsigned(edits: SignedEdit[]): Edit[] {
  return edits.map(({ edit }) => edit);
}

export function signed(edits: Edit[], source: Provenance): SignedEdit[] {
  return edits.map((edit) => ({ edit, source }));
}
