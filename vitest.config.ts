import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["{app,cli,components,fixtures,lib,packs,scripts,testing}/**/*.test.{ts,tsx}"],
    setupFiles: ["testing/seed-property-tests.ts"],
    // No test mocks a module, and loading the modules anew for each file took half of the run.
    isolate: false,
    maxWorkers: 2,
    // Only to end a test that hangs: a busy computer must not fail a sound one.
    testTimeout: 120_000,
  },
});
