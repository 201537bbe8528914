import type { ReactElement } from "react";
import styles from "@/components/quiz/editing/Editing.module.css";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { PartFields } from "@/components/quiz/editing/PartFields";
import { Icon } from "@/components/ui/Icon";

export function MatchEditing(form: EditingProps): ReactElement {
  return (
    <div className={styles.answers}>
      <PartFields form={form} kind="pairs" />
      <PartFields form={form} kind="spare" list="wrong" sign={<Icon name="cross" />} />
    </div>
  );
}
