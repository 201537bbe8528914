import { Unreadable } from "@/lib/formats/unreadable";
import type { ColumnRole } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import { guessRoles, unknownHeader } from "./columns";
import { findHeader } from "./headings";
import { plainText } from "@/lib/formats/markup";
import { keyStyleOf, namesSeveral, optionNamed, shareNamed } from "./options";
import type { Keyed } from "./options";
import type {
  Item,
  ItemFault,
  KeyStyle,
  Place,
  ReadQuiz,
  Row,
  TableChoices,
} from "@/lib/formats/reading";

const SAMPLES = { count: 3, characters: 120 };
const KEYS_SAMPLED = 1000;

interface Layout {
  header: Row | undefined;
  roles: ColumnRole[];
  /** Undefined where the answer is written out and any options are all wrong. */
  keyStyle: KeyStyle | undefined;
}

/** Makes questions of rows, whichever kind of file they came from. */
export function readTable(rows: Row[], choices: TableChoices = {}): ReadQuiz {
  const width = rows.reduce((most, row) => Math.max(most, row.cells.findLastIndex(Boolean) + 1), 0);
  const header = headerOf(rows, width, choices.hasHeader);
  const start = header ? rows.indexOf(header) : -1;
  const body = rows.slice(start + 1).filter((row) => !repeats(row, header));
  const roles = guessRoles(header, body, width).map(
    (role, index) => choices.roles?.[index] ?? role,
  );
  const used = body.filter((row) => !isOnlyNumbered(row, roles));
  if (used.length > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");

  const layout = { header, roles, keyStyle: keyStyleIn(used, roles) };
  const columns = roles.map((role, index) => ({
    role,
    heading: shortened(header?.cells[index] ?? ""),
    samples: used
      .filter((row) => row.cells[index])
      .slice(0, SAMPLES.count)
      .map((row) => shortened(row.cells[index] ?? "")),
  }));
  const titles = rows.slice(0, Math.max(0, start)).map((row) => shortened(excerptOf(row)));
  return {
    settings: {},
    badSettings: [],
    items: used.map((row) => readRow(row, layout)),
    table: { hasHeader: header !== undefined, titles, columns, keyStyle: layout.keyStyle },
  };
}

function headerOf(rows: Row[], width: number, hasHeader: boolean | undefined): Row | undefined {
  if (hasHeader === false) return undefined;
  const found = findHeader(rows) ?? unknownHeader(rows.slice(0, 200), width);
  if (found || !hasHeader) return found;
  return rows.find((row) => row.cells.filter(Boolean).length > 1);
}

/** Tables that were joined end to end have their header again in the middle. */
function repeats(row: Row, header: Row | undefined): boolean {
  return header?.cells.every((cell, index) => cell === (row.cells[index] ?? "")) ?? false;
}

/** Templates number their empty rows, and may fill in a time limit. */
function isOnlyNumbered(row: Row, roles: ColumnRole[]): boolean {
  return row.cells.every(
    (cell, index) => !cell || (roles[index] === "ignore" && /^\d+\.?$/.test(cell)),
  );
}

function shortened(cell: string): string {
  return cell.slice(0, SAMPLES.characters);
}

function excerptOf(row: Row): string {
  return row.cells.filter(Boolean).join(" · ");
}

function cellsOf(row: Row, roles: ColumnRole[], role: ColumnRole, header?: Row): string[] {
  return roles.flatMap((each, index) => {
    if (each !== role) return [];
    const cell = row.cells[index] ?? "";
    return /\bhtml\b/i.test(header?.cells[index] ?? "") ? plainText(cell) : cell;
  });
}

/** Several columns hold one entry each, but a single column holds a list. */
function entriesOf(cells: string[]): string[] {
  const [only] = cells;
  if (only === undefined || cells.length > 1) return cells;
  return only.split(only.includes("|") ? "|" : ";").map((entry) => entry.trim());
}

function keyedOf(row: Row, roles: ColumnRole[], header?: Row): Keyed {
  const [key = ""] = cellsOf(row, roles, "answer", header);
  return { key, options: entriesOf(cellsOf(row, roles, "option", header)) };
}

function keyStyleIn(rows: Row[], roles: ColumnRole[]): KeyStyle | undefined {
  const keyed = rows
    .slice(0, KEYS_SAMPLED)
    .map((row) => keyedOf(row, roles))
    .filter(({ key, options }) => key && options.some(Boolean));
  const style = keyStyleOf(keyed);
  return shareNamed(keyed, style) > 0.2 ? style : undefined;
}

function readRow(row: Row, { header, roles, keyStyle }: Layout): Item {
  const place: Place = { unit: "row", number: row.number };
  const cells = (role: ColumnRole): string[] => cellsOf(row, roles, role, header);
  const text = cells("text").filter(Boolean).join(" ");
  const faulty = (code: ItemFault, key = ""): Item => ({
    place,
    fault: { code, values: { key: shortened(key) } },
    excerpt: text || excerptOf(row),
  });
  if (row.flaw === "unclosedQuote") return faulty("unclosedQuote");
  const spills =
    header &&
    row.cells.some(
      (cell, index) => cell && index >= header.cells.length && roles[index] === "ignore",
    );
  if (row.flaw === "widerRow" && spills) return faulty("extraCells");

  const keyed = keyedOf(row, roles, header);
  const { key, options } = keyed;
  let right: number | undefined;
  if (keyStyle && key && options.some(Boolean)) {
    right =
      optionNamed(keyed, keyStyle) ?? optionNamed(keyed, "text") ?? optionNamed(keyed, "letter");
    if (right === undefined)
      return faulty(namesSeveral(keyed, keyStyle) ? "severalRight" : "noSuchOption", key);
  }
  const answer = options[right ?? -1] ?? key;
  const question = {
    text,
    answer,
    keywords: cells("keywords")
      .flatMap((cell) => entriesOf([cell]))
      .filter(Boolean),
    wrong: [...options, ...entriesOf(cells("wrong"))].filter((entry) => entry && entry !== answer),
    showChoices: false,
    note: cells("note").filter(Boolean).join("\n"),
  };
  if (!text && !answer) return { place, fault: { code: "notAQuestion" }, excerpt: excerptOf(row) };
  return { place, question, doubt: row.flaw };
}
