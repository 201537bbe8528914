import type { ComparedTrial } from "@/lib/judge/compared-trial";
import { accept, bestOf, CORRECT, doubt, isAccepted, refuse } from "@/lib/judge/judgements";
import type { Rule } from "@/lib/judge/rule";
import type { Asked, Judgement } from "@/lib/judge/verdict";
import { foldText, tidyLine } from "@/lib/quiz/text";
import { compact } from "./copying";
import type { ReadAnswer } from "./reader";
import { READERS } from "./readers";
import type { Inference } from "./readers";
import { withoutSpareWords } from "./spare-words";

/** The author may list a wrong answer that has the right value, such as 2/4 for 1/2. */
function isListedWrong({ asked, text }: ComparedTrial): boolean {
  const typed = compact(text);
  const isLikeAnswer = typed === compact(asked.answer);
  return asked.wrong.some((wrong) =>
    isLikeAnswer ? tidyLine(wrong) === tidyLine(text) : compact(wrong) === typed,
  );
}

/** The verdict on as much of the text as can be read. A keyword can only improve it. */
function judgeBy(
  inference: Inference,
  keywords: ReadAnswer[],
  trial: ComparedTrial,
): Judgement | undefined {
  for (const text of withoutSpareWords(trial, inference.reading)) {
    const own = inference.read.judge(text);
    const others = isAccepted(own) ? [] : keywords.map((keyword) => keyword.judge(text));
    const judgement = bestOf([own, ...others.filter(isAccepted)].flatMap((one) => one ?? []));
    if (judgement) return judgement;
  }
  return undefined;
}

/** The verdict on a text that the reading cannot read. */
function asWords(answer: ReadAnswer, { asked, scheme, text }: ComparedTrial): Judgement {
  const judgeWith = (changes: Partial<Asked>): Judgement =>
    scheme.context.judge({ markAs: "words", ...changes }, text);
  const judgement = judgeWith({});
  if (!isAccepted(judgement)) {
    const isHasty =
      ["otherNumber", "different"].includes(judgement.rule) && answer.isHeldIn?.(text);
    return isHasty ? doubt("unreadable") : judgement;
  }
  const isByKeyword = asked.keywords.length > 0 && !isAccepted(judgeWith({ keywords: [] }));
  return answer.isStrict && !isByKeyword ? doubt("unreadable") : judgement;
}

/** Marks by the answer's reading, or leaves the verdict to the rules for words. */
export const byReading: Rule = (trial) => {
  const { asked, scheme, text } = trial;
  const { inference, context } = scheme;
  if (!inference) return undefined;
  if (isListedWrong(trial)) return refuse("listedWrong");
  if (asked.keywords.some((keyword) => tidyLine(keyword) === tidyLine(text)))
    return accept("keyword");

  const read = asked.keywords.map((keyword) =>
    READERS[inference.reading](keyword, { ...context, form: undefined }),
  );
  const judgement = judgeBy(
    inference,
    read.flatMap((one) => one ?? []),
    trial,
  );
  if (isAccepted(judgement)) return trial.folded === foldText(asked.answer) ? CORRECT : judgement;

  if (!judgement) return asWords(inference.read, trial);

  const [answer, ...keywords] = asked.keywords.filter((_, at) => !read[at]);
  const byKeyword =
    answer === undefined ? undefined : context.judge({ markAs: "words", answer, keywords }, text);
  return isAccepted(byKeyword) ? accept("keyword") : judgement;
};
