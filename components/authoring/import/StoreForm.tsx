import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/Field";
import type { Preview } from "@/lib/formats/preview";
import { LIMITS } from "@/lib/quiz/limits";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import styles from "./Importer.module.css";

interface Props {
  preview: Preview;
  isAdding: boolean;
  leftOutQuizzes: number[];
  /** Undefined until the author types one. */
  name: string | undefined;
  onName(name: string): void;
  /** What the import comes to, in a few words. */
  headline: string;
  /** The preview is out of date, or the author has yet to choose a reading. */
  isStale: boolean;
  isStoring: boolean;
  isLocked: boolean;
  onStore(): void;
}

/** A summary of the import, and the button that stores it. */
export function StoreForm(props: Props): ReactElement {
  const { preview, isAdding, name, onName, isStale, isStoring, onStore } = props;
  const { count, draftCount, addedCount, newQuizCount, quizzes } = preview;
  const t = useTranslations("importing");
  const [first, second] = quizzes.filter((_, index) => !props.leftOutQuizzes.includes(index));
  const isNameTooLong = isLongerThan(tidyLine(name ?? ""), LIMITS.quizName);
  const canStore = addedCount + newQuizCount > 0 && !isStale && !isNameTooLong;
  return (
    <form
      className={styles.store}
      onSubmit={(event) => {
        event.preventDefault();
        if (canStore) onStore();
      }}
    >
      <div className={styles.outcome}>
        <h2>{props.headline}</h2>
        {count > 0 && draftCount > 0 && <p>{t("drafts", { count: draftCount })}</p>}
        <p>{t("readAs", { format: t(`formats.${preview.format}`) })}</p>
        {isAdding && newQuizCount > 0 && (
          <p>{t("overflow", { added: addedCount, count: newQuizCount })}</p>
        )}
        {!isAdding && quizzes.some((quiz) => quiz.count > LIMITS.questions) && (
          <p>{t("parts", { limit: LIMITS.questions, count: newQuizCount })}</p>
        )}
      </div>
      {!isAdding && first && !second && (
        <TextField
          className={styles.name}
          label={t("name")}
          autoComplete="off"
          disabled={props.isLocked}
          value={name ?? first.name}
          placeholder={first.name}
          error={isNameTooLong && t("nameTooLong", { limit: LIMITS.quizName })}
          onChange={(event) => onName(event.target.value)}
        />
      )}
      <Button type="submit" tone="primary" icon="check" disabled={!canStore || isStoring}>
        {isStoring
          ? t("storing")
          : t(draftCount > 0 ? "storeDrafts" : "store", { count, draftCount })}
      </Button>
    </form>
  );
}
