import { distinct } from "../collections.ts";
import { withCandidate } from "../trip/change.ts";
import { describeEdits } from "../trip/describe-edits.ts";
import { listOf } from "../trip/format.ts";
import { ground, isGroundable } from "./grounding/index.ts";
import { ask } from "./questions.ts";
import type { Reading } from "./reader.ts";
import type { Said, SaidOf } from "./said/index.ts";
import type { Turn } from "./turn.ts";
import { quoted } from "./words.ts";

const MOST_ASKED = 3;

/** What a yes would do, so that nobody agrees to more than they were shown. */
const DEEDS: { [Type in Said["type"]]?: string | ((said: SaidOf<Type>) => string) } = {
  no: "turn down what is waiting",
  cancel: "cancel the last request",
  undo: "undo the last change",
  "keep-copy": "keep the suggestion as a copy",
  plan: "make the plan",
  protect: ({ on }) => (on ? "protect this trip" : "lift this trip's protection"),
  "no-budget": "remove the budget",
  lift: ({ limit }) => `drop the ${limit.replace("-", " ")} limit`,
  "redo-days": "plan those days again",
  booked: ({ kind }) => `record a booking (${kind})`,
  "cancel-booking": "remove that booking",
  book: "start booking",
  choose: ({ option, name }) => `choose ${name ?? (option ? `option ${option}` : "from the list")}`,
  "new-trip": "start a new trip",
  "switch-trip": "switch to another trip",
  "share-trip": "share your trip with this chat",
  remember: "remember that for future trips",
  forget: ({ what }) => (what === "everything" ? "forget all about you" : `forget your ${what}`),
  hush: ({ on }) => (on ? "keep quiet" : "speak up again"),
  role: ({ who, role }) => `make ${who === "me" ? "you" : who} the ${role}`,
  "decide-by": ({ rule }) => `change how decisions are made (${rule})`,
  poll: "start a poll",
  vote: ({ answer }) => `count your vote as ${answer.replaceAll("-", " ")}`,
  "close-poll": "close the poll",
  "lock-poll": "lock in the poll's result",
  "done-for-today": "clear the rest of today",
  settled: "mark all debts as paid",
  paid: ({ amount, payer = "me" }) =>
    `record that ${payer === "me" ? "you" : payer} paid ${amount}`,
  repaid: ({ amount, to }) => `record ${amount} paid back to ${to === "me" ? "you" : to}`,
  split: "change how that is split",
  "remove-expense": "remove that expense",
  "settle-together": "settle those people together",
  delayed: ({ minutes }) => `replan today for a delay of ${minutes} minutes`,
  raining: "move today indoors",
  "morning-note": ({ on }) => `turn the morning note ${on ? "on" : "off"}`,
};

async function deedOf<Type extends Said["type"]>(
  said: SaidOf<Type> & { type: Type },
  turn: Turn,
): Promise<string> {
  const deed: string | ((said: SaidOf<Type>) => string) | undefined = DEEDS[said.type];
  if (deed) return typeof deed === "string" ? deed : deed(said);
  const { edits } = await ground([said], [], turn);
  return edits.length > 0 ? `note ${quoted(describeEdits(edits))}` : "act on that";
}

/** A doubted edit is shown as it would be echoed, so that a yes agrees to something definite. */
async function spelledOut(doubted: Said[], turn: Turn): Promise<string | null> {
  if (doubted.every(({ type }) => type in DEEDS) || !doubted.every(isGroundable)) return null;
  const { edits, doubt } = await ground(doubted, [], turn);
  if (doubt || edits.length === 0) return null;
  return `I'm not sure I followed all of that. Did you mean: ${describeEdits(edits)}?`;
}

async function askAbout(doubted: Said[], turn: Turn): Promise<void> {
  const words = listOf(distinct(doubted.map((said) => quoted(said.words))));
  if (turn.reply.buttons.length > 0) {
    turn.say(`I wasn't sure about ${words}, so I left that out.`);
    return;
  }
  const deeds = await Promise.all(doubted.map((said) => deedOf(said, turn)));
  const shallI = `Just to be sure about ${words}: shall I ${listOf(deeds)}?`;
  ask(turn, {
    text: (await spelledOut(doubted, turn)) ?? shallI,
    asked: "yes-no",
    answers: [
      { label: "Yes", said: doubted },
      { label: "No", said: [{ type: "pleasantry", kind: "other", words: "" }] },
    ],
  });
}

/** Where a reading is only a guess, a person has the last word. */
export async function seekSecondOpinion(
  { inferred, doubted = [] }: Reading,
  turn: Turn,
): Promise<void> {
  for (const candidate of inferred ? turn.staged : []) {
    turn.change = withCandidate(turn.change, { ...candidate, needsYes: true });
  }
  if (doubted.length > 0) await askAbout(doubted.slice(0, MOST_ASKED), turn);
}
