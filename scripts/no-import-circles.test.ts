import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { scratchFolder } from "@/testing/database";

test("the project's ESLint refuses a circle of imports, even one of types alone", async () => {
  const cwd = scratchFolder();
  const files = {
    "one.ts": 'import type { Two } from "./two";\nexport type One = Two[];',
    "two.ts": 'export type { Three as Two } from "@/three";',
    "three.ts": 'import type { One } from "./one";\nexport type Three = { one: One };',
    "outside.ts": 'import type { One } from "./one";\nexport type Outside = One[];',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const eslint = new ESLint({
    cwd,
    overrideConfigFile: join(process.cwd(), "eslint.config.mjs"),
    ruleFilter: ({ ruleId }) => ruleId === "project/no-import-circles",
  });
  const results = await eslint.lintFiles(["one.ts", "outside.ts"]);
  expect(results.map(({ messages }) => messages.map(({ message }) => message))).toEqual([
    ["This import leads back here, through two.ts, three.ts, one.ts."],
    [],
  ]);
});
