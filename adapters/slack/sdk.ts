import { LogLevel, type Logger as SdkLogger, webApi } from "@slack/bolt";
import type { Logger } from "../platform.ts";
import { leanFetch } from "./transport.ts";

const REQUEST_MS = 10_000;

export type WebClient = webApi.WebClient;

/** By default the client waits for ever and retries for half an hour. Our queues do the retrying. */
export function clientOptions(apiUrl: string, log: Logger): webApi.WebClientOptions {
  return {
    slackApiUrl: apiUrl,
    logger: sdkLogger(log),
    timeout: REQUEST_MS,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    fetch: leanFetch,
  };
}

/** Passes on only the SDK's sentence: its further arguments and debug lines hold payloads. */
export function sdkLogger(log: Logger): SdkLogger {
  const ignore = (): void => {};
  const warn = (message: unknown): void => {
    if (typeof message === "string") log.warn({}, message);
  };
  return {
    debug: ignore,
    info: ignore,
    warn,
    error: warn,
    setLevel: ignore,
    setName: ignore,
    getLevel: (): LogLevel => LogLevel.WARN,
  };
}

/** Slack's own word for what was wrong, such as "not_in_channel". */
export function errorCodeOf(error: unknown): string | undefined {
  return error instanceof webApi.WebAPIPlatformError ? error.data.error : undefined;
}

/** Errors that pass, or that the operator will mend while the message waits. */
const PASSING = [
  "fatal_error",
  "internal_error",
  "invalid_auth",
  "ratelimited",
  "request_timeout",
  "service_unavailable",
];

/** Slack said no, and would say no again. */
export function isRefusal(error: unknown): boolean {
  if (error instanceof webApi.WebAPIHTTPError) return error.statusCode < 500;
  const code = errorCodeOf(error);
  return code !== undefined && !PASSING.includes(code);
}
