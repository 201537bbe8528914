import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import type { Fate, ReviewedQuestion } from "@/lib/family/practice/missed";
import { Review } from "@/components/play/review/Review";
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
      <Review
        label={t(`results.${kind}.title`)}
        ruledBy="players"
        answers={questions}
        heading={
          <>
            <h2>
              <span id={kind}>{t(`results.${kind}.title`)}</span>{" "}
              <span className={styles.count}>{questions.length}</span>
            </h2>
            <p className={styles.about}>{t(`results.${kind}.text`)}</p>
          </>
        }
      />
    </section>
  );
}
