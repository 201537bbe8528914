import type { Locale } from "@/lib/i18n/locales";
import { LIMITS } from "@/lib/quiz/limits";
import { isLong } from "@/lib/quiz/problems";
import { newQuizSettings } from "@/lib/quiz/quiz";
import type { QuestionContent, QuizContent, QuizSettings } from "@/lib/quiz/quiz";
import { nameOfPart, namesAfter } from "./parts";
import type { ReadQuiz } from "./reading";
import { shortenedTo } from "./shorten";
import type { Sifted, Target } from "./sift";

export interface Naming {
  /** The name that the author typed. It is used only when the file holds one quiz. */
  chosen?: string;
  /** The name for a quiz that has no other. */
  fallback: string;
  /** For the names of parts, and for a quiz whose file does not state its language. */
  locale: Locale;
  takenNames: string[];
}

/** What an import will store. */
export interface Plan {
  /** The questions to add to an existing quiz, if one was chosen. */
  added: QuestionContent[];
  created: QuizContent[];
}

export function planImport(
  quizzes: ReadQuiz[],
  { kept }: Sifted,
  naming: Naming,
  target?: Target,
): Plan {
  const { locale, takenNames } = naming;
  const questions = kept.map((items) => items.map((item) => item.question));
  if (target) {
    const all = questions.flat();
    const room = Math.max(0, LIMITS.questions - target.questions.length - (target.draftCount ?? 0));
    const rest = all.slice(room);
    const names = namesAfter(target.name, partCount(rest), locale, takenNames);
    return { added: all.slice(0, room), created: inParts(target, rest, names) };
  }
  const created = quizzes.flatMap(({ settings, items }, index) => {
    const own = questions[index] ?? [];
    if (own.length === 0 && (items.length > 0 || !settings.name)) return [];
    const name = (quizzes.length === 1 && naming.chosen) || settings.name || naming.fallback;
    const whole = { ...newQuizSettings(name, locale), ...settings, name };
    if (own.length <= LIMITS.questions) return [quizOf(whole, own)];
    const names = Array.from({ length: partCount(own) }, (_, before) =>
      nameOfPart({ name, part: before + 1, locale }),
    );
    return inParts(whole, own, names);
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

function partCount(questions: QuestionContent[]): number {
  return Math.ceil(questions.length / LIMITS.questions);
}

function inParts(
  settings: QuizSettings,
  questions: QuestionContent[],
  names: string[],
): QuizContent[] {
  return names.map((name, index) => {
    const start = index * LIMITS.questions;
    return quizOf({ ...settings, name }, questions.slice(start, start + LIMITS.questions));
  });
}

/** "Rivers of Europe.quiz.json" gives "Rivers of Europe". */
export function nameOfFile(fileName: string): string {
  return shortenedTo(
    fileName.replace(/(\.quiz( \(\d+\))?)?\.[a-z]{2,4}$/i, "").trim(),
    LIMITS.quizName,
  );
}
