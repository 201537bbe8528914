import type { ReactElement } from "react";
import styles from "@/components/quiz/editing/Editing.module.css";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { PartFields } from "@/components/quiz/editing/PartFields";
import { takesSpots } from "@/lib/authoring/editor/draft";
import { SpotsEditing } from "./SpotsEditing";

export function GapsEditing(form: EditingProps): ReactElement {
  const { picture } = form.draft;
  if (picture && takesSpots(form.draft)) return <SpotsEditing form={form} picture={picture} />;
  return (
    <div className={styles.answers}>
      <PartFields form={form} kind="gaps" />
    </div>
  );
}
