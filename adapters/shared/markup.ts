import type { Button } from "../../src/engine/messages.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Slack and Telegram reserve the same three characters, and both refuse half an emoji. */
export function escapeText(text: string): string {
  return text.replace(/[&<>\p{Surrogate}]/gu, (found) => ENTITIES[found] ?? "\ufffd");
}

/** The address made safe to stand inside markup, or null unless it is a web address. */
export function linkTarget(url: string): string | null {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return null;
  return escapeText(new URL(url).href.replace(/["|]/g, encodeURIComponent));
}

/** What a button carries: short ids only, which the engine checks against chat and person. */
export function pressData({ action, ref }: Button): string {
  return `${action}|${ref}`;
}

export function readPressData(data: string | undefined): { action: string; ref: string } | null {
  const [, action, ref] = /^([^|]+)\|([^|]*)$/.exec(data ?? "") ?? [];
  return action === undefined || ref === undefined ? null : { action, ref };
}

/** Buttons that name the same row, or none, stay together. */
export function buttonRows(buttons: Button[]): Button[][] {
  const rows = new Set(buttons.map((button) => button.row));
  return [...rows].map((row) => buttons.filter((button) => button.row === row));
}
