import { type Environment, SettingsError, setting, urlSetting } from "../../src/settings.ts";

const DEFAULT_MODEL = "gpt-5.4-mini";
const OPENAI_URL = "https://api.openai.com/v1";
const TOKEN_PARAMETERS = ["max_completion_tokens", "max_tokens"] as const;

export interface ModelSettings {
  apiKey: string;
  baseUrl: string;
  model: string;
  judgeModel: string;
  /** OpenAI has retired `max_tokens`, and some compatible servers know no other name. */
  tokenParameter: (typeof TOKEN_PARAMETERS)[number];
  /** For one call, its retry included. */
  timeoutMs: number;
  /** For one answer. A reasoning model spends part of it on thinking. */
  outputTokens: number;
  tokensPerTurn: number;
  tokensPerChatDay: number;
  /** For a million tokens, where the operator has given them. */
  dollars: { input: number; output: number };
}

function positiveSetting(env: Environment, name: string, standard: number): number {
  const text = setting(env, name);
  if (text === undefined) return standard;
  const value = Number(text.replaceAll(/_|,(?=\d{3}\b)/g, ""));
  if (Number.isFinite(value) && value > 0) return value;
  throw new SettingsError(`${name} must be a number above 0.`);
}

function tokenParameterSetting(env: Environment, baseUrl: string): ModelSettings["tokenParameter"] {
  const value = setting(env, "CARAVAN_MODEL_TOKEN_PARAMETER")?.toLowerCase();
  if (value === undefined) return baseUrl === OPENAI_URL ? "max_completion_tokens" : "max_tokens";
  const known = TOKEN_PARAMETERS.find((name) => name === value);
  if (known) return known;
  throw new SettingsError(
    `CARAVAN_MODEL_TOKEN_PARAMETER must be ${TOKEN_PARAMETERS.join(" or ")}.`,
  );
}

/** Null where no model is configured, and the rules reader works alone. */
export function modelSettings(env: Environment): ModelSettings | null {
  const apiKey = setting(env, "OPENAI_API_KEY");
  const ownUrl = urlSetting(env, "OPENAI_BASE_URL");
  const named = setting(env, "OPENAI_MODEL");
  if (!apiKey && !ownUrl) {
    if (!named) return null;
    throw new SettingsError("OPENAI_MODEL needs OPENAI_API_KEY or OPENAI_BASE_URL beside it.");
  }
  const baseUrl = ownUrl ?? OPENAI_URL;
  const model = named ?? DEFAULT_MODEL;
  return {
    // The SDK insists on a key, though a local server needs none.
    apiKey: apiKey ?? "none",
    baseUrl,
    model,
    judgeModel: setting(env, "CARAVAN_JUDGE_MODEL") ?? model,
    tokenParameter: tokenParameterSetting(env, baseUrl),
    timeoutMs: Math.ceil(positiveSetting(env, "CARAVAN_MODEL_TIMEOUT_SECONDS", 20) * 1000),
    outputTokens: Math.ceil(positiveSetting(env, "CARAVAN_MODEL_OUTPUT_TOKENS", 2000)),
    tokensPerTurn: positiveSetting(env, "CARAVAN_TOKENS_PER_TURN", 60_000),
    tokensPerChatDay: positiveSetting(env, "CARAVAN_TOKENS_PER_CHAT_DAY", 2_000_000),
    dollars: {
      input: positiveSetting(env, "CARAVAN_MODEL_INPUT_PRICE", 0),
      output: positiveSetting(env, "CARAVAN_MODEL_OUTPUT_PRICE", 0),
    },
  };
}
