import { expect, test } from "vitest";
import { en } from "@/lib/i18n/en";
import { failureFor } from "./refusals";

const OF_THE_BROWSER = ["unreadable", "severalFiles"];

test("no refusal tells somebody at a terminal to paste, drop or choose", () => {
  const values = { field: "name", version: 2 };
  const said = Object.keys(en.importing.refusals)
    .filter((code) => !OF_THE_BROWSER.includes(code))
    .map((code) => failureFor("a", { code, values }).message);
  expect(said.filter((line) => /\b(paste|here|drop|choose)\b/i.test(line))).toEqual([]);
});
