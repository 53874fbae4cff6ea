import { currencyOf } from "../../trip/apply/budget.ts";
import { applyEdits, signed } from "../../trip/apply/index.ts";
import type { Brief } from "../../trip/brief.ts";
import type { Constraint } from "../../trip/constraints.ts";
import type { Edit } from "../../trip/edits.ts";
import { type Money, money } from "../../trip/money.ts";
import type { Plan } from "../../trip/plan.ts";
import type { Answer } from "../chat.ts";
import type { Said, SaidOf } from "../said/index.ts";
import type { MoneyRef } from "../said/parts.ts";
import type { Turn } from "../turn.ts";
import { quoted } from "../words.ts";
import { Miss } from "./doubt.ts";

export type Grounders = {
  [Type in Said["type"]]?: (said: SaidOf<Type>, g: Grounding) => void | Promise<void>;
};

const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

/** One message being resolved against the trip, item by item. */
export class Grounding {
  readonly turn: Turn;
  /** Everything that the message said. */
  readonly message: Said[];
  /** The brief that the speaker saw. */
  readonly before: Brief;
  readonly plan: Plan | null;
  /** The same, with the edits so far. */
  brief: Brief;
  edits: Edit[] = [];
  readonly remarks: string[] = [];
  /** The item being resolved. */
  current: Said | undefined;

  constructor(turn: Turn, message: Said[] = []) {
    this.turn = turn;
    this.message = message;
    this.before = turn.view.brief;
    this.plan = turn.view.plan;
    this.brief = this.before;
  }

  reset(edits: Edit[]): void {
    this.edits = edits;
    this.brief = applyEdits(this.before, signed(edits, this.turn.source));
  }

  add(...edits: Edit[]): void {
    this.reset([...this.edits, ...edits]);
  }

  require(rule: Constraint, soft = false): void {
    this.add({ type: "require", rule, soft });
  }

  all<Type extends Said["type"]>(type: Type): SaidOf<Type>[] {
    return this.message.filter((said): said is SaidOf<Type> => said.type === type);
  }

  /** An answer that says the current item again, with one part of it put more exactly. */
  rephrased(label: string, vague: unknown, exact: unknown): Answer {
    const text = JSON.stringify(this.current, (_key, value) => (value === vague ? exact : value));
    return { label, said: text ? [JSON.parse(text)] : [] };
  }

  currency(code: string): string {
    const upper = code.toUpperCase();
    if (CURRENCIES.has(upper)) return upper;
    throw new Miss(`I don't know the currency ${quoted(code)}. Try a code such as EUR or USD.`);
  }

  money({ amount, currency }: MoneyRef): Money {
    if (!(amount >= 0 && amount < 1e12)) throw new Miss("That amount doesn't look right to me.");
    return money(amount, currency ? this.currency(currency) : currencyOf(this.brief));
  }
}
