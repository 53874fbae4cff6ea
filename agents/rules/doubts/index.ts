import type { Finding, Message } from "../clause.ts";
import { OPENING_SIGNS } from "./opening.ts";
import { SETTLED_SIGNS } from "./settled.ts";
import { isSelfEvident } from "./tables.ts";

/*
 * A rule sees only its own words. Here each finding is weighed against the words that no rule
 * took, since those are what turn "11 May" into a ticket or "62 euros" into last night's drinks.
 */

/** Takes out the findings that need the speaker's yes. */
export function takeDoubted(message: Message): Finding[] {
  const isSettled = message.context.hasPlan || message.context.hasDates;
  const edits = message.findings.filter(({ draft }) => !isSelfEvident(draft));
  const signs = isSettled ? SETTLED_SIGNS : OPENING_SIGNS;
  const doubtful = edits.filter((finding) => signs.some((sign) => sign(finding)));
  // Beside a plan, half a request would be a change that nobody asked for.
  const doubted = isSettled && doubtful.length > 0 ? edits : doubtful;
  message.findings = message.findings.filter((finding) => !doubted.includes(finding));
  return doubted;
}
