"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { SelectField, Tick } from "@/components/ui/Field";
import { MOST_QUIZZES, PICKS, rangeWithin, USUAL_OPTIONS } from "@/lib/authoring/paper/options";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { questionCountOf } from "@/lib/quiz/quiz";
import { NumberField } from "./NumberField";
import styles from "./PrintOptions.module.css";

export interface ListedQuiz {
  id: string;
  name: string;
  questionCount: number;
  draftCount: number;
}

interface Props {
  quiz: ListedQuiz;
  /** The other quizzes that the author may print. */
  others: ListedQuiz[];
  options: PaperOptions;
  choose: (changes: Partial<PaperOptions>) => void;
}

export function WhichQuestions({ quiz, others, options, choose }: Props): ReactElement {
  const t = useTranslations("paper");
  const { also, pick } = options;
  const chosen = [quiz, ...also.flatMap((id) => others.filter((other) => other.id === id))];
  const addable = others.filter(({ id }) => !also.includes(id));
  const total = questionCountOf(chosen);
  const [from, to] = rangeWithin(options, total);
  const isFull = chosen.length >= MOST_QUIZZES;
  return (
    <fieldset className={styles.group}>
      <legend>{t("questions")}</legend>
      <ul className={styles.quizzes}>
        {chosen.map(({ id, name, questionCount }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            <small>{questionCount}</small>
            {id !== quiz.id && (
              <Button
                tone="quiet"
                icon="cross"
                aria-label={t("removeQuiz", { name })}
                onClick={() => choose({ also: also.filter((other) => other !== id) })}
              />
            )}
          </li>
        ))}
      </ul>
      {addable.length > 0 && (
        <SelectField
          label={t("addQuiz")}
          hideLabel
          hint={isFull && t("mostQuizzes", { most: MOST_QUIZZES })}
          disabled={isFull}
          value=""
          onChange={({ target }) => choose({ also: [...also, target.value] })}
        >
          <option value="">{t("chooseQuiz")}</option>
          {addable.map(({ id, name, questionCount }) => (
            <option key={id} value={id}>
              {name} ({questionCount})
            </option>
          ))}
        </SelectField>
      )}
      <div className={styles.ticks}>
        {PICKS.map((one) => (
          <Tick
            key={one}
            type="radio"
            name="pick"
            label={t(`picks.${one}`, { total })}
            checked={pick === one}
            onChange={() => choose({ pick: one })}
          />
        ))}
      </div>
      {pick === "range" && (
        <div className={styles.pair}>
          <NumberField
            label={t("from")}
            value={from}
            most={total}
            onChange={(from) => choose({ from, ...(from > to && { to: USUAL_OPTIONS.to }) })}
          />
          <NumberField
            label={t("to")}
            value={to}
            least={from}
            most={total}
            onChange={(to) => choose({ to })}
          />
        </div>
      )}
      {pick === "random" && (
        <NumberField
          label={t("count")}
          value={Math.min(options.count, total)}
          most={total}
          onChange={(count) => choose({ count })}
        />
      )}
    </fieldset>
  );
}
