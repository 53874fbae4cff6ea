import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { sum } from "../src/collections.ts";
import { type Deployment, withDeployment } from "./rig/deployment.ts";
import { Group } from "./rig/group.ts";
import { figure, percentile, sizesFrom } from "./rig/report.ts";
import {
  confirmedTenDays,
  copiesOf,
  dayEdit,
  inParallel,
  reportUnread,
  smallTalk,
} from "./rig/trips.ts";

const DEFAULTS = { chats: 1000, rate: 100, seconds: 30 };
type Sizes = typeof DEFAULTS;

const IN_FLIGHT = 64;
const ROUNDS = 3;
const WARM_UP_EVENTS_A_CHAT = 5;
const REPLY_MS = 60_000;
const PLANNING_CHATS = 10;
const ECHO_BOT = [
  "--import",
  createRequire(import.meta.url).resolve("tsx"),
  fileURLToPath(new URL("rig/echo-bot.ts", import.meta.url)),
];

interface Timing {
  acknowledgedMs: number;
  repliedMs: number;
}

/** Both are measured at the fake Slack, so they include the HTTP in and out. */
async function exchange(groups: Group[], event: number): Promise<Timing> {
  const group = groups[event % groups.length] as Group;
  const began = performance.now();
  const reply = group.reply(REPLY_MS).then((came) => {
    if (!came) throw new Error(`Event ${event} got no reply`);
    return performance.now() - began;
  });
  await group.make(smallTalk(event)).acknowledged;
  return { acknowledgedMs: performance.now() - began, repliedMs: await reply };
}

/** Keeps a fixed number of events in flight, and goes on from where its last burst ended. */
class Pressure {
  readonly #groups: Group[];
  #events = 0;

  constructor(groups: Group[]) {
    this.#groups = groups;
  }

  /** By count and not by the clock, since code is optimised once it has run often enough. */
  warmUp(): Promise<void> {
    return this.#press(() => this.#events < WARM_UP_EVENTS_A_CHAT * this.#groups.length);
  }

  /** Turns a second. */
  async burst(seconds: number): Promise<number> {
    const [began, first] = [performance.now(), this.#events];
    await this.#press(() => performance.now() < began + seconds * 1000);
    return ((this.#events - first) * 1000) / (performance.now() - began);
  }

  #press(goesOn: () => boolean): Promise<void> {
    return inParallel(this.#while(goesOn), IN_FLIGHT, (event) => exchange(this.#groups, event));
  }

  *#while(goesOn: () => boolean): Generator<number> {
    while (goesOn()) yield this.#events++;
  }
}

/** The bots take turns, so that the machine's moods fall on all alike. */
async function peaks(bots: Group[][], { seconds }: Sizes): Promise<number[]> {
  const runs = bots.map((groups) => ({ pressure: new Pressure(groups), rates: [] as number[] }));
  for (const { pressure } of runs) await pressure.warmUp();
  for (let round = 0; round < ROUNDS; round++) {
    for (const { pressure, rates } of runs) rates.push(await pressure.burst(seconds / 6));
  }
  return runs.map(({ rates }) => sum(rates) / ROUNDS);
}

/** Events come on schedule whether or not earlier ones are done, and one a second needs a plan. */
async function steady(groups: Group[], planning: Group[], sizes: Sizes): Promise<Timing[]> {
  const began = performance.now();
  const timings: Promise<Timing>[] = [];
  for (let event = 0; event < sizes.rate * sizes.seconds; event++) {
    await sleep(began + (event * 1000) / sizes.rate - performance.now());
    const second = event / sizes.rate;
    if (Number.isInteger(second)) planning[second % planning.length]?.make(dayEdit(second));
    else timings.push(exchange(groups, event));
  }
  await Promise.all(planning.map((group) => group.settled()));
  return Promise.all(timings);
}

interface Measured {
  timings: Timing[];
  plans: number;
  /** Turns a second: Caravan's, then the echo bot's. */
  rates: number[];
}

async function measure(caravan: Deployment, echo: Deployment, sizes: Sizes): Promise<Measured> {
  for (const { slack } of [caravan, echo]) slack.doublesMentions = false;
  const original = await confirmedTenDays(caravan);
  const groups = await copiesOf(original, sizes.chats, caravan);
  const planning = await copiesOf(original, PLANNING_CHATS, caravan);
  const echoed = Array.from({ length: sizes.chats }, () => new Group(echo, "slack"));
  const rates = await peaks([groups, echoed], sizes);
  const timings = await steady(groups, planning, sizes);
  await reportUnread(caravan);
  const plans = (await caravan.metric("caravan_plan_seconds_count")) - 1;
  return { timings, plans, rates };
}

export async function run(args: string[]): Promise<void> {
  const sizes = sizesFrom(args, DEFAULTS);
  const { timings, plans, rates } = await withDeployment({}, (caravan) =>
    withDeployment({ program: ECHO_BOT }, (echo) => measure(caravan, echo, sizes)),
  );
  const [ours = 0, echo = 0] = rates;

  const acknowledged = timings.map(({ acknowledgedMs }) => acknowledgedMs);
  const replied = timings.map(({ repliedMs }) => repliedMs);
  const [slowAck, slowReply] = [percentile(acknowledged, 99), percentile(replied, 95)];
  const share = (100 * ours) / echo;
  figure("Plans solved meanwhile", plans);
  figure("Acknowledgement, median, ms", percentile(acknowledged, 50).toFixed(1));
  figure("Acknowledgement, p99, ms", slowAck.toFixed(1), ["under 50", slowAck < 50]);
  figure("Reply received, median, ms", percentile(replied, 50).toFixed(1));
  figure("Reply received, p95, ms", slowReply.toFixed(1), ["under 100", slowReply < 100]);
  figure("Peak turns a second", ours.toFixed(0));
  figure("The same for a bare echo bot", echo.toFixed(0));
  figure("Share of the echo bot's rate, %", share.toFixed(1), ["at least 30", share >= 30]);
}
