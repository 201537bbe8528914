import { KAHOOT_TITLE } from "@/lib/formats/kahoot-title";
import type { KeyStyle, ReadQuiz, Row, TableChoices } from "@/lib/formats/reading";
import { Unreadable } from "@/lib/formats/unreadable";
import type { ColumnRole } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import { keyOf } from "@/lib/quiz/types/types";
import { withChosenReading } from "./chosen-reading";
import { withChosenType } from "./chosen-type";
import { guessRoles, unknownHeader } from "./columns";
import { findHeader, isHelpRow, meaningOf, rolesOfHeadings } from "./headings";
import { describeColumns, excerptOf, shortened } from "./layout";
import { isYesOrNo, keyStyleOf, shareNamed } from "./options";
import { cellsOf, keyedOf, offeredIn, readRow } from "./row";
import type { Layout } from "./row";
import { findStack, unstacked } from "./stacked";

const KEYS_SAMPLED = 300;
const TEMPLATE_HEADING = /^(time limit \(sec\)|time in seconds)/i;

/** Makes questions of rows, whichever kind of file they came from. */
export function readTable(rows: Row[], choices: TableChoices = {}): ReadQuiz {
  const width = rows.reduce((most, row) => Math.max(most, row.cells.findLastIndex(Boolean) + 1), 0);
  const header = headerOf(rows, width, choices.hasHeader);
  const headings = header?.cells ?? [];
  const start = header ? rows.indexOf(header) + 1 : commentsAbove(rows);
  const help = header ? rows.slice(start, start + 1).filter(isHelpRow) : [];
  const below = rows.slice(start + help.length).filter((row) => !repeats(row, header));
  const stack = findStack(below, rolesOfHeadings(headings));
  const body = stack ? unstacked(below, stack) : below;

  const guessed = guessRoles(header, body, width);
  if (stack) [guessed[stack.option], guessed[stack.tick]] = ["option", "answer"];
  const roles = guessed.map((role, index) => choices.roles?.[index] ?? role);
  const layout = layoutOf(headings, roles, body.slice(0, KEYS_SAMPLED));
  layout.isVerbatim = rows[0]?.cells.includes(KAHOOT_TITLE);
  const used = body.filter((row) => !isUnused(row, layout));
  if (used.length > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");

  const titles = [...rows.slice(0, header ? start - 1 : start), ...help];
  const items = used.map((row) => {
    const offered = roles.includes("type") ? offeredIn(row.cells, layout) : undefined;
    const item = withChosenType(readRow(row, layout), row, { roles, offered });
    return withChosenReading(item, row, roles);
  });
  return {
    settings: {},
    badSettings: [],
    items,
    table: {
      hasHeader: header !== undefined,
      titles: titles.map((row) => shortened(excerptOf(row))),
      columns: describeColumns(roles, header, used),
      keyStyle: layout.keyStyle,
      marksOptions:
        !roles.includes("answer") &&
        items.some((item) => "question" in item && keyOf(item.question)),
    },
  };
}

function headerOf(rows: Row[], width: number, hasHeader: boolean | undefined): Row | undefined {
  if (hasHeader === false) return undefined;
  const found = findHeader(rows) ?? unknownHeader(rows.slice(0, 200), width);
  // A template's header is one row, however much the first question looks like another.
  const above = found && rows[rows.indexOf(found) - 1];
  if (above?.cells.some((cell) => TEMPLATE_HEADING.test(cell))) return above;
  if (found || !hasHeader) return found;
  return rows.find((row) => row.cells.filter(Boolean).length > 1);
}

/** How many of the first rows are `#` or `//` comments. At least one must be a lone cell. */
function commentsAbove(rows: Row[]): number {
  const count = rows.findIndex(({ cells }) => !/^(#|\/\/)/.test(cells[0] ?? ""));
  const comments = rows.slice(0, Math.max(0, count));
  return comments.some(({ cells }) => cells.filter(Boolean).length === 1) ? count : 0;
}

/** Tables that were joined end to end have their header again in the middle. */
function repeats(row: Row, header: Row | undefined): boolean {
  return header?.cells.every((cell, index) => cell === (row.cells[index] ?? "")) ?? false;
}

/** Templates number their empty rows, and may fill in a time limit and a type. */
function isUnused(row: Row, { roles, kindColumn }: Layout): boolean {
  return row.cells.every(
    (cell, index) =>
      !cell ||
      roles[index] === "type" ||
      roles[index] === "marks" ||
      (roles[index] === "ignore" && (index === kindColumn || /^\d+\.?$/.test(cell))),
  );
}

function layoutOf(headings: string[], roles: ColumnRole[], sample: Row[]): Layout {
  const meanings = headings.map(meaningOf);
  const count = (role: ColumnRole): number => roles.filter((each) => each === role).length;
  const options = roles.flatMap((role, column) => (role === "option" ? column : []));
  const hasTicks =
    count("answer") > 1 &&
    options.length > 1 &&
    sample.every((row) => cellsOf(row.cells, roles, "answer").every(isYesOrNo));
  const layout = {
    headings,
    roles,
    hasTicks,
    optionColumns: hasTicks ? options : inLabelOrder(options, headings),
    isTemplate: headings.some((heading) => TEMPLATE_HEADING.test(heading)),
    isHtml: headings.map((heading) => /(^|[^a-z])html/i.test(heading)),
    kindColumn: roles.includes("type") ? roles.indexOf("type") : meanings.indexOf("kind"),
    choicesColumn: meanings.indexOf("showChoices"),
    pictureColumn: meanings.indexOf("picture"),
  };
  return hasTicks ? layout : { ...layout, keyStyle: keyStyleIn(sample, layout) };
}

/** The key "A" names the column that is headed A, wherever it stands. */
function inLabelOrder(columns: number[], headings: string[]): number[] {
  const labelOf = (column: number): string => headings[column]?.toLowerCase() ?? "";
  const stems = new Set(columns.map((column) => labelOf(column).replace(/(\d\d?|[a-k])$/, "#")));
  if (stems.size > 1) return columns;
  return columns.toSorted((a, b) => labelOf(a).localeCompare(labelOf(b), "en", { numeric: true }));
}

function keyStyleIn(rows: Row[], layout: Layout): KeyStyle | undefined {
  const keyed = rows
    .map((row) => keyedOf(row.cells, layout))
    .filter(({ key, options }) => key && options.some(Boolean));
  const heading = layout.headings[layout.roles.indexOf("answer")] ?? "";
  const isNumbered = layout.isTemplate || /index|number|#/i.test(heading);
  const style = keyStyleOf(keyed, isNumbered ? "fromOne" : undefined);
  // Answers to sums often look like option numbers, so a numeric key must fit more rows.
  const needed = style === "text" || style === "letter" || isNumbered ? 0.2 : 0.6;
  return shareNamed(keyed, style) > needed || (layout.isTemplate && keyed.length > 0)
    ? style
    : undefined;
}
