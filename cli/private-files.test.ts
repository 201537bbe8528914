import { chmodSync, copyFileSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchDatabase, scratchFolder } from "@/testing/database";
import { openDataFolder } from "./data-folder";
import { main } from "./main";

const ROOT = process.cwd();
const RELEASED = "fixtures/0.1.0/quizmaster.db";

beforeEach(() => {
  const usual = process.umask(0o022);
  const quiet = vi.spyOn(console, "log").mockImplementation(() => {});
  return () => {
    process.umask(usual);
    quiet.mockRestore();
  };
});

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return names.filter((name) => statSync(join(folder, name)).isFile());
}

function openToOthers(folder: string): string[] {
  return filesIn(folder).filter((name) => statSync(join(folder, name)).mode & 0o077);
}

test("every file that a command writes is its owner's alone, in a folder that is open to all", async () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const run = (...args: string[]) => main([...args, "--data", folder], ROOT);
  await run(
    "convert",
    "fixtures/0.1.0/library.quiz.json",
    "--to",
    "json",
    "--out",
    join(folder, "out.json"),
  );
  scratchDatabase(folder).$client.close();
  await run("backup", join(folder, "copy.db"));
  await run("restore", join(folder, "copy.db"));
  scratchDatabase(folder);
  expect(filesIn(folder)).toEqual(
    expect.arrayContaining([
      expect.stringContaining("before-restore"),
      ...["copy.db", "out.json", "quizmaster.db-shm", "quizmaster.db-wal", "quizmaster.lock"],
    ]),
  );
  expect(openToOthers(folder)).toEqual([]);
});

test.each([
  [
    "opening",
    (data: string) => {
      const db = openDataFolder({ words: [], options: { data }, packageRoot: ROOT });
      onTestFinished(() => void db.$client.close());
    },
  ],
  ["restoring", (data: string) => main(["restore", join(data, "mine.db"), "--data", data], ROOT)],
])("%s closes the files that an earlier release left open, and no others", async (_, work) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "backups"));
  const kept = "backups/before-restore-2026-01-01T000000Z.db";
  for (const name of ["quizmaster.db", "mine.db", kept]) copyFileSync(RELEASED, join(folder, name));
  for (const name of ["quizmaster.lock", "quizmaster.db-wal", "quizmaster.db-shm", `${kept}-wal`]) {
    writeFileSync(join(folder, name), "");
  }
  for (const name of filesIn(folder)) chmodSync(join(folder, name), 0o644);
  await work(folder);
  expect(openToOthers(folder).filter((name) => !name.startsWith("mine.db-"))).toEqual(["mine.db"]);
});
