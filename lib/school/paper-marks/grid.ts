import type { Refusal } from "@/lib/common/result";
import type { PaperVersion } from "@/lib/school/activity/task";

export interface GridQuestion {
  text: string;
  /** The answer in words. */
  key: string;
  language: string;
  outOf: number;
  isDropped: boolean;
}

/** One pupil. Its lists hold or follow the questions' places in the task. */
export interface GridRow {
  playerId: string;
  name: string;
  /** On no class list. */
  isGuest: boolean;
  /** They have begun on a device. */
  isOnScreen: boolean;
  version?: string;
  /** Null where there is neither a mark nor an answer. */
  marks: (number | null)[];
  /** Answered on screen, and so not the grid's to change. */
  answered: number[];
  /** Those of them that wait for a person to mark them. */
  waiting: number[];
}

export interface PaperGrid {
  roomId: string;
  name: string;
  className: string | null;
  isReleased: boolean;
  /** Nobody sat it on screen, so the room's own page has little to show. */
  isOnPaper: boolean;
  paperCode: string | undefined;
  questions: GridQuestion[];
  versions: PaperVersion[];
  rows: GridRow[];
}

/** Gives some of one pupil's marks outright. Null takes a mark back. */
export interface RowChange {
  playerId: string;
  version?: string;
  marks: { question: number; marks: number | null }[];
}

export type GridMove = ({ type: "mark"; id: string } & RowChange) | { type: "add"; name: string };

/** `version` is on the same scale as that of a whole grid. */
export type GridReply = { version: number; row: GridRow } | { refusal: Refusal };

/** A room that can take a stored paper's marks. */
export interface PaperRoom {
  id: string;
  name: string;
  className: string | null;
  classId: string | undefined;
  createdAt: number;
}

export type Layout = Pick<PaperGrid, "questions" | "versions">;

/** A row's columns: those of its version, or of the first until it has one. */
export function columnsOf({ versions }: Layout, letter?: string): PaperVersion["numbering"] {
  return (versions.find((one) => one.letter === letter) ?? versions[0])?.numbering ?? [];
}

export function needsVersion({ versions }: Layout, row: GridRow): boolean {
  return versions.length > 1 && row.version === undefined;
}

export function isAbsent({ isOnScreen, marks }: GridRow): boolean {
  return !isOnScreen && marks.every((one) => one === null);
}

export function withChange(row: GridRow, change: RowChange): GridRow {
  const marks = [...row.marks];
  for (const { question, marks: given } of change.marks)
    if (!row.answered.includes(question)) marks[question] = given;
  return { ...row, marks, version: change.version ?? row.version };
}
