import { expect, it, vi } from "vitest";
import { group, message, saying, tallyEngine } from "../support/tally.ts";
import { harness, PATIENTLY } from "./harness.ts";

/** `answer` gives the platform's answer to each try, or nothing to accept it. */
async function sending(answer, options = {}) {
  const accepted = [];
  let tries = 0;
  const deliver = async (delivery) => {
    const result = (await answer(delivery, tries++)) ?? { status: "sent" };
    const [[text]] = delivery.outgoing.message.lines;
    if (result.status === "sent") accepted.push(`${delivery.address.channel}: ${text}`);
    return result;
  };
  return { accepted, ...(await harness({ senders: { test: { deliver } }, ...options })) };
}

it.each([
  ["a rate limit", () => ({ status: "retry", afterMs: 30 })],
  ["a network fault", () => Promise.reject(new Error("socket hang up"))],
])("keeps replies in order through %s", async (_, fault) => {
  const { accepted, tell } = await sending((_delivery, tries) => (tries < 2 ? fault() : null));
  await tell("a", "b", "c");
  expect(accepted).toEqual(["friends: a 1", "friends: b 2", "friends: c 3"]);
});

it("lets one blocked chat hold up nobody else", async () => {
  const { accepted, inbox } = await sending(({ address }) =>
    address.channel === "blocked" ? { status: "retry", afterMs: 600_000 } : null,
  );
  await inbox.accept(group("blocked"), message("a"));
  await inbox.accept(group("free"), message("b"));
  await vi.waitUntil(() => accepted.length > 0, PATIENTLY);
  expect(accepted).toEqual([expect.stringContaining("free: b")]);
});

it("drops a refused reply and sends the next", async () => {
  const { accepted, tell } = await sending((_delivery, tries) =>
    tries === 0 ? { status: "refused", reason: "too long" } : null,
  );
  await tell("a", "b");
  expect(accepted).toEqual(["friends: b 2"]);
});

it("follows a chat that has moved, and hears it at its new address", async () => {
  const { accepted, tell, store } = await sending(({ address }) =>
    address.channel === "friends" ? { status: "moved", to: group("super") } : null,
  );
  await tell("a", "b");
  expect(accepted).toEqual(["super: a 1", "super: b 2"]);
  expect(await store.mailbox.chatIdAt(group("super"))).toBe(await store.mailbox.chatIdAt(group()));
});

it("gives a retry and a later edit the receipt of what already went out", async () => {
  const receipts = [];
  const engine = tallyEngine((outcome, { text }) => ({
    ...outcome,
    effects: [{ type: "send", outgoing: saying(text, "card") }],
  }));
  const { tell } = await sending(
    async ({ receipt, record }, tries) => {
      receipts.push(receipt?.parts);
      const latest = { parts: [...(receipt?.parts ?? []), `m${tries}`], files: [] };
      if (tries > 0) return { status: "sent", receipt: latest };
      await record(latest);
      throw new Error("cut off after the first part");
    },
    { engine },
  );
  await tell("draft", "final");
  expect(receipts).toEqual([undefined, ["m0"], ["m0", "m1"]]);
});
