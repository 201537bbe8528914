import { join } from "node:path";

// Bundled code cannot tell where it was installed, so the launcher stores the path here.
const shared = globalThis as { quizmasterRoot?: string };

export function setPackageRoot(folder: string): void {
  shared.quizmasterRoot = folder;
}

/** Tests and benchmarks have no launcher, and run in the project's folder. */
export function packageRoot(): string {
  return shared.quizmasterRoot ?? process.cwd();
}

/** Finds a dependency at run time, so that no bundler loads it early or takes its data for code. */
export function packageRequire(): NodeJS.Require {
  return process.getBuiltinModule("node:module").createRequire(join(packageRoot(), "package.json"));
}
