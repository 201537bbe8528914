import type { ReactElement, ReactNode } from "react";
import { PrintSheet } from "@/components/ui/PrintSheet";
import type { Paper } from "@/lib/authoring/paper/heading";
import styles from "./Sheet.module.css";

interface Props {
  paper: Paper;
  /** A CSS name, which no other sheet of the printout has. */
  name: string;
  /** Which sheet this is. It stands under the title, and at the foot of every page. */
  labels: string[];
  details?: string[];
  /** Shown large, for sorting a pile. */
  letter?: string;
  children: ReactNode;
}

export function Sheet(props: Props): ReactElement {
  const { paper, name, details = [], letter, children } = props;
  const labels = [...props.labels, paper.name];
  // Isolated, or a right-to-left title would pull the labels into its own order.
  const footer = [`\u2068${paper.title}\u2069`, ...labels].join(" · ");
  return (
    <PrintSheet footer={footer} part={{ name, pageWord: paper.t("paper.page") }}>
      <div className={styles.sheet} style={{ fontSize: `${paper.typeSize}pt` }}>
        <header className={styles.heading}>
          <div>
            <h2 dir="auto">{paper.title}</h2>
            <p>{[...labels, ...details].join(" · ")}</p>
          </div>
          {letter && (
            <b className={styles.letter} aria-hidden="true">
              {letter}
            </b>
          )}
        </header>
        {children}
      </div>
    </PrintSheet>
  );
}

export function Remark({ text }: { text: string | undefined }): ReactElement | null {
  return text ? <p className={styles.remark}>{text}</p> : null;
}

/** Lines to fill in. The first is the longest, and the last is for a score out of `outOf`. */
export function Blanks({ labels, outOf }: { labels: string[]; outOf: number }): ReactElement {
  return (
    <div className={styles.blanks}>
      {labels.map((label, index) => (
        <div key={label}>
          <span>{label}</span>
          <i />
          {index === labels.length - 1 && <span>/ {outOf}</span>}
        </div>
      ))}
    </div>
  );
}
