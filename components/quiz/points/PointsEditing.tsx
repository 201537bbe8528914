import type { ReactElement } from "react";
import styles from "@/components/quiz/editing/Editing.module.css";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { PartFields } from "@/components/quiz/editing/PartFields";

export function PointsEditing(form: EditingProps): ReactElement {
  return (
    <div className={styles.answers}>
      <PartFields form={form} kind="points" />
    </div>
  );
}
