import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import styles from "@/components/quiz/editing/Editing.module.css";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { withChosenType } from "@/lib/authoring/editor/change-text";
import { typeCalledFor } from "@/lib/authoring/editor/draft";

export function TypedEditing(form: EditingProps): ReactElement {
  const { draft, content, wire, howMarked, onChange } = form;
  const t = useTranslations("editor");
  return (
    <>
      <TextField {...wire("answer")} {...UNASSISTED} />
      <TextField {...wire("keywords")} {...UNASSISTED} hint={t("form.keywordsHint")} />
      <div className={styles.across}>
        {howMarked(content, (chosen) => onChange({ ...draft, ...chosen }))}
        {draft.picture && !typeCalledFor(draft.text) && (
          <Button icon="pin" onClick={() => onChange(withChosenType(draft, "gaps"))}>
            {t("spots.start")}
          </Button>
        )}
      </div>
    </>
  );
}
