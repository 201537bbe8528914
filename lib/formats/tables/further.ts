import { shareOf } from "@/lib/formats/counting";
import type { Row } from "@/lib/formats/reading";
import type { ColumnRole } from "@/lib/quiz/columns";
import { foldText } from "@/lib/quiz/text";
import { columnsOf, holdsLinks, holdsTags, holdsZeros, isNumbering } from "./contents";
import type { Column } from "./contents";
import { meaningOf } from "./headings";
import { entriesIn } from "./lists";
import { isYesOrNo } from "./options";

const NUMBER_WORDS = [
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
  "null en to tre fire fem seks sju åtte ni ti elleve tolv tretten fjorten femten seksten sytten atten nitten tjue",
].map((words) => words.split(" "));
const LONGEST_COMPARED = 200;

/** Whether `other` is plainly the answer again: a part of it, its initials or its number in words. */
export function restates(answer: string, other: string): boolean {
  if (Math.max(answer.length, other.length) > LONGEST_COMPARED) return false;
  const [own = [], its = []] = [answer, other].map((text) => foldText(text).split(/[\s.,-]+/));
  const [whole, part] = [own.join(""), its.join("")];
  const names = (digits: string, word: string): boolean =>
    /^\d+$/.test(digits) && NUMBER_WORDS.some((words) => words[Number(digits)] === word);
  if (names(answer, part) || names(other, whole)) return true;
  if (!/\p{L}{2}/u.test(part) || answer.toLowerCase() === other.toLowerCase()) return false;
  const initials = (text: string): string => text.match(/\p{Lu}/gu)?.join("") ?? "";
  // A misspelling may be a wrong choice, but a name that is also spaced differently is not.
  const slips = Array.from(whole).filter((letter, at) => letter !== part[at]).length;
  const isRespelt = own.length !== its.length && whole.length === part.length && whole.length > 6;
  return (
    whole === part ||
    (isRespelt && slips === 1) ||
    ` ${own.join(" ")} `.includes(` ${its.join(" ")} `) ||
    initials(answer) === other ||
    initials(other) === answer
  );
}

/** The columns beside the answer that no heading explains, and the roles that the evidence favours. */
export interface Further {
  columns: number[];
  roles: ColumnRole[];
  /** What was taken for the answer looks more like a subject than the next column does. */
  mayFollowSubject?: boolean;
}

export function castFurther(guessed: ColumnRole[], headings: string[], rows: Row[]): Further {
  const columns = columnsOf(rows, guessed.length);
  const roles = [...guessed];
  const answer = columns[roles.indexOf("answer")];
  if (!answer || roles.includes("option")) return { columns: [], roles };
  const isHeaded = ({ index }: Column): boolean => meaningOf(headings[index] ?? "") !== undefined;
  const isSparse = ({ filled, cells }: Column): boolean => filled.length < cells.length / 2;
  const isStray = (column: Column): boolean =>
    isSparse(column) &&
    (columns[column.index - 1]?.filled.length === 0 || roles[column.index - 1] === "ignore");

  for (const column of columns.slice(answer.index + 1)) {
    const { index } = column;
    if (headings[index] || column.filled.length === 0) continue;
    if (isStray(column)) roles[index] = "ignore";
    // One heading may stand over several columns of wrong answers.
    else if (isHeaded(answer) && roles[index - 1] === "wrong" && !isSparse(column))
      roles[index] = "wrong";
  }
  const offered = columns.filter(({ index }) => /wrong|keywords/.test(roles[index] ?? ""));
  if (offered.some((column) => isHeaded(column) && roles[column.index] === "wrong"))
    return { columns: [], roles };
  const isOpen = (column: Column): boolean =>
    column.index > answer.index &&
    roles[column.index] === "ignore" &&
    !headings[column.index] &&
    !isSparse(column) &&
    !(holdsLinks(column) || holdsZeros(column) || holdsTags(column, columns));
  const further =
    offered.length > 0 ? offered.filter((each) => !isHeaded(each)) : columns.filter(isOpen);

  const role = likeliestRole(further, answer, isHeaded(answer));
  if (role) for (const { index } of further) roles[index] = role;
  const [next] = further;
  const mayFollowSubject =
    next &&
    roles[next.index] === "wrong" &&
    !isHeaded(answer) &&
    !answer.filled.every(isYesOrNo) &&
    isSubject(answer, next) &&
    !isSubject(next, answer);
  return { columns: further.map(({ index }) => index), roles, mayFollowSubject };
}

/** Undefined where the evidence is no better than the first guess. */
function likeliestRole(
  further: Column[],
  answer: Column,
  isHeaded: boolean,
): ColumnRole | undefined {
  const restated = further.flatMap(({ cells }) =>
    cells.flatMap((cell, row) =>
      cell ? entriesIn(cell).map((entry) => restates(answer.cells[row] ?? "", entry)) : [],
    ),
  );
  if (shareOf(restated, Boolean) > 0.5) return "keywords";
  const isAside = (column: Column): boolean => isSubject(column, answer);
  if (new Set(answer.filled).size > 1 && further.every(isAside)) return "ignore";
  if (further.length === 1) return isHeaded ? undefined : "wrong";
  return isHeaded ? "wrong" : undefined;
}

/** A subject or a level is a few repeated values, or numbers beside answers in words. */
function isSubject(column: Column, answer: Column): boolean {
  if (isNumbering(column)) return shareOf(answer.filled, (cell) => /\d/.test(cell)) < 0.5;
  const values = new Set(column.filled);
  if (column.filled.every(isYesOrNo) && answer.filled.every(isYesOrNo)) return false;
  const isShared = shareOf(answer.filled, (cell) => values.has(cell)) > 0.2;
  return !isShared && values.size <= 0.75 * column.filled.length;
}
