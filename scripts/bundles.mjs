import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeNotices } from "./notices.mjs";
import { ROOT, runTool } from "./run.mjs";

const SHARED_SOURCES = ["lib", "package-lock.json", "tsconfig.json", "scripts/bundles.mjs"];
const APP_SOURCES = [
  "app",
  "components",
  "public",
  "next.config.mjs",
  ".browserslistrc",
  "scripts/bundled-files.mjs",
  "scripts/notices.mjs",
];

/** @type {(path: string) => string[]} */
function filesUnder(path) {
  const whole = join(ROOT, path);
  if (!existsSync(whole)) return [];
  if (!statSync(whole).isDirectory()) return /\.test\.tsx?$/.test(path) ? [] : [path];
  return readdirSync(whole)
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** @type {(sources: string[]) => string} */
function fingerprint(sources) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/**
 * Builds unless `folder` was built from these very sources. An interrupted build leaves no stamp.
 * @type {(folder: string, sources: string[], build: () => void | Promise<void>) => Promise<void>}
 */
async function ensureBuilt(folder, sources, build) {
  const stamp = join(ROOT, folder, "built-from");
  const wanted = fingerprint([...SHARED_SOURCES, ...sources]);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  rmSync(stamp, { force: true });
  await build();
  writeFileSync(stamp, wanted);
}

/** The first two are hundreds of small files, which Node would load one by one. Temml is not installed. */
const BUNDLED_PACKAGES = /^(drizzle-orm|zod|temml)(\/|$)/;

/** @type {import("esbuild").Plugin} */
const otherPackagesStayOutside = {
  name: "otherPackagesStayOutside",
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ kind, path }) => {
      const isOurs = kind === "entry-point" || path.startsWith("@/");
      return isOurs || BUNDLED_PACKAGES.test(path) ? undefined : { external: true };
    });
  },
};

/** @type {(entries: string[], folder: string) => Promise<void>} */
export async function bundle(entries, folder) {
  const { build } = await import("esbuild");
  rmSync(join(ROOT, folder), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: entries,
    entryNames: "[name]",
    outdir: folder,
    bundle: true,
    splitting: true,
    plugins: [otherPackagesStayOutside],
    // V8 keeps every source in memory. Names stay as they are, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    platform: "node",
    format: "esm",
    target: "node20",
  });
}

/** @type {() => Promise<void>} */
export function ensureCommands() {
  return ensureBuilt("dist", ["cli"], () =>
    bundle(
      [
        "cli/main.ts",
        "lib/server/mastermind/solver-worker.ts",
        "lib/server/judge/judge-worker.ts",
        "lib/server/judge/preview-worker.ts",
        "lib/server/judge/sorting-worker.ts",
        "lib/server/authoring/export/export-worker.ts",
        "lib/server/authoring/import/import-worker.ts",
      ],
      "dist",
    ),
  );
}

/** @type {() => Promise<void>} */
export function ensureApp() {
  return ensureBuilt(".next", APP_SOURCES, () => {
    console.log("Building the app. This takes a minute or two.");
    // Turbopack reaches the SQLite driver through a symlink, which `npm pack` would drop.
    runTool("next/dist/bin/next", ["build", "--webpack"]);
    writeNotices();
  });
}
