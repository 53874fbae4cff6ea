import type { Edit } from "../../trip/edits.ts";
import type { Question } from "../chat.ts";
import { ask } from "../questions.ts";
import type { Said, SaidOf } from "../said/index.ts";
import type { Turn } from "../turn.ts";
import { bookingGrounders } from "./bookings.ts";
import { budgetGrounders } from "./budget.ts";
import { choiceGrounders } from "./choices.ts";
import { dateGrounders } from "./dates.ts";
import { dayGrounders } from "./days.ts";
import { Doubt, Fault, Miss } from "./doubt.ts";
import { type Grounders, Grounding } from "./grounding.ts";
import { routeGrounders } from "./route.ts";
import { tasteGrounders } from "./tastes.ts";
import { travellerGrounders } from "./travellers.ts";

/** In the order in which they are resolved, since a day needs its dates, and a sight its city. */
const GROUNDERS: Grounders = {
  ...routeGrounders,
  ...dateGrounders,
  ...travellerGrounders,
  ...budgetGrounders,
  ...bookingGrounders,
  ...choiceGrounders,
  ...tasteGrounders,
  ...dayGrounders,
};
const ORDER = Object.keys(GROUNDERS);

interface Grounded {
  edits: Edit[];
  /** What should be said about the parts that gave no edit. */
  remarks: string[];
  /** The items that were resolved. */
  clear: Said[];
  /** The first thing in doubt, with the other doubtful items to ask about next. */
  doubt: {
    question: Pick<Question, "text" | "asked" | "answers" | "pending">;
    blocks: boolean;
    others: Said[];
  } | null;
}

export function isGroundable(said: Said): boolean {
  return said.type in GROUNDERS;
}

async function groundOne<Type extends Said["type"]>(
  said: SaidOf<Type> & { type: Type },
  g: Grounding,
): Promise<void> {
  await GROUNDERS[said.type]?.(said, g);
}

/** Resolves what was said against the trip, the gazetteer and the lists shown. */
export async function ground(message: Said[], ready: Edit[], turn: Turn): Promise<Grounded> {
  const g = new Grounding(turn, message);
  if (ready.length > 0) g.reset(ready);
  const items = message.filter(isGroundable);
  const doubts: { said: Said; doubt: Doubt }[] = [];
  for (const said of items.toSorted((a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type))) {
    const sofar = g.edits;
    g.current = said;
    try {
      await groundOne(said, g);
    } catch (error) {
      if (error instanceof Miss) g.remarks.push(error.message);
      else if (error instanceof Doubt) doubts.push({ said, doubt: error });
      else throw error;
      g.reset(sofar);
    }
  }
  const first = doubts.find(({ doubt }) => doubt instanceof Fault) ?? doubts[0];
  const doubtful = doubts.map(({ said }) => said);
  return {
    edits: g.edits,
    remarks: g.remarks,
    clear: items.filter((said) => !doubtful.includes(said)),
    doubt: first
      ? {
          question: {
            text: first.doubt.message,
            asked: first.doubt.asked,
            answers: first.doubt.answers,
            pending: first.said,
          },
          blocks: first.doubt instanceof Fault,
          others: doubtful.filter((said) => said !== first.said),
        }
      : null,
  };
}

/** Lets a skill resolve places, dates and people too. A doubt becomes its question or its answer. */
export async function withGrounding(
  said: Said,
  turn: Turn,
  work: (g: Grounding) => void | Promise<void>,
): Promise<void> {
  const g = new Grounding(turn, [said]);
  g.current = said;
  try {
    await work(g);
  } catch (error) {
    if (error instanceof Miss) turn.say(error.message);
    else if (error instanceof Doubt)
      ask(turn, { text: error.message, asked: error.asked, answers: error.answers, pending: said });
    else throw error;
  }
}
