import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { giveUp, ROOT, succeeds, succeedsMeanwhile } from "./run.mjs";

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

/**
 * Runs no install script. Only the driver needs one, and `ensureDriver` can run that beside a build.
 * @type {() => void}
 */
export function ensurePackages() {
  if (matchesLockfile()) return;
  console.log("Installing.");
  // Under `npm pack --dry-run` or a global install, npm would otherwise inherit those options.
  const here = ["--no-dry-run", "--no-global"];
  if (
    !succeeds("npm", [
      "ci",
      ...here,
      "--include=dev",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
    ])
  ) {
    giveUp("The install failed: check the internet connection, then try again.");
  }
}

/** @type {() => Promise<void>} */
export async function ensureDriver() {
  if (sqliteLoads()) return;
  console.log("Fetching or compiling the database driver. This can take three minutes.");
  if (!(await succeedsMeanwhile("npm", ["rebuild", "better-sqlite3"])) || !sqliteLoads()) {
    giveUp(
      `The database driver could not be compiled: install ${BUILD_TOOLS}, allow npm to run better-sqlite3's install script, and try again.`,
    );
  }
}
