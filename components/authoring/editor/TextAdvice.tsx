import { useMemo } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import { askingKey } from "@/lib/authoring/editor/warnings";
import { LIMITS } from "@/lib/quiz/limits";
import { isLong } from "@/lib/quiz/problems";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { countCharacters } from "@/lib/quiz/text";
import styles from "./QuestionForm.module.css";
import { useEditing } from "./useEditing";

/** Far beyond the limit, the exact count is slow to find and of use to nobody. */
const MOST_COUNTED_UNITS = 40_000;

export function CharactersLeft({ text }: { text: string }): ReactElement {
  const t = useTranslations("editor.form");
  const limit = LIMITS.longQuestionText;
  const left = limit - (text.length > MOST_COUNTED_UNITS ? text.length : countCharacters(text));
  return (
    <span className={classes(styles.counter, left < 0 && styles.over)}>
      {left < 0 ? t("over", { count: -left }) : t("left", { count: left, limit })}
    </span>
  );
}

interface Props {
  content: QuestionContent;
  questionId: string | undefined;
}

/** Warns of a repeated question, and says when one will turn on long questions. */
export function TextAdvice({ content, questionId }: Props): ReactElement {
  const t = useTranslations("editor.form");
  const { quiz } = useEditing();
  const keys = useMemo(
    () => quiz.questions.map((other) => (other.id === questionId ? null : askingKey(other))),
    [quiz.questions, questionId],
  );
  const repeated = content.text === "" ? 0 : keys.indexOf(askingKey(content)) + 1;
  return (
    <>
      {repeated > 0 && <Notice tone="warn">{t("repeats", { number: repeated })}</Notice>}
      {!quiz.settings.longQuestions && isLong(content) && (
        <p role="status" className={styles.long}>
          {t("turnsOnLong", { limit: LIMITS.questionText })}
        </p>
      )}
    </>
  );
}
