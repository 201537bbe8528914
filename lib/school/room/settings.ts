import type { Refusal } from "@/lib/common/result";
import type { Marking } from "@/lib/quiz/quiz";
import type { TaskPlan } from "@/lib/school/activity/task";

export const ROOM = {
  mostPupils: 200,
  /** The wordings that one press can mark. So many of the longest still fit in a request. */
  mostAdjustments: 50,
  mostQuizzes: 10,
  mostQuestions: 100,
  mostAttempts: 10,
  usualSeconds: 120,
  fewestSeconds: 5,
  mostSeconds: 3 * 60 * 60,
  countdownMs: 3000,
  /** A live room that nobody ends closes this long after its start. */
  liveForMs: 12 * 60 * 60 * 1000,
  extraTime: 1.5,
} as const;

export const ANSWERINGS = ["typed", "choices"] as const;
export const RACE_REVEALS = ["atOnce", "afterClose"] as const;
export const REVEALS = [...RACE_REVEALS, "onRelease"] as const;
export const SCOREBOARDS = ["everyone", "topFive", "nobody"] as const;

export interface Homework {
  opensAt: number;
  closesAt: number;
  /** The teacher's, as IANA names it. Times are shown in it. */
  timeZone: string;
  attempts: number;
}

export interface RoomSettings {
  /** Null for no time limit. A mission has none. */
  seconds: number | null;
  marking: Marking;
  answering: (typeof ANSWERINGS)[number];
  /** When pupils see verdicts and their score. A mission always shows them at once, and only a test on release. */
  reveal: (typeof REVEALS)[number];
  scoreboard: (typeof SCOREBOARDS)[number];
  /** Absent in a live room. */
  homework?: Homework;
}

/** What a teacher asks for. */
export interface RoomPlan extends RoomSettings {
  name: string;
  classId?: string;
  task: TaskPlan;
}

export type RoomProblem = "secondsOutOfRange" | "closesTooEarly";

export function usualSettings(marking: Marking): RoomSettings {
  const seconds = ROOM.usualSeconds;
  return { seconds, marking, answering: "typed", reveal: "atOnce", scoreboard: "topFive" };
}

/** What changes when a room is set as homework, until the teacher says otherwise. */
export const USUAL_FOR_HOMEWORK = {
  seconds: null,
  reveal: "afterClose",
  scoreboard: "nobody",
} as const;

export function problemWith(
  { seconds, homework }: RoomSettings,
  now: number,
): Refusal<RoomProblem> | undefined {
  const { fewestSeconds: least, mostSeconds: most } = ROOM;
  if (seconds !== null && !(seconds >= least && seconds <= most)) {
    return { code: "secondsOutOfRange", values: { least, most } };
  }
  const closesTooEarly = homework && homework.closesAt <= Math.max(now, homework.opensAt);
  return closesTooEarly ? { code: "closesTooEarly" } : undefined;
}

/** How long a pupil's page may be silent before it asks for its view, to show that it is there. */
export const PING_MS = { ticking: 5000, idle: 20_000 } as const;
