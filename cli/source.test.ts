import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSource } from "./source";

test("a file with two readings says which was taken, and which questions to check", async () => {
  const folder = mkdtempSync(join(tmpdir(), "quizmaster-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "Space.txt");
  writeFileSync(path, "Red planet?\nVenus\nMars\nIo\n2\nOur star?\nSun\nVega\nRigel\n1");
  expect((await readSource(path)).doubts).toEqual([
    expect.stringMatching(/^Check: .*read as: .*answer “Mars”.*may mean: .*answer “Io”/),
    expect.stringMatching(/^Check: Line 1: /),
    expect.stringMatching(/^Check: Line 6: /),
  ]);
});
