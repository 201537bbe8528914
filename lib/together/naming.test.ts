import { expect, test } from "vitest";
import { usualGameName } from "./naming";

test.each([
  [[], undefined],
  [["Friday"], "Round 1"],
  [["Friday", "Friday"], "Friday"],
  [["Friday", "Monday"], "Quiz"],
  [["Friday", ""], "Quiz"],
  [["", ""], "Quiz"],
])("rounds in the folders %j make a game called %s", (folders, name) => {
  const rounds = folders.map((folder, at) => ({ name: `Round ${at + 1}`, folder }));
  expect(usualGameName(rounds, "Quiz")).toBe(name);
});
