import { hash } from "node:crypto";
import type { Attachment } from "../../src/engine/messages.ts";
import type { Delivery, Receipt } from "../platform.ts";

/** One chat on one platform, as a place to put the parts of a message. */
export interface Surface<Part> {
  /** Resolves to the new message's id, which has no space in it. */
  post(part: Part): Promise<string>;
  /** False where that message is gone, or can't be edited. */
  edit(id: string, part: Part): Promise<boolean>;
  remove(id: string): Promise<void>;
  upload(file: Attachment): Promise<void>;
  pin(id: string): Promise<void>;
}

interface Content<Part> {
  parts: Part[];
  files?: Attachment[] | undefined;
  pin?: boolean | undefined;
  editOnly?: boolean | undefined;
}

/**
 * Makes the chat show this content, whatever the receipt says that it showed before. So one
 * routine sends a message, edits one that grew or shrank, and resumes one cut off half way.
 */
export async function show<Part>(
  surface: Surface<Part>,
  { parts, files = [], pin = false, editOnly = false }: Content<Part>,
  delivery: Pick<Delivery, "receipt" | "record">,
): Promise<Receipt> {
  let receipt: Receipt = delivery.receipt ?? { parts: [], files: [] };
  let recorded = receipt;
  const note = (change: Partial<Receipt>): void => {
    receipt = { ...receipt, ...change };
  };
  /** Comes before each request, any of which may be the one that fails. */
  const record = async (): Promise<void> => {
    if (receipt !== recorded) await delivery.record(receipt);
    recorded = receipt;
  };

  for (const [index, part] of parts.entries()) {
    const [oldId, oldDigest] = receipt.parts[index]?.split(" ") ?? [];
    const digest = digestOf(part);
    if (digest === oldDigest) continue;
    await record();
    const edited = oldId !== undefined && (await surface.edit(oldId, part));
    if (editOnly && oldId !== undefined && !edited) return receipt;
    const id = edited ? oldId : await surface.post(part);
    note({
      parts: receipt.parts.toSpliced(index, 1, `${id} ${digest}`),
      pinned: receipt.pinned === true && (edited || index > 0),
    });
  }
  for (const surplus of receipt.parts.slice(parts.length).reverse()) {
    await record();
    await surface.remove(idOf(surplus));
    note({ parts: receipt.parts.slice(0, -1) });
  }
  for (const file of files) {
    if (receipt.files.includes(file.name)) continue;
    await record();
    await surface.upload(file);
    note({ files: [...receipt.files, file.name] });
  }
  const [first] = receipt.parts;
  if (pin && first !== undefined && !receipt.pinned) {
    await record();
    await surface.pin(idOf(first));
    note({ pinned: true });
  }
  return receipt;
}

/** The delivery's rate limiter, or none where the operator has turned pacing off. */
export function paceOf(delivery: Delivery, paced: boolean): Delivery["pace"] {
  return paced ? delivery.pace.bind(delivery) : (): Promise<void> => Promise.resolve();
}

/** What is said in a file's place where the chat won't take it. */
export function notAttached(file: Attachment): string {
  return `I couldn't attach ${file.name} here. Check that I'm allowed to send files.`;
}

function idOf(shown: string): string {
  return shown.split(" ")[0] ?? shown;
}

function digestOf(part: unknown): string {
  return hash("sha256", JSON.stringify(part), "base64url").slice(0, 12);
}
