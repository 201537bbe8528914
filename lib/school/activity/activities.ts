import type { MissionMove } from "@/lib/spacemaths/rules";
import type { MissionView } from "@/lib/spacemaths/view";
import type { Activity } from "./activity";
import { missionActivity } from "./mission";
import type { PupilAttemptMove } from "./quiz/attempt";
import { quizActivity } from "./quiz/quiz";
import type { QuizView } from "./quiz/view";
import type { Task } from "./task";

/** What a pupil sees of an attempt, and sends to it, in each activity. */
export interface ActivityViews {
  quiz: QuizView;
  mission: MissionView;
}

export interface ActivityMoves {
  quiz: PupilAttemptMove;
  mission: MissionMove;
}

type AnyActivity = Activity<Task, object, unknown, unknown, ActivityViews[Task["kind"]]>;

const ACTIVITIES: Record<Task["kind"], AnyActivity> = {
  quiz: quizActivity,
  mission: missionActivity,
};

export function activityOf({ task }: { task: Task }): AnyActivity {
  return ACTIVITIES[task.kind];
}
