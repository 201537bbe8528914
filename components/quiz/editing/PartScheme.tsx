import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { partOfDraft } from "@/lib/authoring/editor/draft";
import type { DraftPart } from "@/lib/authoring/editor/draft";
import { cellName } from "@/lib/authoring/editor/fields";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import styles from "./Editing.module.css";
import type { EditingProps } from "./editing-props";

interface Props {
  form: EditingProps;
  part: DraftPart;
  row: number;
  /** Enter stops at the keywords, as it does for a typed question. */
  isStep: boolean;
  onKeyDown: (event: KeyboardEvent) => void;
  onChange: (part: DraftPart) => void;
}

/** A part's keywords, wrong answers and reading. */
export function PartScheme({ form, part, row, isStep, onKeyDown, onChange }: Props): ReactElement {
  const t = useTranslations();
  const { type, text } = form.content;
  const { spot, prompt, ...scheme } = partOfDraft(part);
  return (
    <div className={styles.scheme}>
      {(["keywords", "wrong"] as const).map((cell) => (
        <TextField
          key={cell}
          {...UNASSISTED}
          name={cellName("parts", row, cell)}
          label={t(`questions.fields.${cell}`)}
          hint={t(`editor.form.${cell}Hint`)}
          error={form.errorAt(cellName("parts", row, cell))}
          data-step={isStep && cell === "keywords"}
          value={part[cell]}
          onKeyDown={onKeyDown}
          onChange={(event) => onChange({ ...part, [cell]: event.target.value })}
        />
      ))}
      {form.howMarked({ ...BLANK_QUESTION, type, text, ...scheme }, (chosen) =>
        onChange({ ...part, ...chosen }),
      )}
    </div>
  );
}

/** What a closed scheme holds, so that nothing unseen changes the marking. */
export function SchemeInUse({ part }: { part: DraftPart }): ReactElement | null {
  const t = useTranslations();
  const { keywords, wrong, markAs, form } = part;
  const facts = [
    keywords.trim() && t("editor.parts.also", { keywords }),
    wrong.trim() && t("editor.parts.never", { wrong }),
    markAs && t(`readings.names.${markAs}`),
    form && t(`readings.forms.${form}`),
  ].filter(Boolean);
  return facts.length > 0 ? <p className={styles.inUse}>{facts.join(" · ")}</p> : null;
}
