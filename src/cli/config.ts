import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { z } from "zod";
import type { SourceSettings } from "../../tools/live/sources.ts";
import { type OfferSettings, offerSettings } from "../../tools/offers/settings.ts";
import { type Environment, SettingsError } from "../settings.ts";

const require = createRequire(import.meta.url);
const PACKAGE_ROOT = dirname(require.resolve("caravan/package.json"));
export const VERSION: string = require("caravan/package.json").version;

/** A time with no offset is read as UTC, so that a file means the same on every machine. */
export const Instant = z
  .string()
  .transform((text) => text.trim().toUpperCase().replace(" ", "T"))
  .pipe(
    z.union(
      [
        z.iso.datetime({ offset: true, local: true }),
        z.iso.datetime({ offset: true, precision: -1 }),
        z.iso.date(),
      ],
      {
        error: "should be a time such as 2027-01-12T10:00:00Z",
      },
    ),
  )
  .transform((text) => Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text));

function wholeNumber(most: number): z.ZodType<number, string> {
  const error = `should be a whole number from 0 to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().max(most, error));
}

function isWellEncoded(url: string): boolean {
  return (
    !url.includes("@") ||
    url.startsWith("/") ||
    (URL.canParse(url) && !/%(?![\da-f]{2})/i.test(url))
  );
}

const WebAddress = z.url({ protocol: /^https?$/, error: "should start with https://" }).optional();

const Settings = z.object({
  REDIS_URL: z
    .string()
    .regex(/^(rediss?:\/\/.|\/)/, "should look like redis://host:6379, or be unset")
    .refine(
      isWellEncoded,
      "needs its user and password percent-encoded, as %23 for # and %25 for %",
    )
    .optional(),
  PORT: wholeNumber(65_535).optional(),
  HOST: z.string().optional(),
  CARAVAN_DATA_DIR: z.string().optional(),
  CARAVAN_ATLAS_DIR: z.string().refine(existsSync, "names a folder that doesn't exist").optional(),
  CARAVAN_NOW: Instant.optional(),
  CARAVAN_OFFLINE: z.stringbool("should be 1 or 0").default(false),
  CARAVAN_CONTACT: z
    .string()
    .regex(/^[ -~]+$/, "should be an email or web address")
    .optional(),
  WIKIVOYAGE_URL: WebAddress,
  OPEN_METEO_URL: WebAddress,
  OPEN_METEO_ARCHIVE_URL: WebAddress,
  FRANKFURTER_URL: WebAddress,
  CARAVAN_KEY_PREFIX: z
    .string()
    .regex(/^[\w.-]+$/, "may hold only letters, digits, dots and dashes")
    .default("caravan"),
  CARAVAN_TRANSCRIPT_DAYS: wholeNumber(3650).default(30),
  CARAVAN_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["info", "warn", "error", "silent"], "should be info, warn, error or silent"))
    .optional(),
});

export interface Config {
  /** Every setting, for the parts that read their own. */
  env: Environment;
  redisUrl: string | undefined;
  keyPrefix: string;
  dataDir: string;
  cacheDir: string;
  atlasDir: string | undefined;
  port: number | undefined;
  host: string | undefined;
  startsAt: number | undefined;
  offline: boolean;
  sources: SourceSettings;
  offers: OfferSettings;
  transcriptDays: number;
  logLevel: string | undefined;
}

function defaultDataDir(env: Environment): string {
  if (existsSync(join(PACKAGE_ROOT, "tsconfig.json"))) return join(PACKAGE_ROOT, ".caravan");
  return join(env.XDG_DATA_HOME ?? join(homedir(), ".local/share"), "caravan");
}

/** A service's user often has no home to write to. */
function cacheDirOf(env: Environment, dataDir: string): string {
  const usual = resolve(env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "caravan");
  try {
    mkdirSync(usual, { recursive: true });
    return usual;
  } catch {
    return join(dataDir, "cache");
  }
}

/** Adds `.env` to the process's environment. What is already set there wins. */
export function loadEnvFile(): void {
  if (!existsSync(".env")) return;
  const file = parseEnv(new TextDecoder().decode(readFileSync(".env")));
  for (const [name, value] of Object.entries(file)) process.env[name] ??= value;
}

/** A setting that is blank counts as unset. */
export function readConfig(given: Environment = process.env): Config {
  const trimmed = Object.entries(given).map(([name, value]) => [name, value?.trim()]);
  const env: Environment = Object.fromEntries(trimmed.filter(([, value]) => value));
  const { data, error } = Settings.safeParse(env);
  if (!data) {
    const faults = error.issues.map(({ path, message }) => `${path.join()} ${message}.`);
    throw new SettingsError(faults.join("\n"));
  }
  const dataDir = resolve(data.CARAVAN_DATA_DIR ?? defaultDataDir(env));
  return {
    env,
    redisUrl: data.REDIS_URL,
    keyPrefix: data.CARAVAN_KEY_PREFIX,
    dataDir,
    cacheDir: cacheDirOf(env, dataDir),
    atlasDir: data.CARAVAN_ATLAS_DIR,
    port: data.PORT,
    host: data.HOST,
    startsAt: data.CARAVAN_NOW,
    offline: data.CARAVAN_OFFLINE,
    offers: offerSettings(env, data.CARAVAN_OFFLINE),
    sources: {
      contact: data.CARAVAN_CONTACT,
      wikivoyageUrl: data.WIKIVOYAGE_URL,
      forecastUrl: data.OPEN_METEO_URL,
      archiveUrl: data.OPEN_METEO_ARCHIVE_URL,
      ratesUrl: data.FRANKFURTER_URL,
    },
    transcriptDays: data.CARAVAN_TRANSCRIPT_DAYS,
    logLevel: data.CARAVAN_LOG_LEVEL,
  };
}

/** Runs at the usual speed, from CARAVAN_NOW where that is set. */
export function clockOf({ startsAt }: Config): () => number {
  const offset = startsAt === undefined ? 0 : startsAt - Date.now();
  return () => Date.now() + offset;
}

/** The terminal's chats are kept apart, so that it never does a live platform's work. */
export function terminalPrefix({ keyPrefix }: Config): string {
  return `${keyPrefix}:terminal`;
}
