import { Miss } from "./doubt.ts";

export function resolveTime(time: string): string {
  const [, hours, minutes] = /^(\d{1,2}):([0-5]\d)$/.exec(time) ?? [];
  if (hours === "24") return "23:59";
  if (!hours || Number(hours) > 23)
    throw new Miss("I couldn't make out that time. Try it like “14:30”.");
  return `${hours.padStart(2, "0")}:${minutes}`;
}

export function timeIfAny(time: string | undefined): string | undefined {
  return time === undefined ? undefined : resolveTime(time);
}
