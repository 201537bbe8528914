import type { Version } from "./deal";
import type { PaperOptions } from "./options";

type Sheet = PaperOptions["sheet"];

export const PAPER_CODE_LENGTH = 6;

/** All that a key depends on. Two that differ in any of it never share a code. */
export interface DealtPaper {
  versions: Version[];
  /** The most questions in a round, on a quiz night, where it decides their numbers. */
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

/** The sheets that number a paper's questions as the paper does. */
export function sheetsFor({ versions, round }: DealtPaper): [Sheet, ...Sheet[]] {
  if (round !== undefined) return ["night"];
  return versions.length > 1 ? ["test"] : ["test", "answers", "slides"];
}
