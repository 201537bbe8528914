import type { ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { useEntrantName } from "@/components/together/useEntrantName";
import type { QuestionFace } from "@/lib/together/views";
import { Fitted } from "./Fitted";
import { Offers } from "./Offers";
import { Picture } from "./Picture";
import styles from "./Question.module.css";
import { QuestionText } from "./QuestionText";

/** What is special about a question, and what to do with it. */
export function Tags({ face }: { face: QuestionFace }): ReactElement {
  const { question, isNearest, tied } = face;
  const { type, marks } = question;
  const [t, format, nameOf] = [useTranslations(), useFormatter(), useEntrantName()];
  const tags = [
    tied && t("togetherBoard.tied", { names: format.list(tied.map(nameOf)) }),
    isNearest && t("together.nearestWins"),
    (type === "choices" || type === "order" || type === "match") &&
      t(`togetherBoard.hints.${type}`),
    marks > 1 && !tied && t("togetherBoard.marks", { count: marks }),
  ];
  return <p className={styles.tags}>{tags.map((tag) => tag && <span key={tag}>{tag}</span>)}</p>;
}

/** A question as it is asked. */
export function Question({ face: { question } }: { face: QuestionFace }): ReactElement {
  const { choices = [], blanks, language } = question;
  return (
    <div className={styles.halves}>
      <Picture question={question} />
      <Fitted mostEms={4} className={styles.words}>
        <QuestionText question={question} />
        {choices.length > 0 && (
          <div className={styles.offered} lang={language}>
            {blanks.prompts && <Offers texts={blanks.prompts} labels="numbers" isColumn />}
            <Offers texts={choices} labels="letters" isColumn={!!blanks.prompts} />
          </div>
        )}
      </Fitted>
    </div>
  );
}
