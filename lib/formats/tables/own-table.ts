import { splitEntries } from "@/lib/authoring/editor/draft";
import { withoutFormulaGuard } from "@/lib/formats/formula-guard";
import type { Item, ReadQuiz, Row, TableChoices } from "@/lib/formats/reading";
import type { ColumnRole } from "@/lib/quiz/columns";
import { withChosenReading } from "./chosen-reading";
import { withChosenType } from "./chosen-type";
import { describeColumns, excerptOf, withName } from "./layout";
import { sourceOf } from "./source";
import { readTable } from "./table";

const OWN_HEADERS = [
  /^(Quiz\t)?Question\tAnswer\tKeywords\t(Wrong \d+\t)*Show choices\tNote(\tMark as\tForm)?$/,
  /^(Quiz\t)?Spørsmål\tSvar\t(Nøkkelord|Stikkord)\t((Feil|Galt svar|Gale svar) \d+\t)*Vis alternativer\tMerknad$/,
];

/** These may stand anywhere, since an author may add them to a table that was exported without. */
const TYPING_ROLES = new Map<string, ColumnRole>([
  ["Type", "type"],
  ["Marks", "marks"],
  ["Poeng", "marks"],
]);

function headingsOf(header: Row): string[] {
  return header.cells.slice(0, header.cells.findLastIndex(Boolean) + 1);
}

function withoutTyping(headings: string[]): string[] {
  return headings.filter((heading) => !TYPING_ROLES.has(heading));
}

/** Whether this is the header that Quizmaster's own CSV and Excel files begin with. */
export function isOwnHeader(row: Row | undefined): row is Row {
  const line = row ? withoutTyping(headingsOf(row)).join("\t") : "";
  return OWN_HEADERS.some((pattern) => pattern.test(line));
}

export function withoutFormulaGuards(row: Row): Row {
  return { ...row, cells: row.cells.map(withoutFormulaGuard) };
}

function rolesOf(headings: string[]): ColumnRole[] {
  const plain = withoutTyping(headings);
  const before: ColumnRole[] = plain[0] === "Quiz" ? ["ignore"] : [];
  const after: ColumnRole[] = plain.at(-1) === "Form" ? ["markAs", "form"] : [];
  const wrong = Array<ColumnRole>(plain.length - before.length - after.length - 5).fill("wrong");
  const roles: ColumnRole[] = [
    ...before,
    "text",
    "answer",
    "keywords",
    ...wrong,
    "ignore",
    "note",
    ...after,
  ];
  return headings.map((heading) => TYPING_ROLES.get(heading) ?? roles.shift() ?? "ignore");
}

/** Reads an exported table word for word: one quiz for each name in its Quiz column. */
export function readOwnTable(
  header: Row,
  rows: Row[],
  choicesFor: (quiz: number) => TableChoices | undefined,
): ReadQuiz[] {
  const headings = headingsOf(header);
  const own = rolesOf(headings);
  const namesColumn = headings.indexOf("Quiz");
  const choicesColumn = own.lastIndexOf("ignore");

  const quizzes = new Map<string, Row[]>(rows.length === 0 ? [["", []]] : []);
  let name = "";
  for (const row of rows) {
    // A row that was added by hand belongs to the quiz above it.
    name = row.cells[namesColumn] || name;
    if (!quizzes.get(name)?.push(row)) quizzes.set(name, [row]);
  }
  return Array.from(quizzes, ([name, body], index) => {
    const choices = choicesFor(index);
    if (choices?.hasHeader === false || choices?.roles?.includes("option")) {
      return withName(readTable([header, ...body], choices), name);
    }
    const roles = own.map((role, column) => choices?.roles?.[column] ?? role);
    const items = body.map((row) => {
      const item = readOwnRow(row, roles, choicesColumn);
      return withChosenReading(withChosenType(item, row, { roles, isOwn: true }), row, roles);
    });
    const outcomes = body.map((row, at) => ({ row, kind: "question" as const, item: items[at] }));
    const table = {
      hasHeader: true,
      titles: [],
      columns: describeColumns(roles, header, body),
      source: sourceOf([{ row: header, kind: "header" }, ...outcomes], roles, choicesColumn),
    };
    return withName({ settings: {}, badSettings: [], items, table, statesChoices: true }, name);
  });
}

/** The "Show choices" column has no role that an author could give to another. */
function readOwnRow(row: Row, roles: ColumnRole[], choicesColumn: number): Item {
  const choices = row.cells[choicesColumn] ?? "";
  const place = { unit: "row", number: row.number } as const;
  const cells = (role: ColumnRole): string[] =>
    row.cells.filter((cell, column) => cell && roles[column] === role);
  const question = {
    text: cells("text").join(" "),
    answer: cells("answer")[0] ?? "",
    keywords: cells("keywords").flatMap(splitEntries),
    wrong: cells("wrong"),
    showChoices: !/^(|no|nei|false|usann|0)$/i.test(choices),
    note: cells("note").join("\n"),
  };
  if (row.flaw !== "unclosedQuote" && row.flaw !== "widerRow") return { place, question };
  const code = row.flaw === "widerRow" ? "extraCells" : row.flaw;
  return { place, fault: { code }, excerpt: question.text || excerptOf(row), draft: question };
}
