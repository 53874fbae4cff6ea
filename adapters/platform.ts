import type { IncomingMessage, ServerResponse } from "node:http";
import type { Address, ChatEvent } from "../src/engine/events.ts";
import type { Outgoing } from "../src/engine/messages.ts";
import type { Finding } from "../src/settings.ts";

/** Where an adapter puts what it hears. It acknowledges only after these resolve. */
export interface Inbox {
  /** Stores the event durably, once however often it comes. Rejects if Redis is down. */
  accept(address: Address, event: ChatEvent): Promise<void>;
  /** The same chat now has another address, as when a group becomes a supergroup. */
  move(from: Address, to: Address): Promise<void>;
}

/** What a platform has shown for one message key, so that it can be edited or resumed. */
export interface Receipt {
  /** For each part of the message, the adapter's note of its id and content. */
  parts: string[];
  /** Names of the files already uploaded. */
  files: string[];
  pinned?: boolean;
}

export interface Delivery {
  address: Address;
  outgoing: Outgoing;
  /** Null the first time that a key is sent. */
  receipt: Receipt | null;
  /** Call between parts, so that a retry doesn't repeat those that went out. */
  record(receipt: Receipt): Promise<void>;
  /** Call before each request: waits until every process together is within this rate. */
  pace(bucket: string, requests: number, perMs: number): Promise<void>;
}

export type DeliveryResult =
  /** Its receipt is stored in the same step as the message leaves the outbox. */
  | { status: "sent"; receipt?: Receipt | undefined }
  | { status: "retry"; afterMs: number }
  | { status: "moved"; to: Address }
  /** It will never go: the bot is blocked or removed, or the platform refuses the message. */
  | { status: "refused"; reason: string };

/** The sending half of a platform. A rejection means a network fault, and is retried. */
export interface Sender {
  deliver(delivery: Delivery): Promise<DeliveryResult>;
}

/** Small shared values that outlive a process. An adapter prefixes its keys with its name. */
export interface KeyValue {
  get(key: string): Promise<string | null>;
  /** Without `ttlMs` the value is kept for good. */
  set(key: string, value: string, ttlMs?: number): Promise<void>;
  delete(key: string): Promise<void>;
  /** Takes the lease, or extends it if `owner` has it. False while another owner holds it. */
  lease(key: string, owner: string, ttlMs: number): Promise<boolean>;
  /** Gives the lease up, if `owner` still holds it. */
  release(key: string, owner: string): Promise<void>;
}

/** A pino logger fits. Adapters log neither secrets nor what people wrote. */
export interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export interface Services {
  values: KeyValue;
  log: Logger;
}

/** Served on the process's one HTTP server. `handle` reads the body itself and never rejects. */
export interface Route {
  method: "GET" | "POST";
  /** Matched against the URL's path, without its query. */
  path: string;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
}

/**
 * Made by `createSlack(settings, services)` or `createTelegram(settings, services)`, from what
 * `slackSettings(env)` or `telegramSettings(env)` returns. Making one touches no network, so a
 * worker can make one for its `sender` alone.
 */
export interface Platform {
  /** The `platform` of its addresses. */
  name: string;
  sender: Sender;
  /** They answer 503 until `start` has been called. */
  routes: Route[];
  /** Begins to listen, and keeps trying in the background while the platform can't be reached. */
  start(inbox: Inbox): Promise<void>;
  /** Whether events can arrive now. */
  ready(): boolean;
  stop(): Promise<void>;
  /** Tries the settings against the platform. Never rejects, and needs no Redis. */
  doctor(): Promise<Finding[]>;
}
