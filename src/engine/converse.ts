import { changesNothing, decide } from "../trip/decide.ts";
import { describeEdits } from "../trip/describe-edits.ts";
import type { Edit } from "../trip/edits.ts";
import { ground, isGroundable } from "./grounding/index.ts";
import { ask } from "./questions.ts";
import { budgetLines, echoLines } from "./replies/echo.ts";
import type { Said, SaidOf } from "./said/index.ts";
import type { Request, SaidHandlers } from "./skill.ts";
import { hooks } from "./skills/index.ts";
import type { Turn } from "./turn.ts";

function handlersOf<Type extends Said["type"]>(
  stage: "first" | "last",
  type: Type,
): NonNullable<SaidHandlers[Type]>[] {
  return hooks(stage).flatMap((handlers) => handlers[type] ?? []);
}

async function handle<Type extends Said["type"]>(
  stage: "first" | "last",
  said: SaidOf<Type> & { type: Type },
  turn: Turn,
): Promise<void> {
  for (const handler of handlersOf<Type>(stage, said.type)) await handler(said, turn);
}

async function runSkills(stage: "first" | "last", said: Said[], turn: Turn): Promise<void> {
  for (const each of said) {
    await handle(stage, each, turn);
    if (stage !== "last" || each.type !== "show") continue;
    const shows = hooks("shows").flatMap((table) => table[each.what] ?? []);
    for (const show of shows) await show(each, turn);
  }
}

function isAboutTransport(edit: Edit): boolean {
  const rule = edit.type === "require" ? edit.rule.type : undefined;
  return edit.type === "set-transport" || rule === "avoid-mode" || rule === "leg-mode";
}

/** Decides the edits and echoes them. False if they were refused. */
export async function submitEdits(
  grounded: Edit[],
  turn: Turn,
  { besideAList = false, unfinished = false } = {},
): Promise<boolean> {
  let edits = grounded;
  for (const vet of hooks("vet")) edits = await vet(edits, turn);
  if (edits.length === 0) return true;

  if (changesNothing(turn.trip, edits, turn.source)) {
    turn.say(`I have that already: ${describeEdits(edits)}.`);
    return true;
  }

  const lines = echoLines(edits, turn, besideAList);
  const confirmed = turn.change.closed.some(({ how }) => how === "confirmed");
  const agreed = confirmed && edits.every(isAboutTransport);
  const act = { ...(await turn.act()), agreed, unfinished };
  const decision = decide(turn.change, edits, act, besideAList);
  if ("refused" in decision) {
    turn.decline(decision.refused);
    return false;
  }
  turn.reply.echoes = turn.reply.lines.length === 0;
  turn.change = decision;
  turn.say(...lines, ...budgetLines(edits, turn));
  turn.endEcho();
  return true;
}

/** Carries out a request: decisions, then edits to the brief, then questions. */
export async function carryOut(asked: Request, turn: Turn): Promise<void> {
  let request = asked;
  for (const screen of hooks("screen")) request = await screen(request, turn);
  await runSkills("first", request.said, turn);

  const rest = request.said.filter((said) => !isGroundable(said));
  const { edits, remarks, doubt, clear } = await ground(request.said, request.edits, turn);
  // Beside a plan, or after a real fault, half a request would be a change nobody asked for.
  if (doubt && (doubt.blocks || turn.view.plan)) {
    const later = rest.filter(({ type }) => handlersOf("last", type).length > 0);
    ask(turn, { ...doubt.question, held: [...clear, ...doubt.others, ...later] });
    return;
  }
  const besideAList = rest.some(({ type }) => type === "options" || type === "cheaper");
  if (!(await submitEdits(edits, turn, { besideAList, unfinished: doubt !== null }))) return;
  turn.endEcho();
  turn.say(...remarks);
  if (doubt) ask(turn, { ...doubt.question, held: doubt.others });
  else await runSkills("last", rest, turn);
}
