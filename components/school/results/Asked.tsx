import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { isWritten } from "@/lib/school/results/matters";
import type { QuestionResult } from "@/lib/school/results/results";
import styles from "./Answers.module.css";

/** The number is styled apart, or sum 20 would read "20. 50 − 36". */
function QuestionNumber({ number }: { number: number }): ReactElement {
  return <span className={styles.number}>{number}</span>;
}

interface Props {
  question: QuestionResult;
  /** Without it, a long text is cut short. */
  isWhole?: boolean;
  hidesAnswer?: boolean;
}

/** A question and its answer, above whatever is to be ruled on. */
export function Asked({ question, isWhole, hidesAnswer }: Props): ReactElement {
  const t = useTranslations("marks");
  const { number, text, answer, language, marks } = question;
  return (
    <span className={classes(styles.asked, isWhole && styles.whole)}>
      <span>
        <QuestionNumber number={number} />{" "}
        <bdi lang={language}>
          <Written text={text} />
        </bdi>{" "}
        {marks > 1 && <span className={styles.verdict}>[{t("markCount", { count: marks })}]</span>}
      </span>
      {answer && !hidesAnswer && (
        <span className={styles.soft}>
          {t.rich(isWritten(question) ? "modelAnswerIs" : "answerIs", {
            answer,
            b: () => (
              <b lang={language} dir="auto">
                <Written text={answer} />
              </b>
            ),
          })}
        </span>
      )}
    </span>
  );
}
