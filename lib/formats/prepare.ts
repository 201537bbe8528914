import { withDistinctNames } from "@/lib/authoring/library/names";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import { tidyLine } from "@/lib/quiz/text";
import { withDecimalMarks } from "./decimal-marks";
import { mendRows } from "./mends";
import type { MendedRow, Mending } from "./mends";
import { nameOfFile, planImport } from "./plan";
import type { Plan } from "./plan";
import type { ReadChoices, ReadQuiz } from "./reading";
import { sift } from "./sift";
import type { SiftChoices, Sifted, Target } from "./sift";

export interface ImportChoices extends ReadChoices, Mending, SiftChoices {
  fileName?: string;
  name?: string;
  /** The id of a quiz to add to. */
  into?: string;
}

/** What an import needs to know of the author and their library. */
export interface Surroundings {
  locale: Locale;
  takenNames: string[];
  target?: Target;
}

export interface PreparedImport {
  rows: MendedRow[];
  sifted: Sifted;
  plan: Plan;
  fallbackName: string;
}

/** What a file yields with the author's choices applied, for both the preview and the import. */
export function prepareImport(
  read: ReadQuiz[],
  choices: ImportChoices,
  { locale, takenNames, target }: Surroundings,
): PreparedImport {
  const written = read.map((quiz) =>
    withDecimalMarks(quiz, (target ?? quiz.settings).language ?? locale),
  );
  const rows = mendRows(written, choices);
  const quizzes = read.map((quiz, index) => ({
    ...quiz,
    items: (rows[index] ?? []).filter((row) => !row.isLeftOut).map((row) => row.item),
  }));
  const sifted = sift(quizzes, { ...choices, takesDrafts: true }, target);

  const t = translatorFor(locale);
  const fallbackName =
    nameOfFile(tidyLine(choices.fileName ?? "")) || read[0]?.title || t("importing.unnamed");
  const naming = { chosen: choices.name, fallback: fallbackName, locale, takenNames };
  // A quiz that was empty in the file is still made, but not one that the author has emptied.
  const leftOut = new Set(choices.leftOutQuizzes);
  const isWanted = (_: unknown, index: number): boolean =>
    !leftOut.has(index) && (quizzes[index]?.items.length !== 0 || read[index]?.items.length === 0);
  const wanted = { ...sifted, kept: sifted.kept.filter(isWanted) };
  const { added, created } = planImport(quizzes.filter(isWanted), wanted, naming, target);
  const plan = { added, created: withDistinctNames(created, t("library.copyWord"), takenNames) };
  return { rows: rows.flat(), sifted, plan, fallbackName };
}
