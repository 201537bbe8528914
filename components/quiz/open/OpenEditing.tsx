import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import styles from "@/components/quiz/editing/Editing.module.css";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { TextArea } from "@/components/ui/Field";

export function OpenEditing({ wire }: EditingProps): ReactElement {
  const t = useTranslations("editor.form");
  return (
    <div className={styles.answers}>
      <TextArea {...wire("answer")} rows={2} label={t("model")} hint={t("modelHint")} />
    </div>
  );
}
