import type { Picture } from "./picture";
import { chosenIn } from "./reading";
import type { ChosenReading } from "./reading";

export const QUIZ_KINDS = ["special", "general"] as const;
export type QuizKind = (typeof QUIZ_KINDS)[number];

export const MARKINGS = ["classic", "standard", "forgiving"] as const;
export type Marking = (typeof MARKINGS)[number];

/** What an author writes for one question. */
export interface QuestionContent extends ChosenReading {
  text: string;
  answer: string;
  /** A part of the answer, or another right answer. */
  keywords: string[];
  /** Answers that are never accepted. They are also the other choices, where choices are shown. */
  wrong: string[];
  showChoices: boolean;
  /** Shown with the answer. */
  note: string;
  picture?: Picture;
}

export interface Question extends QuestionContent {
  /** Lasts through edits, snapshots and pack upgrades. A copy gets a new one. */
  id: string;
}

export interface QuizSettings {
  name: string;
  /** Empty for a quiz in no folder. */
  folder: string;
  kind: QuizKind;
  /** A BCP 47 tag; "und" for a language that the judge has no words for. */
  language: string;
  marking: Marking;
  longQuestions: boolean;
  modelWritten: boolean;
}

/** A quiz without ids, as it is in a file, in a pack or during an import. */
export interface QuizContent extends QuizSettings {
  questions: QuestionContent[];
}

/** A quiz as it stood when a game began. */
export interface QuizSnapshot {
  name: string;
  language: string;
  questions: Question[];
}

export const BLANK_QUESTION: QuestionContent = {
  text: "",
  answer: "",
  keywords: [],
  wrong: [],
  showChoices: false,
  note: "",
};

/** In 1984 the general knowledge tape had to be called GENERAL. */
function kindForName(name: string): QuizKind {
  return name.trim().toUpperCase() === "GENERAL" ? "general" : "special";
}

export function newQuizSettings(name: string, language: string): QuizSettings {
  return {
    name,
    folder: "",
    kind: kindForName(name),
    language,
    marking: "standard",
    longQuestions: false,
    modelWritten: false,
  };
}

export function contentOf(question: QuestionContent): QuestionContent {
  const { text, answer, keywords, wrong, showChoices, note, picture } = question;
  const content = { text, answer, keywords, wrong, showChoices, note, ...chosenIn(question) };
  if (!picture) return content;
  // The fields are put in a fixed order, since contents are compared and hashed as JSON.
  const { hash, alt, width, height } = picture;
  return { ...content, picture: { hash, alt, width, height } };
}

export function questionCountOf(quizzes: { questionCount: number }[]): number {
  return quizzes.reduce((sum, { questionCount }) => sum + questionCount, 0);
}
