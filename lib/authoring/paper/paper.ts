import { typingIn } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { Version } from "./deal";
import type { PaperOptions } from "./options";

type Sheet = PaperOptions["sheet"];

export const PAPER_CODE_LENGTH = 6;

/** All that an answer key depends on. Papers that differ in any of it get different codes. */
export interface DealtPaper {
  versions: Version[];
  /** The most questions in a round. Only for a quiz night, where it decides the numbering. */
  round?: number;
  modelWritten: "none" | "some" | "all";
}

export interface KeptPaper extends DealtPaper {
  code: string;
  quizId: string;
  title: string;
  isPrinted: boolean;
}

export interface PrintedPaper {
  code: string;
  title: string;
  printedAt: number;
}

/** Whether it is a typed question for one mark. A paper of only those needs no mark scheme. */
export function isPlain(question: QuestionContent): boolean {
  return Object.keys(typingIn(question)).length === 0;
}

/** The sheets that can be printed from a stored paper without renumbering its questions. */
export function sheetsFor({ versions, round }: DealtPaper): [Sheet, ...Sheet[]] {
  if (round !== undefined) return ["night", "slides"];
  return versions.length > 1 ? ["test"] : ["test", "answers", "slides"];
}
