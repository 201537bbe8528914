import type { ReadQuiz, Row, TableLayout } from "@/lib/formats/reading";
import type { ColumnRole } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";

const SAMPLES = { count: 3, characters: 120 };

export function shortened(cell: string): string {
  return cell.slice(0, SAMPLES.characters);
}

export function excerptOf(row: Row): string {
  return row.cells.filter(Boolean).join(" · ");
}

/** The columns as the preview shows them. */
export function describeColumns(
  roles: ColumnRole[],
  header: Row | undefined,
  rows: Row[],
): TableLayout["columns"] {
  return roles.map((role, index) => ({
    role,
    heading: shortened(header?.cells[index] ?? ""),
    samples: rows
      .filter((row) => row.cells[index])
      .slice(0, SAMPLES.count)
      .map((row) => shortened(row.cells[index] ?? "")),
  }));
}

/** Gives the quiz this name, unless it has one. */
export function withName(quiz: ReadQuiz, name: string): ReadQuiz {
  if (quiz.settings.name || !tidyLine(name)) return quiz;
  if (isLongerThan(name, LIMITS.quizName)) return { ...quiz, badSettings: ["name"] };
  return { ...quiz, settings: { ...quiz.settings, name } };
}
