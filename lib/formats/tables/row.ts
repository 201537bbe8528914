import { withLettersKeptTrue } from "@/lib/formats/letter-references";
import { typeNamed } from "@/lib/formats/names";
import type { KeyStyle } from "@/lib/authoring/import/roles";
import type { Item, ItemFault, Place, Row } from "@/lib/formats/reading";
import { truthIn } from "@/lib/formats/text/truths";
import type { ColumnRole } from "@/lib/quiz/columns";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { withoutFormatting } from "./cell-markup";
import type { Offered } from "./chosen-type";
import { kindNamed } from "./kinds";
import type { Kind } from "./kinds";
import { excerptOf, shortened } from "./layout";
import { entriesIn, optionsIn } from "./lists";
import {
  isTick,
  optionNamed,
  optionsNamed,
  starredIn,
  withoutLabels,
  withoutStar,
} from "./options";
import type { Keyed } from "./options";

/** What has been worked out for the table as a whole. */
export interface Layout {
  headings: string[];
  roles: ColumnRole[];
  /** Undefined where the answer is written out and any options are all wrong. */
  keyStyle?: KeyStyle;
  /** The table is a Kahoot, Quizizz or Blooket template, whose rules are known. */
  isTemplate: boolean;
  /** Quizmaster exported the table, so nothing in it is read as HTML. */
  isVerbatim?: boolean;
  /** Each option has a column that says whether it is right. */
  hasTicks: boolean;
  /** In the order in which a key counts them. */
  optionColumns: number[];
  isHtml: boolean[];
  /** Tags are its subject, so only a column that is headed as HTML loses them. */
  isAboutMarkup: boolean;
  kindColumn: number;
  /** The "Show choices" of an export whose header has been changed. */
  choicesColumn: number;
  pictureColumn: number;
}

export function cellsOf(cells: string[], roles: ColumnRole[], role: ColumnRole): string[] {
  return roles.flatMap((each, index) => (each === role ? (cells[index] ?? "") : []));
}

export function keyedOf(cells: string[], { roles, headings, optionColumns }: Layout): Keyed {
  return {
    key: cellsOf(cells, roles, "answer").find(Boolean) ?? "",
    options: optionsIn(optionColumns.map((column) => cells[column] ?? "")),
    headings: optionColumns.map((column) => headings[column] ?? ""),
  };
}

/** What a row offers as right and as wrong. */
interface Answers {
  right: string[];
  wrong: string[];
  fault?: ItemFault;
}

function answersIn(cells: string[], layout: Layout, isTyped: boolean): Answers {
  const { keyStyle, roles } = layout;
  const keyed = keyedOf(cells, layout);
  const { key, options } = keyed;
  const written = cellsOf(cells, roles, "answer");
  const filled = options.filter(Boolean);
  if (filled.length === 0) {
    const isLabel = keyStyle === "letter" && !isTyped && /^[a-e]$/i.test(key);
    if (isLabel) return { right: [], wrong: [], fault: "noSuchOption" };
    return { right: layout.hasTicks ? [] : written.filter(Boolean), wrong: [] };
  }
  if (isTyped && (!key || layout.isTemplate)) return { right: filled, wrong: [] };
  if (layout.hasTicks) {
    const ticked = written.flatMap((cell, index) => (isTick(cell) && options[index] ? index : []));
    return chosen(options, ticked);
  }
  if (!key) {
    const starred = starredIn(options);
    return chosen(starred.length > 0 ? options.map(withoutStar) : options, starred);
  }
  if (!keyStyle) return { right: written.filter(Boolean), wrong: filled };
  const named = optionsNamed(keyed, keyStyle);
  if (named.length > 0) return chosen(options, named);
  const other = optionNamed(keyed, "text") ?? optionNamed(keyed, "letter");
  if (other !== undefined) return chosen(options, [other]);
  return { right: keyStyle === "text" ? [key] : [], wrong: filled, fault: "noSuchOption" };
}

function chosen(labelled: string[], indexes: number[]): Answers {
  const options = withoutLabels(labelled);
  const right = [...new Set(indexes.map((index) => options[index] ?? ""))];
  if (right.length === 1) return { right, wrong: options };
  return { right, wrong: options, fault: right.length === 0 ? "noneRight" : "severalRight" };
}

/** A type of Quizmaster's own is read later, by `withChosenType`. */
function kindIn(cell: string, roles: ColumnRole[]): Kind | undefined {
  const type = roles.includes("type") ? typeNamed(cell) : undefined;
  return type && type !== "typed" ? undefined : kindNamed(cell);
}

/** For a type whose answer is several of the options. They are in the order that the key names them. */
export function offeredIn(cells: string[], layout: Layout): Offered {
  const keyed = keyedOf(cells, layout);
  const starred = keyed.key ? [] : starredIn(keyed.options);
  const options = withoutLabels(
    starred.length > 0 ? keyed.options.map(withoutStar) : keyed.options,
  );
  const ticked = cellsOf(cells, layout.roles, "answer").flatMap((cell, at) =>
    isTick(cell) ? at : [],
  );
  const byKey = [layout.keyStyle ?? "text", "text", "letter"] as const;
  const named = layout.hasTicks
    ? ticked
    : (byKey
        .map((style) => optionsNamed(keyed, style))
        .find((some) => keyed.key && some.length > 0) ?? starred);
  return {
    options: options.filter(Boolean),
    named: named.flatMap((at) => options[at] || []),
    cells: keyed.options,
  };
}

/** A statement whose answer is TRUE gets both choices. In a word list, "true" is only a word. */
function withTruths(read: QuestionContent): QuestionContent {
  const { text, answer, keywords, wrong } = read;
  const isBare = wrong.length + keywords.length === 0 && /^\p{L}{2,12}[.!]?$/u.test(answer);
  const truth = isBare ? truthIn(answer, text) : undefined;
  if (!truth) return read;
  const isOffered = truth.wrong.some((other) => text.toLowerCase().includes(other.toLowerCase()));
  const isStatement = !text.endsWith("?") && text.split(" ", 3).length > 2;
  return isOffered || isStatement ? { ...read, answer: truth.answer, wrong: truth.wrong } : read;
}

export function readRow(row: Row, layout: Layout): Item {
  const { roles, headings } = layout;
  const place: Place = { unit: "row", number: row.number };
  const textColumn = roles.indexOf("text");
  const cells = layout.isVerbatim ? row.cells : withoutFormatting(row.cells, layout, textColumn);
  const filled = (role: ColumnRole): string[] => cellsOf(cells, roles, role).filter(Boolean);
  const listed = (role: ColumnRole): string[] =>
    roles.indexOf(role) === roles.lastIndexOf(role) &&
    !/\d$/.test(headings[roles.indexOf(role)] ?? "")
      ? filled(role).flatMap((cell) => entriesIn(cell))
      : filled(role);

  // Blooket marks a typed answer in a column without a heading.
  const isTyping = cells.some((cell, index) => !headings[index] && /^typing$/i.test(cell));
  const kindCell = cells[layout.kindColumn] ?? "";
  const kind = isTyping && layout.isTemplate ? "typed" : kindIn(kindCell, roles);
  const { right, wrong, fault } = answersIn(cells, layout, kind === "typed");
  const [answer = "", ...others] = right;
  const read: QuestionContent = {
    text: filled("text").join(" "),
    answer,
    keywords: [...others, ...filled("keywords").flatMap((cell) => entriesIn(cell))].filter(Boolean),
    wrong: [...wrong, ...listed("wrong")].filter((entry) => entry && !right.includes(entry)),
    showChoices: isTick(cells[layout.choicesColumn] ?? ""),
    note: filled("note").join("\n"),
  };
  const isExported = layout.isVerbatim || layout.choicesColumn >= 0;
  const question = withLettersKeptTrue(
    isExported || kind === "typed" ? read : withTruths(read),
    wrong,
  );
  const key = layout.hasTicks ? "" : filled("answer")[0];
  const faulty = (code: ItemFault): Item => ({
    place,
    fault: { code, values: { key: shortened(key || right.join(", ")), kind: shortened(kindCell) } },
    excerpt: question.text || excerptOf(row),
    draft: question,
  });

  if (row.flaw === "unclosedQuote") return faulty("unclosedQuote");
  const spills = cells.some((cell, at) => cell && at >= headings.length && roles[at] === "ignore");
  const flaw = isTyping ? undefined : row.flaw;
  if (flaw === "widerRow" && headings.length > 0 && spills) return faulty("extraCells");
  if (!question.text && !answer) return faulty("notAQuestion");
  if (kind === "matching" || kind === "ordering") return faulty(kind);
  if (!answer && kind && kind !== "typed") return faulty(kind);
  if (fault) return faulty(fault);
  const written = row.cells[textColumn] ?? "";
  const hasPicture =
    /[./]\w/.test(cells[layout.pictureColumn] ?? "") ||
    (written !== cells[textColumn] && /<img\s/i.test(written));
  const stated = layout.choicesColumn >= 0 && { statesChoices: true };
  return { place, question, doubt: flaw ?? (hasPicture ? "pictureMissing" : undefined), ...stated };
}
