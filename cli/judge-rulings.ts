import type { Judge, Ruled } from "@/lib/judge/verdict";
import type { Grade } from "@/lib/play/marks/grade";
import { wordingOf } from "@/lib/play/marks/script";
import { mark } from "@/lib/server/judge/marking";

interface Rulings {
  rulings?: Ruled[] | null;
}

/** What a line of `quizmaster judge` says has been ruled, on whole answers and on each part. */
interface RuledLine extends Rulings {
  type?: string;
  parts?: (Rulings & { answer: string })[] | null;
}

/** The judge is asked about the whole answer only where that has one part. */
function isJudgedWhole({ type = "typed", parts }: RuledLine): boolean {
  return type === "typed" || (parts?.length === 1 && (type === "gaps" || type === "points"));
}

export function judgeOf(line: RuledLine): Judge {
  return (asked, typed, marking) => {
    const own = line.parts?.find(({ answer }) => answer === asked.answer)?.rulings;
    const rulings = own ?? (isJudgedWhole(line) ? line.rulings : undefined);
    return mark({ ...asked, rulings: rulings ?? undefined }, typed, marking);
  };
}

/** Elsewhere a ruling on a whole answer tells nothing of its parts, and reaches only the same wording. */
export function ruledGrade(line: RuledLine, typed: string, grade: Grade): Grade {
  const ruled = line.rulings?.findLast((it) => wordingOf(it.typed) === wordingOf(typed));
  if (!ruled || isJudgedWhole(line)) return grade;
  const settled = { ...grade, close: false, rule: ruled.right ? "ruledRight" : "ruledWrong" };
  if (ruled.right === (grade.marks === grade.outOf)) return settled;
  const parts = grade.parts.map(() => ruled.right);
  return { ...settled, marks: ruled.right ? grade.outOf : 0, parts };
}
