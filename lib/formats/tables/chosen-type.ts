import { ok } from "@/lib/common/result";
import type { Refusal, Result } from "@/lib/common/result";
import { shareOf } from "@/lib/formats/counting";
import { typeNamed, unknownMarks, unknownType } from "@/lib/formats/names";
import { hasParts, readParts } from "@/lib/formats/parts-text";
import type { Item, ItemDoubt, ItemFault, Row } from "@/lib/formats/reading";
import type { ColumnRole } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import type { Part } from "@/lib/quiz/part";
import { BLANK_QUESTION, contentOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { countGaps } from "@/lib/quiz/types/gaps/gap-text";
import { kindNamed } from "./kinds";

const MARKS =
  /^[[(]?(\d{1,9}(?:[.,]\d{1,9})?(?:e\+\d\d)?) ?(?:marks?|points?|pts?|p|poeng)?[\])]?$/i;
const ONE_ANSWER = /^(mcq?|tf|text|tekst|number|numeric(al)?|tall)$|choice|true.{1,4}false|sant/i;
/** A game's scores are in tens at least. A test has small marks, whatever large ones it also has. */
const USUAL_MARKS = { least: 9, most: 25 };
const MOSTLY = 0.75;

function numberIn(cell: string): number {
  return Number(MARKS.exec(cell.normalize("NFKC"))?.[1]?.replace(",", "."));
}

function marksIn(cell: string): number | undefined {
  const marks = numberIn(cell);
  return Number.isInteger(marks) && marks >= 1 && marks <= LIMITS.marks ? marks : undefined;
}

/** Whether the filled cells under a heading such as "Points" are a test's marks. */
export function holdMarks(cells: string[]): boolean {
  const isScore = (cell: string): boolean =>
    numberIn(cell.replace(/\s|[.,](?=\d{3}$)/g, "")) > USUAL_MARKS.most;
  const marks = cells.map(numberIn).filter((each) => each > 0);
  return (
    marks.length >= cells.length * MOSTLY &&
    !cells.some(isScore) &&
    marks.some((each) => each <= USUAL_MARKS.least) &&
    // A game may also count in fives.
    !(marks.every((each) => each % 5 === 0) && marks.some((each) => each > 5))
  );
}

function isKnownKind(cell: string): boolean {
  return Boolean(typeNamed(cell) ?? kindNamed(cell)) || ONE_ANSWER.test(cell);
}

/**
 * Whether the filled cells under "Type" are question types. "Open" beside "multiple choice" does not
 * show it, since there it means a typed answer.
 */
export function holdTypes(cells: string[]): boolean {
  const namesParts = (cell: string): boolean => hasParts(typeNamed(cell) ?? "typed");
  const hasOwnWords = cells.some(namesParts) || cells.some((cell) => /^typed|^skrevet/i.test(cell));
  return hasOwnWords && shareOf(cells, isKnownKind) >= MOSTLY;
}

/** The faults of a row that had to have one answer, which its type may mend. */
const OF_ONE_ANSWER: ItemFault[] = ["severalRight", "noneRight", "noSuchOption"];

/** A row's options, where it has columns for them, and those that its key names. */
export interface Offered {
  options: string[];
  named: string[];
  /** The options as they are written, with any labels. */
  cells: string[];
}

const NONE: Offered = { options: [], named: [], cells: [] };

interface Setting {
  roles: ColumnRole[];
  /** The table is Quizmaster's own, so each cell means just what it says. */
  isOwn?: boolean;
  offered?: Offered;
}

/** The parts are the options that the key names, or all of them in turn, or else the answer's lines. */
function partsOf(
  question: QuestionContent,
  written: string,
  { options, named }: Offered,
): ReturnType<typeof readParts> {
  const { type = "typed", text } = question;
  const listed = named.length > 0 ? named : written === "" && type !== "choices" ? options : [];
  if (listed.length === 0) return readParts(type, written, text);
  return type === "match"
    ? readParts(type, listed.join("\n"))
    : ok(listed.map((answer) => ({ answer })));
}

/** Other tools give these types' names to questions with one answer, which stay typed. */
function hasOneAnswer({ type, text }: QuestionContent, parts: Part[], { named }: Offered): boolean {
  if (type === "choices") return named.length === 1;
  if (type !== "gaps" || parts.some(({ spot }) => spot)) return false;
  return countGaps(text) === (parts.length > 1 ? 1 : 0);
}

function withParts(
  question: QuestionContent,
  written: string,
  { isOwn, offered = NONE }: Setting,
): Result<QuestionContent, "unknownTag"> {
  const read = partsOf(question, written, offered);
  if (!read.ok) return read;
  const parts = read.value;
  if (isOwn) return ok({ ...question, answer: "", parts });
  if (hasOneAnswer(question, parts, offered)) return ok({ ...question, type: undefined });

  const { options, cells, named } = offered;
  const isUsed = (option: string): boolean =>
    named.includes(option) ||
    parts.some(({ answer }) => answer === option) ||
    (written === "" && question.type === "match");
  const isOther = (entry: string): boolean => !options.includes(entry) && !cells.includes(entry);
  const keywords = question.keywords.filter(isOther);
  const wrong = [...options.filter((option) => !isUsed(option)), ...question.wrong.filter(isOther)];
  const [only, another] = parts;
  if (question.type !== "gaps" || !only || another)
    return ok({ ...question, answer: "", parts, keywords, wrong });
  // Beside one gap, the Keywords and Wrong columns can only be about that gap.
  const gap = {
    ...only,
    keywords: [...(only.keywords ?? []), ...keywords],
    wrong: [...(only.wrong ?? []), ...wrong],
  };
  return ok({ ...question, answer: "", parts: [gap], keywords: [], wrong: [] });
}

/** Adds what the row's "Type" and "Marks" cells choose, and reads its answer as that type's. */
export function withChosenType(item: Item, { cells }: Row, setting: Setting): Item {
  const { roles, isOwn } = setting;
  const [typeCell = "", marksCell = ""] = [
    cells[roles.indexOf("type")],
    cells[roles.indexOf("marks")],
  ];
  const read = "fault" in item ? item.draft : item.question;
  if (!read || typeCell + marksCell === "") return item;
  const [type, marks] = [typeNamed(typeCell), marksIn(marksCell)];
  const { place } = item;
  const stated = { ...BLANK_QUESTION, ...read, type, marks };
  const written = cells[roles.indexOf("answer")] ?? "";
  const parted = type && hasParts(type) ? withParts(stated, written, setting) : ok(stated);
  const question = contentOf(parted.ok ? parted.value : { ...stated, type: undefined });
  const faulty = (fault: Refusal<ItemFault>): Item => ({
    place,
    fault,
    excerpt: question.text,
    draft: question,
  });

  if ("fault" in item && !(question.type && OF_ONE_ANSWER.includes(item.fault.code))) {
    return { ...item, draft: question };
  }
  if (!parted.ok) return faulty(parted.refusal);
  const isTypeOdd = typeCell !== "" && !(isOwn ? type : isKnownKind(typeCell));
  const areMarksOdd = marksCell !== "" && !marks;
  if (isOwn && isTypeOdd) return faulty(unknownType(typeCell));
  if (isOwn && areMarksOdd) return faulty(unknownMarks(marksCell));
  // Elsewhere the column was only guessed, so the question stays, without what was not understood.
  const odd: ItemDoubt | undefined = isTypeOdd
    ? "typeUnread"
    : areMarksOdd
      ? "marksUnread"
      : undefined;
  return "fault" in item
    ? { place, question, doubt: odd }
    : { ...item, question, doubt: item.doubt ?? odd };
}
