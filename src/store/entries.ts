import type { Outgoing } from "../engine/messages.ts";
import { digest } from "./keys.ts";
import { decode, encode } from "./records.ts";

// An entry of a chat's lists is "ID KEY RECORD", so that scripts never parse people's text.

export function entryOf(id: string, value: unknown, key = ""): string {
  return `${id} ${key} ${encode(value)}`;
}

export function outboxEntryOf(id: string, outgoing: Outgoing): string {
  return entryOf(id, outgoing, outgoing.kind === "message" ? digest(outgoing.key) : "");
}

export function readEntry(entry: string): { id: string; key: string; value: unknown } {
  const [id = "", key = ""] = entry.split(" ", 2);
  return { id, key, value: decode(entry.slice(id.length + key.length + 2)) };
}
