import type { Edit } from "../trip/edits.ts";
import type { ChatEvent, MessageEvent, PressEvent, TimerEvent } from "./events.ts";
import type { Said, SaidOf } from "./said/index.ts";
import type { Turn } from "./turn.ts";

type Done = void | Promise<void>;

export type SaidHandlers = { [Type in Said["type"]]?: (said: SaidOf<Type>, turn: Turn) => Done };

/** What a message, an answer or a button asks for. */
export interface Request {
  said: Said[];
  /** Already grounded. */
  edits: Edit[];
}

export type Listening = Pick<Turn, "chat" | "now">;
export type Interceptor = (turn: Turn) => Done;

/** A press, with the part of its `ref` that follows the trip's id. */
export type Press = PressEvent & { target: string };

/**
 * One family of things that the bot can do besides editing the brief.
 * A handler that returns a request has it carried out as if the person had said it.
 */
export interface Skill {
  /** Takes a whole message, which then reaches no reader and no record. Null lets it pass. */
  intercept?(event: MessageEvent, listening: Listening): Interceptor | null;
  /** Sees a request first, and returns what is left of it for the others. */
  screen?(request: Request, turn: Turn): Request | Promise<Request>;
  /** Handled before the message's edits, as "yes" is in "yes, and add Porto". */
  first?: SaidHandlers;
  /** Sees the grounded edits before they are decided, and returns those that should be. */
  vet?(edits: Edit[], turn: Turn): Edit[] | Promise<Edit[]>;
  /** Handled after the message's edits. */
  last?: SaidHandlers;
  shows?: { [What in SaidOf<"show">["what"]]?: (said: SaidOf<"show">, turn: Turn) => Done };
  /** By action. One named `buy` also takes `buy-1`, `buy-2` and so on. */
  presses?: Record<
    string,
    (press: Press, turn: Turn) => Done | Request | Promise<Request | undefined>
  >;
  /**
   * For `option-N` buttons, by the first letter of their target: a question, fix, list, poll or
   * disagreement. `index` counts from 0.
   */
  options?: Record<
    string,
    (index: number, target: string, turn: Turn) => Promise<Request | undefined>
  >;
  /** By name. */
  timers?: Record<string, (timer: TimerEvent, turn: Turn) => Done>;
  /** Hears every event, for those that no other hook is about. */
  happened?(event: ChatEvent, turn: Turn): Done;
  /** Runs at the end of every turn that wasn't chatter, before its messages are written. */
  afterwards?(turn: Turn): Done;
}
