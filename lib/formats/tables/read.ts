import { ok, refuse } from "@/lib/common/result";
import type { FileReading, FormatName, ReadChoices, ReadQuiz } from "@/lib/formats/reading";
import { keyOf } from "@/lib/quiz/types/types";
import type { Zip } from "@/lib/formats/zip";
import { readDelimited } from "./delimited";
import { findHeader } from "./headings";
import { excerptOf, withName } from "./layout";
import { flatOdsSheets, odsSheets } from "./ods";
import { isOwnHeader, readOwnTable, withoutFormulaGuards } from "./own-table";
import type { Sheet } from "./sheet";
import { placePictures } from "./sheet-pictures";
import { readTable } from "./table";
import { xlsxSheets } from "./xlsx";

/** What spreadsheets and templates call a sheet that nobody has named. */
const DEFAULT_NAME =
  /^((sheet|worksheet|ark|blad|tabelle|feuille?|hoja|foglio|planilha|folha|plan|página|taul|arkusz|list|munka|sayfa|trang.tính|лист|аркуш|φύλλο|ورقة|גיליון|工作表|シート|시트) ?\d+|(work)?sheet|create a quiz)$/i;

export function readDelimitedTable(text: string, choices: ReadChoices): FileReading {
  const read = readDelimited(text);
  if (!read.ok) return read;
  const [first, ...others] = read.value;
  const quizzes = isOwnHeader(first)
    ? readOwnTable(first, others.map(withoutFormulaGuards), (quiz) => choices.tables?.[quiz])
    : [readTable(read.value, choices.tables?.[0])];
  return ok({ format: "table", quizzes });
}

export function readWorkbook(zip: Zip, choices: ReadChoices): FileReading | undefined {
  return readSheets("xlsx", xlsxSheets(zip), choices) ?? readSheets("ods", odsSheets(zip), choices);
}

/** Text whose first lines say that it is a table, whatever its cells may look like. */
export function readMarkedTable(text: string, choices: ReadChoices): FileReading | undefined {
  const [line = ""] = text
    .slice(0, 1000)
    .replace(/^sep=.\n/, "")
    .split("\n", 1);
  const cells = line.replaceAll('"', "").split(/[\t,;]/);
  if (isOwnHeader({ number: 1, cells })) return readDelimitedTable(text, choices);
  return readSheets("ods", flatOdsSheets(text), choices);
}

function readSheets(
  format: FormatName,
  sheets: Sheet[] | undefined,
  choices: ReadChoices,
): FileReading | undefined {
  if (!sheets) return undefined;
  const filled = sheets.filter((sheet) => sheet.rows.length > 0);
  if (filled.length === 0) return refuse("empty");
  const quizzes: ReadQuiz[] = [];
  const hasHeaded = filled.some((sheet) => findHeader(sheet.rows));
  let strayPictures = 0;
  for (const sheet of filled) {
    const start = quizzes.length;
    const [first, ...others] = sheet.rows;
    const name = DEFAULT_NAME.test(sheet.name) ? "" : sheet.name;
    if (isOwnHeader(first)) {
      const own = readOwnTable(first, others, (quiz) => choices.tables?.[start + quiz]);
      for (const quiz of own) quizzes.push(withName(quiz, name));
    } else {
      const chosen = choices.tables?.[start];
      const quiz = withName(readTable(sheet.rows, chosen), name);
      const isSetAside = filled.length > 1 && !chosen?.roles && isAside(sheet, quiz, hasHeaded);
      quizzes.push(isSetAside ? setAside(sheet, quiz) : quiz);
    }
    strayPictures += placePictures(quizzes.slice(start), sheet.pictures);
  }
  return ok({ format, quizzes, strayPictures });
}

const ASIDE_NAME =
  /instru[ck]|read ?me|les ?meg|^(help|hjelp|info|about|notes|settings|config|lists?|lookups?|scores?|results?)$|how to|veiledning|anleitung/i;

/** Whether a sheet holds instructions, scores or drop-down lists rather than questions. */
function isAside(sheet: Sheet, quiz: ReadQuiz, othersHaveHeaders: boolean): boolean {
  if (findHeader(sheet.rows)) return false;
  const whole = quiz.items.filter(
    (item) => "question" in item && item.question.text && keyOf(item.question),
  );
  if (whole.length < quiz.items.length / 2) return true;
  if (ASIDE_NAME.test(sheet.name)) return true;
  return othersHaveHeaders && sheet.isHidden;
}

/** Reports a whole sheet as one unusable row. The author can still assign its columns. */
function setAside({ name, rows }: Sheet, quiz: ReadQuiz): ReadQuiz {
  const items = rows.slice(0, 1).map((row) => ({
    place: { unit: "row", number: row.number } as const,
    fault: { code: "notAQuestion" } as const,
    excerpt: `${name}: ${excerptOf(row)}`,
  }));
  return { ...quiz, items, nearReadings: undefined, sections: undefined };
}
