import type { Offer, PaperForm } from "./form";
import { shareOut } from "./schemes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { writingLines } from "@/lib/authoring/paper/type-size";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { countGaps } from "@/lib/quiz/types/gaps/gap-text";
import { marksOf } from "@/lib/quiz/types/types";

/** In ems. There are few widths, so that a gap says little about the length of its answer. */
export const WIDTHS = [5, 10, 15, 24];
const HANDWRITTEN_EMS = 0.8;
const NUMBER_EMS = 1.5;
export const UNFILLED_EMS = 3;

/** Wide enough for the longest answer. Undefined if that needs lines of its own. */
export function gapWidth(question: PrintedQuestion): number | undefined {
  const longest = Math.max(...answersOfParts(question).map((one) => plainMaths(one).length));
  return WIDTHS.find((width) => width >= NUMBER_EMS + longest * HANDWRITTEN_EMS);
}

export function isAnsweredInText(question: PrintedQuestion): boolean {
  return countGaps(question.text) > 0 && gapWidth(question) !== undefined;
}

function isLabelled(question: PrintedQuestion): boolean {
  const hasSpots = partsIn(question).some(({ spot }) => spot);
  return question.picture !== undefined && (hasSpots || countGaps(question.text) === 0);
}

/** A lone gap needs no number, unless the picture has one. */
export function labelOf(question: PrintedQuestion, at: number): string | undefined {
  return partsIn(question).length > 1 || isLabelled(question) ? `(${at + 1})` : undefined;
}

/** The same for every gap, like their width. */
export function linesEach(question: PrintedQuestion): number {
  return Math.max(...answersOfParts(question).map(writingLines));
}

export function offers({ choices }: PrintedQuestion): Offer[] {
  return choices.map((text) => ({ label: "", text }));
}

export const gapsForm: PaperForm = {
  gaps: (question, isFilledIn) => ({
    labels: partsIn(question).map((_, at) => labelOf(question, at)),
    width: isFilledIn ? gapWidth(question) : undefined,
  }),
  spots: (question) =>
    isLabelled(question) ? partsIn(question).map(({ spot }) => spot) : undefined,
  instruction: ({ choices }, t) => (choices.length > 0 ? t("paper.how.bank") : undefined),
  ruled: (question) =>
    isAnsweredInText(question)
      ? []
      : partsIn(question).map((_, at) => ({
          count: linesEach(question),
          label: labelOf(question, at),
        })),
  // Short answers stand in the text, or two to a line.
  lines: (question) => (gapWidth(question) ? 0 : partsIn(question).length * linesEach(question)),
  offers,
  scheme(question, t) {
    const parts = partsIn(question);
    const { marks, rules } = shareOut(marksOf(question), parts.length, t);
    const lines = parts.map(({ answer, keywords, wrong }, at) => ({
      label: labelOf(question, at),
      answer,
      keywords,
      wrong,
      reading: question.readings?.[at],
      marks,
    }));
    return { lines, rules };
  },
};
