import { GrammyError } from "grammy";
import { type Address, dmAddressOf } from "../../src/engine/events.ts";
import { type Message, type Outgoing, plainText } from "../../src/engine/messages.ts";
import type { Delivery, DeliveryResult, Logger, Receipt, Sender } from "../platform.ts";
import { paceOf, show } from "../shared/show.ts";
import { shorten } from "../shared/split.ts";
import { optional, reasonOf } from "../shared/tasks.ts";
import type { Client } from "./client.ts";
import { groupAddress } from "./parse.ts";
import { render } from "./render.ts";
import { isRefusal, TelegramSurface } from "./surface.ts";

const TOAST_LIMIT = 200;
/** A toast fades before more than this can be read, so a longer one waits for a tap. */
const GLANCE = 80;

type Whisper = Extract<Outgoing, { kind: "whisper" }>;
type Shown = Omit<Extract<Outgoing, { kind: "message" }>, "kind" | "key">;

export class TelegramSender implements Sender {
  readonly #client: Client;
  readonly #paced: boolean;
  readonly #log: Logger;

  constructor(client: Client, paced: boolean, log: Logger) {
    this.#client = client;
    this.#paced = paced;
    this.#log = log;
  }

  async deliver(delivery: Delivery): Promise<DeliveryResult> {
    const { address, outgoing } = delivery;
    try {
      if (outgoing.kind === "message") {
        return { status: "sent", receipt: await this.#show(address, outgoing, delivery) };
      }
      if (outgoing.kind === "whisper") await this.#whisper(outgoing, delivery);
      else await this.#surface(address, delivery).react(outgoing.messageId);
      return { status: "sent" };
    } catch (error) {
      return resultOf(error);
    }
  }

  async #show(address: Address, shown: Shown, delivery: Delivery): Promise<Receipt> {
    const { message, awaitsReply } = shown;
    const needsLink = message.buttons.some((button) => button.opensPrivate);
    const parts = render(message, {
      username: needsLink ? (await this.#client.me()).username : undefined,
      invitesReply: awaitsReply && address.kind === "group",
    });
    return show(
      this.#surface(address, delivery),
      { ...shown, parts, files: message.files },
      delivery,
    );
  }

  /** A toast where there is a press to answer and the words fit, otherwise a DM. */
  async #whisper(whisper: Whisper, delivery: Delivery): Promise<void> {
    const { person, message, pressToken, messageId } = whisper;
    if (message === null) {
      await this.#toast(pressToken);
      return;
    }
    const text = plainText(message.lines);
    if (fitsToast(message) && (await this.#toast(pressToken, text))) return;
    try {
      await this.#show(dmAddressOf(person), { message }, delivery);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      // A bot can't write first to someone who has never opened it. They still learn it heard them.
      if (messageId) await this.#surface(delivery.address, delivery).react(messageId);
      else await this.#toast(pressToken, shorten(text, TOAST_LIMIT));
      throw error;
    }
    const inGroup = delivery.address.kind === "group";
    await this.#toast(pressToken, inGroup ? "I've sent you a private message." : undefined);
  }

  /** False where there is no press, or it is too old to answer. */
  async #toast(token: string | undefined, text?: string): Promise<boolean> {
    if (token === undefined) return false;
    const options = text === undefined ? {} : { text, show_alert: text.length > GLANCE };
    const answering = this.#client.api.answerCallbackQuery(token, options).then(() => true);
    return (await optional("answer a press", answering, this.#log)) ?? false;
  }

  #surface(address: Address, delivery: Delivery): TelegramSurface {
    return new TelegramSurface(this.#client.api, address, paceOf(delivery, this.#paced), this.#log);
  }
}

function fitsToast({ lines, buttons, files = [] }: Message): boolean {
  return buttons.length === 0 && files.length === 0 && plainText(lines).length <= TOAST_LIMIT;
}

function resultOf(error: unknown): DeliveryResult {
  if (isRefusal(error)) return { status: "refused", reason: error.description };
  if (error instanceof GrammyError) {
    const { migrate_to_chat_id: to, retry_after: seconds = 1 } = error.parameters;
    if (to !== undefined) return { status: "moved", to: groupAddress(to) };
    if (error.error_code === 429) return { status: "retry", afterMs: seconds * 1000 };
  }
  throw new Error(reasonOf(error));
}
