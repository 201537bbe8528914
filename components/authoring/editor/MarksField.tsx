import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { useHydrated } from "@/components/ui/useHydrated";
import { asksForMarks, contentOfDraft } from "@/lib/authoring/editor/draft";
import type { Draft } from "@/lib/authoring/editor/draft";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { marksOf } from "@/lib/quiz/types/types";
import styles from "./QuestionForm.module.css";
import { useMarksWords } from "./useMarksWords";

interface Props {
  draft: Draft;
  content: QuestionContent;
  error: string | undefined;
  onChange: (draft: Draft) => void;
}

/** Empty while the marks are inferred. It says how they are earned. */
export function MarksField({ draft, content, error, onChange }: Props): ReactElement {
  const t = useTranslations("questions");
  const words = useMarksWords()(content);
  return (
    <div className={styles.marks}>
      <TextField
        {...UNASSISTED}
        name="marks"
        label={t("fields.marks")}
        inputMode="numeric"
        enterKeyHint="done"
        readOnly={!useHydrated()}
        data-step={asksForMarks(draft)}
        placeholder={String(marksOf(contentOfDraft({ ...draft, marks: "" })))}
        error={error}
        hint={words !== t("marks", { count: marksOf(content) }) && words}
        value={draft.marks ?? ""}
        onFocus={(event) => event.target.select()}
        onChange={(event) => onChange({ ...draft, marks: event.target.value })}
      />
    </div>
  );
}
