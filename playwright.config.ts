import { setFlagsFromString } from "node:v8";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.mjs";

// Each worker reads this file, and none lives long enough to repay an optimising compiler.
setFlagsFromString("--max-opt=1");

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  // More than the cores, since a test of a game spends much of its time waiting for the game.
  workers: 3,
  fullyParallel: true,
  retries: 0,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    // Drawing each movement in software, and waiting for it to end, would only cost time.
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      // Phones reach the app over plain http, where browsers withhold what they give localhost.
      args: [
        "--host-resolver-rules=MAP quiz.test 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        "--in-process-gpu",
        // No page lives long enough to repay an optimising compiler.
        "--js-flags=--max-opt=1",
      ],
    },
  },
});
