import type { ReadContext, Reader, Reading } from "../../src/engine/reader.ts";
import type { Said } from "../../src/engine/said/index.ts";
import { ModelFailure } from "../model/failure.ts";
import type { Model } from "../model/model.ts";
import { type IntakePrompt, intakePrompt } from "./prompt.ts";
import { wordsOf } from "./quote.ts";
import { vet } from "./vet.ts";

const COMMAND_WORDS = 6;
const COMMANDS = new Set<Said["type"]>([
  "bare",
  "bare-days",
  "cancel",
  "choose",
  "close-poll",
  "export",
  "forget",
  "hush",
  "keep-copy",
  "new-trip",
  "no",
  "plan",
  "pleasantry",
  "protect",
  "show",
  "switch-trip",
  "undo",
  "vote",
  "yes",
]);
const SECRETS = new Set<Said["type"]>(["private", "passport"]);

function isPlainCommand(text: string, { said, unread }: Reading): boolean {
  const readWholly = said.length > 0 && unread.length === 0;
  const isShort = wordsOf(text).length <= COMMAND_WORDS;
  return readWholly && isShort && said.every(({ type }) => COMMANDS.has(type));
}

function byRulesAfter({ message }: ModelFailure, rules: Reading): Reading {
  return { ...rules, fallback: `${message}, so I read this with my simpler rules.` };
}

/** Reads free text with a model, in one call, and holds the result against the rules reader's. */
export function createIntakeAgent(model: Model, rulesReader: Reader): Reader {
  let prompt: IntakePrompt | undefined;
  return {
    async read(text: string, context: ReadContext): Promise<Reading> {
      const rules = await rulesReader.read(text, context);
      const isSecret = rules.said.some(({ type }) => SECRETS.has(type));
      if (isSecret || text.trim() === "" || isPlainCommand(text, rules)) return rules;

      prompt ??= intakePrompt();
      const { answer, format, messagesFor } = prompt;
      const proposed = await model.run("intake", context.chatId, (turn) =>
        turn.ask({ name: "reading", answer, format, messages: messagesFor(text, context) }),
      );
      if (proposed instanceof ModelFailure) return byRulesAfter(proposed, rules);
      const reading = vet(proposed, rules, text);
      return reading.said.length + (reading.doubted?.length ?? 0) > 0 ? reading : rules;
    },
  };
}
