import type { QuestionProblem, QuestionProblemCode } from "@/lib/quiz/problems";

// The names of the form's fields. One in a list is named by its list, row and cell: "parts-0-prompt".

export type ListName = "parts" | "wrong";
export type Cell = "prompt" | "answer" | "keywords" | "wrong";

export function cellName(list: ListName, row: number, cell: Cell = "answer"): string {
  return `${list}-${row}-${cell}`;
}

/** The list that a field is in, or else the field itself. */
export function groupOf(name: string): string {
  return name.replace(/-.*/, "");
}

const CELLS: Partial<Record<QuestionProblemCode, Cell>> = {
  noPrompt: "prompt",
  tooManyKeywords: "keywords",
  keywordTooLong: "keywords",
  tooManyWrong: "wrong",
  wrongTooLong: "wrong",
};

/** The field, or the list, beside which a problem is shown. */
export function placeOf({ field, code, values }: QuestionProblem): string {
  const number = Number(values?.number);
  return field === "parts" && number ? cellName(field, number - 1, CELLS[code]) : field;
}

/** A passed limit is shown at once. What is missing is shown once the author tries to go on. */
export function isPassedLimit({ code }: QuestionProblem): boolean {
  return /TooLong$|^tooMany|OutOfRange$/.test(code);
}
