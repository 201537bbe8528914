import { shuffled } from "@/lib/common/random";
import type { Judgement } from "@/lib/judge/verdict";
import { RULES, shareOfMarks } from "@/lib/play/marks/grade";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import { chosenIn } from "@/lib/quiz/reading";
import {
  mistakesByPart,
  numbered,
  oneMarkEach,
  partsJudged,
  tooFewParts,
} from "@/lib/quiz/types/by-parts";
import { mixed } from "@/lib/quiz/types/mixed";
import type { TypeRules } from "@/lib/quiz/types/type";
import { drafting } from "./drafting";
import { countGaps } from "./gap-text";

const LEFT_EMPTY: Judgement = { verdict: "wrong", close: false, rule: RULES.untold };

/** The gaps are each `___` of the text. Where it has none, they are numbers on the picture. */
export const gaps: TypeRules = {
  input: "line",
  isJudgedByPart: true,
  drafting,
  usualMarks: oneMarkEach,
  problems(question) {
    const [count, answers] = [countGaps(question.text), partsIn(question).length];
    if (answers === 0 || count === answers || (count === 0 && question.picture))
      return tooFewParts(question, 1);
    return [{ field: "parts", code: "gapsDiffer", values: { gaps: count, answers } }];
  },
  deal: () => [],
  offer(question, random) {
    const wrong = partsIn(question).flatMap((part) => part.wrong ?? []);
    const right = [...new Set(answersOfParts(question))];
    const all = [...new Set([...right, ...wrong])];
    if (wrong.length === 0) return [];
    return right.length === 1 ? shuffled(all, random) : mixed(all, right, random);
  },
  blanks(question) {
    const spots = partsIn(question).map(({ spot }) => spot);
    return { count: spots.length, ...(question.picture && spots.some(Boolean) && { spots }) };
  },
  grade(question, given, outOf, judge) {
    const judgements = partsIn(question).map((part, at) => {
      const text = given[at] ?? "";
      return text === "" ? LEFT_EMPTY : judge(part, text);
    });
    const judged = partsJudged(judgements);
    const marks = shareOfMarks(judged.parts.filter(Boolean).length, judgements.length, outOf);
    const close = judgements.some((judgement) => judgement.close);
    return { marks, outOf, ...judged, rule: RULES.parts, close };
  },
  results: { partName: "gap", mistakes: mistakesByPart },
  key(question) {
    const answers = answersOfParts(question);
    return answers.length === 1 ? answers.join() : numbered(answers);
  },
  asTyped({ type, parts: [part, ...more] = [], markAs, form, ...question }) {
    if (!part || more.length > 0 || part.spot) return undefined;
    const { answer, keywords = [], wrong = [] } = part;
    return { ...question, answer, keywords, wrong, ...chosenIn(part) };
  },
};
