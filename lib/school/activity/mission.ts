import { randomBelow, shuffled } from "@/lib/common/random";
import { gradeOf, RULES } from "@/lib/play/marks/grade";
import { NO_RULINGS } from "@/lib/play/marks/ruling";
import type { Script, Step } from "@/lib/play/marks/script";
import { writeSum } from "@/lib/spacemaths/notation";
import type { MissionMove } from "@/lib/spacemaths/rules";
import { missionResultSchema } from "@/lib/spacemaths/schema";
import type { TriedSum, MissionSetup, MissionState } from "@/lib/spacemaths/state";
import { sumKey } from "@/lib/spacemaths/sums";
import { viewMission } from "@/lib/spacemaths/view";
import type { MissionView } from "@/lib/spacemaths/view";
import type { Activity } from "./activity";
import type { MissionTask } from "./task";

/** The first try counts, as it does at home. A sum's id is its place in the task. */
function scriptOf(attempts: TriedSum[], task: MissionTask): Script {
  const unmet: (string | undefined)[] = task.sums.map(sumKey);
  const steps = attempts.map(({ sum, tries: [first] }): Step => {
    const place = unmet.indexOf(sumKey(sum));
    unmet[place] = undefined;
    const [questionId, typed] = [String(place), String(first)];
    if (typeof first !== "number") return { questionId, kind: "unanswered" };
    const grade = gradeOf(first === sum.answer, RULES.untold);
    return { questionId, kind: "answered", typed, wording: typed, grade };
  });
  return { steps, rulings: NO_RULINGS };
}

export const missionActivity: Activity<
  MissionTask,
  MissionSetup,
  MissionState,
  MissionMove,
  MissionView
> = {
  facts: {
    kind: "mission",
    isJudged: false,
    canBeTimed: false,
    isRound: false,
    explainsAtOnce: true,
  },
  itemMarks: ({ sums }) => sums.map((_, place) => ({ id: String(place) })),
  items: ({ task }, locale) =>
    task.sums.map((sum, place) => ({
      id: String(place),
      text: writeSum(sum, locale),
      answer: String(sum.answer),
      note: "",
      type: "typed",
      marks: 1,
      parts: [],
      language: locale,
    })),
  planOf: ({ plan }) => ({ kind: "mission", plan }),
  dealAttempt: ({ task: { plan, sums } }, random) => ({
    plan,
    sums: shuffled(sums, random),
    waveSeed: randomBelow(2 ** 31, random),
  }),
  progress: ({ attempts, phase }, task) => ({
    script: scriptOf(attempts, task),
    endReason: phase.name === "finished" ? "questionLimit" : undefined,
  }),
  scriptIn: (summary, task) => scriptOf(missionResultSchema.parse(summary).attempts, task),
  // A mission ignores orders: it has no clock, and a dropped sum is still practised.
  moveFor: () => undefined,
  isAnswer: ({ type }) => type === "answer" || type === "endWave",
  view: (state, _outcomes, _disclosure, now) => viewMission(state, now),
};
