import { expect, test } from "vitest";
import { scratchDatabase } from "@/testing/database";

test("a commit waits for the disk itself, on macOS too", () => {
  const setting = (name: string) => scratchDatabase().$client.pragma(name, { simple: true });
  expect([setting("synchronous"), setting("fullfsync")]).toEqual([2, 1]);
});
