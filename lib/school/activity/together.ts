import type { TogetherTask } from "@/lib/together/plan";
import { scriptOfSheet } from "@/lib/together/sheet";
import type { AnswerSheet, SheetEvent } from "@/lib/together/sheet";
import type { Activity } from "./activity";
import { itemsOf } from "./drawing";

/** A game led from the front. Its phones have views of their own, in `lib/together`. */
export const togetherActivity: Activity<TogetherTask, object, AnswerSheet, SheetEvent, null> = {
  facts: {
    kind: "together",
    isJudged: true,
    canBeTimed: false,
    isRound: false,
    explainsAtOnce: false,
  },
  itemMarks: ({ questions }) => questions,
  items: itemsOf,
  planOf: ({ kind, quizIds, options, perRound }) => ({ kind, quizIds, options, count: perRound }),
  dealAttempt: () => ({}),
  progress: ({ entries, isClosed }, task) => ({
    script: scriptOfSheet(entries, task.questions),
    endReason: isClosed ? "closed" : undefined,
  }),
  scriptIn: (summary, task) => scriptOfSheet(summary as AnswerSheet["entries"], task.questions),
  moveFor: ({ type }) => (type === "close" ? { type: "closed" } : undefined),
  isAnswer: () => false,
  view: () => null,
};
