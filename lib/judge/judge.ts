import { plainMaths } from "@/lib/quiz/plain-maths";
import type { Marking } from "@/lib/quiz/quiz";
import { ComparedTrial } from "./compared-trial";
import { withRulings } from "./learning/rulings";
import { MarkScheme } from "./mark-scheme";
import { judgePoint } from "./meaning/points/judge-point";
import { firstVerdict } from "./rule";
import { RULES } from "./rules";
import { byMeaning } from "./sentences/by-meaning";
import type { Asked, Claim, Judge, Judgement, Libraries } from "./verdict";

/** Players type 3/4 where the author wrote $\frac{3}{4}$. */
function claimInPlainMaths({ answer, keywords, wrong }: Claim): Claim {
  return {
    answer: plainMaths(answer),
    keywords: keywords.map(plainMaths),
    wrong: wrong.map(plainMaths),
  };
}

function inPlainMaths(asked: Asked): Asked {
  return {
    ...asked,
    ...claimInPlainMaths(asked),
    question: plainMaths(asked.question),
    otherPoints: asked.otherPoints?.map(claimInPlainMaths),
  };
}

function judgeIn(scheme: MarkScheme, typed: string, marking: Marking): Judgement {
  return firstVerdict(RULES[marking], new ComparedTrial(scheme.asked, scheme, typed));
}

function judgeWhole(scheme: MarkScheme, typed: string, marking: Marking): Judgement {
  const trial = new ComparedTrial(scheme.asked, scheme, typed);
  const short = firstVerdict(RULES[marking], trial);
  return marking === "classic" ? short : byMeaning(trial, short, marking === "forgiving");
}

export function schemeFor(asked: Asked, marking: Marking, libraries: Libraries): MarkScheme {
  // A reading asks about a part of the answer, such as an item of a list.
  const inner = marking === "classic" ? "standard" : marking;
  const schemeOf = (plain: Asked): MarkScheme =>
    new MarkScheme(plain, libraries, (changes, typed) =>
      judgeIn(schemeOf({ ...plain, ...changes }), typed, inner),
    );
  return schemeOf(inPlainMaths(asked));
}

/** A marking is an ordered list of rules, and the first that has a verdict gives it. Sentences are then read for their meaning. */
export function createJudge(libraries: Libraries): Judge {
  return ({ rulings = [], ...asked }, typed, marking) => {
    const scheme = schemeFor(asked, marking, libraries);
    const judge = (text: string): Judgement =>
      (asked.isPoint ? judgePoint : judgeWhole)(scheme, text, marking);
    const ruled = rulings.map((ruling) => ({ ...ruling, typed: plainMaths(ruling.typed) }));
    return withRulings(ruled, scheme, plainMaths(typed), marking, judge);
  };
}
