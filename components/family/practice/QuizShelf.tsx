import { useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { TextField } from "@/components/ui/Field";
import { localeForTag } from "@/lib/i18n/locales";
import { isYoungChild } from "@/lib/family/practice/order";
import type { Learner, PracticeQuiz } from "@/lib/family/practice/order";
import { foldText } from "@/lib/quiz/text";
import styles from "./Setup.module.css";

/** With more than this, it is quicker to type than to look. */
const MOST_TO_SCAN = 20;

interface Props {
  quizzes: PracticeQuiz[];
  wantedId: string | undefined;
  learner: Learner | undefined;
  onPick: (quizId: string) => void;
}

/** Every quiz that may be played, each one tap from its first question. */
export function QuizShelf({ quizzes, wantedId, learner, onPick }: Props): ReactElement {
  const t = useTranslations();
  const locale = useLocale();
  const [sought, setSought] = useState("");
  const language = learner?.preferences.language ?? locale;
  const fitness = (quiz: PracticeQuiz): number =>
    Number(quiz.id === wantedId) * 4 +
    Number(localeForTag(quiz.language) === language) * 2 +
    Number(quiz.isEasy && isYoungChild(learner));
  const shown = quizzes
    .filter(({ name }) => foldText(name).includes(foldText(sought)))
    .sort((one, other) => fitness(other) - fitness(one));

  return (
    <section className={styles.shelf} aria-labelledby="quizzes">
      <h2 id="quizzes">{t(learner?.missed.due ? "practice.orQuizzes" : "practice.quizzes")}</h2>
      {quizzes.length > MOST_TO_SCAN && (
        <TextField
          type="search"
          className={styles.name}
          label={t("practice.find")}
          value={sought}
          onChange={(event) => setSought(event.target.value)}
        />
      )}
      {shown.length === 0 && <p>{t(sought ? "practice.noneFound" : "practice.noQuizzes")}</p>}
      <div className={styles.quizzes}>
        {shown.map(({ id, name, questionCount: count, isOpen }) => {
          const met = learner?.met[id] ?? 0;
          return (
            <button
              key={id}
              type="button"
              className={classes(styles.quiz, id === wantedId && styles.wanted)}
              onClick={() => onPick(id)}
            >
              <strong dir="auto">{name}</strong>{" "}
              <small>
                {learner
                  ? t("practice.fresh", { fresh: count - met, count })
                  : t("common.questionCount", { count })}
                {!isOpen && ` · ${t("practice.private")}`}
              </small>
              <span className={styles.met} style={{ width: `${(100 * met) / count}%` }} />
            </button>
          );
        })}
      </div>
    </section>
  );
}
