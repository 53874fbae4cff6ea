import { dayOfMonth, monthOf, weekdayOf } from "../trip/calendar.ts";
import { mayConfirm } from "../trip/roles.ts";
import type { Trip } from "../trip/trip.ts";
import type { Answer, Chat, Question } from "./chat.ts";
import { optionButtons } from "./messages.ts";
import type { Said } from "./said/index.ts";
import type { DateRef } from "./said/parts.ts";
import type { Request } from "./skill.ts";
import type { Turn } from "./turn.ts";
import { refersTo, sameWords } from "./words.ts";

type Asking = Pick<Question, "text" | "asked" | "answers"> & Partial<Question>;

const QUESTIONS_KEPT = 10;

/** Oldest first. */
export function questionsIn({ earlierQuestions = [], question }: Chat): Question[] {
  return question ? [...earlierQuestions, question] : [];
}

export function withQuestions(chat: Chat, questions: Question[]): Chat {
  const earlierQuestions = questions.slice(-QUESTIONS_KEPT, -1);
  return { ...chat, question: questions.at(-1) ?? null, earlierQuestions };
}

/** Makes it the pending question, without saying it. Other people's questions go on waiting. */
export function hold(turn: Turn, asking: Asking): Question {
  const question: Question = {
    id: `q${turn.newId()}`,
    askedOf: turn.actor,
    held: [],
    tripId: turn.trip.id,
    version: turn.trip.version,
    turn: turn.number,
    ...(turn.confiding && { confiding: true }),
    ...asking,
  };
  const waiting = questionsIn(turn.chat).filter(
    ({ askedOf, version }) =>
      turn.inGroup && askedOf !== null && (askedOf !== question.askedOf || version === null),
  );
  turn.chat = withQuestions(turn.chat, [...waiting, question]);
  return question;
}

export function ask(turn: Turn, asking: Asking): void {
  const { id, text, answers } = hold(turn, asking);
  const labels = answers.map(({ label }) => label);
  turn.say(text);
  turn.offer(...optionButtons(labels, turn.ref(id)));
}

export function dropQuestion(turn: Turn, id = openQuestion(turn)?.id): void {
  const others = questionsIn(turn.chat).filter((question) => question.id !== id);
  turn.chat = withQuestions(turn.chat, others);
}

/** Those that the trip hasn't moved on from. Before there is a trip, that is all of them. */
export function currentQuestions(chat: Chat, trip: Trip | null): Question[] {
  return questionsIn(chat).filter(
    ({ tripId, version }) =>
      !trip || (tripId === trip.id && (version ?? trip.version) === trip.version),
  );
}

/** An answer speaks in its giver's name, so only a way out of a conflict is open to others. */
export function questionsFor(person: string | null, chat: Chat, trip: Trip | null): Question[] {
  return currentQuestions(chat, trip).filter(
    ({ id, askedOf }) =>
      askedOf === null ||
      askedOf === person ||
      (id.startsWith("f") && trip !== null && mayConfirm(trip, person)),
  );
}

/** A question that outlasts versions gives way to a proposal, once its person has moved on. */
function isPassedOver({ version, turn: asked = 0 }: Question, turn: Turn): boolean {
  const lastSpoke = turn.inGroup ? (turn.chat.lastTurnOf[turn.actor ?? ""] ?? 0) : turn.number - 1;
  return version === null && !turn.aside && lastSpoke > asked && turn.trip.candidates.length > 0;
}

/** The question that the speaker's words would answer, or the one with this id if it is theirs. */
export function openQuestion(turn: Turn, id?: string): Question | null {
  const open = questionsFor(turn.actor, turn.chat, turn.isNewTrip ? null : turn.trip);
  return open.findLast((each) => (id ? each.id === id : !isPassedOver(each, turn))) ?? null;
}

/** Closes the question, and returns what that answer asks for. */
export function takeAnswer(turn: Turn, question: Question, answer: Answer): Request {
  dropQuestion(turn, question.id);
  if (question.confiding) turn.confiding = true;
  if (answer.dateOrder) turn.chat = { ...turn.chat, dateOrder: answer.dateOrder };
  const request = { said: [...question.held, ...(answer.said ?? [])], edits: answer.edits ?? [] };
  if (request.said.length + request.edits.length === 0) turn.say("OK, nothing has changed.");
  return request;
}

function dateIn(said: Said): DateRef | undefined {
  if (said.type === "bare" || (said.type === "visit" && said.sight === "it")) return said.date;
  if (said.type === "dates") return said.end ? undefined : said.start;
  if (said.type === "period") return { month: said.month };
  return said.type === "bare-days" && said.days.dates?.length === 1
    ? said.days.dates[0]
    : undefined;
}

function fallsOn(ref: DateRef, date: string): boolean {
  const parts = [
    ref.day && ref.day === dayOfMonth(date),
    ref.month && ref.month === monthOf(date),
    ref.weekday && ref.weekday === weekdayOf(date),
  ].filter((part) => part !== undefined);
  return parts.length > 0 && parts.every(Boolean);
}

function only<Value>(values: Value[]): Value | undefined {
  return values.length === 1 ? values[0] : undefined;
}

function answerIn(said: Said, { asked, answers }: Question): Answer | undefined {
  const date = dateIn(said);
  if (date) return only(answers.filter((answer) => answer.date && fallsOn(date, answer.date)));
  if ((said.type === "yes" || said.type === "no") && (said.whose ?? said.about)) return undefined;
  if (said.type === "yes") return !said.lukewarm && asked === "yes-no" ? answers[0] : undefined;
  if (said.type === "no") return asked === "yes-no" ? answers[1] : undefined;
  if (said.type === "choose" && said.option && !said.of) {
    return answers.at(said.option > 0 ? said.option - 1 : said.option);
  }
  if (said.type === "bare" && said.number && asked !== "length") return answers[said.number - 1];
  const mayName = ["bare", "choose"].includes(said.type) || (said.type === "go" && !said.nights);
  const name = mayName && (("name" in said && said.name) || ("place" in said && said.place));
  return name ? only(answers.filter(({ label }) => refersTo(name, label))) : undefined;
}

/** An answer that isn't one of the buttons, such as "the last two days" or "5". */
function completion(said: Said, { asked, pending }: Question): Said | undefined {
  const { words } = said;
  if (asked === "days" && pending?.type === "pace") {
    const date = dateIn(said);
    if (said.type === "bare-days") return { ...pending, days: said.days };
    if (date) return { ...pending, days: { dates: [date] } };
    if (said.type === "bare" || said.type === "go")
      return { ...pending, days: { place: said.place } };
  }
  if (asked === "length" && said.type === "bare" && said.number) {
    return { type: "length", words, nights: said.number };
  }
  if (asked === "destination" && (said.type === "bare" || said.type === "go") && said.place) {
    const told = pending?.type === said.type ? said : { place: said.place };
    return pending && "place" in pending ? ({ ...pending, ...told } as Said) : undefined;
  }
  const date = dateIn(said);
  if (asked === "dates" && date && pending?.type === "booked") return { ...pending, start: date };
  if (asked === "dates" && date && pending?.type === "appointment") return { ...pending, date };
  return undefined;
}

const SUPPLIES: Partial<Record<Question["asked"], Said["type"][]>> = {
  destination: ["go", "origin"],
  dates: ["dates", "period", "weekend", "length", "bare"],
};

/** Dates in the answer replace those that were waiting with the question. */
function withoutRestated(question: Question, said: Said[]): Question {
  const saysWhen = ({ type }: Said): boolean => ["dates", "period", "weekend"].includes(type);
  const isRestated = question.asked === "destination" && said.some(saysWhen);
  return isRestated
    ? { ...question, held: question.held.filter((each) => !saysWhen(each)) }
    : question;
}

/** Reads the message as the answer to the pending question, where it is one. */
export function withAnswer(said: Said[], turn: Turn): Request {
  const question = openQuestion(turn);
  if (!question) return { said, edits: [] };
  // Straight after a private word, even a reply in other words is private.
  if (question.confiding && question.turn === turn.number - 1) turn.confiding = true;

  const typedOut = question.answers.filter(({ label }) => sameWords(turn.text, label));
  if (typedOut[0]) return takeAnswer(turn, question, typedOut[0]);
  const isListNewer = (turn.chat.lastList?.turn ?? 0) > (question.turn ?? turn.number);
  for (const each of said) {
    if (each.type === "choose" && isListNewer) continue;
    const completed = completion(each, question);
    const answer = answerIn(each, question) ?? (completed && { label: "", said: [completed] });
    if (!answer) continue;
    // The "ok" of "ok, Tuesday" belongs to the answer, and confirms nothing else.
    const rest = said.filter((other) => other !== each && !["yes", "no"].includes(other.type));
    const request = takeAnswer(turn, withoutRestated(question, said), answer);
    return { ...request, said: [...request.said, ...rest] };
  }
  const named =
    said.length === 0 && only(question.answers.filter(({ label }) => refersTo(turn.text, label)));
  if (named) return takeAnswer(turn, question, named);
  if (said.some(({ type }) => SUPPLIES[question.asked]?.includes(type))) {
    return takeAnswer(turn, withoutRestated(question, said), { label: "", said });
  }
  return { said, edits: [] };
}
