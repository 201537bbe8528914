import type { ReactElement } from "react";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { classes } from "@/components/ui/classes";
import type { Spot } from "@/lib/quiz/part";
import type { Picture } from "@/lib/quiz/picture";
import styles from "./NumberedPicture.module.css";

interface Props {
  picture: Picture;
  spots: (Spot | undefined)[];
  /** The spot whose field has the focus. */
  current?: number;
  /** The id of a spot's field, which a tap on the spot goes to. */
  fieldIdOf?: (at: number) => string;
}

/** A picture with each gap's number at its spot. */
export function NumberedPicture({ picture, spots, current, fieldIdOf }: Props): ReactElement {
  const width = `min(100%, var(--picture-height, 20rem) * ${picture.width / picture.height})`;
  return (
    <div className={styles.frame} style={{ width }}>
      <QuestionPicture picture={picture} />
      {spots.map(
        (spot, at) =>
          spot && (
            <label
              key={at}
              aria-hidden="true"
              htmlFor={fieldIdOf?.(at)}
              className={classes(styles.spot, at === current && styles.current)}
              style={{ left: `${spot.x * 100}%`, top: `${spot.y * 100}%` }}
            >
              {at + 1}
            </label>
          ),
      )}
    </div>
  );
}
