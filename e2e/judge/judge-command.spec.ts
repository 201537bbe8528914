import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";

/** Run from another folder, since the dictionaries must be found from anywhere. */
function judge(input: string, ...args: string[]) {
  const command = [resolve("bin/quizmaster.mjs"), "judge", ...args];
  return spawnSync(process.execPath, command, { input, encoding: "utf8", cwd: tmpdir() });
}

test("the judge command writes a verdict for each line, as Windows saves them too", () => {
  const lines = [
    { answer: "giraffe", typed: "Giraffe" },
    { answer: "giraffe", typed: "jiraffe", keywords: null },
    { answer: 8, typed: "åtte", language: "nb" },
    { question: "Which gas?", answer: "carbon dioxide", typed: "carbon" },
    {
      type: "gaps",
      parts: [{ answer: "Lima" }, { answer: 1535 }],
      marks: 4,
      typed: ["lima", null],
    },
  ];
  const input = `\ufeff${lines.map((line) => JSON.stringify(line)).join("\r\n")}\r\n\r\n`;
  const { stdout, status } = judge(input, "--marking", "forgiving");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { verdict: "correct", close: false, rule: "exact", marks: 1, outOf: 1 },
    { verdict: "accepted", close: false, rule: "spelling", marks: 1, outOf: 1 },
    { verdict: "accepted", close: false, rule: "number", marks: 1, outOf: 1 },
    { verdict: "wrong", close: true, rule: "incomplete", marks: 0, outOf: 1 },
    { verdict: "wrong", close: false, rule: "parts", marks: 2, outOf: 4, parts: [true, false] },
  ]);
  expect(status).toBe(0);
});

test("it names a bad line by number, and an unknown marking", () => {
  const good = '{"answer":"a","typed":"a"}\n';
  expect(judge(`${good}{"answer":"a"}\n`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Line 2: "typed" is missing.'),
  });
  expect(judge(`${good}\nnonsense`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Line 3: it is not valid JSON."),
  });
  expect(judge('{"type":"order","typed":[]}').stderr).toContain('Line 1: "parts" is missing.');
  expect(judge(good, "--marking", "kind").stderr).toContain("classic, standard, forgiving");
});
