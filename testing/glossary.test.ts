import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

test("each type in the glossary is declared once", () => {
  const [, glossary] = readFileSync("docs/architecture.md", "utf8").split("\n## Glossary\n");
  const names = [...glossary.matchAll(/\| `(\w+)` +\|$/gm)].map(([, name]) => name);
  const declared = ["app", "cli", "components", "lib"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(file, "utf8").matchAll(/^(?:export )?(?:type|interface|class) (\w+)/gm),
    ])
    .map(([, name]) => name);
  expect(names).toContain("Outcome");
  expect(declared.filter((name) => names.includes(name)).sort()).toEqual(names.sort());
});
