import { isRight } from "@/lib/play/marks/grade";
import type { LateAnswer, QuestionResult, RoomResults } from "./results";
import { awaitsRuling } from "./typed-groups";
import type { TypedGroup } from "./typed-groups";

/** Something that a teacher can rule on. */
export type Matter = {
  key: string;
  question: QuestionResult;
  isWaiting: boolean;
  isRuled: boolean;
} & (
  { kind: "typed"; group: TypedGroup } | { kind: "late"; late: LateAnswer } | { kind: "question" }
);

/** In the order of the questions. One is waiting only if a ruling could change a mark. */
export function mattersIn({ questions, late }: RoomResults): Matter[] {
  return questions.flatMap((question): Matter[] => {
    const { id, groups, isDropped } = question;
    const typed = groups.map((group): Matter => ({
      kind: "typed",
      key: `typed ${id} ${group.wording}`,
      question,
      group,
      isWaiting: !isDropped && awaitsRuling(group),
      isRuled: group.ruling !== undefined,
    }));
    const tooLate = late
      .filter(({ questionId }) => questionId === id)
      .map((one): Matter => ({
        kind: "late",
        key: `late ${one.attemptId}`,
        question,
        late: one,
        isWaiting:
          !isDropped &&
          one.response.kind === "late" &&
          (isRight(one.response.grade) || one.response.grade.close),
        isRuled: one.response.kind !== "late",
      }));
    return [
      { kind: "question", key: id, question, isWaiting: false, isRuled: isDropped },
      ...typed,
      ...tooLate,
    ];
  });
}

/** Those that touch the most pupils come first. */
export function waitingAmong(matters: Matter[]): Matter[] {
  const reach = (matter: Matter): number =>
    matter.kind === "typed" ? matter.group.playerIds.length : 1;
  return matters
    .filter(({ isWaiting }) => isWaiting)
    .sort((one, other) => reach(other) - reach(one));
}
