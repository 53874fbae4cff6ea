import { webApi } from "@slack/bolt";
import { type Address, dmAddressOf } from "../../src/engine/events.ts";
import type { Message, Outgoing } from "../../src/engine/messages.ts";
import type { Delivery, DeliveryResult, Logger, Receipt, Sender } from "../platform.ts";
import { paceOf, show } from "../shared/show.ts";
import { reasonOf } from "../shared/tasks.ts";
import type { Directory } from "./directory.ts";
import { locate } from "./parse.ts";
import { render } from "./render.ts";
import { errorCodeOf, isRefusal } from "./sdk.ts";
import { SlackSurface } from "./surface.ts";
import type { Workspaces } from "./workspaces.ts";

type Post = Extract<Outgoing, { kind: "message" }>;
type Whisper = Extract<Outgoing, { kind: "whisper" }>;
type SurfaceAt = (address: Address, thread?: string) => Promise<SlackSurface>;

export function createSender(
  workspaces: Workspaces,
  directory: Directory,
  paced: boolean,
  log: Logger,
): Sender {
  return {
    async deliver(delivery: Delivery): Promise<DeliveryResult> {
      const workspace = await workspaces.find(delivery.address.workspace);
      if (workspace === null) return { status: "refused", reason: "The app is uninstalled" };
      const surfaceAt: SurfaceAt = async ({ kind, channel: id }, thread) => {
        const channel = kind === "dm" ? await directory.dmChannel(workspace.team, id) : id;
        return new SlackSurface(workspace, { channel, thread }, paceOf(delivery, paced), log);
      };
      return send(delivery, surfaceAt).then((receipt) => ({ status: "sent", receipt }), resultOf);
    },
  };
}

async function send(delivery: Delivery, surfaceAt: SurfaceAt): Promise<Receipt | undefined> {
  const { address, outgoing } = delivery;
  if (outgoing.kind === "message") {
    const { message, thread, pin, editOnly } = outgoing;
    return showOn(await surfaceAt(address, thread), message, delivery, { pin, editOnly });
  }
  if (outgoing.kind === "whisper") await whisper(outgoing, delivery, surfaceAt);
  else await (await surfaceAt(address)).react(outgoing.messageId);
  return undefined;
}

/** An ephemeral message in a channel, or a DM where that can't be. A press needs no answer. */
async function whisper(outgoing: Whisper, delivery: Delivery, surfaceAt: SurfaceAt): Promise<void> {
  const { person, message, messageId = "", thread } = outgoing;
  if (message === null) return;
  const dm = dmAddressOf(person);
  const { address } = delivery;
  if (address.kind === "dm") {
    await showOn(await surfaceAt(dm, thread), message, delivery);
    return;
  }
  if (!message.files?.length) {
    // Slack hides an ephemeral message in a thread with no replies, as a new mention's may be.
    const surface = await surfaceAt(address, locate(messageId)?.ts === thread ? undefined : thread);
    try {
      for (const part of render(message)) await surface.whisper(dm.channel, part);
      return;
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
  await showOn(await surfaceAt(dm), message, delivery);
}

function showOn(
  surface: SlackSurface,
  message: Message,
  delivery: Delivery,
  manner: Pick<Post, "pin" | "editOnly"> = {},
): Promise<Receipt> {
  return show(surface, { parts: render(message), files: message.files, ...manner }, delivery);
}

function resultOf(error: unknown): DeliveryResult {
  if (error instanceof webApi.WebAPIRateLimitedError) {
    return { status: "retry", afterMs: error.retryAfter * 1000 };
  }
  if (isRefusal(error)) return { status: "refused", reason: errorCodeOf(error) ?? reasonOf(error) };
  throw new Error(reasonOf(error));
}
