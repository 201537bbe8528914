import type { Judgement, Verdict } from "@/lib/judge/verdict";

/** Why the judge gave a verdict. */
export type Reason = Pick<Judgement, "rule" | "close" | "words">;

/** What one response is worth, and why. */
export interface Grade {
  marks: number;
  outOf: number;
  /** Which parts were earned. A typed question has none, nor have marks given for no known parts. */
  parts: boolean[];
  /** Why each part was earned or not, where the judge marked them. */
  reasons?: Reason[];
  /** One of the judge's rules, or of `RULES`. */
  rule: string;
  /** The phrases of the response that decided, where the judge read its meaning. */
  words?: string[];
  /** A person should look at it. */
  close: boolean;
}

/** The reasons for a grade that the judge did not give. They are stored, so they never change. */
export const RULES = {
  choice: "choice",
  spoken: "spoken",
  /** The sum of its parts, which have a rule each. */
  parts: "parts",
  /** Only a person can mark it. */
  unmarked: "unmarked",
  /** Nothing was given on screen, and a person gave marks, as for an answer on paper. */
  blank: "blank",
  ruling: "ruling",
  /** The teacher gave these marks to the same wording in an earlier room. */
  kept: "kept",
  /** The nearest number won, in a game led from the front. */
  nearest: "nearest",
  untold: "",
} as const;

const WORD_FOR_WORD: string[] = ["exact", RULES.choice, RULES.spoken, RULES.parts, RULES.untold];

/** For a response that earns all of its marks or none. */
export function gradeOf(isRight: boolean, rule: string, close = false, outOf = 1): Grade {
  return { marks: isRight ? outOf : 0, outOf, parts: [], rule, close };
}

export function gradeFor({ verdict, rule, close, words }: Judgement, outOf = 1): Grade {
  return { ...gradeOf(verdict !== "wrong", rule, close, outOf), ...(words && { words }) };
}

/** Rounded down, so that full marks need every part. */
export function shareOfMarks(earned: number, parts: number, outOf: number): number {
  return parts === 0 ? 0 : Math.floor((earned * outOf) / parts);
}

export function isRight({ marks, outOf }: Grade): boolean {
  return marks === outOf;
}

export function isPartlyRight({ marks, outOf }: Grade): boolean {
  return marks > 0 && marks < outOf;
}

export function verdictOf(grade: Grade): Verdict {
  if (!isRight(grade)) return "wrong";
  return WORD_FOR_WORD.includes(grade.rule) ? "correct" : "accepted";
}
