import { writeFileSync } from "node:fs";
import { join } from "node:path";

// The little of webpack that is used here, since Next ships no types for it.
/** @typedef {{ nameForCondition(): string | null, modules?: Module[] }} Module */
/** @typedef {{ chunks: Iterable<object>, chunkGraph: { getChunkModules(chunk: object): Module[] } }} Compilation */
/** @typedef {{ name: string, context: string, hooks: { afterEmit: { tap(name: string, done: (compilation: Compilation) => void): void } } }} Compiler */

/** @type {(module: Module) => string[]} */
function filesOf(module) {
  return module.modules?.flatMap(filesOf) ?? [module.nameForCondition() ?? []].flat();
}

/**
 * A webpack plugin. It lists the files that ended up in the output, for `notices.mjs` to read.
 * @type {(compiler: Compiler) => void}
 */
export function listBundledFiles(compiler) {
  compiler.hooks.afterEmit.tap("listBundledFiles", ({ chunks, chunkGraph }) => {
    const files = [...chunks].flatMap((chunk) =>
      chunkGraph.getChunkModules(chunk).flatMap(filesOf),
    );
    writeFileSync(
      join(compiler.context, ".next", `bundled-${compiler.name}.txt`),
      [...new Set(files)].join("\n"),
    );
  });
}
