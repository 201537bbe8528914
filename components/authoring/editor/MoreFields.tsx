import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { Button } from "@/components/ui/Button";
import { TextArea, TextField, Tick, UNASSISTED } from "@/components/ui/Field";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { hasOneLine } from "@/lib/quiz/types/types";
import styles from "./QuestionForm.module.css";

/** The fields that most questions do without. */
export function MoreFields({ draft, wire, onChange }: EditingProps): ReactElement {
  const t = useTranslations("editor.form");
  return (
    <div className={styles.more}>
      {hasOneLine(draft) && (
        <div>
          <TextField {...wire("wrong")} {...UNASSISTED} hint={t("wrongHint")} />
          <Tick
            label={t("showChoices")}
            checked={draft.showChoices}
            onChange={(event) => onChange({ ...draft, showChoices: event.target.checked })}
          />
        </div>
      )}
      <TextArea {...wire("note")} rows={2} hint={t("noteHint")} />
    </div>
  );
}

interface ButtonProps {
  content: QuestionContent;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}

export function MoreButton({ content, isOpen, onToggle }: ButtonProps): ReactElement {
  const t = useTranslations("editor.form");
  const hasWrong = hasOneLine(content);
  const isInUse =
    content.note !== "" || (hasWrong && (content.wrong.length > 0 || content.showChoices));
  return (
    <Button
      tone="quiet"
      icon={isOpen ? "up" : "down"}
      aria-expanded={isOpen}
      onClick={() => onToggle(!isOpen)}
    >
      {t(`${hasWrong ? "more" : "note"}${isInUse ? "Filled" : ""}`)}
    </Button>
  );
}
