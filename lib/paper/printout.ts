import type { QuestionContent } from "@/lib/quiz/quiz";

export const SHEETS = ["answers", "questions"] as const;

export interface PrintChoices {
  sheet: (typeof SHEETS)[number];
  /** The number of the first question to print, from 1. */
  from: number;
}

/** From an address, which may say anything or be older than the quiz's last edit. */
export function printChoicesOf(
  query: { sheet?: unknown; from?: unknown },
  count: number,
): PrintChoices {
  return {
    sheet: SHEETS.find((sheet) => sheet === query.sheet) ?? "answers",
    from: Math.max(1, Math.min(count, Math.trunc(Number(query.from)) || 1)),
  };
}

const alphabet = new Intl.Collator("en", { numeric: true });

/** The choices to print, if any. Sorted, they tell nothing, and every printout letters them alike. */
export function printedChoices({ showChoices, answer, wrong }: QuestionContent): string[] {
  const choices = [...new Set([answer, ...wrong])];
  return showChoices && choices.length > 1 ? choices.sort().sort(alphabet.compare) : [];
}

export function choiceLetter(index: number): string {
  return String.fromCharCode(65 + index);
}
