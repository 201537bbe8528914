import type { DealtQuestion } from "@/lib/play/round/round";
import type { Plan } from "@/lib/spacemaths/plan";
import type { Sum } from "@/lib/spacemaths/sums";

/** A race. `quizIds` are the quizzes of which the room's snapshots were taken. */
export interface QuizTask {
  kind: "quiz";
  quizIds: string[];
  questions: DealtQuestion[];
}

/** Every pupil gets the questions in this order, unless `isShuffled`. */
export interface TestTask extends Omit<QuizTask, "kind"> {
  kind: "test";
  isShuffled: boolean;
}

export interface MissionTask {
  kind: "mission";
  plan: Plan;
  sums: Sum[];
}

/** What was dealt to a room, which every pupil gets. Its kind names the room's activity. */
export type Task = QuizTask | TestTask | MissionTask;

/** What a teacher asks to have dealt. */
export type TaskPlan =
  | { kind: "quiz"; quizIds: string[]; count: number }
  | { kind: "test"; quizIds: string[]; count: number; isShuffled: boolean }
  | { kind: "mission"; plan: Plan };

export function quizIdsIn(task: Task | TaskPlan): string[] {
  return "quizIds" in task ? task.quizIds : [];
}

export function missionIn(task: Task | TaskPlan): Plan | undefined {
  return "plan" in task ? task.plan : undefined;
}
