import { spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @type {(program: string) => import("node:child_process").SpawnOptions} */
function optionsFor(program) {
  return {
    cwd: ROOT,
    stdio: "inherit",
    // On Windows npm is a batch file, which only a shell can start.
    shell: program === "npm" && process.platform === "win32",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
  };
}

/**
 * Runs a program, by default in the project's folder, and says whether it succeeded.
 * @type {(program: string, args: string[], cwd?: string) => boolean}
 */
export function succeeds(program, args, cwd = ROOT) {
  const options = { ...optionsFor(program), cwd };
  // A shell would split a path at its spaces.
  const given = options.shell ? args.map((arg) => `"${arg}"`) : args;
  return spawnSync(program, given, options).status === 0;
}

/**
 * Like `succeeds`, but without blocking this process.
 * @type {(program: string, args: string[]) => Promise<boolean>}
 */
export function succeedsMeanwhile(program, args) {
  return new Promise((resolve) => {
    spawn(program, args, optionsFor(program))
      .once("error", () => resolve(false))
      .once("exit", (status) => resolve(status === 0));
  });
}

/**
 * Runs an installed package's script, and ends this process if it fails.
 * @type {(script: string, args: string[]) => void}
 */
export function runTool(script, args) {
  if (!succeeds(process.execPath, [join(ROOT, "node_modules", script), ...args])) process.exit(1);
}

/** @type {(sentence: string) => never} */
export function giveUp(sentence) {
  console.error(sentence);
  process.exit(1);
}
