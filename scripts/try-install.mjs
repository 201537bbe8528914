import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import "./build.mjs";
import { ensureChromium } from "./chromium.mjs";
import { giveUp, ROOT, runTool, succeeds } from "./run.mjs";

const DRIVER = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"];

/** @type {(folder: string, args: string[]) => void} */
function npmIn(folder, args) {
  if (!succeeds("npm", args, folder)) giveUp(`npm ${args[0]} failed.`);
}

/**
 * A driver that had to be compiled here is used again, which spares minutes.
 * @type {(folder: string) => void}
 */
function installPackage(folder) {
  npmIn(ROOT, ["pack", "--pack-destination", folder, "--loglevel=error"]);
  const packed = readdirSync(folder).find((name) => name.endsWith(".tgz"));
  npmIn(folder, [...INSTALL, "--ignore-scripts", `./${packed}`]);
  if (existsSync(join(ROOT, DRIVER))) cpSync(join(ROOT, DRIVER), join(folder, DRIVER));
}

const { git } = parseArgs({ options: { git: { type: "boolean" } } }).values;
const folder = mkdtempSync(join(tmpdir(), "quizmaster install "));
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
// Without a package.json here, npm would install into any project in a parent folder.
writeFileSync(join(folder, "package.json"), '{ "private": true }');

if (git) npmIn(folder, [...INSTALL, "--allow-git=root", `git+${pathToFileURL(ROOT)}`]);
else installPackage(folder);

await ensureChromium();
process.env.QUIZMASTER_INSTALLED = folder;
runTool("@playwright/test/cli.js", ["test", "--config", "e2e/installed/playwright.config.ts"]);
