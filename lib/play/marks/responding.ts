import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Judge } from "@/lib/judge/verdict";
import { LIMITS } from "@/lib/quiz/limits";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import type { Marking, QuestionContent } from "@/lib/quiz/quiz";
import { chosenIn } from "@/lib/quiz/reading";
import { isLongerThan, tidyLine, tidyWriting } from "@/lib/quiz/text";
import type { JudgePart } from "@/lib/quiz/types/type";
import { gradePicked } from "@/lib/quiz/types/typed/typed";
import { marksOf, rulesOf } from "@/lib/quiz/types/types";
import type { Grade } from "./grade";
import { gradeAsKept, rulingsFor } from "./kept";
import type { KeptRuling } from "./kept";
import { responseOf, responseOfTexts } from "./script";
import type { GradedResponse } from "./script";
import { wordingsFor } from "./wordings";

/** How a question's responses are marked. */
export interface Marker {
  judge: Judge;
  marking: Marking;
  language: string;
  /** The answers to the quiz's other questions. */
  otherAnswers: readonly string[];
  /** What the teacher has ruled on this question in earlier rooms. */
  kept?: readonly KeptRuling[];
}

export type ResponseRefusal = "emptyAnswer" | "answerTooLong" | "notOffered";

/** Every answer in these questions, for a `Marker` of another question in their quiz. */
export function answersIn(questions: QuestionContent[]): string[] {
  return questions.flatMap((question) =>
    question.parts ? answersOfParts(question) : question.answer || [],
  );
}

function judgeOfParts(question: QuestionContent, marker: Marker): JudgePart {
  const { judge, marking, language } = marker;
  return (part, typed, isPoint) => {
    const { answer, keywords = [], wrong = [] } = part;
    const others = partsIn(question).filter((one) => one.answer !== answer);
    const rivals = others.map((one) => one.answer);
    const otherAnswers = isPoint ? rivals : rivals.concat(marker.otherAnswers);
    const scheme = { answer, keywords, wrong, otherAnswers, ...chosenIn(part) };
    const rulings = rulingsFor(question, marker.kept ?? [], typed, part);
    const asked = { question: question.text, language, ...scheme, ...rulings };
    if (!isPoint) return judge(asked, typed, marking);
    const otherPoints = others.map(({ answer, keywords = [], wrong = [] }) => ({
      answer,
      keywords,
      wrong,
    }));
    return judge({ ...asked, isPoint, otherPoints }, typed, marking);
  };
}

/** Grades texts as they are, without asking whether a player could have given them. */
export function gradeTexts(question: QuestionContent, given: string[], marker: Marker): Grade {
  const judge = judgeOfParts(question, marker);
  const grade = rulesOf(question).grade(question, given, marksOf(question), judge);
  if (!marker.kept?.length) return grade;
  const wordings = wordingsFor(question, given, grade);
  const response = rulesOf(question).isJudgedByPart
    ? responseOfTexts(given, grade, wordings)
    : responseOf(given.join(), grade, wordings[0]);
  return gradeAsKept(response, marker.kept);
}

/** The most characters in each text of a response. */
export function limitOf(question: QuestionContent): number {
  return rulesOf(question).input === "writing" ? LIMITS.writing : LIMITS.answer;
}

/** Checks, tidies and grades what a player gave. `choices` are those that they were dealt. */
export function respondTo(
  question: QuestionContent & { choices?: string[] },
  texts: string[],
  marker: Marker,
): Result<GradedResponse, ResponseRefusal> {
  const [rules, { choices }] = [rulesOf(question), question];
  const { count } = rules.blanks(question);
  const limit = limitOf(question);
  const tidied = choices ? texts : texts.map(rules.input === "writing" ? tidyWriting : tidyLine);
  if (tidied.every((text) => text === "")) return refuse("emptyAnswer");
  const isOffered = (text: string): boolean => text === "" || !choices || choices.includes(text);
  if (tidied.length > count || !tidied.every(isOffered)) return refuse("notOffered");
  if (tidied.some((text) => isLongerThan(text, limit))) return refuse("answerTooLong", { limit });

  const [first = ""] = tidied;
  if (rules.input !== "picked" && (choices || !rules.isJudgedByPart)) {
    const grade = choices
      ? gradePicked(question, first, marksOf(question))
      : gradeTexts(question, [first], marker);
    return ok(responseOf(first, grade, wordingsFor(question, [first], grade)[0]));
  }
  // Ticks are sorted, so that the same ones make the same response, in an order that tells nothing.
  const given = rules.isUnordered
    ? [...new Set(tidied)].filter((text) => text !== "").sort()
    : Array.from({ length: count }, (_, at) => tidied[at] ?? "");
  const grade = gradeTexts(question, given, marker);
  return ok(responseOfTexts(given, grade, wordingsFor(question, given, grade)));
}
