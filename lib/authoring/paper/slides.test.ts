import { expect, test } from "vitest";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { dealVersions } from "./deal";
import { USUAL_OPTIONS } from "./options";
import { slideSteps } from "./slides";

function shown(sizes: Record<string, number>, roundSize?: number): string {
  const quizzes = Object.entries(sizes).map(([name, length]) => ({
    id: name,
    name,
    language: "en",
    questions: Array.from({ length }, (_, at) => ({ ...BLANK_QUESTION, id: name + at })),
  }));
  const [version] = dealVersions(quizzes, USUAL_OPTIONS);
  return slideSteps(version?.questions ?? [], roundSize)
    .map((step) => {
      if ("question" in step) return `${step.question.number}${step.kind === "asked" ? "?" : "!"}`;
      return step.kind === "round" ? step.round.subject : step.kind;
    })
    .join(" ");
}

test("several quizzes get a title each, and keep the test sheet's numbers", () => {
  expect(shown({ Birds: 2 })).toBe("title 1? 1! 2? 2! end");
  expect(shown({ Birds: 2, Fish: 1 })).toBe("title Birds 1? 1! 2? 2! Fish 3? 3! end");
});

test("in rounds, no answer comes before the round's last question", () => {
  expect(shown({ Birds: 2, Fish: 1 }, 10)).toBe(
    "title Birds 1? 2? answers 1? 1! 2? 2! Fish 1? answers 1? 1! end",
  );
});
