import { expect, test } from "@playwright/test";
import { crashTest } from "@/bench/crash/crash-test";
import { SEED } from "@/testing/seed";

test("keeps every acknowledged answer and edit, once each, through three kills under load", async () => {
  const report = await crashTest(3, SEED);
  expect(report.faults).toEqual([]);
  expect(report.answers).toBeGreaterThan(0);
  expect(report.saves).toBeGreaterThan(0);
  expect(report.led).toBeGreaterThan(0);
  expect(report.edits).toBeGreaterThan(0);
});
