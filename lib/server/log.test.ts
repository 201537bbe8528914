import { DrizzleQueryError } from "drizzle-orm";
import { expect, test } from "vitest";
import { scratchDatabase } from "@/testing/database";
import { describeError } from "./log";
import { writeSetting } from "./settings";

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test("names what went wrong and where, but never what was typed", () => {
  const db = scratchDatabase();
  db.$client.pragma("query_only = ON");
  const refused = describeError(thrownBy(() => writeSetting(db, "heartbeat", "hunter2")));
  expect(refused).toMatchObject({
    code: "SQLITE_READONLY",
    message: expect.stringContaining("readonly"),
  });
  const quoting = [
    thrownBy(() => JSON.parse("hunter2")),
    new Error("said\n    at hunter2"),
    new DrizzleQueryError("insert", ["hunter2"], new Error("failed on hunter2")),
    new DrizzleQueryError("insert", ["hunter2\n    at hunter2"]),
    "hunter2",
  ].map(describeError);
  expect(quoting[0]).toMatchObject({
    kind: "SyntaxError",
    stack: expect.stringContaining("log.test.ts"),
  });
  expect(JSON.stringify([refused, quoting])).not.toContain("hunter2");
});
