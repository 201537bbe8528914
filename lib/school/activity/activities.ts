import type { MissionMove } from "@/lib/spacemaths/rules";
import type { MissionView } from "@/lib/spacemaths/view";
import type { Activity } from "./activity";
import { missionActivity } from "./mission";
import type { PupilAttemptMove } from "./quiz/attempt";
import { quizActivity } from "./quiz/quiz";
import type { QuizView } from "./quiz/view";
import type { Task } from "./task";
import type { PupilSittingMove } from "./test/rules";
import { testActivity } from "./test/test";
import type { SittingView } from "./test/view";
import { togetherActivity } from "./together";

/** What a pupil sees of an attempt, and sends to it, in each activity. */
export interface ActivityViews {
  quiz: QuizView;
  test: SittingView;
  mission: MissionView;
  together: null;
}

export interface ActivityMoves {
  quiz: PupilAttemptMove;
  test: PupilSittingMove;
  mission: MissionMove;
  together: never;
}

type AnyActivity = Activity<Task, object, unknown, unknown, ActivityViews[Task["kind"]]>;

const ACTIVITIES: Record<Task["kind"], AnyActivity> = {
  quiz: quizActivity,
  test: testActivity,
  mission: missionActivity,
  together: togetherActivity,
};

export function activityOf({ task }: { task: Task }): AnyActivity {
  return ACTIVITIES[task.kind];
}

export function itemIdsIn(room: { task: Task }): string[] {
  return activityOf(room)
    .itemMarks(room.task)
    .map(({ id }) => id);
}
