import { gradeOf, RULES } from "@/lib/play/marks/grade";
import type { TypeRules } from "@/lib/quiz/types/type";

/** A person marks it. Its answer is their guide, and may be left out. */
export const open: TypeRules = {
  input: "writing",
  drafting: { holds: ["answer"] },
  usualMarks: () => 1,
  problems: () => [],
  deal: () => [],
  blanks: () => ({ count: 1 }),
  grade: (_question, _given, outOf) => gradeOf(false, RULES.unmarked, true, outOf),
  results: { mistakes: () => [] },
  key: ({ answer }) => answer,
};
