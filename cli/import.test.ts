import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchAuthor, scratchDatabase, scratchFolder } from "@/testing/database";
import { ensureCommands } from "../scripts/bundles.mjs";
import { main } from "./main";

let folder;
const at = (name) => join(folder, name);

beforeAll(ensureCommands);

beforeEach(() => {
  folder = scratchFolder();
  const rows = Array.from({ length: 101 }, (_, index) => `What is ${index} + 0?,${index}`);
  const long = `${"Very ".repeat(40)}long?,yes`;
  writeFileSync(at("Sums.csv"), ["Question,Answer", "Why?,", long, rows[0], ...rows].join("\n"));
  writeFileSync(at("none.csv"), "Question,Answer\nWhy?,\n");
  writeFileSync(at("old.pdf"), "%PDF-1.7");
});

async function run(...args) {
  const said = { log: [], error: [] };
  for (const way of ["log", "error"]) {
    const spy = vi.spyOn(console, way).mockImplementation((line) => said[way].push(line));
    onTestFinished(() => spy.mockRestore());
  }
  await main(args, process.cwd());
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, out: said.log.join("\n"), errors: said.error.join("\n") };
}

test("convert keeps repeats and long questions, makes parts and lists what it left out", async () => {
  const { status } = await run("convert", at("Sums.csv"), "--to", "json", "--out", at("out"));
  const { format, quizzes, problems } = JSON.parse(readFileSync(at("out"), "utf8"));
  expect([status, format]).toEqual([0, "quizmaster"]);
  expect(quizzes.map((quiz) => [quiz.name, quiz.longQuestions, quiz.questions.length])).toEqual([
    ["Sums (part 1)", true, 100],
    ["Sums (part 2)", false, 3],
  ]);
  expect(problems).toEqual([{ where: "Row 2", reason: "There is no answer." }]);
});

test("on a Norwegian computer a CSV file has semicolons, and standard output has commas", () => {
  const args = ["bin/quizmaster.mjs", "convert", at("Sums.csv"), "--to", "csv"];
  const options = {
    env: { ...process.env, LC_ALL: "nb_NO.UTF-8" },
    stdio: "pipe",
    encoding: "utf8",
  };
  expect(execFileSync(process.execPath, args, options)).toContain("Question,Answer,");
  execFileSync(process.execPath, [...args, "--out", at("out")], options);
  expect(readFileSync(at("out"), "utf8")).toContain("Question;Answer;");
});

test.each([
  ["gone.csv", "json", "out", "there is no such file"],
  [".", "json", "out", "it is a folder"],
  ["old.pdf", "json", "out", "damaged or cut short"],
  ["none.csv", "json", "out", "Row 2: There is no answer"],
  ["Sums.csv", "word", "out", 'There is no format "word"'],
  ["Sums.csv", "csv", "gone/out", "its folder does not exist"],
  ["Sums.csv", "csv", "Sums.csv", "would overwrite"],
])("convert %s --to %s --out %s fails, saying %s", async (file, to, out, cause) => {
  expect(await run("convert", at(file), "--to", to, "--out", at(out))).toMatchObject({
    status: 1,
    errors: expect.stringContaining(cause),
  });
});

test("import stores the files that it can, and export gives them back", async () => {
  const db = scratchDatabase(folder);
  const name = scratchAuthor(db);
  db.$client.exec("update accounts set name_key = lower(name_key)");
  const library = [`--account=${name}`, "--data", folder];
  expect((await run("export", ...library, "--to", "csv")).errors).toContain("has no quizzes");

  const imported = await run("import", at("old.pdf"), at("Sums.csv"), ...library);
  expect(imported.status).toBe(1);
  expect(imported.out).toContain("Stored “Sums (part 2)”, with 4 questions.");
  expect(imported.errors).toMatch(/old.pdf.*1 of 2 files/s);
  expect(imported.out).toContain("with 99 questions. 1 draft waits for its answer.");

  const exported = await run("export", ...library, "--to", "text", "--out", at("cards"));
  expect(exported).toMatchObject({ status: 0, errors: expect.stringContaining("one list") });
  expect(readFileSync(at("cards"), "utf8").trim().split("\n")).toHaveLength(103);
  const stranger = await run("import", at("Sums.csv"), "--account", "ola", "--data", folder);
  expect(stranger.errors).toContain("There is no account called ola");
});
