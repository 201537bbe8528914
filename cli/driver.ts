import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { Failure } from "./failure";

/** Why the installed database driver cannot be used with this Node.js. */
export type DriverFault = "oldNode" | "oldDriver" | "notCompiled";

/** better-sqlite3 13 is prebuilt for this Node-API version, which Node.js has from 22.14. */
const NODE_API_OF_13 = 10;

/**
 * Checks versions before loading the driver, since a wrong pair kills the process: version 13 as it
 * loads, and version 12, if compiled on Node.js 24.19 or later, during a garbage collection. See
 * https://github.com/nodejs/node/issues/65446.
 */
export function driverFault(
  versions: { driver: string; node: string; napi?: string },
  loads: () => boolean,
): DriverFault | undefined {
  const canRun13 = Number(versions.napi) >= NODE_API_OF_13;
  if (parseInt(versions.driver) >= 13) {
    if (!canRun13) return "oldNode";
    return loads() ? undefined : "notCompiled";
  }
  if (parseInt(versions.node) < 24 && loads()) return undefined;
  return canRun13 ? "oldDriver" : "notCompiled";
}

function driverLoads(): boolean {
  try {
    new Sqlite(":memory:").close();
    return true;
  } catch {
    return false;
  }
}

/** Refuses, with the remedy, a driver that would fail now or in the middle of a lesson. */
export function requireSoundDriver(packageRoot: string): void {
  const manifest = createRequire(import.meta.url).resolve("better-sqlite3/package.json");
  const driver: string = JSON.parse(readFileSync(manifest, "utf8")).version;
  const fault = driverFault({ ...process.versions, driver }, driverLoads);
  if (!fault) return;
  const remedies: Record<DriverFault, string> = {
    oldNode: "install Node.js 22.14 or newer from nodejs.org",
    oldDriver: "run `npm update better-sqlite3` in the folder where you installed Quizmaster",
    // Not `npm rebuild`, which does nothing where npm blocks install scripts.
    notCompiled: `install Python, make and a C++ compiler, run \`npm run build-release --prefix "${dirname(manifest)}"\``,
  };
  const isClone = existsSync(join(packageRoot, "scripts", "build.mjs"));
  throw new Failure(
    `The database driver, better-sqlite3 ${driver}, does not work with Node.js ${process.versions.node} as it is: ${isClone ? "run `npm run build`" : remedies[fault]}, and try again.`,
  );
}
