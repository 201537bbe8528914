import type { Source } from "./amendment";
import type { Cell, Given, Marked } from "./marks";
import type { RoomQuestion } from "@/lib/school/room/questions";
import type { Tally } from "./statistics";
import type { TypedGroup } from "./typed-groups";

export interface QuestionResult extends RoomQuestion, Tally {
  /** Counts from 1, and stays when an earlier question is dropped. */
  number: number;
  groups: TypedGroup[];
  /** A sum has none. */
  source: Source | undefined;
}

export interface PupilResult {
  playerId: string;
  /** A neutral label once erased. */
  name: string;
  isErased: boolean;
  attempts: number;
  /** Both are undefined for a pupil who joined and never began. */
  best: Marked | undefined;
  rank: number | undefined;
}

export interface LateAnswer {
  attemptId: string;
  playerId: string;
  questionId: string;
  cell: Given;
}

/** All that the teacher's pages, printouts and spreadsheets say of a room. */
export interface RoomResults {
  roomId: string;
  name: string;
  className: string | null;
  heldAt: number;
  task: "quiz" | "mission";
  isClosed: boolean;
  outOf: number;
  /** Pupils know their rank only as far as the scoreboard shows it. */
  ranksShown: number;
  questions: QuestionResult[];
  pupils: PupilResult[];
  /** On the class's list, and never joined. */
  absent: string[];
  /** They have no marks here, but their names can be erased. */
  removed: { playerId: string; name: string }[];
  /** From every attempt, since counting one can change which is best. */
  late: LateAnswer[];
}

/** What a sum holds as typed when its time ran out. */
export const NOTHING_TYPED = "";

export function cellAt({ best }: PupilResult, { number }: { number: number }): Cell {
  return best?.cells[number - 1] ?? { kind: "notReached" };
}

export function scoresOf(pupils: PupilResult[]): number[] {
  return pupils.flatMap(({ best }) => best?.score ?? []);
}
