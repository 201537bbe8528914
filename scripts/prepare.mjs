import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.mjs";

// npm runs this before it packs the project, by hand or from git, and packing needs the build. It
// also runs this after an install in a clone, where building is left to `npm start`.
const { npm_command: command, npm_config_local_prefix: project = ROOT } = process.env;
const isPacking = command === "pack" || realpathSync.native(project) !== realpathSync.native(ROOT);

if (isPacking) {
  const build = [join(ROOT, "scripts", "build.mjs"), "--without-driver"];
  // Standard output is left to npm, which prints the package's name there.
  process.exitCode = spawnSync(process.execPath, build, { stdio: ["ignore", 2, 2] }).status ?? 1;
}
