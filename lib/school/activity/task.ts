import type { DealtQuestion } from "@/lib/play/round/round";
import type { Plan } from "@/lib/spacemaths/plan";
import type { Sum } from "@/lib/spacemaths/sums";
import type { TogetherPlan, TogetherTask } from "@/lib/together/plan";

/** A race. `quizIds` are the quizzes of which the room's snapshots were taken. */
export interface QuizTask {
  kind: "quiz";
  quizIds: string[];
  questions: DealtQuestion[];
}

/** The questions as one version of a paper numbers them. */
export interface PaperVersion {
  /** Left out where there is only one version. */
  letter?: string;
  /** In the order printed. `question` is a place in the task. */
  numbering: { question: number; label: string }[];
}

/** Every pupil gets the questions in this order, unless `isShuffled`. */
export interface TestTask extends Omit<QuizTask, "kind"> {
  kind: "test";
  isShuffled: boolean;
  /** The whole class sat it on paper, so the room never took a pupil. */
  isOnPaper?: boolean;
  /** The stored paper that they sat, if it is known. */
  printed?: { code: string; versions: PaperVersion[] };
}

export interface MissionTask {
  kind: "mission";
  plan: Plan;
  sums: Sum[];
}

/** What was dealt to a room, which every pupil gets. Its kind names the room's activity. */
export type Task = QuizTask | TestTask | MissionTask | TogetherTask;

/** What a teacher asks to have dealt. */
export type TaskPlan =
  | { kind: "quiz"; quizIds: string[]; count: number }
  | { kind: "test"; quizIds: string[]; count: number; isShuffled: boolean; isOnPaper?: boolean }
  | { kind: "mission"; plan: Plan }
  | TogetherPlan;

export function quizIdsIn(task: Task | TaskPlan): string[] {
  return "quizIds" in task ? task.quizIds : [];
}

export function isHeldOnPaper(task: Task | TaskPlan): boolean {
  return task.kind === "test" && task.isOnPaper === true;
}

export function missionIn(task: Task | TaskPlan): Plan | undefined {
  return "plan" in task ? task.plan : undefined;
}
