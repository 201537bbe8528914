import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config";

/** For `npm run try-install`, which installs the copy that is tried. */
export default defineConfig(usual, {
  testDir: ".",
  testMatch: "*.check.ts",
  outputDir: "../../test-results",
});
