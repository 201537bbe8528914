import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import type { Marking } from "@/lib/quiz/quiz";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import { isHeldOnPaper, missionIn, quizIdsIn } from "@/lib/school/activity/task";
import { ROOM, USUAL_FOR_HOMEWORK, usualSettings } from "@/lib/school/room/settings";
import type { RoomPlan, RoomSettings } from "@/lib/school/room/settings";
import type { Plan } from "@/lib/spacemaths/plan";
import type { Level } from "@/lib/spacemaths/sums";
import { USUAL_OPTIONS } from "@/lib/together/plan";
import type { TogetherOptions } from "@/lib/together/plan";
import { allQuestionsOf, homeworkFrom } from "./opening";
import { askedIn, availableTo, isRuledOut, usualRaceSeconds, usualWay } from "./ways";
import type { Stock, Way } from "./ways";

export const SUBJECTS = ["quiz", "mission", "tables"] as const;
export const WHENS = ["now", "homework", "paper"] as const;
export const TIMINGS = ["usual", "other", "none"] as const;

/** The form for a room. It keeps text as typed, and the values of fields that are now hidden. */
export interface RoomDraft extends Omit<RoomSettings, "seconds" | "homework"> {
  name: string;
  /** Empty for none. */
  classId: string;
  subject: (typeof SUBJECTS)[number];
  quizIds: string[];
  way: Way;
  isShuffled: boolean;
  /** A test's time limit in minutes. Empty for none. */
  limit: string;
  /** Those of a game that is played together. */
  options: TogetherOptions;
  /** Empty for all. Together, it is the number in each round. */
  count: string;
  level: Level;
  tables: number[];
  /** A race's. The usual time follows the number of questions. */
  timing: (typeof TIMINGS)[number];
  minutes: string;
  seconds: string;
  isHomework: boolean;
  /** A test's alone, and then it outweighs `isHomework`. */
  isOnPaper: boolean;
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
  noneForClock: "quizIds",
  tooLongForPaper: "quizIds",
  countOutOfRange: "count",
  limitOutOfRange: "limit",
  noTables: "tables",
  secondsOutOfRange: "minutes",
  noOpening: "opensAt",
  noClosing: "closesAt",
  closesTooEarly: "closesAt",
} as const satisfies Record<string, keyof RoomDraft>;

type Problem = keyof typeof FIELD_OF;

/** The form as it would be filled in for this plan, whose quizzes hold `stock`. */
export function draftOf(plan: RoomPlan, stock: Stock, now: number): RoomDraft {
  const { name, classId = "", task, seconds, homework, ...settings } = plan;
  const mission = missionIn(task);
  const wasTest = task.kind === "test";
  const wasLed = task.kind === "together";
  const way = wasLed ? "together" : wasTest || isRuledOut("race", stock) ? "test" : "race";
  const wanted = "count" in task ? task.count : ROOM.mostQuestions;
  const isAll = wanted >= Math.min(availableTo(way, stock), ROOM.mostQuestions);
  const { opensAt, closesAt } = homework ?? homeworkFrom(now);
  const usual = usualRaceSeconds(askedIn("race", stock, wanted));
  const time = (task.kind === "quiz" && seconds) || usual;
  const draft: RoomDraft = {
    ...settings,
    name,
    classId,
    subject: mission ? (mission.kind === "tables" ? "tables" : "mission") : "quiz",
    quizIds: quizIdsIn(task),
    way,
    options: wasLed ? task.options : USUAL_OPTIONS,
    isShuffled: wasTest && task.isShuffled,
    limit: wasTest && seconds !== null ? String(Math.ceil(seconds / 60)) : "",
    count: isAll ? "" : String(wanted),
    level: mission?.level ?? 2,
    tables: mission?.kind === "tables" ? mission.tables : [],
    timing: seconds === null ? "none" : time === usual ? "usual" : "other",
    minutes: String(Math.floor(time / 60)),
    seconds: String(time % 60),
    isHomework: homework !== undefined,
    isOnPaper: isHeldOnPaper(task),
    opensAt,
    closesAt,
    attempts: homework?.attempts ?? 1,
  };
  // A test or a game says nothing of how a race should be run.
  return wasTest || wasLed ? { ...draft, ...usualFor(draft.isHomework, new Set()) } : draft;
}

/** The form for a new room, with what suits these quizzes. */
export function freshDraft(
  quizIds: string[],
  stock: Stock,
  marking: Marking,
  now: number,
): RoomDraft {
  const seconds = usualRaceSeconds(askedIn("race", stock, ROOM.mostQuestions));
  const plan = { ...usualSettings(marking), seconds, name: "", task: allQuestionsOf(quizIds) };
  return { ...draftOf(plan, stock, now), way: usualWay(stock) };
}

/** A race's usual settings, live or as homework, without those that the teacher has set. */
export function usualFor(
  isHomework: boolean,
  chosen: ReadonlySet<string>,
): Partial<Pick<RoomDraft, "timing" | "reveal" | "scoreboard">> {
  const { seconds, reveal, scoreboard } = isHomework
    ? USUAL_FOR_HOMEWORK
    : usualSettings("standard");
  const usual = { timing: seconds === null ? "none" : "usual", reveal, scoreboard };
  return Object.fromEntries(Object.entries(usual).filter(([field]) => !chosen.has(field)));
}

export function isTest({ subject, way }: RoomDraft): boolean {
  return subject === "quiz" && way === "test";
}

export function isTogether({ subject, way }: RoomDraft): boolean {
  return subject === "quiz" && way === "together";
}

export function whenOf(draft: RoomDraft): (typeof WHENS)[number] {
  if (isTogether(draft)) return "now";
  if (isTest(draft) && draft.isOnPaper) return "paper";
  return draft.isHomework ? "homework" : "now";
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

/** How many questions this way would ask. A number that cannot be read stands for all. */
export function countIn(draft: RoomDraft, way: Way, stock: Stock): number {
  const count = way === "test" && draft.isOnPaper ? "" : draft.count;
  return askedIn(way, stock, wholeNumber(count, Infinity) || Infinity);
}

function taskOf(draft: RoomDraft): Result<RoomPlan["task"], Problem> {
  const plan = missionOf(draft);
  if (plan?.kind === "tables" && plan.tables.length === 0) return refuse("noTables");
  if (plan) return ok({ kind: "mission", plan });
  if (draft.quizIds.length === 0) return refuse("noQuiz");
  const most = ROOM.mostQuestions;
  const { quizIds, isShuffled } = draft;
  if (whenOf(draft) === "paper")
    return ok({ kind: "test", quizIds, count: most, isShuffled: false, isOnPaper: true });
  const count = wholeNumber(draft.count, most);
  if (!(count >= 1 && count <= most)) return refuse("countOutOfRange", { most });
  if (isTogether(draft)) return ok({ kind: "together", quizIds, count, options: draft.options });
  return ok(
    isTest(draft) ? { kind: "test", quizIds, count, isShuffled } : { kind: "quiz", quizIds, count },
  );
}

/** Null for no limit, and NaN for a time that cannot be read. */
export function secondsOf(draft: RoomDraft, stock: Stock): number | null {
  const { subject, timing, minutes, seconds, limit } = draft;
  if (whenOf(draft) === "paper" || isTogether(draft)) return null;
  if (isTest(draft)) return limit.trim() === "" ? null : wholeNumber(limit, 0) * 60;
  if (subject !== "quiz" || timing === "none") return null;
  if (timing === "usual") return usualRaceSeconds(countIn(draft, "race", stock));
  return wholeNumber(minutes, 0) * 60 + wholeNumber(seconds, 0);
}

/** The plan for a draft. Only the server, by its clock, checks that homework closes late enough. */
export function planOf(
  draft: RoomDraft,
  stock: Stock,
  timeZone: string,
): Result<RoomPlan, Problem> {
  const { marking, answering, reveal, scoreboard, opensAt, closesAt, attempts } = draft;
  const isHomework = whenOf(draft) === "homework";
  const task = taskOf(draft);
  if (!task.ok) return task;
  const name = tidyLine(draft.name);
  const limit = LIMITS.quizName;
  if (isLongerThan(name, limit)) return refuse("roomNameTooLong", { limit });
  if (isHomework && !(opensAt >= 0)) return refuse("noOpening");
  if (isHomework && !(closesAt >= 0)) return refuse("noClosing");
  const seconds = secondsOf(draft, stock);
  const { fewestSeconds: least, mostSeconds: most } = ROOM;
  if (seconds !== null && !(seconds >= least && seconds <= most)) {
    return isTest(draft)
      ? refuse("limitOutOfRange", { most: most / 60 })
      : refuse("secondsOutOfRange", { least, most });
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
