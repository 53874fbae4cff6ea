// Compiles the sources into dist/, unless they are unchanged since the last build.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { installDependencies, LOCK, ROOT, readJson, withSetupLock } from "./setup.js";

const DIST = join(ROOT, "dist");
const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const STAMP = ".sources";

/** @returns {string} */
function fingerprint() {
  const sources = readJson("tsconfig.build.json").include.flatMap((folder) =>
    fs.readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const path of [...sources.sort(), "tsconfig.json", "tsconfig.build.json"]) {
    const { mtimeMs, size } = fs.statSync(join(ROOT, path));
    hash.update(`${path} ${mtimeMs} ${size}\n`);
  }
  return hash.digest("hex");
}

/** @returns {boolean} */
function isBuilt() {
  const stamp = join(DIST, STAMP);
  return fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === fingerprint();
}

/**
 * Builds aside and then swaps, so that a running process never sees half a build.
 * @returns {void}
 */
function compile() {
  const sources = fingerprint();
  const next = fs.mkdtempSync(join(LOCK, "dist-"));
  execFileSync(process.execPath, [TSC, "-p", "tsconfig.build.json", "--outDir", next], {
    cwd: ROOT,
    stdio: ["ignore", 2, 2],
  });
  fs.chmodSync(next, 0o755);
  fs.chmodSync(join(next, "src/cli/main.js"), 0o755);
  fs.writeFileSync(join(next, STAMP), sources);
  if (fs.existsSync(DIST)) fs.renameSync(DIST, `${next}-old`);
  fs.renameSync(next, DIST);
}

// For a global install from a git URL, npm leaves the clone without its dependencies.
if (!fs.existsSync(TSC)) await installDependencies();
await withSetupLock(isBuilt, compile);
