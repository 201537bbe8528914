import type { Judgement, Verdict } from "@/lib/judge/verdict";

/** What one response is worth, and why. */
export interface Grade {
  marks: number;
  outOf: number;
  /** Which parts were earned. A typed question has none. */
  parts: boolean[];
  /** One of the judge's rules, or of `RULES`. */
  rule: string;
  /** A person should look at it. */
  close: boolean;
}

/** The reasons for a grade that the judge did not give. They are stored, so they never change. */
export const RULES = { choice: "choice", spoken: "spoken", ruling: "ruling", untold: "" } as const;

const WORD_FOR_WORD: string[] = ["exact", RULES.choice, RULES.spoken, RULES.untold];

/** For a response that is worth one mark or none. */
export function gradeOf(isRight: boolean, rule: string, close = false): Grade {
  return { marks: Number(isRight), outOf: 1, parts: [], rule, close };
}

export function gradeFor({ verdict, rule, close }: Judgement): Grade {
  return gradeOf(verdict !== "wrong", rule, close);
}

export function isRight({ marks, outOf }: Grade): boolean {
  return marks === outOf;
}

export function verdictOf(grade: Grade): Verdict {
  if (!isRight(grade)) return "wrong";
  return WORD_FOR_WORD.includes(grade.rule) ? "correct" : "accepted";
}
