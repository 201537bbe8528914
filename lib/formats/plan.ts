import { LIMITS } from "@/lib/quiz/limits";
import { isLong } from "@/lib/quiz/problems";
import { newQuizSettings } from "@/lib/quiz/quiz";
import type { QuestionContent, QuizContent, QuizSettings } from "@/lib/quiz/quiz";
import { countCharacters } from "@/lib/quiz/text";
import type { ReadQuiz } from "./reading";
import type { Sifted, Target } from "./sift";

export interface Naming {
  /** What the author typed. It counts when the file holds one quiz. */
  chosen?: string;
  /** For a quiz that nobody has named. */
  fallback: string;
  /** For a quiz whose file does not state one. */
  language: string;
  partName(name: string, part: number): string;
}

/** What an import will store. */
export interface Plan {
  /** For the target, if there is one. */
  added: QuestionContent[];
  created: QuizContent[];
}

export function planImport(
  quizzes: ReadQuiz[],
  { kept }: Sifted,
  naming: Naming,
  target?: Target,
): Plan {
  const questions = kept.map((items) => items.map((item) => item.question));
  if (target) {
    const all = questions.flat();
    const room = LIMITS.questions - target.questions.length;
    return { added: all.slice(0, room), created: inParts(target, all.slice(room), 2, naming) };
  }
  const created = quizzes.flatMap(({ settings, items }, index) => {
    const own = questions[index] ?? [];
    if (own.length === 0 && (items.length > 0 || !settings.name)) return [];
    const name = (quizzes.length === 1 && naming.chosen) || settings.name || naming.fallback;
    const whole = { ...newQuizSettings(name, naming.language), ...settings, name };
    return own.length > LIMITS.questions ? inParts(whole, own, 1, naming) : [quizOf(whole, own)];
  });
  return { added: [], created };
}

function quizOf(settings: QuizSettings, questions: QuestionContent[]): QuizContent {
  return {
    ...settings,
    longQuestions: settings.longQuestions || questions.some(isLong),
    questions,
  };
}

function inParts(
  settings: QuizSettings,
  questions: QuestionContent[],
  firstPart: number,
  naming: Naming,
): QuizContent[] {
  return Array.from({ length: Math.ceil(questions.length / LIMITS.questions) }, (_, index) => {
    const part = firstPart + index;
    const room = LIMITS.quizName - countCharacters(naming.partName("", part));
    const name = naming.partName(shortenedTo(settings.name, room), part);
    const start = index * LIMITS.questions;
    return quizOf({ ...settings, name }, questions.slice(start, start + LIMITS.questions));
  });
}

function shortenedTo(name: string, limit: number): string {
  const characters = Array.from(new Intl.Segmenter("und").segment(name), (each) => each.segment);
  return characters.slice(0, limit).join("").trimEnd();
}

/** "Rivers of Europe.quiz.json" gives "Rivers of Europe". */
export function nameOfFile(fileName: string): string {
  return shortenedTo(
    fileName.replace(/(\.quiz( \(\d+\))?)?\.[a-z]{2,4}$/i, "").trim(),
    LIMITS.quizName,
  );
}
