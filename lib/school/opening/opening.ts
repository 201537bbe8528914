import type { Refusal } from "@/lib/common/result";
import { ROOM } from "@/lib/school/room/settings";
import type { Homework, RoomPlan } from "@/lib/school/room/settings";
import type { Plan } from "@/lib/spacemaths/plan";
import { hostPath } from "@/lib/together/screen-use";

export const ROOMS_PATH = "/quizmaster/rooms";

/** Where a room is run from. A game that is led from the front has the host's page. */
export function roomPath(roomId: string, kind: RoomPlan["task"]["kind"]): string {
  return kind === "together" ? hostPath(roomId) : `${ROOMS_PATH}/${roomId}`;
}

export function paperMarksPath(roomId: string): string {
  return `${ROOMS_PATH}/${roomId}/paper`;
}

/** Where the teacher says which class sat a stored paper. */
export function paperSittersPath(code: string): string {
  return `${ROOMS_PATH}/paper/${code}`;
}

/** An action of the teacher's. It resolves to why it was not done, if it was not. */
export type RoomAction<Input> = (input: Input) => Promise<Refusal | undefined>;

export interface Opening {
  plan: RoomPlan;
  /** A room that nobody has joined, whose place and code this one takes. */
  replaces?: string;
}

export interface PaperOpening {
  code: string;
  classId?: string;
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const WEEK_MS = 7 * 24 * HOUR_MS;

/** From this minute, to a whole hour about `forMs` later. */
export function homeworkFrom(now: number, forMs = WEEK_MS): Pick<Homework, "opensAt" | "closesAt"> {
  return {
    opensAt: Math.floor(now / MINUTE_MS) * MINUTE_MS,
    closesAt: Math.ceil((now + Math.max(forMs, MINUTE_MS)) / HOUR_MS) * HOUR_MS,
  };
}

/** The same plan for another day: homework opens now, and for as long as it did. */
export function planAgain(plan: RoomPlan, now: number): RoomPlan {
  const { homework } = plan;
  if (!homework) return plan;
  const times = homeworkFrom(now, homework.closesAt - homework.opensAt);
  return { ...plan, homework: { ...homework, ...times } };
}

export function allQuestionsOf(quizIds: string[]): RoomPlan["task"] {
  return { kind: "quiz", quizIds, count: ROOM.mostQuestions };
}

export function worksheetFor(plan: Plan): string {
  const about = plan.kind === "tables" ? `tables=${plan.tables.join()}` : `level=${plan.level}`;
  return `/spacemaths/worksheet?${about}`;
}
