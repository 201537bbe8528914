import { partOf } from "./part";
import type { Part } from "./part";
import type { Picture } from "./picture";
import { chosenIn } from "./reading";
import type { ChosenReading } from "./reading";

export const QUIZ_KINDS = ["special", "general"] as const;
export type QuizKind = (typeof QUIZ_KINDS)[number];

export const MARKINGS = ["classic", "standard", "forgiving"] as const;
export type Marking = (typeof MARKINGS)[number];

/** What a player does with a question. Quiz files hold these names. */
export const QUESTION_TYPES = [
  "typed",
  "gaps",
  "points",
  "open",
  "choices",
  "order",
  "match",
] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

/** What an author writes for one question. */
export interface QuestionContent extends ChosenReading {
  /** Left out for a typed question. */
  type?: QuestionType;
  /** Left out where the type decides. Read it with `marksOf`. */
  marks?: number;
  parts?: Part[];
  text: string;
  /** Empty where the parts hold the answers. `keyOf` gives any question's answer in words. */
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

export function typeOf({ type = "typed" }: Pick<QuestionContent, "type">): QuestionType {
  return type;
}

/** Leaves out what is not set, so that a plain typed question is stored as it always was. */
export function typingIn(
  question: Pick<QuestionContent, "type" | "marks" | "parts">,
): Pick<QuestionContent, "type" | "marks" | "parts"> {
  const { type = "typed", marks, parts = [] } = question;
  if (type === "typed") return marks === undefined || marks === 1 ? {} : { marks };
  return {
    type,
    ...(marks !== undefined && { marks }),
    ...(parts.length > 0 && { parts: parts.map(partOf) }),
  };
}

/** Whether it is anything but a typed question for one mark. */
export function hasTyping(question: Pick<QuestionContent, "type" | "marks">): boolean {
  return typeOf(question) !== "typed" || (question.marks ?? 1) !== 1;
}

export function contentOf(question: QuestionContent): QuestionContent {
  const { text, answer, keywords, wrong, showChoices, note, picture } = question;
  const plain = { text, answer, keywords, wrong, showChoices, note };
  const content = { ...plain, ...chosenIn(question), ...typingIn(question) };
  if (!picture) return content;
  // The fields are put in a fixed order, since contents are compared and hashed as JSON.
  const { hash, alt, width, height } = picture;
  return { ...content, picture: { hash, alt, width, height } };
}

export function questionCountOf(quizzes: { questionCount: number }[]): number {
  return quizzes.reduce((sum, { questionCount }) => sum + questionCount, 0);
}
