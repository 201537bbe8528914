import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import { joinEntries } from "@/lib/authoring/editor/draft";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { hasChosenReading } from "@/lib/quiz/reading";
import styles from "./QuestionCard.module.css";
import { WrittenEntries } from "./WrittenEntries";

const FIELDS = ["text", "answer", "keywords", "wrong", "showChoices", "note"] as const;

interface Props {
  question: QuestionContent;
  /** Another version of it. The fields in which they differ are marked. */
  against?: QuestionContent;
}

/** Everything that a question holds, to be read. */
export function QuestionCard({ question, against }: Props): ReactElement {
  const t = useTranslations();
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

  return (
    <dl className={styles.card}>
      {FIELDS.map((field) => {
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
