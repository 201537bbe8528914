"use client";

import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import type { Question } from "@/lib/quiz/quiz";
import styles from "./Sharing.module.css";

interface Props {
  questions: (Pick<Question, "id" | "text" | "picture" | "type"> & { marks: number })[];
  language: string;
  /** How many are not shown. */
  more: number;
}

/** A quiz's first questions, without their answers. */
export function Sample({ questions, language, more }: Props): ReactElement | null {
  const t = useTranslations("sharing.take");
  const words = useTranslations("questions");
  const locale = useLocale();
  if (questions.length === 0) return null;
  return (
    <div className={styles.sample}>
      <ol lang={language}>
        {questions.map(({ id, text, picture, type, marks }) => (
          <li key={id}>
            <Written text={text} />
            {(type !== undefined || marks > 1) && (
              <p lang={locale} className={styles.kind}>
                {type && `${words(`types.${type}`)} · `}
                {words("marks", { count: marks })}
              </p>
            )}
            <QuestionPicture picture={picture} className={styles.picture} />
          </li>
        ))}
      </ol>
      {more > 0 && <p className={styles.aside}>{t("more", { count: more })}</p>}
    </div>
  );
}
