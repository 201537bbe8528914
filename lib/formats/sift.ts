import type { Refusal } from "@/lib/common/result";
import { isLong, problemsWith, repeatKey, sameQuestionKey } from "@/lib/quiz/problems";
import type { QuestionProblemCode } from "@/lib/quiz/problems";
import type { QuestionContent, QuizSettings } from "@/lib/quiz/quiz";
import { tidyLine } from "@/lib/quiz/text";
import { keyOf } from "@/lib/quiz/types/types";
import { isUnanswered, optionsOf, withAnswers } from "@/lib/quiz/unanswered";
import { labelsPicture, textWithGaps } from "./labels";
import { draftOf } from "./mends";
import type { Item, ItemDoubt, ItemFault, Place, ReadQuiz } from "./reading";
import { needsChoices } from "./show-choices";

const EXCERPT_LENGTH = 90;

export type RemarkCode = QuestionProblemCode | ItemFault | ItemDoubt | "repeat" | "alreadyThere";

/** Something to tell the author about one item. */
export interface Remark {
  /** Which of the file's quizzes, from 0. */
  quiz: number;
  place: Place;
  excerpt: string;
  reason: Refusal<RemarkCode>;
}

export interface SiftChoices {
  longQuestions?: boolean;
  leaveOutRepeats?: boolean;
  /** Whether a question that lacks only its answer is kept, as a draft. */
  takesDrafts?: boolean;
}

/** The quiz that the questions are to join. */
export interface Target extends QuizSettings {
  questions: QuestionContent[];
  /** Each of its drafts holds a place. */
  draftCount?: number;
}

export interface Sifted {
  /** The questions that can be stored, drafts among them, for each of the file's quizzes. */
  kept: { place: Place; question: QuestionContent }[][];
  unusable: Remark[];
  /** What each draft lacks. */
  drafts: Remark[];
  doubts: Remark[];
  repeats: Remark[];
  /** How many questions need long questions turned on, whether or not that was chosen. */
  longCount: number;
}

/** Separates the items that can be stored from the rest, by the same rules for every format. */
export function sift(quizzes: ReadQuiz[], choices: SiftChoices, target?: Target): Sifted {
  const sifted: Sifted = {
    kept: [],
    unusable: [],
    drafts: [],
    doubts: [],
    repeats: [],
    longCount: 0,
  };
  const there = new Map(target?.questions.map((one, index) => [keyForRepeats(one), index + 1]));
  const seen = new Map<string, Place>();

  quizzes.forEach(({ settings, items, statesChoices }, quiz) => {
    const kept: Sifted["kept"][number] = [];
    const allowsLong = (target ?? settings).longQuestions ?? false;
    if (!target) seen.clear();
    for (const item of items) {
      const { place } = item;
      const text = "fault" in item ? item.excerpt : item.question.text || keyOf(item.question);
      const remark = (reason: Remark["reason"]): Remark => ({
        quiz,
        place,
        excerpt: excerptOf(text),
        reason,
      });
      const isDraft = choices.takesDrafts && lacksOnlyAnswer(item);
      if ("fault" in item && !isDraft) {
        sifted.unusable.push(remark(item.fault));
        continue;
      }
      const doubt = "fault" in item ? undefined : item.doubt;
      if (doubt) sifted.doubts.push(remark({ code: doubt }));
      let question = draftOf(item);
      if (labelsPicture(question) && !question.picture && question.text !== "") {
        question = { ...question, text: textWithGaps(question) };
        sifted.doubts.push(remark({ code: "gapsAdded" }));
      }
      // A draft must be within the limits once it has its answer.
      const whole = isDraft ? withAnswers(question, [optionsOf(question)[0] ?? "?"]) : question;
      let [problem] = problemsWith(whole, true);
      if (!problem && !allowsLong && isLong(question)) {
        sifted.longCount += 1;
        if (!choices.longQuestions) [problem] = problemsWith(whole, false);
      }
      if (problem) {
        sifted.unusable.push(remark({ code: problem.code, values: problem.values }));
        continue;
      }
      const key = keyForRepeats(question);
      const [number, first] = [there.get(key), seen.get(key)];
      if (number) sifted.repeats.push(remark({ code: "alreadyThere", values: { number } }));
      else if (first) sifted.repeats.push(remark({ code: "repeat", values: { ...first } }));
      else if (!isDraft) seen.set(key, place);
      if (choices.leaveOutRepeats && (number || first)) continue;
      if (isDraft || "fault" in item) {
        sifted.drafts.push(remark("fault" in item ? item.fault : { code: "noAnswer" }));
        kept.push({ place, question });
        continue;
      }
      const isStated = statesChoices || item.statesChoices || question.type !== undefined;
      const showChoices = question.showChoices || (!isStated && needsChoices(question));
      kept.push({ place, question: { ...question, showChoices } });
    }
    sifted.kept.push(kept);
  });
  return sifted;
}

function lacksOnlyAnswer(item: Item): boolean {
  const question = "fault" in item ? item.fault.code === "noneRight" && item.draft : item.question;
  return !!question && !!question.text?.trim() && isUnanswered(draftOf(item));
}

/** Many questions may say "Match the pairs", and differ only in their parts. */
function keyForRepeats(question: QuestionContent): string {
  return question.parts ? sameQuestionKey(question) : repeatKey(question.text);
}

function excerptOf(text: string): string {
  const characters = Array.from(tidyLine(text.slice(0, 4 * EXCERPT_LENGTH)));
  return (
    characters.slice(0, EXCERPT_LENGTH).join("") + (characters.length > EXCERPT_LENGTH ? "…" : "")
  );
}
