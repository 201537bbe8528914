import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import type { Fate, ReviewedQuestion } from "@/lib/family/practice/missed";
import { answerOf, isOverturned } from "@/lib/play/round/round";
import styles from "./Results.module.css";

interface Props {
  kind: Fate | "missedByNobody";
  questions: ReviewedQuestion[];
}

/** The questions that fared alike in a sitting, with their answers. */
export function ReviewedList({ kind, questions }: Props): ReactElement | null {
  const t = useTranslations("practice");
  if (questions.length === 0) return null;
  const isMissed = questions[0]?.fate === "missed";
  return (
    <section className={classes(styles.list, isMissed && styles.missed)} aria-labelledby={kind}>
      <h2>
        <span id={kind}>{t(`results.${kind}.title`)}</span>{" "}
        <span className={styles.count}>{questions.length}</span>
      </h2>
      <p>{t(`results.${kind}.text`)}</p>
      <dl>
        {questions.map(({ text, answer, note, picture, language, outcome }, index) => {
          const given = answerOf(outcome);
          return (
            <div key={index}>
              <dt lang={language} dir="auto">
                {text}
                <QuestionPicture picture={picture} />
              </dt>
              <dd>
                <strong lang={language} dir="auto">
                  {answer}
                </strong>{" "}
                {note && (
                  <small lang={language} dir="auto" className="as-written">
                    {note}
                  </small>
                )}{" "}
                {given?.verdict === "wrong" && (
                  <small>
                    {t.rich("held.youSaid", { typed: () => <bdi>{given.typed}</bdi> })}
                    {isOverturned(outcome) && ` · ${t("held.overturned")}`}
                  </small>
                )}
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}
