#!/usr/bin/env node
import { Command, Option } from "commander";
import { loadEnvFile, readConfig, VERSION } from "./config.ts";
import type { Role } from "./serve.ts";

// Each command loads its own code when it runs, which keeps start-up quick.

/** A reader such as `head` may stop reading before we stop writing. */
function exitUnread(): void {
  process.exit();
}

async function chat({ as = "You" }: { as?: string }): Promise<void> {
  await (await import("./chat.ts")).chat(readConfig(), as);
}

async function serve({ role }: { role?: Role }): Promise<void> {
  await (await import("./serve.ts")).serve(readConfig(), role ? [role] : ["ingress", "worker"]);
}

async function serveOrChat(): Promise<void> {
  const { configuredPlatforms } = await import("./platforms.ts");
  await (configuredPlatforms(readConfig().env).length > 0 ? serve({}) : chat({}));
}

const program = new Command("caravan")
  .description("Plans a trip with your group, in Slack, Telegram or the terminal.")
  .version(VERSION)
  .showHelpAfterError('Try "caravan --help".')
  .addHelpText("after", "\nWith no command: serve if a platform's token is set, and else chat.");

program
  .command("chat")
  .description("talk to Caravan in the terminal")
  .option("--as <name>", "who you are")
  .action(chat);

program
  .command("serve")
  .description("serve Slack and Telegram")
  .addOption(new Option("--role <role>", "take only one role").choices(["ingress", "worker"]))
  .action(serve);

program
  .command("plan <file>")
  .description("plan one trip from a JSON or YAML request")
  .option("--json", "print the plan as JSON")
  .action(async (file: string, { json = false }: { json?: boolean }) => {
    await (await import("./plan.ts")).planFile(readConfig(), file, json);
  });

program
  .command("replay <file>")
  .description("run a conversation file, and print the state after each event")
  .option("--live", "call the travel sources")
  .action(async (file: string, { live = false }: { live?: boolean }) => {
    // A replay has keys to delete first, so it stops by itself.
    process.stdout.off("error", exitUnread);
    await (await import("./replay/command.ts")).replayFile(readConfig(), file, live);
  });

program
  .command("doctor")
  .description("check the settings, Redis, tokens and sources")
  .action(async () => (await import("./doctor.ts")).doctor());

const jobs = program.command("jobs").description("see and retry work that kept failing");
jobs
  .command("list", { isDefault: true })
  .description("list the parked jobs")
  .action(async () => (await import("./admin/jobs.ts")).listJobs(readConfig()));
jobs
  .command("retry <ids...>")
  .description('put parked jobs back in line, by id or "all"')
  .action(async (ids: string[]) => (await import("./admin/jobs.ts")).retryJobs(readConfig(), ids));

program
  .command("transcript [chat]")
  .description("print a chat's conversation as a replay file, or list the chats")
  .action(async (id?: string) =>
    (await import("./admin/transcript.ts")).transcript(readConfig(), id),
  );

program
  .command("traces [chat]")
  .description("list the latest model and tool calls, with their tokens and time")
  .option("--json", "one JSON line for each turn")
  .action(async (id: string | undefined, { json = false }: { json?: boolean }) =>
    (await import("./admin/traces.ts")).listTraces(readConfig(), id, json),
  );

program
  .command("backup <file>")
  .description("write every trip, chat and person to a file")
  .action(async (file: string) => (await import("./admin/backup.ts")).backup(readConfig(), file));

program
  .command("restore <file>")
  .description("load a backup into an empty Redis")
  .option("--replace", "delete what is there first")
  .action(async (file: string, { replace = false }: { replace?: boolean }) => {
    await (await import("./admin/backup.ts")).restore(readConfig(), file, replace);
  });

process.stdout.on("error", exitUnread);

try {
  loadEnvFile();
  await (process.argv.length > 2 ? program.parseAsync() : serveOrChat());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
// An SDK's idle sockets and timers would otherwise keep a finished command alive.
process.stdout.write("", () => process.exit());
