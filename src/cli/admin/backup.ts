import { createHash } from "node:crypto";
import { createWriteStream, statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { deleteKeySpace } from "../../store/connection.ts";
import { Dumped, dump, isEmpty, isWritable, load } from "../../store/dump.ts";
import { checkFormat, FORMAT } from "../../store/records.ts";
import type { Config } from "../config.ts";
import { type Stores, withStores } from "./stores.ts";

const Entry = Dumped.extend({ store: z.enum(["platforms", "terminal"]) }).refine(isWritable);
type Entry = z.infer<typeof Entry>;

/** The last line, which shows that the file is whole. Early backups have no checksum. */
const Ending = z.object({
  caravanBackup: z.number(),
  keys: z.number(),
  sha256: z.string().optional(),
});
const BackupLine = z.union([Entry, Ending]);

const WRITES_AT_ONCE = 200;

/** What the checksum covers, which a tool that reformats JSON leaves the same. */
function contentOf(store: string, dumped: Dumped): string {
  return JSON.stringify([store, Dumped.parse(dumped)]);
}

/** An earlier backup of the same name survives a failure, and a Redis that has nothing in it. */
async function putInPlace(partial: string, file: string, keys: number): Promise<void> {
  const earlierBytes = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (keys > 0 || earlierBytes <= statSync(partial).size) return rename(partial, file);
  await rm(partial);
  throw new Error(
    `There is nothing to back up, so ${file} is as it was. Check REDIS_URL and CARAVAN_KEY_PREFIX.`,
  );
}

export function backup(config: Config, file: string): Promise<void> {
  return withStores(config, async (stores) => {
    let keys = 0;
    async function* lines(): AsyncGenerator<string> {
      const checksum = createHash("sha256");
      for (const [store, source] of Object.entries(stores)) {
        for await (const dumped of dump(source)) {
          keys++;
          checksum.update(contentOf(store, dumped));
          yield `${JSON.stringify({ store, ...dumped })}\n`;
        }
      }
      yield `${JSON.stringify({ caravanBackup: FORMAT, keys, sha256: checksum.digest("hex") })}\n`;
    }
    await pipeline(lines, createWriteStream(`${file}.partial`, { mode: 0o600 }));
    await putInPlace(`${file}.partial`, file, keys);
    console.log(`Wrote ${keys} records to ${file}.`);
  });
}

function parseLine(text: string, where: string): z.infer<typeof BackupLine> {
  try {
    return BackupLine.parse(JSON.parse(text));
  } catch {
    throw new Error(`${where} isn't part of a Caravan backup. Nothing was restored.`);
  }
}

async function* entriesOf(file: string): AsyncGenerator<Entry> {
  const checksum = createHash("sha256");
  let [number, keys] = [0, 0];
  for await (const text of (await open(file)).readLines()) {
    number++;
    if (text.trim() === "") continue;
    const line = parseLine(text.trim(), `Line ${number} of ${file}`);
    if ("key" in line) {
      keys++;
      checksum.update(contentOf(line.store, line));
      yield line;
    } else if (line.keys === keys) {
      checkFormat(line.caravanBackup);
      if (line.sha256 === undefined || line.sha256 === checksum.digest("hex")) return;
      throw new Error(`${file} has changed since it was written. Nothing was restored.`);
    }
  }
  throw new Error(`${file} is cut short, or has lines missing. Nothing was restored.`);
}

async function makeRoom(stores: Stores, replace: boolean): Promise<void> {
  const { redis, keys } = stores.platforms;
  if (replace) return deleteKeySpace(redis, keys.prefix);
  if ((await Promise.all(Object.values(stores).map(isEmpty))).includes(false)) {
    throw new Error("This Redis already holds Caravan's data. To delete it first, add --replace.");
  }
}

export async function restore(config: Config, file: string, replace: boolean): Promise<void> {
  // The whole file is checked before anything is touched.
  let keys = 0;
  for await (const _ of entriesOf(file)) keys++;

  await withStores(config, async (stores) => {
    await makeRoom(stores, replace);
    const batch: Entry[] = [];
    const write = (): Promise<unknown> =>
      Promise.all(batch.splice(0).map((entry) => load(stores[entry.store], entry)));
    for await (const entry of entriesOf(file)) {
      if (batch.push(entry) === WRITES_AT_ONCE) await write();
    }
    await write();
    console.log(`Restored ${keys} records from ${file}.`);
  });
}
