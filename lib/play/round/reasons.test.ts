import { expect, test } from "vitest";
import { marking } from "@/lib/i18n/en/judge/marking";
import { reasonFor, tellingReason } from "./reasons";

test.each(["retired", "constructor", ""])("the unknown rule %j has no reason", (rule) => {
  expect(reasonFor(rule, marking.reasons)).toBeUndefined();
});

test("a player is told only a reason that adds to the verdict", () => {
  const told = ["exact", "different", "choice", "surname"].flatMap(
    (rule) => tellingReason(rule, marking.reasons) ?? [],
  );
  expect(told).toEqual(["surname is enough"]);
});
