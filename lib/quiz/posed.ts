import { keypadFor } from "./keypad";
import type { Keypad } from "./keypad";
import { partsIn } from "./part";
import type { Part } from "./part";
import type { Picture } from "./picture";
import { typeOf } from "./quiz";
import type { QuestionContent, QuestionType, QuizSnapshot } from "./quiz";
import type { Blanks } from "./types/type";
import { keyOf, marksOf, rulesOf } from "./types/types";

/** A question as a player is asked it. It holds nothing that tells the answer. */
export interface PosedQuestion {
  type: QuestionType;
  text: string;
  language: string;
  picture?: Picture;
  marks: number;
  blanks: Blanks;
  /** In the order shown. Present when the answer is picked rather than typed. */
  choices?: string[];
  keypad?: Keypad;
}

/** A question with its answer, as it is gone through afterwards. */
export interface KeyedQuestion {
  type: QuestionType;
  text: string;
  language: string;
  picture?: Picture;
  marks: number;
  /** The whole answer in words. Empty, like the note and the parts' answers, while it is withheld. */
  answer: string;
  note: string;
  parts: Pick<Part, "answer" | "prompt" | "spot">[];
}

export function posed(
  question: QuestionContent,
  quiz: QuizSnapshot,
  choices: string[] | undefined,
): PosedQuestion {
  const { text, picture } = question;
  const [type, marks] = [typeOf(question), marksOf(question)];
  const blanks = rulesOf(question).blanks(question);
  const keypad = choices ? undefined : keypadFor(question, quiz);
  return { type, text, language: quiz.language, picture, marks, blanks, choices, keypad };
}

export function keyed(question: QuestionContent, language: string): KeyedQuestion {
  const { text, picture, note } = question;
  const [type, marks, answer] = [typeOf(question), marksOf(question), keyOf(question)];
  const parts = partsIn(question).map(({ answer, prompt, spot }) => ({ answer, prompt, spot }));
  return { type, text, language, picture, marks, answer, note, parts };
}
