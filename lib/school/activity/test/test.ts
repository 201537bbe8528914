import { shuffled } from "@/lib/common/random";
import type { Script } from "@/lib/play/marks/script";
import type { Activity } from "@/lib/school/activity/activity";
import { dealtAfresh, itemsOf } from "@/lib/school/activity/drawing";
import type { TestTask } from "@/lib/school/activity/task";
import { clockOf } from "@/lib/school/activity/timekeeping";
import type { SittingMove } from "./rules";
import { scriptOf } from "./sitting";
import type { Sitting, SittingSetup } from "./sitting";
import { viewSitting } from "./view";
import type { SittingView } from "./view";

export const testActivity: Activity<TestTask, SittingSetup, Sitting, SittingMove, SittingView> = {
  facts: { kind: "test", isJudged: true, canBeTimed: true, isRound: false, explainsAtOnce: false },
  itemMarks: ({ questions }) => questions,
  items: itemsOf,
  planOf: ({ questions, printed, ...task }) => ({ ...task, count: questions.length }),
  dealAttempt(room, random) {
    const [dealt, { seconds, marking }] = [dealtAfresh(room, random), room.settings];
    const questions = room.task.isShuffled ? shuffled(dealt, random) : dealt;
    return { questions, seconds, marking, quizzes: room.quizzes };
  },
  progress: (sitting, _task, now) => ({
    script: scriptOf(sitting),
    endReason: sitting.clock.status === "over" ? sitting.clock.reason : undefined,
    clock: clockOf(sitting, sitting, now),
    isOnPaper: sitting.paper !== undefined,
    paperVersion: sitting.paper?.version,
  }),
  // Checking a summary would take longer than all the rest of a markbook.
  scriptIn: (summary) => summary as Script,
  moveFor: (order) => ({ type: "order", order }),
  isAnswer: ({ type }) => type === "save" || type === "flag",
  view: (sitting, _outcomes, _disclosure, now) => viewSitting(sitting, now),
};
