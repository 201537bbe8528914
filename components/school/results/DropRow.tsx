import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import type { QuestionResult } from "@/lib/school/results/results";
import { SourceLink } from "./AmendmentOffer";
import { RulingButton } from "./AnswerRow";
import styles from "./Answers.module.css";
import { useDesk } from "./desk";

export function DropRow({ question }: { question: QuestionResult }): ReactElement {
  const t = useTranslations("marks");
  const { rule } = useDesk();
  const { call, pending, failure } = useCall("marks");
  const { id: questionId, number, isDropped } = question;
  return (
    <div className={styles.row}>
      <p className={styles.soft} aria-live="polite">
        {isDropped && <b>{t("questions.isDropped")}</b>} <SourceLink question={question} />
      </p>
      <div className={styles.buttons}>
        <RulingButton
          action={t("questions.drop")}
          icon="minus"
          typed={t("questionNumber", { number })}
          isDone={isDropped}
          aria-disabled={pending}
          onPress={() =>
            call(() => rule({ covers: { questionId }, counts: isDropped ? undefined : false }))
          }
        />
      </div>
      {failure && (
        <Notice tone="bad" className={styles.below}>
          {failure}
        </Notice>
      )}
    </div>
  );
}
