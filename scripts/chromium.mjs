import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { giveUp, runTool, succeeds } from "./run.mjs";

/** The headless shell draws no windows, and runs the tests in two thirds of the time. */
const SHELL = "chromium-headless-shell";
const PROGRAM_NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome"];

/**
 * The browser named in CHROMIUM, else one on PATH. Undefined means Playwright's own.
 * @type {() => string | undefined}
 */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return PROGRAM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
}

/** @type {() => Promise<void>} */
export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (existsSync(findChromium() ?? chromium.executablePath())) return;
  if (process.env.CHROMIUM) giveUp(`CHROMIUM names ${process.env.CHROMIUM}, which does not exist.`);

  console.log("Installing Chromium for the browser tests.");
  const mayUseApt = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  const installed =
    mayUseApt &&
    succeeds("apt-get", ["update", "-qq"]) &&
    succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", SHELL]);
  if (!installed) runTool("@playwright/test/cli.js", ["install", "chromium"]);
}
