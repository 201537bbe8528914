import { KAHOOT_TITLE } from "@/lib/formats/kahoot-title";
import type { KeyStyle } from "@/lib/authoring/import/roles";
import type { Item, ReadQuiz, Row, TableChoices } from "@/lib/formats/reading";
import { Unreadable } from "@/lib/formats/unreadable";
import type { ColumnRole } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import { keyOf } from "@/lib/quiz/types/types";
import { widthOf, withBlocksBelow } from "./blocks";
import { isAboutMarkup } from "./cell-markup";
import { withChosenReading } from "./chosen-reading";
import { withChosenType } from "./chosen-type";
import { guessRoles, unknownHeader } from "./columns";
import { castFurther } from "./further";
import { findHeader, isHelpRow, meaningOf, rolesOfHeadings } from "./headings";
import { describeColumns, excerptOf, shortened } from "./layout";
import { rivalKeyStyles, rivalRoles, sampled } from "./near-readings";
import { doubtAbout, flagOddRows } from "./odd-rows";
import type { Pattern } from "./odd-rows";
import { isYesOrNo, keyStyleOf, shareNamed } from "./options";
import { withKeysAligned } from "./ragged";
import { cellsOf, keyedOf, offeredIn, readRow } from "./row";
import type { Layout } from "./row";
import { repeats, rowKindsIn, shareAsking } from "./row-kinds";
import { sourceOf } from "./source";
import type { RowFate } from "./source";
import { findStack, unstacked } from "./stacked";

const KEYS_SAMPLED = 300;
const TEMPLATE_HEADING = /^(time limit \(sec\)|time in seconds)/i;

/** Makes questions of rows, whichever kind of file they came from. */
export function readTable(given: Row[], choices: TableChoices = {}): ReadQuiz {
  const { rows, blocks } = withBlocksBelow(given);
  const width = widthOf(rows);
  const header = headerOf(rows, width, choices.hasHeader);
  const headings = header?.cells ?? [];
  const start = header ? rows.indexOf(header) + 1 : commentsAbove(rows);
  const help = header ? rows.slice(start, start + 1).filter(isHelpRow) : [];
  const below = rows.slice(start + help.length).filter((row) => !repeats(row, header));
  const stack = findStack(below, rolesOfHeadings(headings));
  const body = stack ? unstacked(below, stack) : withKeysAligned(below, header);

  const guessed = guessRoles(header, body, width);
  if (stack) [guessed[stack.option], guessed[stack.tick]] = ["option", "answer"];
  const further = castFurther(guessed, headings, body);
  const roles = further.roles.map((role, index) => choices.roles?.[index] ?? role);
  const kindOf = rowKindsIn(body, roles, headings.map(meaningOf).indexOf("kind"));
  const fates = body.map((row): RowFate => ({ row, kind: kindOf(row) }));
  const used = fates.filter(({ kind }) => kind === "question").map(({ row }) => row);
  if (used.length > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");

  const sample = used.slice(0, KEYS_SAMPLED);
  const layout = layoutOf(headings, roles, sample);
  layout.isVerbatim = rows[0]?.cells.includes(KAHOOT_TITLE);
  if (choices.keyStyle && roles.includes("option")) layout.keyStyle = choices.keyStyle;
  const open = choices.roles ? [] : further.columns;
  const rivalStyles = choices.keyStyle ? [] : rivalKeyStyles(sample, layout);
  const asks = shareAsking(used, roles.indexOf("text")) >= 0.6;
  const isGuessed = open.length > 0;
  const mayBeSubject = isGuessed && further.mayFollowSubject;
  // With options, an answer that names none of them is believed only for its heading.
  const isUnkeyed = !layout.keyStyle && !layout.hasTicks && roles.includes("option");
  const answerHeading = headings[roles.indexOf("answer")];
  const isUnnamed = answerHeading !== undefined && !meaningOf(answerHeading);
  const isAnswerUnsure = mayBeSubject || (isUnkeyed && isUnnamed && !choices.roles);
  const pattern = { layout, asks, rivalStyles, isGuessed, isAnswerUnsure };
  const items = readRows(fates, pattern);
  flagOddRows(fates, pattern);
  const nearReadings = [
    [roles, ...rivalRoles(layout, open, mayBeSubject)].map((each) => ({ roles: each })),
    [layout.keyStyle, ...rivalStyles].map((keyStyle) => ({ keyStyle })),
  ].map((readings) => sampled(sample, layout, readings));

  const above = [...rows.slice(0, start), ...help].map((row): RowFate => ({
    row,
    kind: row === header ? "header" : "title",
  }));
  const all = above.concat(fates);
  return {
    settings: {},
    badSettings: [],
    items,
    nearReadings: nearReadings.filter((readings) => readings.length > 0),
    sections: sectionsIn(all),
    table: {
      hasHeader: header !== undefined,
      titles: above.flatMap(({ row }) => (row === header ? [] : shortened(excerptOf(row)))),
      columns: describeColumns(roles, header, used),
      keyStyle: layout.keyStyle,
      marksOptions:
        !roles.includes("answer") &&
        items.some((item) => "question" in item && keyOf(item.question)),
      blocks,
      source: sourceOf(all, roles, layout.choicesColumn),
    },
  };
}

/** Gives each fate that is a question its item, and returns the items. */
function readRows(fates: RowFate[], pattern: Pattern): Item[] {
  const { layout } = pattern;
  const { roles } = layout;
  let isUnderOtherHeader = false;
  return fates.flatMap((fate) => {
    const { row, kind } = fate;
    if (kind === "header") {
      const named = rolesOfHeadings(row.cells);
      isUnderOtherHeader = named.some((role, at) => role !== "ignore" && role !== roles[at]);
    }
    if (kind !== "question") return [];
    const offered = roles.includes("type") ? offeredIn(row.cells, layout) : undefined;
    const typed = withChosenType(readRow(row, layout), row, { roles, offered });
    const item = withChosenReading(typed, row, roles);
    if ("question" in item && !item.question.type) {
      item.decimals = row.decimals;
      item.doubt ??= isUnderOtherHeader ? "breaksPattern" : doubtAbout(row, item.question, pattern);
    }
    fate.item = item;
    return item;
  });
}

/** Undefined unless sub-headings part the questions. The first may stand above the header. */
function sectionsIn(fates: RowFate[]): ReadQuiz["sections"] {
  const sections: ReadQuiz["sections"] = [];
  let heading: string | undefined = "";
  let start = 0;
  for (const { row, kind } of fates) {
    if (kind === "heading" || kind === "title") heading = row.cells.filter(Boolean).join(": ");
    if (kind !== "question") continue;
    if (heading !== undefined) sections.push({ heading, start });
    heading = undefined;
    start += 1;
  }
  return sections.length > 1 ? sections : undefined;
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
    isAboutMarkup: isAboutMarkup(sample, roles.indexOf("text")),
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
  if (shareNamed(keyed, style) > needed || (layout.isTemplate && keyed.length > 0)) return style;
  return shareNamed(keyed, "letter") > 0.2 ? "letter" : undefined;
}
