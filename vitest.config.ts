import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["{app,cli,components,lib,packs,scripts}/**/*.test.{ts,tsx}"],
    setupFiles: ["e2e/support/seed-property-tests.ts"],
    testTimeout: 30_000,
  },
});
