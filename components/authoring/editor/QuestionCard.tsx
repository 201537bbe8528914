import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import { joinEntries } from "@/lib/authoring/editor/draft";
import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { hasChosenReading } from "@/lib/quiz/reading";
import { PartsCard } from "./PartsCard";
import styles from "./QuestionCard.module.css";
import { useMarksWords } from "./useMarksWords";
import { WrittenEntries } from "./WrittenEntries";

const FIELDS = ["text", "answer", "parts", "keywords", "wrong", "showChoices", "note"] as const;

interface Props {
  question: QuestionContent;
  /** Another version of it. The fields in which they differ are marked. */
  against?: QuestionContent;
}

/** Everything that a question holds, to be read. */
export function QuestionCard({ question, against }: Props): ReactElement {
  const t = useTranslations();
  const marksWords = useMarksWords();
  const { picture } = question;
  const pictureDiffers =
    against && (against.picture?.hash !== picture?.hash || against.picture?.alt !== picture?.alt);

  const readingOf = ({ markAs, form }: QuestionContent): string =>
    [markAs && t(`readings.names.${markAs}`), form && t(`readings.forms.${form}`)]
      .filter(Boolean)
      .join(", ") || t("readings.automatic");
  const readingDiffers = against && readingOf(against) !== readingOf(question);

  function wording(value: string | string[] | boolean): string {
    if (typeof value === "boolean") return value ? t("editor.step.yes") : "";
    return typeof value === "string" ? value : joinEntries(value);
  }

  const kindOf = (one: QuestionContent): string =>
    `${t(`questions.types.${typeOf(one)}`)} · ${marksWords(one)}`;
  const kindDiffers = against && kindOf(against) !== kindOf(question);

  return (
    <dl className={styles.card}>
      {((question.type ?? question.marks) !== undefined || kindDiffers) && (
        <div>
          <dt>{t("questions.fields.type")}</dt>
          <dd>{kindDiffers ? <mark>{kindOf(question)}</mark> : kindOf(question)}</dd>
        </div>
      )}
      {FIELDS.map((field) => {
        if (field === "parts")
          return <PartsCard key={field} question={question} against={against} />;
        const value = question[field];
        const words = wording(value);
        const differs = against && wording(against[field]) !== words;
        if (words === "" && !differs) return undefined;
        const shown = Array.isArray(value) ? (
          <WrittenEntries entries={value} />
        ) : (
          <Written text={words} />
        );
        return (
          <div key={field} data-field={field}>
            <dt>{t(`questions.fields.${field}`)}</dt>
            <dd>{differs ? <mark>{words ? shown : t("editor.held.nothing")}</mark> : shown}</dd>
          </div>
        );
      })}
      {(hasChosenReading(question) || readingDiffers) && (
        <div>
          <dt>{t("readings.markAs")}</dt>
          <dd>{readingDiffers ? <mark>{readingOf(question)}</mark> : readingOf(question)}</dd>
        </div>
      )}
      {(picture || pictureDiffers) && (
        <div>
          <dt>{t("questions.fields.picture")}</dt>
          <dd>
            <QuestionPicture picture={picture} />
            {pictureDiffers ? (
              <mark>
                {picture?.alt || t(picture ? "editor.picture.other" : "editor.held.nothing")}
              </mark>
            ) : (
              picture?.alt
            )}
          </dd>
        </div>
      )}
    </dl>
  );
}
