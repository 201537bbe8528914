import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Given, givenIn, plainGiven } from "@/components/play/review/Given";
import { Mark } from "@/components/play/review/Mark";
import { rulingOn } from "@/lib/play/marks/ruling";
import { isWritten } from "@/lib/school/results/matters";
import type { LateAnswer, QuestionResult } from "@/lib/school/results/results";
import { kindOfMarks } from "@/lib/school/results/typed-groups";
import { AnswerRow, RulingButton } from "./AnswerRow";
import styles from "./Answers.module.css";
import { useNames } from "./desk";
import { useAdjuster } from "./marking/Adjusting";
import { useOutcomeWords } from "./OutcomeMark";

export function LateRow(props: { question: QuestionResult; late: LateAnswer }): ReactElement {
  const { covers, playerId, response, inTime } = props.late;
  const { marks, outOf, close } = response.grade;
  const t = useTranslations("marks");
  const wordsFor = useOutcomeWords();
  const { rulings, adjust } = useAdjuster();
  const isCounted = rulingOn(rulings, covers)?.counts === true;
  const isProse = isWritten(props.question);
  const worth = close
    ? !isProse && t("answer.close")
    : wordsFor({ ...response, kind: kindOfMarks(marks, outOf) }, outOf);
  return (
    <AnswerRow
      mark={<Mark kind={response.kind} isRuled={isCounted} />}
      given={<Given {...givenIn(response)} />}
      isProse={isProse}
      verdict={[worth, t(isCounted ? "late.counted" : "kinds.late")].filter(Boolean).join(" · ")}
      who={useNames([playerId]).join()}
      buttons={
        <RulingButton
          action={t("late.count")}
          icon="clock"
          typed={plainGiven(givenIn(response))}
          isDone={isCounted}
          onPress={() => adjust({ covers, counts: !isCounted })}
        />
      }
    >
      {inTime && (
        <p className={styles.remark}>
          <span className={styles.soft}>
            {t("late.instead", { worth: wordsFor(inTime, outOf) })}
          </span>{" "}
          <bdi>
            <Given {...givenIn(inTime)} />
          </bdi>
        </p>
      )}
    </AnswerRow>
  );
}
