import "./build.mjs";
import { ensureChromium } from "./chromium.mjs";
import { runTool } from "./run.mjs";

await ensureChromium();
runTool("vitest/vitest.mjs", ["run"]);
runTool("@playwright/test/cli.js", ["test"]);
