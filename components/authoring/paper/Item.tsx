import type { ReactElement, ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { isPlain } from "@/lib/authoring/paper/paper";
import { isTallerThanPage, typeSizeFor } from "@/lib/authoring/paper/type-size";
import type { Extent } from "@/lib/authoring/paper/type-size";
import { marksOf } from "@/lib/quiz/types/types";
import type { Paper } from "@/lib/authoring/paper/heading";
import styles from "./Questions.module.css";

interface Props {
  paper: Paper;
  question: PrintedQuestion;
  extent: Omit<Extent, "hasPicture">;
  children: ReactNode;
}

/**
 * A numbered question, kept on one page. A plain one shrinks to fit. Any other keeps its size,
 * since it is written in, and one that no page can hold begins where it stands.
 */
export function Item({ paper, question, children, ...props }: Props): ReactElement {
  const extent = { ...props.extent, hasPicture: question.picture !== undefined };
  const size = isPlain(question) ? typeSizeFor(extent, paper.typeSize) : paper.typeSize;
  return (
    <li
      dir="auto"
      className={classes(styles.item, isTallerThanPage(extent, size) && styles.tall)}
      style={{ fontSize: `${size}pt` }}
    >
      <span className={styles.number}>{question.number}.</span>
      {children}
    </li>
  );
}

/** Stands the question's marks beside its first line, on a paper that shows marks. */
export function WithMarks({ paper, question, children }: Omit<Props, "extent">): ReactNode {
  if (!paper.showsMarks) return children;
  return (
    <div className={styles.withMarks}>
      <div>{children}</div>
      <bdi className={styles.marks}>[{paper.t("paper.marks", { count: marksOf(question) })}]</bdi>
    </div>
  );
}
