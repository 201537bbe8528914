import { Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { accounts } from "@/lib/server/tables/account";
import { scratchAuthor, scratchDatabase, scratchFolder } from "@/testing/database";
import { account } from "./account";

test.each([
  [["add", "HEAD"], "a long enough password", "already an account called HEAD"],
  [["reset", "haed"], "a long enough password", "The accounts are: head."],
  [["reset", "head"], "", "at least 8 characters"],
])("account %j is refused with the reason, and changes nothing", async (words, piped, reason) => {
  const data = scratchFolder();
  const db = scratchDatabase(data);
  scratchAuthor(db);
  db.update(accounts).set({ name: "head", nameKey: "head" }).run();
  const before = db.select().from(accounts).all();
  const input = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([piped]));
  onTestFinished(() => input.mockRestore());

  const invocation = { words, options: { data }, packageRoot: process.cwd() };
  await expect(account(invocation)).rejects.toThrow(reason);
  expect(db.select().from(accounts).all()).toEqual(before);
});
