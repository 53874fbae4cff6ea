import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { tripJson } from "../src/export/trip-json.ts";
import { type Deployment, withDeployment } from "./rig/deployment.ts";
import { ANA, BEN, CONFIRM, Group, type Move } from "./rig/group.ts";
import { figure, sizesFrom } from "./rig/report.ts";
import { dayEdit, inParallel, smallTalk } from "./rig/trips.ts";

/** With more chats `active` at once, a stall is mostly the queue for the solver on two cores. */
const DEFAULTS = { chats: 200, active: 25, events: 5000, kills: 50, seed: 1 };
type Sizes = typeof DEFAULTS;

const DELIVERED_TWICE = 0.1;
const LONGEST_STALL_S = 15;
const CITIES = ["Lisbon", "Rome", "Paris", "Barcelona", "Kyoto"];

interface Run {
  /** For each chat: how often each event was applied, and how its trip ended. */
  chats: { applied: number[]; ending: unknown }[];
  waits: { from: number; to: number }[];
  kills: { victim: string; at: number; backAt: number }[];
  repeatedReplies: number;
  faults: string[];
}

/** From 0 to 1, and the same in whatever order the chats happen to run. */
function chance(...salt: (string | number)[]): number {
  return createHash("sha256").update(salt.join()).digest().readUInt32BE() / 2 ** 32;
}

function pick<Item>(items: Item[], ...salt: (string | number)[]): Item {
  return items[Math.floor(chance(...salt) * items.length)] as Item;
}

function movesOf({ chats, events, seed }: Sizes, chat: number): Move[] {
  const length = Math.ceil(events / chats);
  const say = `4 nights in ${pick(CITIES, seed, chat)} from 13 May, two of us`;
  const moves = [{ by: ANA, say }, CONFIRM];
  while (moves.length < length) {
    const turn = Math.floor(chance(seed, chat, moves.length) * 1000);
    const proposal = { ...dayEdit(turn), by: BEN };
    const rejection = { by: ANA, say: "reject", press: "Reject" };
    const planned = [[dayEdit(turn)], [proposal, CONFIRM], [proposal, rejection]];
    moves.push(...(turn < 150 ? pick(planned, seed, turn) : [smallTalk(turn)]));
  }
  return moves.slice(0, length);
}

/** Message ids and times differ between runs, and nothing else may. */
function withoutIds(value: unknown): unknown {
  const incidental = ["id", "message", "messageId", "at"];
  return JSON.parse(JSON.stringify(value, (key, each) => (incidental.includes(key) ? 0 : each)));
}

async function endOf({ store }: Deployment, group: Group): Promise<Run["chats"][number]> {
  const ids = (await store.chats.transcript(group.id)).map(({ event }) => event.id);
  const applied = [...new Set(ids)].map((id) => ids.filter((each) => each === id).length);
  const trip = await group.trip();
  if (!trip.plan) throw new Error(`The trip of chat ${group.channel} was never confirmed`);
  const log = await store.archive.log(trip.id);
  return { applied, ending: withoutIds([tripJson(trip), log, trip.turn]) };
}

async function converse(deployment: Deployment, sizes: Sizes, disturbed: boolean): Promise<Run> {
  const run: Run = { chats: [], waits: [], kills: [], repeatedReplies: 0, faults: [] };
  const kills = disturbed ? sizes.kills : 0;
  let killing = false;

  async function killOne(): Promise<void> {
    killing = true;
    const { services } = deployment;
    const victim = services[(run.kills.length + sizes.seed) % services.length];
    const at = Date.now();
    await victim?.stop("SIGKILL");
    await victim?.start();
    run.kills.push({ victim: victim?.name ?? "", at, backAt: Date.now() });
    killing = false;
  }

  let restarted = Promise.resolve();
  const killsDue = (): number =>
    Math.min(kills, Math.floor((run.waits.length / sizes.events) * (kills + 1)));
  async function play(group: Group, chat: number): Promise<void> {
    for (const [step, move] of movesOf(sizes, chat).entries()) {
      // Traffic goes on through a restart, unless it would run out before the kills do.
      while (killing && killsDue() > run.kills.length + 1) await restarted;
      const from = Date.now();
      const { acknowledged, again } = group.make(move);
      if (!killing && killsDue() > run.kills.length) restarted = killOne();
      await acknowledged;
      if (disturbed && chance(sizes.seed, chat, step, "twice") < DELIVERED_TWICE) await again();
      await group.settled();
      run.waits.push({ from, to: Date.now() });
      const posts = group.outcome.filter(({ isNew }) => isNew).map(({ text }) => text);
      run.repeatedReplies += posts.length - new Set(posts).size;
    }
  }

  const platformOf = (chat: number): "slack" | "telegram" => (chat % 2 ? "telegram" : "slack");
  const groups = Array.from(
    { length: sizes.chats },
    (_, n) => new Group(deployment, platformOf(n)),
  );
  await inParallel(groups.entries(), sizes.active, ([chat, group]) => play(group, chat));
  await restarted;

  const { slack, telegram, store } = deployment;
  const parked = (await store.parked.list()).map(({ error }) => error);
  run.chats = await Promise.all(groups.map((group) => endOf(deployment, group)));
  run.faults = [...slack.violations, ...telegram.violations, ...parked];
  return run;
}

/** The longest that any event waited while every process was up, without a break. */
function longestStall({ waits, kills }: Run): number {
  const calm = [{ backAt: 0 }, ...kills].map(({ backAt }, index) => ({
    from: backAt,
    to: kills[index]?.at ?? Number.POSITIVE_INFINITY,
  }));
  const longestIn = (wait: Run["waits"][number]): number =>
    Math.max(...calm.map(({ from, to }) => Math.min(to, wait.to) - Math.max(from, wait.from)));
  return Math.max(...waits.map(longestIn)) / 1000;
}

function longestWait({ waits }: Run): number {
  return Math.max(...waits.map(({ from, to }) => to - from)) / 1000;
}

export interface Damage {
  lost: number;
  appliedTwice: number;
  tripsThatDiffer: number;
  calm: Run;
  storm: Run;
}

/** The same conversations twice: undisturbed, and then with redeliveries and SIGKILLs. */
export async function weather(sizes: Sizes): Promise<Damage> {
  const calm = await withDeployment({ workers: 2 }, (each) => converse(each, sizes, false));
  const storm = await withDeployment({ workers: 2 }, (each) => converse(each, sizes, true));
  const applied = storm.chats.flatMap((chat) => chat.applied);
  const differs = (chat: Run["chats"][number], index: number): boolean =>
    !isDeepStrictEqual(chat.ending, calm.chats[index]?.ending);
  return {
    lost: storm.waits.length - applied.length,
    appliedTwice: applied.filter((times) => times > 1).length,
    tripsThatDiffer: storm.chats.filter(differs).length,
    calm,
    storm,
  };
}

export async function run(args: string[]): Promise<void> {
  const { lost, appliedTwice, tripsThatDiffer, calm, storm } = await weather(
    sizesFrom(args, DEFAULTS),
  );
  const none = (name: string, count: number): void => figure(name, count, ["0", count === 0]);
  const stall = longestStall(storm);
  figure("Events acknowledged", storm.waits.length);
  for (const name of ["redis", "ingress", "worker"]) {
    figure(`Kills of ${name}`, storm.kills.filter(({ victim }) => victim === name).length);
  }
  none("Events lost", lost);
  none("Events applied twice", appliedTwice);
  none("Trips that differ from the undisturbed run", tripsThatDiffer);
  none("Jobs parked, and platform limits broken", storm.faults.length);
  figure("Repeated replies", storm.repeatedReplies);
  figure("Longest stall after a restart, s", stall, [
    `${LONGEST_STALL_S}`,
    stall <= LONGEST_STALL_S,
  ]);
  figure("Longest wait, through any number of kills, s", longestWait(storm));
  figure("Longest wait in the undisturbed run, s", longestWait(calm));
  for (const fault of storm.faults.slice(0, 5)) console.error(fault);
}
