import { useMemo } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import { LIMITS, questionTextLimit } from "@/lib/quiz/limits";
import { repeatKey } from "@/lib/quiz/problems";
import { countCharacters, isLongerThan } from "@/lib/quiz/text";
import styles from "./QuestionForm.module.css";
import { useEditing } from "./useEditing";

/** Far beyond the limit, the exact count is slow to find and of use to nobody. */
const MOST_COUNTED_UNITS = 40_000;

export function CharactersLeft({ text }: { text: string }): ReactElement {
  const t = useTranslations("editor.form");
  const limit = questionTextLimit(useEditing().quiz.settings.longQuestions);
  const left = limit - (text.length > MOST_COUNTED_UNITS ? text.length : countCharacters(text));
  return (
    <span className={classes(styles.counter, left < 0 && styles.over)}>
      {left < 0 ? t("over", { count: -left }) : t("left", { count: left, limit })}
    </span>
  );
}

interface Props {
  text: string;
  questionId: string | undefined;
  onAllowed: () => void;
}

/** Warns of a repeated question, and offers long questions to one that needs them. */
export function TextAdvice({ text, questionId, onAllowed }: Props): ReactElement {
  const t = useTranslations("editor.form");
  const { quiz, change } = useEditing();
  const keys = useMemo(
    () => quiz.questions.map((other) => (other.id === questionId ? null : repeatKey(other.text))),
    [quiz.questions, questionId],
  );
  const repeated = text === "" ? 0 : keys.indexOf(repeatKey(text)) + 1;

  function allowLong(): void {
    change({ kind: "settings", settings: { longQuestions: true } });
    onAllowed();
  }

  return (
    <>
      {repeated > 0 && <Notice tone="warn">{t("repeats", { number: repeated })}</Notice>}
      {!quiz.settings.longQuestions && isLongerThan(text, LIMITS.questionText) && (
        <Button onClick={allowLong}>{t("allowLong", { limit: LIMITS.longQuestionText })}</Button>
      )}
    </>
  );
}
