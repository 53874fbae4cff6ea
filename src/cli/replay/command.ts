import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Config } from "../config.ts";
import { withScratchRedis } from "../redis.ts";
import { mismatches } from "./expect.ts";
import { parseLines } from "./lines.ts";
import { replay } from "./replay.ts";

export async function replayFile(settings: Config, file: string, live: boolean): Promise<void> {
  const lines = parseLines(new TextDecoder().decode(await readFile(file)));
  const config = { ...settings, offline: settings.offline || !live };
  let isUnread = false;
  process.stdout.on("error", () => {
    isUnread = true;
  });
  await withScratchRedis(config, async (redis) => {
    for await (const step of replay(lines, { config, redis, folder: dirname(file) })) {
      if (isUnread) return;
      const json = JSON.stringify(step);
      console.log(json);
      const expected = lines[step.step - 1]?.expect;
      for (const mismatch of expected ? mismatches(expected, JSON.parse(json)) : []) {
        console.error(`Step ${step.step}: ${mismatch}`);
        process.exitCode = 1;
      }
    }
  });
}
