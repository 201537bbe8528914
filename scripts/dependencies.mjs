import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { giveUp, ROOT, succeeds, succeedsMeanwhile } from "./run.mjs";

const BUILD_TOOLS = "Python, make and a C++ compiler";
const DRIVER = "node_modules/better-sqlite3";
// Under `npm pack --dry-run` or a global install, npm would otherwise inherit those options.
const HERE = ["--no-dry-run", "--no-global"];

/** @typedef {Record<string, string>} Versions */
/** @typedef {{ version?: string, dependencies?: Versions, devDependencies?: Versions }} Package */

/** @type {(file: string) => Record<string, Package>} */
function packagesIn(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/**
 * npm's own record of what it installed, so that an install made by hand counts too.
 * @type {() => Record<string, Package>}
 */
function installedPackages() {
  return packagesIn("node_modules/.package-lock.json");
}

/**
 * Optional packages and the other driver's may be missing, but no direct dependency may.
 * @type {() => boolean}
 */
function matchesLockfile() {
  const [installed, locked] = [installedPackages(), packagesIn("package-lock.json")];
  const named = Object.keys({ ...locked[""]?.dependencies, ...locked[""]?.devDependencies });
  return (
    named.every((name) => `node_modules/${name}` in installed) &&
    Object.entries(installed).every(
      ([path, { version }]) => path === DRIVER || version === (locked[path]?.version ?? version),
    )
  );
}

/**
 * The better-sqlite3 range for this Node.js, since the lockfile can hold only one version. The
 * newer needs no compiler, and the older is not safe on Node.js 24: see cli/driver.ts.
 * @type {() => string | undefined}
 */
function wantedDriver() {
  const allowed = packagesIn("package-lock.json")[""]?.dependencies?.["better-sqlite3"];
  const [older, newer] = allowed?.split(" || ") ?? [];
  return Number(process.versions.napi) >= 10 ? newer : older;
}

/**
 * A compiled driver is for one version of Node, and fails to load after an upgrade.
 * @type {() => boolean}
 */
function sqliteLoads() {
  const probe = 'new (require("better-sqlite3"))(":memory:")';
  return spawnSync(process.execPath, ["-e", probe], { cwd: ROOT }).status === 0;
}

/**
 * Runs no install script. Only the driver may need one, and `ensureDriver` can run beside a build.
 * @type {(command: string[]) => void}
 */
function install(command) {
  console.log("Installing.");
  const options = [...HERE, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  if (!succeeds("npm", [...command, ...options])) {
    giveUp("The install failed: check the internet connection, then try again.");
  }
}

/** @type {() => void} */
export function ensurePackages() {
  if (!matchesLockfile()) install(["ci"]);
  const driver = wantedDriver();
  if (installedPackages()[DRIVER]?.version !== driver) {
    install(["install", "--no-save", `better-sqlite3@${driver}`]);
  }
}

/** @type {() => Promise<void>} */
export async function ensureDriver() {
  if (sqliteLoads()) return;
  console.log("Compiling the database driver. This can take three minutes.");
  // Not `npm rebuild`, which does nothing where npm blocks install scripts.
  const compile = ["run", "build-release", "--prefix", DRIVER];
  if (!(await succeedsMeanwhile("npm", compile)) || !sqliteLoads()) {
    giveUp(
      `The database driver could not be compiled: install ${BUILD_TOOLS}, and try again. On Node.js 22.14 or newer, most computers need none of them.`,
    );
  }
}
