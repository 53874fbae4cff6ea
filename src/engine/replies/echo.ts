import { texts } from "../../collections.ts";
import { currencyOf } from "../../trip/apply/budget.ts";
import { unsigned } from "../../trip/apply/index.ts";
import { budgetLimitOf } from "../../trip/brief.ts";
import { sortEdits } from "../../trip/decide.ts";
import { describeEdits } from "../../trip/describe-edits.ts";
import type { Edit } from "../../trip/edits.ts";
import { candidateBy } from "../../trip/stage.ts";
import { NOBODY } from "../../trip/trip.ts";
import type { Turn } from "../turn.ts";
import { priceIn } from "./plan.ts";

/** What the bot took from a message, given the trip as it was before. */
export function echoLines(edits: Edit[], turn: Turn, asNews: boolean): string[] {
  const { trip } = turn;
  const { recorded, proposed } = sortEdits(trip, edits, turn.actor, asNews);
  const [taken, asked] = [describeEdits(recorded), describeEdits(proposed)];
  const suggests = turn.inGroup && trip.roles.organiser !== turn.actor;
  const open = candidateBy(trip, turn.actor ?? NOBODY);
  const earlier = open && !open.conflict && describeEdits(unsigned(open.edits));
  const who = turn.speaker?.name ?? "Someone";
  return texts([
    taken && `${trip.plan ? "Noted" : "Got it"}: ${taken}.`,
    asked && `${suggests ? `${who} suggests` : "You asked for"}: ${asked}.`,
    earlier && !asked && trip.plan && `This also has the earlier request: ${earlier}.`,
    earlier &&
      asked &&
      open?.status !== "planning" &&
      `That joins the earlier request: ${earlier}.`,
  ]);
}

/** What follows from a new budget, given the trip as it now is. */
export function budgetLines(edits: Edit[], { trip, view }: Turn): string[] {
  const edit = edits.find((each) => each.type === "set-budget");
  if (!edit) return [];
  const limit = budgetLimitOf(trip.brief);
  const { plan } = trip;
  const over = plan && limit?.currency === plan.currency ? plan.total - limit.minor : 0;
  const guessed = !edit.currency && (view.brief.currency?.guessed ?? true);
  return [
    ...(guessed ? [`I'm taking that as ${currencyOf(view.brief)}.`] : []),
    ...(plan && over > 0
      ? [`The plan is about ${priceIn(plan, over)} over the budget, and stays as it is for now.`]
      : []),
  ];
}
