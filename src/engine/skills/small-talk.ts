import { FIRST_EXAMPLE, helpLines, suggestionFor } from "../replies/help.ts";
import type { Said, SaidOf } from "../said/index.ts";
import type { Request, Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";
import { quoted } from "../words.ts";

function pleasantry({ kind }: SaidOf<"pleasantry">, turn: Turn): void {
  if (kind === "thanks") turn.say("Any time! 🙂");
  else if (turn.trip.brief.stops.length === 0)
    turn.say(`Hello! Where would you like to go? You could say “${FIRST_EXAMPLE}”.`);
  else
    turn.say(
      `${kind === "hello" ? "Hello! " : ""}I'm here whenever you want to see or change the trip.`,
    );
}

function feedback({ question, words }: SaidOf<"feedback">, turn: Turn): void {
  if (turn.reply.lines.length > 0) {
    const isOwnedUp = turn.ports.canRevise || turn.signals.unread;
    if (!isOwnedUp) turn.say(`I'm not sure about ${quoted(words)}, so I left that out.`);
    return;
  }
  const sorry = question
    ? "Sorry, I can't answer that one."
    : "Sorry, I'm not sure what to change for that, so nothing has changed.";
  turn.say(`${sorry} ${suggestionFor(turn.view)}`);
  turn.signals.unread = true;
}

/** With no question open, a lone place is somewhere to go, and a lone date a day to see or start on. */
function inContext(said: Said, turn: Turn): Said {
  const { words } = said;
  if (said.type === "bare" && said.place) return { type: "go", words, place: said.place };
  if (said.type === "bare" && said.number && turn.chat.lastList)
    return { type: "choose", words, option: said.number };
  const date =
    said.type === "bare" ? said.date : said.type === "bare-days" ? said.days.dates?.[0] : undefined;
  if (!date) return said;
  return turn.trip.plan || date.tripDay
    ? { type: "show", words, what: "day", date }
    : { type: "dates", words, start: date };
}

/** A greeting needs no answer beside a request. */
function screen(request: Request, turn: Turn): Request {
  const rest = request.said.filter(({ type }) => type !== "pleasantry");
  const said = rest.length + request.edits.length > 0 ? rest : request.said.slice(0, 1);
  return { ...request, said: said.map((each) => inContext(each, turn)) };
}

export const smallTalk: Skill = {
  screen,
  last: { pleasantry, feedback },
  shows: { help: (_said, turn) => turn.show(helpLines(turn.inGroup)) },
};
