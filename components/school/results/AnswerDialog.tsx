import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Given, givenIn } from "@/components/play/review/Given";
import { Dialog } from "@/components/ui/Dialog";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { isByRuling, isResponse } from "@/lib/play/marks/outcome";
import { outcomeAt } from "@/lib/school/results/results";
import styles from "./Answers.module.css";
import { Asked } from "./Asked";
import { useDesk } from "./desk";
import { GroupRow } from "./GroupRow";
import { LateRow } from "./LateRow";
import { Mark } from "@/components/play/review/Mark";
import type { Place } from "./MarksTable";

/** One pupil's answer to one question. */
export function AnswerDialog({
  place,
  onClose,
}: {
  place: Place;
  onClose: () => void;
}): ReactElement | null {
  const t = useTranslations("marks");
  const { results } = useDesk();
  const pupil = results.pupils.find(({ playerId }) => playerId === place.playerId);
  const question = results.questions.find(({ id }) => id === place.questionId);
  if (!pupil || !question) return null;
  const outcome = outcomeAt(pupil, question);
  const group =
    isResponse(outcome) && question.groups.find(({ wording }) => wording === outcome.wording);
  const late = results.late.find(
    ({ attemptId, questionId }) =>
      attemptId === pupil.best?.attemptId && questionId === question.id,
  );
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      {/* The focus starts here, or an Enter held a moment too long would make a ruling. */}
      <div className={styles.whole} tabIndex={-1} data-autofocus>
        <Asked question={question} />
      </div>
      <QuestionPicture picture={question.picture} />
      <p className={styles.given}>
        <Mark kind={outcome.kind} isRuled={isByRuling(outcome)} />
        <span>
          {t(`kinds.${outcome.kind}`)}
          {isResponse(outcome) && (
            <>
              :{" "}
              <bdi className={styles.typed}>
                <Given {...givenIn(outcome)} />
              </bdi>
            </>
          )}
        </span>
      </p>
      {question.isDropped && <p className={styles.soft}>{t("questions.isDropped")}</p>}
      {group && (
        <div className={styles.ruling}>
          <p className={styles.soft}>{t("answer.everyone")}</p>
          <GroupRow question={question} group={group} />
          {late && <LateRow late={late} />}
        </div>
      )}
    </Dialog>
  );
}
