import { useId } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useHydrated } from "@/components/ui/useHydrated";
import { QUESTION_TYPES } from "@/lib/quiz/quiz";
import type { QuestionType } from "@/lib/quiz/quiz";
import styles from "./TypeBar.module.css";

/** Alt and a digit. Where those keys type a sign, as on a Mac, the sign is left to be typed. */
export function typeForKey({ altKey, key }: KeyboardEvent): QuestionType | undefined {
  return altKey && /^\d$/.test(key) ? QUESTION_TYPES[Number(key) - 1] : undefined;
}

interface Props {
  type: QuestionType;
  /** `isFinal` is false while the arrow keys pass over the types. */
  onPick: (type: QuestionType, isFinal: boolean) => void;
}

export function TypeBar({ type, onPick }: Props): ReactElement {
  const t = useTranslations();
  const id = useId();
  const isHydrated = useHydrated();
  return (
    <div className={styles.bar}>
      <div
        role="radiogroup"
        aria-label={t("questions.fields.type")}
        aria-describedby={id}
        className={styles.types}
      >
        {QUESTION_TYPES.map((one, at) => (
          <label key={one} title={`${t(`editor.types.${one}.about`)} (Alt+${at + 1})`}>
            <input
              type="radio"
              name={id}
              data-type
              disabled={!isHydrated}
              aria-keyshortcuts={`Alt+${at + 1}`}
              checked={one === type}
              onChange={() => onPick(one, false)}
              onClick={(event) => event.detail > 0 && onPick(one, true)}
            />
            <span>
              <b aria-hidden>{at + 1}</b>
              <span className={styles.full}>{t(`questions.types.${one}`)}</span>
              <span className={styles.short}>{t(`editor.types.${one}.short`)}</span>
            </span>
          </label>
        ))}
        <span aria-hidden className={styles.keys}>
          {t("editor.form.typeKeys", { last: QUESTION_TYPES.length })}
        </span>
      </div>
      <p id={id} aria-live="polite" className={styles.about}>
        {t(`editor.types.${type}.about`)}
      </p>
    </div>
  );
}
