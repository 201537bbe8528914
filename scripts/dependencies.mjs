import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { giveUp, ROOT, succeeds } from "./run.mjs";

const BUILD_TOOLS = "Python, make and a C++ compiler";

/** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
function packagesIn(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/**
 * Reads npm's own record of what it installed, so that an install made by hand counts too.
 * @type {() => boolean}
 */
function matchesLockfile() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, wanted]) =>
      path === "" || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/**
 * The driver is compiled for one version of Node, and fails to load after an upgrade.
 * @type {() => boolean}
 */
function sqliteLoads() {
  const probe = 'new (require("better-sqlite3"))(":memory:")';
  return spawnSync(process.execPath, ["-e", probe], { cwd: ROOT }).status === 0;
}

/** @type {() => void} */
export function ensureDependencies() {
  if (!matchesLockfile()) {
    console.log("Installing. The first time, this can take five minutes.");
    if (!succeeds("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"])) {
      giveUp(
        `The install failed: check the internet connection and that this computer has ${BUILD_TOOLS}, then try again.`,
      );
    }
  }
  if (sqliteLoads()) return;
  console.log("Compiling the database driver for this version of Node.js.");
  if (!succeeds("npm", ["rebuild", "better-sqlite3"]) || !sqliteLoads()) {
    giveUp(
      `The database driver could not be compiled: install ${BUILD_TOOLS}, allow npm to run better-sqlite3's install script, and try again.`,
    );
  }
}
