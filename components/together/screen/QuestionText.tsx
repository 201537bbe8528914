import { Fragment } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import type { PosedQuestion } from "@/lib/quiz/posed";
import { textAroundGaps } from "@/lib/quiz/types/gaps/gap-text";
import styles from "./Question.module.css";

/** A question's words, with its gaps empty or, given `answers`, filled. */
export function QuestionText(props: { question: PosedQuestion; answers?: string[] }): ReactElement {
  const { question, answers } = props;
  const t = useTranslations("togetherBoard");
  const pieces = question.type === "gaps" ? textAroundGaps(question.text) : [question.text];
  return (
    <h2 className={`as-written ${styles.text}`} dir="auto" lang={question.language}>
      {pieces.map((piece, number) => (
        <Fragment key={number}>
          {number > 0 &&
            (answers ? (
              <mark className={styles.filled}>
                <Written text={answers[number - 1] ?? ""} />
              </mark>
            ) : (
              <span className={styles.gap} role="img" aria-label={t("gap", { number })}>
                {pieces.length > 2 ? number : "?"}
              </span>
            ))}
          <Written text={piece} />
        </Fragment>
      ))}
    </h2>
  );
}
