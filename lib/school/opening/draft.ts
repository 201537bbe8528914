import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import { missionIn, quizIdsIn } from "@/lib/school/activity/task";
import { ROOM, USUAL_FOR_HOMEWORK, usualSettings } from "@/lib/school/room/settings";
import type { RoomPlan, RoomSettings } from "@/lib/school/room/settings";
import type { Plan } from "@/lib/spacemaths/plan";
import type { Level } from "@/lib/spacemaths/sums";
import { homeworkFrom } from "./opening";

export const SUBJECTS = ["quiz", "mission", "tables"] as const;
export const TIMINGS = ["usual", "other", "none"] as const;

/** The form for a room. It keeps text as typed, and the values of fields that are now hidden. */
export interface RoomDraft extends Omit<RoomSettings, "seconds" | "homework"> {
  name: string;
  /** Empty for none. */
  classId: string;
  subject: (typeof SUBJECTS)[number];
  quizIds: string[];
  /** Empty for all. */
  count: string;
  level: Level;
  tables: number[];
  timing: (typeof TIMINGS)[number];
  minutes: string;
  seconds: string;
  isHomework: boolean;
  /** NaN while half typed. */
  opensAt: number;
  closesAt: number;
  attempts: number;
}

/** The field that each problem stands beside. */
export const FIELD_OF = {
  roomNameTooLong: "name",
  classGone: "classId",
  noQuiz: "quizIds",
  quizGone: "quizIds",
  noQuestions: "quizIds",
  countOutOfRange: "count",
  noTables: "tables",
  secondsOutOfRange: "minutes",
  noOpening: "opensAt",
  noClosing: "closesAt",
  closesTooEarly: "closesAt",
} as const satisfies Record<string, keyof RoomDraft>;

type Problem = keyof typeof FIELD_OF;

function timingOf(seconds: number | null): RoomDraft["timing"] {
  if (seconds === null) return "none";
  return seconds === ROOM.usualSeconds ? "usual" : "other";
}

/** `available` is how many questions the plan's quizzes hold. */
export function draftOf(plan: RoomPlan, available: number, now: number): RoomDraft {
  const { name, classId = "", task, seconds, homework, ...settings } = plan;
  const mission = missionIn(task);
  const isAll = !("count" in task) || task.count >= Math.min(available, ROOM.mostQuestions);
  const { opensAt, closesAt } = homework ?? homeworkFrom(now);
  const time = seconds ?? ROOM.usualSeconds;
  return {
    ...settings,
    name,
    classId,
    subject: mission ? (mission.kind === "tables" ? "tables" : "mission") : "quiz",
    quizIds: quizIdsIn(task),
    count: isAll ? "" : String(task.count),
    level: mission?.level ?? 2,
    tables: mission?.kind === "tables" ? mission.tables : [],
    timing: timingOf(seconds),
    minutes: String(Math.floor(time / 60)),
    seconds: String(time % 60),
    isHomework: homework !== undefined,
    opensAt,
    closesAt,
    attempts: homework?.attempts ?? 1,
  };
}

/** The usual settings for a live room or for homework, without those that the teacher has set. */
export function usualFor(
  isHomework: boolean,
  chosen: ReadonlySet<string>,
): Partial<Pick<RoomDraft, "timing" | "reveal" | "scoreboard">> {
  const { seconds, reveal, scoreboard } = isHomework
    ? USUAL_FOR_HOMEWORK
    : usualSettings("standard");
  const usual = { timing: timingOf(seconds), reveal, scoreboard };
  return Object.fromEntries(Object.entries(usual).filter(([field]) => !chosen.has(field)));
}

export function missionOf({ subject, level, tables }: RoomDraft): Plan | undefined {
  if (subject === "quiz") return undefined;
  // With tables, the level decides only the length, and level 1 is the short one.
  if (subject === "tables") return { kind: "tables", level: 3, tables, timed: false };
  return { kind: "mission", level };
}

function wholeNumber(typed: string, ifEmpty: number): number {
  if (typed.trim() === "") return ifEmpty;
  return /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
}

function taskOf(draft: RoomDraft): Result<RoomPlan["task"], Problem> {
  const plan = missionOf(draft);
  if (plan?.kind === "tables" && plan.tables.length === 0) return refuse("noTables");
  if (plan) return ok({ kind: "mission", plan });
  if (draft.quizIds.length === 0) return refuse("noQuiz");
  const most = ROOM.mostQuestions;
  const count = wholeNumber(draft.count, most);
  if (!(count >= 1 && count <= most)) return refuse("countOutOfRange", { most });
  return ok({ kind: "quiz", quizIds: draft.quizIds, count });
}

function secondsOf({ subject, timing, minutes, seconds }: RoomDraft): number | null {
  if (subject !== "quiz" || timing === "none") return null;
  if (timing === "usual") return ROOM.usualSeconds;
  return wholeNumber(minutes, 0) * 60 + wholeNumber(seconds, 0);
}

/** The plan for a draft. Only the server, by its clock, checks that homework closes late enough. */
export function planOf(draft: RoomDraft, timeZone: string): Result<RoomPlan, Problem> {
  const { marking, answering, reveal, scoreboard, isHomework, opensAt, closesAt, attempts } = draft;
  const task = taskOf(draft);
  if (!task.ok) return task;
  const name = tidyLine(draft.name);
  const limit = LIMITS.quizName;
  if (isLongerThan(name, limit)) return refuse("roomNameTooLong", { limit });
  if (isHomework && !(opensAt >= 0)) return refuse("noOpening");
  if (isHomework && !(closesAt >= 0)) return refuse("noClosing");
  const seconds = secondsOf(draft);
  const { fewestSeconds: least, mostSeconds: most } = ROOM;
  if (seconds !== null && !(seconds >= least && seconds <= most)) {
    return refuse("secondsOutOfRange", { least, most });
  }
  return ok({
    name,
    classId: draft.classId || undefined,
    task: task.value,
    seconds,
    marking,
    answering,
    reveal,
    scoreboard,
    homework: isHomework ? { opensAt, closesAt, timeZone, attempts } : undefined,
  });
}
