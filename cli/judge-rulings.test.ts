import { expect, it } from "vitest";
import type { Grade } from "@/lib/play/marks/grade";
import { judgeOf, ruledGrade } from "./judge-rulings";

const ASKED = { question: "", keywords: [], wrong: [], otherAnswers: [], language: "en" };
const rulings = [{ typed: "Lutetia", right: true }];

it("gives a line's rulings to a typed answer, and a part's to that part alone", () => {
  const ruleOn = (line: Parameters<typeof judgeOf>[0], answer: string): string =>
    judgeOf(line)({ ...ASKED, answer }, "lutetia", "standard").rule;
  const parts = [{ answer: "Paris", rulings }, { answer: "Rome" }];
  expect(ruleOn({ rulings }, "Paris")).toBe("ruledRight");
  expect(ruleOn({ type: "gaps", parts }, "Paris")).toBe("ruledRight");
  expect(ruleOn({ type: "gaps", parts, rulings }, "Rome")).toBe("different");
});

it("gives full marks to the same wording of a whole answer that was ruled right", () => {
  const grade: Grade = { marks: 0, outOf: 3, parts: [], rule: "open", close: true };
  const line = { type: "open", rulings };
  expect(ruledGrade(line, "lutetia.", grade)).toMatchObject({ marks: 3, close: false });
  expect(ruledGrade(line, "Londinium", grade)).toEqual(grade);
});
