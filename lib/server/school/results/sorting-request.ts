import type { SortingRequest } from "@/lib/judge/learning/sorting";
import type { Claim } from "@/lib/judge/verdict";
import { toldToJudge } from "@/lib/play/marks/kept";
import { answersIn } from "@/lib/play/marks/responding";
import { questionsIn } from "@/lib/play/round/round";
import { partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { chosenIn } from "@/lib/quiz/reading";
import { keyOf, marksOf, rulesOf } from "@/lib/quiz/types/types";
import { labelOf } from "@/lib/school/results/desk/batches";
import type { SortingOrder } from "@/lib/school/results/desk/batches";
import type { Database } from "@/lib/server/database";
import { examiner, markingIn } from "@/lib/server/school/kept/recalling";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";

/** An answer with points is sorted whole, so its key is all of them. */
function claimOf(question: QuestionContent): Claim {
  const parts = partsIn(question);
  return {
    answer: keyOf(question),
    keywords: [...question.keywords, ...parts.flatMap(({ keywords = [] }) => keywords)],
    wrong: [...question.wrong, ...parts.flatMap(({ wrong = [] }) => wrong)],
  };
}

/** The answers with their question as the room asked it. Undefined if it asked no such thing. */
export function sortingRequestFor(
  db: Database,
  room: CurrentRoom,
  { questionId, part, answers }: SortingOrder,
): SortingRequest | undefined {
  const { state } = room;
  const dealt = "questions" in state.task ? state.task.questions : [];
  const question = questionsIn(dealt, state.quizzes).find(({ id }) => id === questionId);
  if (!question) return undefined;
  const { isJudgedByPart = false } = rulesOf(question);
  const gap = isJudgedByPart ? partsIn(question)[part ?? -1] : undefined;
  if (!gap && (isJudgedByPart || part !== undefined)) return undefined;
  const { questions, language } = question.quiz;
  const kept = markingIn(db, room, () => examiner.keptFor?.(question)) ?? [];
  const claim = gap
    ? { answer: gap.answer, keywords: gap.keywords ?? [], wrong: gap.wrong ?? [] }
    : claimOf(question);
  const rulings = toldToJudge(question, kept, part);
  const earlier = gap
    ? rulings
        .map(({ typed, right }) => ({ typed, ruled: labelOf({ marks: Number(right) }) }))
        .reverse()
    : kept
        .filter((ruling) => ruling.part === null && ruling.outOf === marksOf(question))
        .map(({ texts, marks, ticks }) => ({
          typed: texts.join("; "),
          ruled: labelOf({ marks, parts: ticks ?? undefined }),
        }));
  return {
    asked: {
      ...claim,
      ...chosenIn(gap ?? question),
      question: question.text,
      language,
      rulings,
      otherAnswers: answersIn(questions.filter(({ id }) => id !== questionId)),
    },
    marking: state.settings.marking,
    answers,
    earlier,
    fullLabel: labelOf({ marks: gap ? 1 : marksOf(question) }),
    emptyLabel: labelOf({ marks: 0 }),
    hasPoints: rulesOf(question).results.marksForTicks !== undefined,
  };
}
