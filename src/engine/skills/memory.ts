import { distinct } from "../../collections.ts";
import { applyEdits, signed } from "../../trip/apply/index.ts";
import { describeEdits, wishText } from "../../trip/describe-edits.ts";
import type { Edit } from "../../trip/edits.ts";
import { ground, isGroundable } from "../grounding/index.ts";
import type { Memory } from "../person.ts";
import type { SaidOf } from "../said/index.ts";
import type { Request, Skill } from "../skill.ts";
import type { Turn } from "../turn.ts";
import { paperLines } from "./booking/papers.ts";

const TASTES_KEPT = 6;

function editsFrom({ home, interests = [], stayTags = [], level }: Memory): Edit[] {
  return [
    ...(home ? [{ type: "set-origin" as const, place: home }] : []),
    ...interests.map((interest): Edit => ({ type: "add-interest", interest })),
    ...stayTags.map(
      (tag): Edit => ({ type: "require", rule: { type: "stay-style", tag }, soft: true }),
    ),
    ...(level
      ? [{ type: "require" as const, rule: { type: "price-level" as const, level }, soft: true }]
      : []),
  ];
}

function including<Value>(known: Value[] | undefined, news: Value[]): Value[] {
  return distinct([...(known ?? []), ...news]).slice(-TASTES_KEPT);
}

/** Only what someone says of themselves, or of a trip that they organise, is theirs to remember. */
function learned(memory: Memory, edit: Edit, turn: Turn): Memory {
  const theirTrip = turn.trip.roles.organiser === turn.actor || turn.isNewTrip;
  if (edit.type === "update-traveller" && edit.traveller.id === turn.actor) {
    const interests = edit.interests && including(memory.interests, edit.interests);
    return {
      ...memory,
      ...(edit.origin && { home: edit.origin }),
      ...(interests && { interests }),
    };
  }
  if (!theirTrip) return memory;
  if (edit.type === "set-origin") return { ...memory, home: edit.place };
  if (edit.type === "add-interest")
    return { ...memory, interests: including(memory.interests, [edit.interest]) };
  const rule = edit.type === "require" ? edit.rule : undefined;
  if (rule?.type === "avoid-interest")
    return { ...memory, interests: memory.interests?.filter((each) => each !== rule.interest) };
  if (rule?.type === "stay-style" && !rule.place)
    return { ...memory, stayTags: including(memory.stayTags, [rule.tag]) };
  return rule?.type === "price-level" && !rule.place ? { ...memory, level: rule.level } : memory;
}

function learn(edits: Edit[], turn: Turn): void {
  const field = turn.inGroup ? "memory" : "privateMemory";
  const before = turn.person[field];
  const after = edits.reduce((memory, edit) => learned(memory, edit, turn), before);
  if (JSON.stringify(after) !== JSON.stringify(before)) turn.savePerson({ [field]: after });
}

/** What was learned in private is used only in private. */
function usable({ person, inGroup }: Turn): Memory {
  return inGroup ? person.memory : { ...person.memory, ...person.privateMemory };
}

/** A new trip starts from what we remember, wherever its first message doesn't say otherwise. */
function recall(edits: Edit[], turn: Turn): void {
  const says = (type: Edit["type"]): boolean => edits.some((edit) => edit.type === type);
  const { home, interests, ...rest } = usable(turn);
  const goingThere = edits.some(
    (edit) => edit.type === "add-stop" && edit.place.name === home?.name,
  );
  const memories = editsFrom({
    ...rest,
    home: says("set-origin") || goingThere ? undefined : home,
    interests: says("add-interest") ? undefined : interests,
  });
  if (memories.length === 0) return;
  const source = { ...turn.source, authority: "remembered", guessed: true, message: null } as const;
  turn.update({ brief: applyEdits(turn.trip.brief, signed(memories, source)) });
  turn.sayAfterEcho(`Remembered from before: ${wishText(memories)}.`);
}

function vet(edits: Edit[], turn: Turn): Edit[] {
  if (edits.length > 0 && turn.trip.version === 0 && !turn.aside) recall(edits, turn);
  learn(edits, turn);
  return edits;
}

/** "Remember that I live in Leeds" needs no trip, and starts none. */
async function screen(request: Request, turn: Turn): Promise<Request> {
  const { said } = request;
  if (!said.some(({ type }) => type === "remember")) return request;
  const rest = { ...request, said: said.filter(({ type }) => type !== "remember") };
  if (said.some(({ type }) => type === "go")) return rest;

  const { edits, doubt } = await ground(said, [], turn);
  const kept = editsFrom(edits.reduce((memory, edit) => learned(memory, edit, turn), {} as Memory));
  if (doubt || kept.length === 0) return rest;
  learn(edits, turn);
  turn.say(`I'll remember that for your trips: ${describeEdits(kept)}.`);
  const planning = turn.trip.brief.stops.length > 0;
  return planning ? rest : { ...request, said: rest.said.filter((each) => !isGroundable(each)) };
}

function showMemory(turn: Turn): void {
  const known = describeEdits(editsFrom(usable(turn)));
  turn.show([
    known
      ? `I remember: ${known}. Say “forget my tastes” or “forget me” to erase it.`
      : "I don't remember anything about you from other trips.",
  ]);
  if (!turn.inGroup) turn.say(...paperLines(turn.person));
  if (turn.inGroup)
    turn.say("Ask me in a direct message to see anything you've told me in private.");
}

function forget({ what }: SaidOf<"forget">, turn: Turn): void {
  if (!turn.actor) return;
  if (what === "everything") {
    turn.effects.push({ type: "erase-person", id: turn.actor });
    turn.sensitive = true;
    const unlinked = turn.person.groupTrips.length > 0;
    if (!turn.inGroup) turn.chat = { ...turn.chat, recent: [], question: null, unlinked };
    turn.say(
      "Done: I've erased all that I kept about you. What you said about a trip stays in that trip.",
    );
    if (unlinked && !turn.inGroup)
      turn.say("I no longer know which groups you're in, until you next speak to me in one.");
    return;
  }
  const without = ({ home, ...tastes }: Memory): Memory =>
    what === "home" ? tastes : { ...(home && { home }) };
  turn.savePerson({
    memory: without(turn.person.memory),
    privateMemory: without(turn.person.privateMemory),
  });
  turn.say(`Done: I've forgotten ${what === "home" ? "where you live" : "your tastes"}.`);
}

export const memory: Skill = {
  screen,
  vet,
  first: { forget },
  shows: { memory: (_said, turn) => showMemory(turn) },
};
