import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import { foldText, isLongerThan, tidyLine } from "@/lib/quiz/text";
import type { NameRefusal } from "./library";

export function quizNameFrom(typed: string): Result<string, NameRefusal> {
  const name = tidyLine(typed);
  if (name === "") return refuse("noName");
  if (isLongerThan(name, LIMITS.quizName)) return refuse("nameTooLong", { limit: LIMITS.quizName });
  return ok(name);
}

/** The folder for a typed name: "history" finds an existing "History". Empty means no folder. */
export function folderFrom(typed: string, existing: string[]): Result<string, NameRefusal> {
  const folder = tidyLine(typed);
  if (isLongerThan(folder, LIMITS.folderName)) {
    return refuse("folderTooLong", { limit: LIMITS.folderName });
  }
  if (existing.includes(folder)) return ok(folder);
  return ok(existing.find((other) => foldText(other) === foldText(folder)) ?? folder);
}

/** "Rivers (copy)", then "Rivers (copy 2)", with the name shortened if the whole would not fit. */
export function nameForCopy(name: string, copyWord: string, taken: string[]): string {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  for (let number = 1; ; number += 1) {
    const ending = number === 1 ? ` (${copyWord})` : ` (${copyWord} ${number})`;
    const start = characters.slice(0, LIMITS.quizName - ending.length).join("");
    const candidate = start.trimEnd() + ending;
    if (!taken.includes(candidate)) return candidate;
  }
}

/** Renames a quiz as a copy if its name is taken, in the library or earlier in this list. */
export function withDistinctNames<Quiz extends { name: string }>(
  quizzes: Quiz[],
  copyWord: string,
  taken: string[],
): Quiz[] {
  const names = [...taken];
  return quizzes.map((quiz) => {
    const name = names.includes(quiz.name) ? nameForCopy(quiz.name, copyWord, names) : quiz.name;
    names.push(name);
    return { ...quiz, name };
  });
}
