import { canBePlanned } from "../../trip/stage.ts";
import type { Answer } from "../chat.ts";
import { ask } from "../questions.ts";
import type { Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";

const LENGTHS = { "A weekend": 2, "A week": 6, "10 days": 9, "Two weeks": 13 };

/** Asks for what no plan can do without, one thing at a time. */
function askForWhatIsMissing(turn: Turn): void {
  const { trip, before, reply } = turn;
  const progressed = trip.brief !== before.brief || turn.wantsAPlan;
  if (!progressed || trip.plan || canBePlanned(trip.brief) || reply.buttons.length > 0) return;
  if (turn.chat.question?.version === trip.version && turn.chat.question.askedOf !== null) return;

  if (trip.brief.stops.length === 0) {
    ask(turn, {
      text: "Where would you like to go?",
      asked: "destination",
      answers: [],
      askedOf: null,
    });
    return;
  }
  const { question } = turn.chat;
  if (question?.pending?.type === "date-options") {
    const { text, asked, answers, pending, askedOf } = question;
    ask(turn, { text, asked, answers, pending, askedOf });
    return;
  }
  const answers = Object.entries(LENGTHS).map(
    ([label, nights]): Answer => ({ label, edits: [{ type: "set-dates", nights }] }),
  );
  ask(turn, { text: "How many nights, or which dates?", asked: "length", answers, askedOf: null });
}

export const gaps: Skill = { afterwards: askForWhatIsMissing };
