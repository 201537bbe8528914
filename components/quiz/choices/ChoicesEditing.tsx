import type { ReactElement } from "react";
import styles from "@/components/quiz/editing/Editing.module.css";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { PartFields } from "@/components/quiz/editing/PartFields";
import { Icon } from "@/components/ui/Icon";

export function ChoicesEditing(form: EditingProps): ReactElement {
  const tick = (
    <span className={styles.right}>
      <Icon name="check" />
    </span>
  );
  return (
    <div className={styles.answers}>
      <PartFields form={form} kind="right" sign={tick} />
      <PartFields form={form} kind="wrong" list="wrong" sign={<Icon name="cross" />} />
    </div>
  );
}
