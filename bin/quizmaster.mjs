#!/usr/bin/env node
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { requireSupportedNode } from "./node-version.mjs";

requireSupportedNode();

const bundle = new URL("../dist/main.js", import.meta.url);
if (!existsSync(bundle)) {
  console.error(
    "Quizmaster is not built. In a clone, run `npm start` once. Otherwise install it again, and let npm run its scripts.",
  );
  process.exit(1);
}

import(bundle.href).then(({ main }) =>
  main(process.argv.slice(2), fileURLToPath(new URL("..", import.meta.url))),
);
