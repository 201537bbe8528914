import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { drawsPicture, Reviewing } from "@/components/quiz/Reviewing";
import { Asked } from "@/components/school/results/Asked";
import { useDesk } from "@/components/school/results/desk";
import { GroupRow } from "@/components/school/results/GroupRow";
import { LateRow } from "@/components/school/results/LateRow";
import { OutcomeMark, useOutcomeWords } from "@/components/school/results/OutcomeMark";
import { isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { Rulings } from "@/lib/play/marks/ruling";
import { wordingsOfParts } from "@/lib/play/marks/script";
import { rulesOf } from "@/lib/quiz/types/types";
import { isAnswer, isUnmarked, marksFor } from "@/lib/school/results/answered";
import { keyOfGroup, leadingGroups } from "@/lib/school/results/matters";
import { ownReach } from "@/lib/school/results/reaches";
import { outcomeAt } from "@/lib/school/results/results";
import type { PupilResult, QuestionResult } from "@/lib/school/results/results";
import { reachOf } from "@/lib/school/results/typed-groups";
import type { TypedGroup } from "@/lib/school/results/typed-groups";
import { useAdjuster } from "./Adjusting";
import { Marker } from "./Marker";
import styles from "./Marking.module.css";

/** The groups that an answer belongs to, less those that would only repeat its own marks. */
function groupsOf(question: QuestionResult, outcome: Outcome, rulings: Rulings): TypedGroup[] {
  if (!isAnswer(outcome)) return [];
  const wordings = wordingsOfParts(outcome);
  const leading = rulesOf(question).input === "line" ? leadingGroups(question) : [];
  return question.groups.filter((group) => {
    const { part, wording, playerIds } = group;
    if (wording !== (part === undefined ? outcome.wording : wordings[part])) return false;
    const isRuled = rulingOn(rulings, reachOf(question.id, group)) !== undefined;
    return isRuled || playerIds.length > 1 || leading.includes(group);
  });
}

interface Props {
  pupil: PupilResult;
  question: QuestionResult;
  /** On a whole paper, the rulings for everybody are folded away. */
  isFolded?: boolean;
  onMarked?: () => void;
}

/** One pupil's answer to one question, with all that the teacher can do about it. */
export function PupilAnswer({ pupil, question, isFolded, onMarked }: Props): ReactElement {
  const t = useTranslations("marks");
  const wordsFor = useOutcomeWords();
  const { results } = useDesk();
  const { rulings } = useAdjuster();
  const outcome = outcomeAt(pupil, question);
  const place = { attemptId: pupil.best?.attemptId ?? "", questionId: question.id };
  const covers = ownReach(place, outcome);
  const own = covers && rulingOn(rulings, covers);
  const groups = groupsOf(question, outcome, rulings);
  const wider = groups.flatMap((group) => rulingOn(rulings, reachOf(question.id, group)) ?? []);
  const late = results.late.find(
    ({ attemptId, questionId }) => attemptId === place.attemptId && questionId === question.id,
  );
  // Its points are listed once, where they are ticked.
  const isTicked = covers && rulesOf(question).results.marksForTicks;

  const answer = (
    <>
      <div className={styles.heading}>
        <Asked question={question} isWhole hidesAnswer />
        <p className={styles.verdict} aria-live="polite">
          <OutcomeMark outcome={outcome} outOf={question.marks} />
          {question.isDropped ? t("dropped") : wordsFor(outcome, 1)}
        </p>
      </div>
      {!drawsPicture(question) && <QuestionPicture picture={question.picture} />}
      <div className={styles.reviewed}>
        <Reviewing question={isTicked ? { ...question, answer: "" } : question} outcome={outcome} />
      </div>
    </>
  );
  const forAll = groups.map((group) => (
    <GroupRow key={keyOfGroup(group)} question={question} group={group} namesGap />
  ));

  return (
    <div className={styles.answer}>
      {covers ? (
        <Marker
          question={question}
          covers={covers}
          who={`${pupil.name}, ${t("questionNumber", { number: question.number })}`}
          marks={isUnmarked(outcome) ? undefined : marksFor(outcome)}
          parts={isResponse(outcome) ? outcome.grade.parts : []}
          onMarked={onMarked}
        >
          {answer}
        </Marker>
      ) : (
        <div className={styles.marker}>{answer}</div>
      )}
      {own?.marks !== undefined && wider.some(({ marks }) => marks !== undefined) && (
        <p className={styles.note}>{t("giving.outweighs", { name: pupil.name })}</p>
      )}
      {own?.comment && wider.some(({ comment }) => comment) && (
        <p className={styles.note}>{t("giving.commentOutweighs", { name: pupil.name })}</p>
      )}
      {late && <LateRow question={question} late={late} />}
      {groups.length > 0 && (
        <details className={styles.forAll} open={!isFolded}>
          <summary>{t("answer.everyone")}</summary>
          <div>{forAll}</div>
        </details>
      )}
    </div>
  );
}
