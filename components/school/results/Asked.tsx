import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import type { QuestionResult } from "@/lib/school/results/results";
import styles from "./Answers.module.css";

/** The number is styled apart, or sum 20 would read "20. 50 − 36". */
export function QuestionNumber({ number }: { number: number }): ReactElement {
  return <span className={styles.number}>{number}</span>;
}

/** A question and its answer, above whatever is to be ruled on. */
export function Asked({ question }: { question: QuestionResult }): ReactElement {
  const t = useTranslations("marks");
  const { number, text, answer, language } = question;
  return (
    <span className={styles.asked}>
      <span lang={language}>
        <QuestionNumber number={number} />{" "}
        <bdi>
          <Written text={text} />
        </bdi>
      </span>
      <span className={styles.soft}>
        {t.rich("answerIs", {
          answer,
          b: () => (
            <b lang={language} dir="auto">
              <Written text={answer} />
            </b>
          ),
        })}
      </span>
    </span>
  );
}
