import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import {
  briefAfter,
  diceOf,
  firstTask,
  randomBrief,
  randomEdit,
} from "../../bench/plans/briefs.ts";
import { planTrip } from "../../jobs/planning/pipeline.ts";
import { createPlanner } from "../../jobs/planning/planner.ts";
import { sum } from "../../src/collections.ts";
import { checkAgainstBrief } from "../../src/plan/check/index.ts";
import { costsByTraveller } from "../../src/plan/costs.ts";
import { seededRandom } from "../../src/plan/search/random.ts";
import { PlanResult } from "../../src/trip/plan.ts";
import { attemptChange, change, dates, parts, to, world } from "./world.ts";

describe("the planner's thread", () => {
  const planner = createPlanner(world);
  const task = firstTask(briefAfter([...to("Porto"), dates("2027-05-13", 2)]));
  afterAll(() => planner.close());

  it("plans side by side, just as the main thread would", async () => {
    const expected = await planTrip(parts, task);
    expect(await Promise.all([planner.plan(task), planner.plan(task)])).toEqual([
      expected,
      expected,
    ]);
  });

  it("gives no result once cancelled, and starts again after being closed", async () => {
    const controller = new AbortController();
    const cancelled = planner.plan(task, controller.signal);
    controller.abort();
    await expect(cancelled).rejects.toThrow(/abort/i);
    await planner.close();
    expect((await planner.plan(task)).status).toBe("planned");
  });
});

describe("any brief", () => {
  it("gets a plan that meets it and stays put, or fixes that work", async () => {
    const { value: rates } = await world.travel.rates();
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const dice = diceOf(seededRandom(seed));
        const asked = await randomBrief(world, dice);
        const result = PlanResult.parse(await planTrip(parts, firstTask(asked)));
        if (result.status === "impossible") {
          expect(result.conflict.fixes.length).toBeGreaterThan(0);
          for (const { label, edits } of result.conflict.fixes) {
            expect(label.length).toBeLessThan(40);
            expect((await planTrip(parts, firstTask(briefAfter(edits, asked)))).status).toBe(
              "planned",
            );
          }
          return;
        }
        const { brief, plan } = result;
        const { named, unnamed } = costsByTraveller(brief, plan);
        expect(brief).toMatchObject({
          start: asked.start,
          nights: asked.nights,
          requirements: asked.requirements,
        });
        expect(sum(named.map(({ cost }) => cost)) + (unnamed?.cost ?? 0)).toBe(plan.total);
        expect((await change(result, [], { kind: "route", dates: [] })).plan.days).toEqual(
          plan.days,
        );

        const stops = brief.stops.map(({ place }) => place.value);
        const edit = await randomEdit({
          world,
          dice,
          stops,
          start: brief.start.value,
          nights: brief.nights.value,
        });
        const changed = await attemptChange(result, [edit]);
        if (changed.status === "planned")
          expect(checkAgainstBrief(changed.brief, changed.plan, rates)).toEqual([]);
      }),
      { seed: 11, numRuns: 20, endOnFailure: true },
    );
  });
});
