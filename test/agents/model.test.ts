import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { intakePrompt } from "../../agents/intake/prompt.ts";
import { checkModel } from "../../agents/model/doctor.ts";
import { modelSettings } from "../../agents/model/settings.ts";
import { strictSchemaOf } from "../../agents/model/strict.ts";
import { loadTraces } from "../../agents/model/traces.ts";
import { Said } from "../../src/engine/said/index.ts";
import { calculate } from "../../tools/registry/calculator.ts";
import { finalAnswer, runChecks } from "../../tools/registry/checks.ts";
import { LOOKUPS } from "../../tools/registry/lookups.ts";
import { answers, says, scriptedModel, startModel } from "./scripted-model.ts";

const QUERY = {
  name: "sum",
  messages: [{ role: "user", content: "a secret sum" }],
  answer: z.object({ total: z.number() }),
};
const ask = (model, chat = "chat") => model.run("intake", chat, (turn) => turn.ask(QUERY));
const costing = (prompt_tokens) => ({
  body: { ...answers({ total: 1 }).body, usage: { prompt_tokens, completion_tokens: 5 } },
});

describe("the model client", () => {
  it.each([
    ["refused", { body: { choices: [{ message: { refusal: "No." } }] } }, 1],
    ["refused", says("", "content_filter"), 1],
    ["truncated", says('{"total": 1}', "length"), 1],
    ["malformed", says("Sure! The total is 1."), 1],
    ["malformed", answers({ total: "one" }), 1],
    ["malformed", { body: { choices: [] } }, 1],
    ["busy", { status: 429 }, 2],
    ["unreachable", { status: 503 }, 2],
    ["rejected", { status: 401 }, 1],
  ])("reports %s after a bounded number of tries", async (reason, reply, tries) => {
    const { model, requests } = await scriptedModel({ sum: [reply] });
    expect(await ask(model)).toMatchObject({ reason });
    expect(requests).toHaveLength(tries);
  });

  it.each([
    ["never answers", null],
    ["asks for a long wait", { status: 429, headers: { "retry-after-ms": "50000" } }],
  ])("gives up on a server that %s", async (_, reply) => {
    const { model } = await scriptedModel(
      { sum: [reply] },
      { CARAVAN_MODEL_TIMEOUT_SECONDS: "0.2" },
    );
    expect(await ask(model)).toMatchObject({ reason: "timeout" });
  });

  it("recovers from one 429", async () => {
    const { model } = await scriptedModel({ sum: [{ status: 429 }, answers({ total: 3 })] });
    expect(await ask(model)).toEqual({ total: 3 });
  });

  it("stops a turn at its cap", async () => {
    const env = { CARAVAN_TOKENS_PER_TURN: "1000" };
    const { model, requests } = await scriptedModel({ sum: [costing(600)] }, env);
    const result = await model.run("revision", "chat", async (turn) => {
      for (let step = 0; step < 10; step++) await turn.ask(QUERY);
    });
    expect(result).toMatchObject({ reason: "turn-cap" });
    expect(requests).toHaveLength(2);
    expect(requests[1].max_tokens).toBeLessThan(400);
  });

  it("stops one chat at its daily cap, until the next day", async () => {
    let now = 0;
    const env = { CARAVAN_TOKENS_PER_CHAT_DAY: "1,000" };
    const { model } = await scriptedModel({ sum: [costing(990)] }, env, () => now);
    await ask(model);
    expect(await ask(model)).toMatchObject({ reason: "daily-cap" });
    expect(await ask(model, "another")).toEqual({ total: 1 });
    now = 86_400_000;
    expect(await ask(model)).toEqual({ total: 1 });
  });

  it("records calls and tokens, and no text", async () => {
    const { model, cache } = await scriptedModel({ sum: [costing(40)] });
    await ask(model);
    const traces = await loadTraces(cache);
    expect(traces).toMatchObject([
      { chatId: "chat", calls: [{ inputTokens: 40, outputTokens: 5 }] },
    ]);
    expect(JSON.stringify(traces)).not.toContain("secret");
  });
});

describe("the doctor", () => {
  it("passes a model that answers, and names the setting to check when it doesn't", async () => {
    const { env } = await startModel({ check: [answers({ ok: true }), { status: 401 }] });
    expect(await checkModel(env)).toMatchObject([{ ok: true }]);
    expect(await checkModel(env)).toEqual([
      { ok: false, detail: expect.stringContaining("OPENAI_API_KEY") },
    ]);
  });
});

describe("settings", () => {
  it("mean no model when none is set", () => {
    expect(modelSettings({ OPENAI_API_KEY: " " })).toBeNull();
  });

  it("name the output limit as the server expects", () => {
    const local = { OPENAI_BASE_URL: "http://127.0.0.1:1/v1/" };
    const named = { ...local, CARAVAN_MODEL_TOKEN_PARAMETER: "MAX_COMPLETION_TOKENS" };
    expect(modelSettings({ OPENAI_API_KEY: "key" }).tokenParameter).toBe("max_completion_tokens");
    expect(modelSettings(local).tokenParameter).toBe("max_tokens");
    expect(modelSettings(named).tokenParameter).toBe("max_completion_tokens");
  });

  it.each([
    [{ OPENAI_MODEL: "m" }, /OPENAI_API_KEY/],
    [{ OPENAI_BASE_URL: "localhost:8080" }, /OPENAI_BASE_URL/],
    [{ OPENAI_API_KEY: "key", CARAVAN_TOKENS_PER_TURN: "lots" }, /CARAVAN_TOKENS_PER_TURN/],
  ])("name the fault in %j", (env, fault) => {
    expect(() => modelSettings(env)).toThrow(fault);
  });
});

describe("strict schemas", () => {
  const { format } = intakePrompt();
  const tools = [...LOOKUPS, runChecks, finalAnswer].map(({ input }) => strictSchemaOf(input));
  const partsOf = (schema, depth = 0) => {
    const { properties = {}, $defs = {}, anyOf = [], items } = schema;
    const inner = [
      ...Object.values({ ...properties, ...$defs }),
      ...anyOf,
      ...(items ? [items] : []),
    ];
    const below = depth + (schema.properties || items ? 1 : 0);
    return [{ ...schema, depth }, ...inner.flatMap((each) => partsOf(each, below))];
  };

  it("keep within OpenAI's rules and limits", () => {
    for (const parts of [format, ...tools].map((schema) => partsOf(schema))) {
      const objects = parts.filter(({ properties }) => properties);
      for (const { properties, required, additionalProperties } of objects) {
        expect([required, additionalProperties]).toEqual([Object.keys(properties), false]);
      }
      expect(parts.every((part) => part.type || part.anyOf || part.$ref)).toBe(true);
      expect(objects.flatMap(({ required }) => required).length).toBeLessThan(5000);
      expect(parts.flatMap((part) => part.enum ?? []).length).toBeLessThan(1000);
      expect(Math.max(...parts.map(({ depth }) => depth))).toBeLessThan(10);
    }
  });

  it("offer every type that can be said", () => {
    expect(format.properties.said.items.anyOf).toHaveLength(Said.options.length);
  });
});

describe("the calculator", () => {
  it("keeps precedence, brackets and signs", () => {
    const n = fc.integer({ min: -999, max: 999 });
    const property = fc.property(n, n, n, (a, b, c) => {
      expect(calculate(`${a} - ${b} * ${c} - (${a} + ${c}) / 2`)).toBeCloseTo(
        a - b * c - (a + c) / 2,
      );
    });
    fc.assert(property, { seed: 1 });
    expect(calculate("0.1 + 0.2")).toBe(0.3);
  });

  it.each(["", "1 / 0", "2 +", "(1", "1 2", "2 ** 3", "Math.PI"])("refuses %j", (text) => {
    expect(calculate(text)).toBeNull();
  });
});
