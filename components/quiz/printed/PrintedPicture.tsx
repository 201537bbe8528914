import type { ReactElement } from "react";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { classes } from "@/components/ui/classes";
import { partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import styles from "./Printed.module.css";

interface Props {
  question: QuestionContent;
  isLabelled: boolean;
  /** May set `--picture-height`, and `--labelled-height` for a picture to label. */
  className?: string;
}

/** A question's picture, with the numbers of its spots. */
export function PrintedPicture({ question, isLabelled, className }: Props): ReactElement {
  const { picture } = question;
  if (!picture || !isLabelled) return <QuestionPicture picture={picture} className={className} />;
  const width = `min(100%, var(--labelled-height) * ${picture.width / picture.height})`;
  return (
    <div className={classes(styles.labelled, className)} style={{ width }}>
      <QuestionPicture picture={picture} className={styles.filling} />
      {partsIn(question).map(
        ({ spot }, at) =>
          spot && (
            <b key={at} style={{ left: `${100 * spot.x}%`, top: `${100 * spot.y}%` }}>
              {at + 1}
            </b>
          ),
      )}
    </div>
  );
}
