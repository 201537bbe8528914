import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";

/** @type {(root: string, importer: string, name: string) => string | undefined} */
function fileNamed(root, importer, name) {
  if (!/^(\.|@\/)/.test(name)) return undefined;
  const path = name.startsWith("@/") ? join(root, name.slice(2)) : join(dirname(importer), name);
  return [".ts", ".tsx", "/index.ts"].map((ending) => path + ending).find(existsSync);
}

/** @type {Map<string, string[]>} */
const known = new Map();

/** @type {(root: string, file: string) => string[]} */
function importsOf(root, file) {
  const imports =
    known.get(file) ??
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.flatMap(({ fileName }) => fileNamed(root, file, fileName) ?? []);
  known.set(file, imports);
  return imports;
}

/**
 * The shortest chain of imports from one file to another.
 * @type {(root: string, from: string, to: string) => string[] | undefined}
 */
function chainBetween(root, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of importsOf(root, file))
      if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/**
 * An ESLint rule. `import/no-cycle` would not do, since it passes over imports of types.
 * @type {import("eslint").Rule.RuleModule}
 */
export const noImportCircles = {
  create: (context) => ({
    /** @param {import("eslint").Rule.Node & { source: { value: string } }} node */
    "ImportDeclaration, ExportNamedDeclaration[source], ExportAllDeclaration"(node) {
      const { cwd, filename } = context;
      const imported = fileNamed(cwd, filename, node.source.value);
      const chain = imported && chainBetween(cwd, imported, filename);
      if (!chain) return;
      const names = chain.map((file) => relative(cwd, file)).join(", ");
      context.report({ node, message: `This import leads back here, through ${names}.` });
    },
  }),
};
