import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "@/testing/database";
import { readSource } from "./source";

test("a file with two readings says which was taken, and which questions to check", async () => {
  const path = join(scratchFolder(), "Space.txt");
  writeFileSync(path, "Red planet?\nVenus\nMars\nIo\n2\nOur star?\nSun\nVega\nRigel\n1");
  expect((await readSource(path)).doubts).toEqual([
    expect.stringMatching(/^Check: .*read as: .*answer “Mars”.*may mean: .*answer “Io”/),
    expect.stringMatching(/^Check: Line 1: /),
    expect.stringMatching(/^Check: Line 6: /),
  ]);
});
