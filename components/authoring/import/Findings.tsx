import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Tick } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import type { Preview } from "@/lib/formats/preview";
import { LIMITS } from "@/lib/quiz/limits";
import type { ImportChoices } from "@/lib/server/authoring/import/imports";
import { Encoding } from "./Encoding";
import styles from "./Findings.module.css";

interface Props {
  preview: Preview;
  choices: ImportChoices;
  onChoose(changes: ImportChoices): void;
}

/** What concerns the file as a whole. Shows nothing for a faultless file. */
export function Findings({ preview, choices, onChoose }: Props): ReactElement {
  const t = useTranslations("importing");
  const { quizzes, unusableCount, repeatCount, longCount } = preview;
  return (
    <div className={styles.warnings}>
      {unusableCount > 0 && (
        <Notice tone="warn">{t("unusableBelow", { count: unusableCount })}</Notice>
      )}
      {preview.guessedEncoding && (
        <Encoding
          encoding={choices.encoding ?? preview.guessedEncoding}
          onChoose={(encoding) => onChoose({ encoding })}
        />
      )}
      {quizzes.map(
        ({ name, badSettings }, index) =>
          badSettings.length > 0 && (
            <Notice key={index} tone="warn">
              {t("badSettings", { name, settings: badSettings.join(", ") })}
            </Notice>
          ),
      )}
      {longCount > 0 && (
        <Notice tone="warn">
          <div className={styles.offer}>
            {t("longCount", { count: longCount, limit: LIMITS.questionText })}
            <Tick
              label={t("longQuestions")}
              checked={choices.longQuestions ?? false}
              onChange={(event) => onChoose({ longQuestions: event.target.checked })}
            />
          </div>
        </Notice>
      )}
      {repeatCount > 0 && (
        <Notice tone="warn">
          <div className={styles.offer}>
            {t("repeats", { count: repeatCount })}
            <Tick
              label={t("leaveOutRepeats")}
              checked={choices.leaveOutRepeats ?? false}
              onChange={(event) => onChoose({ leaveOutRepeats: event.target.checked })}
            />
          </div>
        </Notice>
      )}
    </div>
  );
}
