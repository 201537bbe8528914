import type { ReactElement } from "react";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { plainMaths } from "@/lib/quiz/plain-maths";
import type { Offer } from "@/lib/authoring/paper/forms/form";
import styles from "./Printed.module.css";

/** Past this many, even offers with boxes stand side by side if they are short. */
const MOST_IN_COLUMN = 6;

interface Props {
  offers: Offer[];
  /** A small box takes a tick, and a large one a number or a letter. */
  box?: "small" | "large";
  isColumn?: boolean;
}

export function Offers({ offers, box, isColumn }: Props): ReactElement | null {
  if (offers.length === 0) return null;
  const longest = Math.max(...offers.map(({ text }) => plainMaths(text).length));
  const isLong = isColumn || longest > 36 || (box && offers.length <= MOST_IN_COLUMN);
  const width = isLong ? styles.long : (longest > 14 || box) && styles.middling;
  return (
    <div className={classes(styles.offers, width)}>
      {offers.map(({ label, text }, at) => (
        <span key={at}>
          {box && <i className={classes(styles.box, styles[box])} />}
          {label && <b dir="ltr">{label}</b>}{" "}
          <bdi>
            <Written text={text} />
          </bdi>
        </span>
      ))}
    </div>
  );
}

interface PairsProps {
  prompts: Offer[];
  offers: Offer[];
  hasBoxes?: boolean;
}

/** Two columns. With boxes, each prompt has one for its answer's letter. */
export function Pairs({ prompts, offers, hasBoxes }: PairsProps): ReactElement {
  return (
    <div className={styles.pairs}>
      <div className={styles.prompts}>
        {prompts.map(({ label, text }) => (
          <span key={label}>
            <b dir="ltr">{label}</b>{" "}
            <bdi>
              <Written text={text} />
            </bdi>
            {hasBoxes && <i className={classes(styles.box, styles.large)} />}
          </span>
        ))}
      </div>
      <Offers offers={offers} isColumn />
    </div>
  );
}
