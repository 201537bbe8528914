import type { Translator } from "@/lib/i18n/translator";
import { totalMarks } from "@/lib/quiz/types/types";
import type { PrintedQuestion } from "./deal";
import type { PaperOptions } from "./options";
import { isPlain } from "./paper";
import type { KeptPaper } from "./paper";
import { TYPE_SIZES } from "./type-size";

/** What a printout's sheets share. It stays on the server, so unprinted answers are not sent. */
export interface Paper {
  title: string;
  /** The paper's name with its code, which tells it from every other paper. */
  name: string;
  /** Who wrote the questions, where that must be said. */
  credit: string | undefined;
  /** In points. */
  typeSize: number;
  /** False where every question is a typed one for one mark, and the marks go without saying. */
  showsMarks: boolean;
  t: Translator;
}

export function paperOf(kept: KeptPaper, options: PaperOptions, t: Translator): Paper {
  const { code, versions, modelWritten } = kept;
  const questions = versions[0]?.questions ?? [];
  const credit = t(modelWritten === "all" ? "paper.modelWritten" : "paper.partlyModelWritten");
  return {
    title: options.title || kept.title,
    name: t("paper.named", { code }),
    credit: modelWritten === "none" ? undefined : credit,
    typeSize: options.large ? TYPE_SIZES.large : TYPE_SIZES.usual,
    showsMarks: !questions.every(isPlain),
    t,
  };
}

function extentOf(questions: PrintedQuestion[], { t }: Paper): string {
  const first = questions[0]?.number ?? 1;
  const last = first + questions.length - 1;
  if (first === 1) return t("common.questionCount", { count: last });
  return first === last ? t("paper.one", { number: first }) : t("paper.range", { first, last });
}

export function detailsOf(questions: PrintedQuestion[], paper: Paper): string[] {
  const marks = paper.t("paper.marks", { count: totalMarks(questions) });
  return [extentOf(questions, paper), ...(paper.showsMarks ? [marks] : [])];
}
