import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { newChat } from "../../src/engine/chat.ts";
import { eventOf, openHead } from "../../src/store/chats.ts";
import { deleteKeySpace } from "../../src/store/connection.ts";
import { dump, load } from "../../src/store/dump.ts";
import { createStore } from "../../src/store/store.ts";
import { LIMITS } from "../../src/trip/limits.ts";
import { newTrip } from "../../src/trip/trip.ts";
import { startCluster } from "../support/cluster.ts";
import { openStore, redisUrl } from "../support/redis.ts";
import { group, message, saying, writing } from "../support/tally.ts";

const TRIP = newTrip("t1", "home", true, "ana");
const NOTHING = { chat: null, outgoing: [], errands: [], heard: null };
const entry = (summary) => ({ turn: 1, at: 0, version: 0, kind: "noted", by: null, summary });
const timer = (at) => ({
  type: "timer",
  at,
  event: { id: "x", type: "timer", tripId: "t1", name: "vote", ref: "" },
});

async function drain(store, chat) {
  const events = [];
  for (let head = await store.chats.peek(chat); head; head = await store.chats.peek(chat)) {
    events.push(eventOf(head));
    await store.chats.finish(head, NOTHING);
  }
  return events;
}

async function headOf(store, text = "hello") {
  const { chat } = await store.mailbox.post(group(), message(text));
  return store.chats.peek(chat);
}

describe.each([
  { name: "one Redis", start: async () => ({ url: redisUrl(), stop() {} }) },
  { name: "a three-node Cluster", start: startCluster },
])("the store on $name", ({ start }) => {
  let server = { url: "", stop() {} };
  beforeAll(async () => {
    server = await start();
  });
  afterAll(() => server.stop());
  const open = () => openStore(server.url);

  it("keeps each event once and in order, whatever its id and text", async () => {
    const store = await open();
    const text = fc.string({ unit: fc.constantFrom(..." :{}\n1a€", "\ud83d", "\0") });
    let run = 0;
    const property = fc.asyncProperty(fc.array(text, { minLength: 1 }), async (texts) => {
      const address = group(`{${run++}}: x`);
      for (const each of texts) await store.mailbox.post(address, message(each, each));
      const events = await drain(store, await store.mailbox.chatIdAt(address));
      expect(events.map((event) => event.text)).toEqual([...new Set(texts)]);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it("still knows an event after its turn", async () => {
    const store = await open();
    const { chat } = await store.mailbox.post(group(), message("hi", "e1"));
    await drain(store, chat);
    await store.mailbox.post(group(), message("hi", "e1"));
    expect(await drain(store, chat)).toEqual([]);
  });

  it("keeps workspaces, topics and DMs apart", async () => {
    const { mailbox } = await open();
    const variants = [{}, { workspace: "T2" }, { topic: "7" }, { kind: "dm" }];
    const ids = variants.map((variant) => mailbox.chatIdAt({ ...group(), ...variant }));
    expect(new Set(await Promise.all(ids)).size).toBe(4);
  });

  it("leads a chat's old and new addresses to the same inbox", async () => {
    const store = await open();
    const { chat } = await store.mailbox.post(group("old"), message("1"));
    await store.mailbox.move(group("old"), group("new"));
    await store.mailbox.move(group("old"), group("new"));
    await store.mailbox.post(group("new"), message("2"));
    await store.mailbox.post(group("old"), message("3"));
    expect(await drain(store, chat)).toHaveLength(3);
    expect((await store.chats.load(chat)).address).toEqual(group("new"));
  });

  it("finishes a turn only once", async () => {
    const store = await open();
    const head = await headOf(store);
    await store.mailbox.post(group(), message("next"));
    const chat = { ...openHead(head).chat, greeted: true };
    await store.chats.finish(head, { ...NOTHING, chat, outgoing: [saying("a")] });
    await store.chats.finish(head, {
      ...NOTHING,
      chat: newChat("x", group()),
      outgoing: [saying("b")],
    });

    expect(await store.chats.load(head.chatId)).toEqual(chat);
    expect(await drain(store, head.chatId)).toMatchObject([{ text: "next" }]);
    const letter = await store.outbox.next(head.chatId, "me");
    expect(await store.outbox.next(head.chatId, "me", letter)).toBeNull();
  });

  it("drops old words from the transcript of a chat that goes on talking", async () => {
    const store = await open();
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    for (const text of ["first", "second", "third"]) {
      const head = await headOf(store, text);
      await store.chats.finish(head, { ...NOTHING, heard: { at: 0, event: eventOf(head) } });
      vi.setSystemTime(Date.now() + 20 * 86_400_000);
    }
    const transcript = await store.chats.transcript(await store.mailbox.chatIdAt(group()));
    expect(transcript.map(({ event }) => event.text)).toEqual(["second", "third"]);
  });

  it("reads lists only as far back as the newest that is wanted", async () => {
    const { trips } = await open();
    const empty = { place: null, date: null, turn: 1, options: [], overBudget: [] };
    const lists = ["stay", "stay", "leg"].map((of, id) => ({ ...empty, of, id: `${id}` }));
    await trips.commit("turn", null, { trip: TRIP, log: [], lists, snapshots: [] }, null);
    expect(await trips.lists(TRIP.id)).toEqual(lists);
    expect(await trips.lists(TRIP.id, ({ of }) => of === "stay")).toEqual(lists.slice(1));
  });

  it("lets only one of two workers pin a turn", async () => {
    const store = await open();
    const head = await headOf(store);
    expect(await store.chats.pin(head, { tripId: "a" })).toBe(true);
    expect(await store.chats.pin(head, { tripId: "b" })).toBe(false);
    expect(openHead(await store.chats.peek(head.chatId)).pin).toEqual({ tripId: "a" });
  });

  it("refuses a stale write and a repeated turn, and writes nothing for either", async () => {
    const { trips } = await open();
    await trips.create(TRIP);
    const base = await trips.load("t1");
    const write = (turn) => writing({ ...base.trip, turn }, { log: [entry(`${turn}`)] });

    expect(await trips.commit("a", base, write(1), null)).toBe("committed");
    expect(await trips.commit("b", base, write(2), null)).toBe("conflict");
    expect(await trips.commit("a", await trips.load("t1"), write(3), null)).toBe("repeated");
    await trips.create(TRIP);
    expect((await trips.load("t1")).trip).toEqual({ ...TRIP, turn: 1 });
    expect(await trips.log("t1")).toEqual([entry("1")]);
  });

  it("loads what another process wrote, even at a revision that it has seen before", async () => {
    const ours = await open();
    const theirs = createStore(ours.redis, ours.keys.prefix);
    await ours.trips.create(TRIP);
    const base = await theirs.trips.load("t1");
    await theirs.trips.commit("a", base, writing({ ...base.trip, turn: 1 }), null);
    expect(await ours.trips.load("t1")).toEqual({ trip: { ...TRIP, turn: 1 }, revision: 2 });

    await deleteKeySpace(ours.redis, ours.keys.prefix);
    expect(await theirs.trips.load("t1")).toBeNull();
    await theirs.trips.create(TRIP);
    await theirs.trips.commit("a", base, writing({ ...base.trip, turn: 7 }), null);
    expect(await ours.trips.load("t1")).toEqual({ trip: { ...TRIP, turn: 7 }, revision: 2 });
  });

  it("gives a writer the same trip as a newcomer, and stores none that wouldn't open", async () => {
    const writer = await open();
    const newcomer = createStore(writer.redis, writer.keys.prefix);
    await writer.trips.create(TRIP);
    const base = await writer.trips.load("t1");
    const roles = { ...TRIP.roles, approver: "ben", stray: true };
    await writer.trips.commit("a", base, writing({ ...base.trip, roles }), null);
    const next = await writer.trips.load("t1");
    const broken = writing({ ...next.trip, turn: Number.NaN });

    await expect(writer.trips.commit("b", next, broken, null)).rejects.toThrow();
    expect(await newcomer.trips.load("t1")).toStrictEqual(next);
  });

  it("keeps as many snapshots as Undo needs", async () => {
    const { trips } = await open();
    const snapshots = Array.from({ length: LIMITS.undoSteps + 1 }, (_, version) => ({
      version,
      brief: TRIP.brief,
      plan: null,
    }));
    await trips.commit("a", null, writing(TRIP, { snapshots }), null);
    expect(await trips.snapshot("t1", 0)).toBeNull();
    expect(await trips.snapshot("t1", 1)).toEqual(snapshots[1]);
  });

  it("refuses a record from a later format", async () => {
    const { trips, redis, keys } = await open();
    await trips.create(TRIP);
    await redis.hset(keys.trip("t1", "state"), "format", 99);
    await expect(trips.load("t1")).rejects.toThrow(/format 99/);
  });

  it("saves a person field by field, and erases them", async () => {
    const { people } = await open();
    await people.save("ana", { memory: { interests: ["art"] } });
    await people.save("ana", { ownTrips: [{ id: "t1", title: "Rome" }] });
    expect(await people.load("ana")).toMatchObject({
      memory: { interests: ["art"] },
      ownTrips: [{ id: "t1" }],
    });
    await people.erase("ana");
    expect(await people.load("ana")).toBeNull();
  });

  it("leases an outbox to one owner, and hands back a key's receipt", async () => {
    const { mailbox, outbox } = await open();
    const { chat } = await mailbox.send(group(), "1", saying("draft", "card"));
    await mailbox.send(group(), "2", saying("final", "card"));
    const first = await outbox.next(chat, "me");
    expect(first.receipt).toBeNull();
    expect(await outbox.next(chat, "you")).toBeNull();
    await outbox.record(first, { parts: ["m1"], files: [], pinned: true });
    const second = await outbox.next(chat, "me", first);
    expect(second.receipt).toEqual({ parts: ["m1"], files: [], pinned: true });
  });

  it("puts a refusal ahead of the replies that wait, and behind the one in hand", async () => {
    const { mailbox, outbox } = await open();
    const { chat } = await mailbox.send(group(), "a", saying("first"));
    await mailbox.send(group(), "b", saying("second"));
    const sent = [await outbox.next(chat, "owner")];
    await mailbox.post(group(), message("one too many"), { perMinute: 0, refusal: saying("no") });
    while (sent.length < 3) sent.push(await outbox.next(chat, "owner", sent.at(-1)));
    expect(sent.map(({ outgoing }) => outgoing.message)).toEqual(
      ["first", "no", "second"].map((text) => saying(text).message),
    );
  });

  it("lists unfinished work for the sweep, and timers only when they are due", async () => {
    const store = await open();
    const head = await headOf(store);
    const kinds = async (now) => (await store.pending.overdue(0, now)).map(({ kind }) => kind);
    expect(await kinds(0)).toEqual(["turn"]);
    await store.chats.finish(head, { ...NOTHING, outgoing: [saying("a")], errands: [timer(500)] });
    expect(await kinds(499)).toEqual(["deliver"]);
    expect(await kinds(500)).toEqual(["deliver", "timer"]);
  });

  it("books no more requests into a window than its rate allows", async () => {
    const { values } = await open();
    const began = Date.now();
    await Promise.all([1, 2, 3].map(() => values.pace("chat", 2, 300)));
    expect(Date.now() - began).toBeGreaterThanOrEqual(295);
  });

  it("gives a lease to one owner until it is released", async () => {
    const { values } = await open();
    expect(await values.lease("poll", "a", 60_000)).toBe(true);
    await values.release("poll", "b");
    expect(await values.lease("poll", "b", 60_000)).toBe(false);
    await values.release("poll", "a");
    expect(await values.lease("poll", "b", 60_000)).toBe(true);
  });

  it("lets cached answers and counters expire", async () => {
    const { cache, redis, keys } = await open();
    await cache.set("guide", "text", 600);
    await cache.add("calls", 2, 600);
    expect(await cache.add("calls", 0.5, 9000)).toBe(2.5);
    expect(await cache.get("guide")).toBe("text");
    for (const key of ["guide", "calls"]) {
      const seconds = await redis.ttl(keys.shared("cache", key));
      expect(seconds > 0 && seconds <= 600).toBe(true);
    }
  });

  it("loads its own dump, with the work that was pending", async () => {
    const [source, copy] = [await open(), await open()];
    await source.trips.commit("a", null, writing(TRIP, { log: [entry("one")] }), null);
    await source.values.set("token", "sealed");
    await source.chats.finish(await headOf(source), { ...NOTHING, errands: [timer(500)] });
    await source.mailbox.post(group(), message("waiting"));

    for await (const dumped of dump(source)) await load(copy, dumped);

    expect(await copy.trips.load("t1")).toEqual(await source.trips.load("t1"));
    expect(await copy.trips.log("t1")).toEqual([entry("one")]);
    expect(await copy.values.get("token")).toBe("sealed");
    expect(await copy.pending.overdue(0, 500)).toEqual(await source.pending.overdue(0, 500));
  });
});
