import { randomUUID } from "node:crypto";
import type { DeliveryResult, Receipt } from "../adapters/platform.ts";
import { LEASE_MS, type Letter } from "../src/store/outbox.ts";
import type { Work } from "../src/store/pending.ts";
import type { JobContext } from "./context.ts";
import { park } from "./failure.ts";

/** With the pauses below, a platform can be down for about an hour before a reply is parked. */
const MOST_FAILURES = 70;
const LONGEST_PAUSE_MS = 60_000;
/** So that the wake-up comes after the pause has ended by Redis's clock too. */
const MARGIN_MS = 25;

function send({ store, senders }: JobContext, letter: Letter): Promise<DeliveryResult> {
  const { address, outgoing, receipt } = letter;
  const sender = senders[address.platform];
  if (!sender) throw new Error(`This worker has no settings for ${address.platform}`);
  return sender.deliver({
    address,
    outgoing,
    receipt,
    record: (latest) => store.outbox.record(letter, latest),
    pace: (bucket, requests, perMs) => store.values.pace(bucket, requests, perMs),
  });
}

/** Either when to try the letter again, or that it is done with. */
type Attempt = { afterMs: number; failures: number } | { receipt?: Receipt | undefined };

async function attempt(context: JobContext, letter: Letter): Promise<Attempt> {
  const { store, log, monitor } = context;
  const { chatId: chat, address, failures } = letter;
  try {
    const result = await send(context, letter);
    monitor?.delivery(address.platform, result.status);
    if (result.status === "retry") return { afterMs: result.afterMs, failures };
    if (result.status === "moved") {
      await store.mailbox.move(address, result.to);
      return { afterMs: 0, failures };
    }
    if (result.status === "sent") return result;
    log.warn({ chat, reason: result.reason }, "Reply refused");
    return {};
  } catch (error) {
    monitor?.delivery(address.platform, "failed");
    if (failures >= MOST_FAILURES) {
      await park(context, { kind: "deliver", chat }, letter.entry, error);
      return {};
    }
    log.warn({ chat, failures, err: error }, "Couldn't send a reply, and will try again");
    return { afterMs: Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS), failures: failures + 1 };
  }
}

/** Empties a chat's outbox, in order, unless another worker is doing so. */
export async function processDeliveries(context: JobContext, work: Work): Promise<void> {
  const { outbox } = context.store;
  const owner = randomUUID();
  const renewal = setInterval(() => outbox.renew(work.chat, owner).catch(() => {}), LEASE_MS / 4);
  try {
    let letter = await outbox.next(work.chat, owner);
    while (letter) {
      const tried: Attempt = context.stopping.aborted
        ? { afterMs: 0, failures: letter.failures }
        : await attempt(context, letter);
      if ("afterMs" in tried) {
        await outbox.pause({ ...letter, failures: tried.failures }, owner, tried.afterMs);
        return context.wake(work, tried.afterMs + MARGIN_MS);
      }
      letter = await outbox.next(work.chat, owner, letter, tried.receipt);
    }
  } finally {
    clearInterval(renewal);
  }
}
