import { carryOut } from "./converse.ts";
import type { PressEvent } from "./events.ts";
import type { Request } from "./skill.ts";
import { hooks } from "./skills/index.ts";
import type { Turn } from "./turn.ts";

/** The key comes from a button, so it mustn't find what every object inherits. */
function handlerFor<Handler>(key: string, tables: Record<string, Handler>[]): Handler | undefined {
  return tables.find((table) => Object.hasOwn(table, key))?.[key];
}

async function dispatch(event: PressEvent, turn: Turn): Promise<Request | undefined> {
  const [tripId, target = ""] = event.ref.split(".");
  const [, number] = /^option-(\d+)$/.exec(event.action) ?? [];
  // A question may have been asked before there was a trip, and its own id is then the check.
  const ours = tripId === turn.trip.id || (turn.isNewTrip && target.startsWith("q"));
  const option = number && handlerFor(target.charAt(0), hooks("options"));
  const press = handlerFor(event.action.replace(/-\d+$/, ""), hooks("presses"));
  if (ours && option) return option(Number(number) - 1, target, turn);
  if (ours && press) return (await press({ ...event, target }, turn)) ?? undefined;
  turn.whisper("That button no longer works.");
  return undefined;
}

export async function handlePress(event: PressEvent, turn: Turn): Promise<void> {
  const request = await dispatch(event, turn);
  if (request) await carryOut(request, turn);
  const answered = turn.effects.some(
    (effect) => effect.type === "send" && effect.outgoing.kind === "whisper",
  );
  if (!answered) turn.whisper(null);
}
