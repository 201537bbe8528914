import { expect, test } from "@playwright/test";
import { crashTest } from "@/bench/crash/crash-test";

test("keeps every acknowledged answer and edit, once each, through three kills under load", async () => {
  const report = await crashTest(3, 1);
  expect(report.faults).toEqual([]);
  expect(report.answers).toBeGreaterThan(0);
  expect(report.edits).toBeGreaterThan(0);
});
