import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { z } from "zod";
import { Address, type ChatEvent, dmAddressOf, type Speaker } from "../../src/engine/events.ts";
import { type Attachment, Button, Line } from "../../src/engine/messages.ts";
import type { Delivery, DeliveryResult, Sender } from "../platform.ts";

/** A message as it appears on a screen, with its files already on disk. */
export const Shown = z.object({
  address: Address,
  /** A later one with the same key rewrites it. Null for a whisper. */
  key: z.string().nullable(),
  /** The one person who sees it, if not everyone does. */
  only: z.string().nullable(),
  lines: z.array(Line),
  buttons: z.array(Button),
  files: z.array(z.object({ name: z.string(), path: z.string() })),
  edit: z.boolean(),
  awaitsReply: z.boolean(),
  thread: z.string().optional(),
});
export type Shown = z.infer<typeof Shown>;

async function save(files: Attachment[], folder: string): Promise<Shown["files"]> {
  if (files.length > 0) await mkdir(folder, { recursive: true, mode: 0o700 });
  return Promise.all(
    files.map(async ({ name, base64 }) => {
      const path = join(folder, basename(name));
      await writeFile(path, Buffer.from(base64, "base64"));
      return { name, path };
    }),
  );
}

export function createScreenSender(
  folderForFiles: () => string,
  show: (shown: Shown) => void | Promise<void>,
): Sender {
  return {
    async deliver({ address, outgoing, receipt }: Delivery): Promise<DeliveryResult> {
      if (outgoing.kind === "reaction" || outgoing.message === null) return { status: "sent" };
      const { lines, buttons, files = [] } = outgoing.message;
      const whisper = outgoing.kind === "whisper";
      await show({
        address,
        key: whisper ? null : outgoing.key,
        only: whisper ? outgoing.person : null,
        lines,
        buttons,
        files: await save(files, folderForFiles()),
        edit: receipt !== null,
        awaitsReply: !whisper && outgoing.awaitsReply === true,
        thread: outgoing.thread,
      });
      return { status: "sent", receipt: { parts: [], files: [] } };
    },
  };
}

/** Where a press arrives, and as what: some buttons open a private word instead. */
export function pressOf(
  id: string,
  from: Speaker,
  { address, thread }: Shown,
  { action, ref, opensPrivate }: Button,
): [Address, ChatEvent] {
  if (!opensPrivate) return [address, { id, type: "press", from, action, ref, thread, token: id }];
  return [
    dmAddressOf(from.id),
    { id, type: "message", from, text: "", messageId: id, addressed: "direct", about: ref },
  ];
}
