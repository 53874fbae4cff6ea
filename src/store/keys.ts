import { hash } from "node:crypto";
import type { Address } from "../engine/events.ts";

/** Names from outside enter keys only as digests, so that none can pose as another key. */
export function digest(...parts: (string | number)[]): string {
  return hash("sha256", JSON.stringify(parts)).slice(0, 20);
}

/** A chat keeps the id of its first address; a later address is an alias of it. */
export function firstChatId({ platform, workspace, channel, topic, kind }: Address): string {
  return digest(platform, workspace, kind, channel, topic ?? "");
}

/**
 * Chats share 256 hash tags, by the start of their ids. Each tag has its own index of pending
 * work, which a chat's scripts can therefore update atomically, on a Cluster too.
 */
export const SHARDS = Array.from({ length: 256 }, (_, n) => n.toString(16).padStart(2, "0"));

export const CHAT_PARTS = [
  "state",
  "inbox",
  "seen",
  "outbox",
  "lease",
  "receipts",
  "errands",
  "parked",
  "transcript",
] as const;
export type ChatPart = (typeof CHAT_PARTS)[number];
export type ShardPart = "pending" | "timers";

export const TRIP_PARTS = ["state", "log", "lists", "snapshots", "applied", "orders"] as const;
type TripPart = (typeof TRIP_PARTS)[number] | `outcome-${string}`;

export class Keys {
  readonly prefix: string;

  constructor(prefix: string) {
    this.prefix = prefix;
  }

  shard(chatOrShard: string, part: ShardPart): string {
    return `${this.prefix}:chats:{${chatOrShard.slice(0, 2)}}:${part}`;
  }

  chat(id: string, part: ChatPart): string {
    return `${this.prefix}:chat:{${id.slice(0, 2)}}${id.slice(2)}:${part}`;
  }

  /** A pattern for that key of every chat. */
  anyChat(part: ChatPart): string {
    return `${this.prefix}:chat:*:${part}`;
  }

  chatIdIn(key: string): string {
    return (key.split(":").at(-2) ?? "").replace(/[{}]/g, "");
  }

  /** The key of that name which belongs to the same chat or trip as `key`. */
  beside(key: string, part: ChatPart | TripPart): string {
    return key.replace(/[^:]*$/, part);
  }

  trip(id: string, part: TripPart): string {
    return `${this.prefix}:trip:{${encodeURIComponent(id)}}:${part}`;
  }

  person(id: string): string {
    return `${this.prefix}:person:${digest(id)}`;
  }

  shared(family: "cache" | "value" | "lease" | "pace", key: string): string {
    return `${this.prefix}:${family}:v1:${digest(key)}`;
  }

  queue(name: string): string {
    return `${this.prefix}:queue:{${name}}`;
  }
}
