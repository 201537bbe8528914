import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Tick } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import type { Preview } from "@/lib/formats/preview";
import type { Remark, RemarkCode } from "@/lib/formats/sift";
import { LIMITS } from "@/lib/quiz/limits";
import type { QuestionProblemCode } from "@/lib/quiz/problems";
import type { ImportChoices } from "@/lib/server/imports";
import styles from "./Findings.module.css";

interface Props {
  preview: Preview;
  choices: ImportChoices;
  onChoose(changes: ImportChoices): void;
}

/** All that the author should know before importing. Shows nothing for a faultless file. */
export function Findings({ preview, choices, onChoose }: Props): ReactElement {
  const t = useTranslations("transfer");
  const common = useTranslations("common");
  const { quizzes, unusable, doubts, repeats, longCount } = preview;
  return (
    <>
      {quizzes.length > 1 && (
        <details open className={styles.group}>
          <summary>{t("quizzes", { count: quizzes.length })}</summary>
          <ul tabIndex={0}>
            {quizzes.map(({ name, count }, index) => (
              <li key={index}>
                <b dir="auto">{name}</b> <span>{common("questionCount", { count })}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
      {preview.guessedEncoding && <Notice tone="warn">{t("guessedEncoding")}</Notice>}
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
      {unusable.length > 0 && (
        <details open className={styles.unusable}>
          <summary>{t("unusable", { count: unusable.length })}</summary>
          <Remarks remarks={unusable} quizzes={quizzes} />
        </details>
      )}
      {doubts.length > 0 && (
        <details open className={styles.doubtful}>
          <summary>{t("doubts", { count: doubts.length })}</summary>
          <Remarks remarks={doubts} quizzes={quizzes} />
        </details>
      )}
      {repeats.length > 0 && (
        <details open className={styles.doubtful}>
          <summary>{t("repeats", { count: repeats.length })}</summary>
          <Remarks remarks={repeats} quizzes={quizzes} />
          <Tick
            label={t("leaveOutRepeats")}
            checked={choices.leaveOutRepeats ?? false}
            onChange={(event) => onChoose({ leaveOutRepeats: event.target.checked })}
          />
        </details>
      )}
    </>
  );
}

function Remarks({
  remarks,
  quizzes,
}: {
  remarks: Remark[];
  quizzes: Preview["quizzes"];
}): ReactElement {
  const t = useTranslations();
  const isProblem = (code: RemarkCode): code is QuestionProblemCode =>
    t.has(`questions.problems.${code as QuestionProblemCode}`);
  return (
    <ul tabIndex={0}>
      {remarks.map(({ quiz, place, excerpt, reason: { code, values } }, index) => (
        <li key={index}>
          <b>
            {quizzes.length > 1 && `${quizzes[quiz]?.name}: `}
            {t(`transfer.places.${place.unit}`, { number: place.number })}
          </b>{" "}
          <span>
            {isProblem(code)
              ? t(`questions.problems.${code}`, values)
              : t(`transfer.remarks.${code}`, values)}
          </span>{" "}
          <span dir="auto" className={styles.excerpt}>
            {excerpt}
          </span>
        </li>
      ))}
    </ul>
  );
}
