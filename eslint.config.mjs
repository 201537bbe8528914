import { defineConfig, globalIgnores } from "eslint/config";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypeScript from "eslint-config-next/typescript";
import { noImportCircles } from "./scripts/no-import-circles.mjs";

const TESTS = ["**/*.test.ts", "**/*.test.tsx", "e2e/**"];
const GAMES = ["show", "mastermind", "spacemaths", "simon", "family/practice"];

/** @type {(group: string[], message: string, allowTypeImports?: boolean) => object} */
const ban = (group, message, allowTypeImports = false) => ({ group, message, allowTypeImports });

/** @type {(files: string[], patterns: object[], ignores?: string[]) => import("eslint").Linter.Config} */
const layer = (files, patterns, ignores = []) => ({
  files,
  ignores: [...TESTS, ...ignores],
  rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
});

const upwards = ban(
  ["@/app/**", "@/cli/**", "@/testing/**"],
  "Imports run from app and cli downwards.",
);
const components = ban(["@/components/**"], "lib knows nothing of components.");
const outOfFolder = ban(["../../**"], "Leave a folder by @/, so that the layers can be checked.");
const pure = [
  upwards,
  components,
  ban(["../**"], "Leave a folder by @/, so that the layers can be checked."),
  ban(
    ["@/lib/server/**", "react", "react-dom", "next", "next/**", "drizzle-orm", "drizzle-orm/**"],
    "Rules are plain TypeScript.",
  ),
  ban(
    ["node:*", "!node:buffer", "!node:zlib", "better-sqlite3"],
    "Side effects belong in lib/server.",
  ),
];
const browser = [
  upwards,
  outOfFolder,
  ban(
    ["@/lib/server/**", "@/lib/judge/**", "@/lib/formats/**", "zod", "@/lib/**/schema"],
    "This must not reach the browser. Import its types only.",
    true,
  ),
];

/** @type {(game: string) => object} */
const otherGames = (game) =>
  ban(
    ["@/lib", "@/components"].flatMap((root) => [
      ...GAMES.map((other) => `${root}/${other}/**`),
      `!${root}/${game}/**`,
    ]),
    "No game imports another.",
  );

export default defineConfig([
  globalIgnores([".next/", "dist/", "test-results/", "playwright-report/", "next-env.d.ts"]),
  ...nextVitals,
  ...nextTypeScript,
  {
    plugins: { project: { rules: { "no-import-circles": noImportCircles } } },
    rules: {
      "project/no-import-circles": "error",
      eqeqeq: "error",
      // Pictures are scaled when they are stored.
      "@next/next/no-img-element": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.ts", "**/*.tsx"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  // Playwright's fixtures call a function named `use`, which is no hook.
  { files: ["e2e/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
  layer(["components/**"], browser),
  layer(["lib/server/**"], [upwards, components, outOfFolder]),
  layer(["lib/**"], pure, ["lib/server/**"]),
  ...GAMES.flatMap((game) => [
    layer([`lib/${game}/**`], [...pure, otherGames(game)]),
    layer([`components/${game}/**`], [...browser, otherGames(game)]),
  ]),
  {
    files: ["lib/**"],
    ignores: ["lib/server/**", ...TESTS],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take a Random." },
        { object: "Date", property: "now", message: "Take the time as an argument." },
        { object: "performance", property: "now", message: "Take the time as an argument." },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "NewExpression[callee.name='Date'][arguments.length=0]",
          message: "Take the time as an argument.",
        },
      ],
    },
  },
]);
