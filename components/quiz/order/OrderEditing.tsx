import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import styles from "@/components/quiz/editing/Editing.module.css";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { PartFields } from "@/components/quiz/editing/PartFields";
import { Button } from "@/components/ui/Button";

export function OrderEditing(form: EditingProps): ReactElement {
  const t = useTranslations("editor.parts");
  return (
    <div className={styles.answers}>
      <PartFields
        form={form}
        kind="order"
        tools={(_part, row, move) => (
          <Button
            tone="quiet"
            icon="up"
            aria-label={t("up", { number: row + 1 })}
            disabled={row === 0}
            onClick={() => move(-1)}
          />
        )}
      />
    </div>
  );
}
