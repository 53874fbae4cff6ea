// These scripts run before anything is installed, so they use nothing but Node.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const LOCK = join(ROOT, ".setup.lock");
const HOLDER = join(LOCK, "pid");

/**
 * @param {string} path From the root of the checkout.
 * @returns {Record<string, unknown>}
 */
export function readJson(path) {
  return JSON.parse(fs.readFileSync(join(ROOT, path), "utf8"));
}

/** @returns {boolean} */
function holderHasDied() {
  try {
    process.kill(Number(fs.readFileSync(HOLDER, "utf8")), 0);
    return false;
  } catch (error) {
    if (error.code !== "ENOENT") return error.code === "ESRCH";
    const lock = fs.statSync(LOCK, { throwIfNoEntry: false });
    return lock !== undefined && Date.now() - lock.mtimeMs > 10_000;
  }
}

/** @returns {boolean} */
function takeLock() {
  try {
    fs.mkdirSync(LOCK);
    fs.writeFileSync(HOLDER, String(process.pid));
    return true;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    if (holderHasDied()) fs.rmSync(LOCK, { recursive: true, force: true });
    return false;
  }
}

/**
 * Does the work unless it is done, in one process at a time.
 * @param {() => boolean} isDone
 * @param {() => void} work
 * @returns {Promise<void>}
 */
export async function withSetupLock(isDone, work) {
  if (isDone()) return;
  while (!takeLock()) await sleep(100);
  try {
    if (!isDone()) work();
  } finally {
    fs.rmSync(LOCK, { recursive: true, force: true });
  }
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes this record last, so an interrupted install doesn't count.
  const record = "node_modules/.package-lock.json";
  if (!fs.existsSync(join(ROOT, record))) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson("package-lock.json").packages).every(
    ([path, wanted]) =>
      path === "" || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/** @returns {Promise<void>} */
export function installDependencies() {
  return withSetupLock(isInstalled, () => {
    console.error("Installing Caravan's dependencies…");
    const quietly = ["--no-audit", "--no-fund", "--loglevel=error"];
    const here = ["--global=false", "--no-save", "--include=dev", "--ignore-scripts"];
    execFileSync("npm", ["install", ...here, ...quietly], {
      cwd: ROOT,
      stdio: ["ignore", 2, 2],
    });
  });
}
