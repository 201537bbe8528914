import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "@playwright/test";
import { transform } from "esbuild";

/** As in .browserslistrc. */
const OLDEST = ["firefox115", "safari16.0", "ios16.0"];

/** What one of them lacks, by MDN's compatibility data, and no compiler supplies. */
const TOO_NEW = {
  js: [
    /\(\?<[!=]/,
    /popoverTarget:|popover:|:popover-open|(show|hide|toggle)Popover/,
    /AbortSignal\.any|URL\.parse\(|Response\.json\(|\.checkVisibility\(|[pP]arams\.size\b/,
    /(Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|\.(is|to)WellFormed\(/,
    /\.aria(Pressed|Label|Expanded|Disabled|Hidden|Checked|Selected|Current)\b/,
  ],
  css: [
    /:has\(|:popover-open|:user-(in)?valid|:dir\(|:nth-[\w-]+\([^)]* of /,
    /color-mix\(|light-dark\(|\(from |\d(r?lh|cap)\b|subgrid/,
    /anchor-name|position-area|field-sizing|@scope|@starting-style|@container[^{]*style\(/,
    /@media[^{]*[<>]|justify-content:safe/,
  ],
};

/** `@supports` and the forgiving `:is()` say that the page does without. */
const OPTIONAL = /@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}|:is\(:has\(/g;

function built(kind: "js" | "css") {
  const folder = ".next/static";
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    // Only a browser without modules fetches the polyfills.
    .filter((file) => file.endsWith(`.${kind}`) && !basename(file).startsWith("polyfills-"))
    .map((file) => ({ file, code: readFileSync(join(folder, file), "utf8") }));
  expect(files.length).toBeGreaterThan(10);
  return files;
}

for (const kind of ["js", "css"] as const) {
  test(`the built ${kind} needs nothing that Safari 16.0 or Firefox 115 lacks`, () => {
    const found = built(kind).flatMap(({ file, code }) => {
      const needed = kind === "css" ? code.replace(OPTIONAL, "") : code;
      return TOO_NEW[kind].flatMap((feature) => {
        const at = needed.search(feature);
        return at < 0 ? [] : `${file}: ${needed.slice(Math.max(0, at - 30), at + 50)}`;
      });
    });
    expect(found).toEqual([]);
  });
}

test("no built script has syntax that would have to be rewritten for them", async () => {
  // Both have `\p{L}`, but esbuild asks for the tables of the latest Unicode.
  const supported = { "regexp-unicode-property-escapes": true };
  const rewritten = await Promise.all(
    built("js").map(async ({ file, code }) => {
      const asItIs = await transform(code);
      const forOldest = await transform(code, { target: OLDEST, supported });
      return asItIs.code === forOldest.code ? [] : file;
    }),
  );
  expect(rewritten.flat()).toEqual([]);
});
