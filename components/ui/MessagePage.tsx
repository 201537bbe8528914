import type { ReactElement, ReactNode } from "react";
import styles from "./MessagePage.module.css";

interface Props {
  title: string;
  text: string;
  /** Links to other pages. */
  children?: ReactNode;
}

/** A whole page with one thing to say: not found, gone wrong, not yet. */
export function MessagePage({ title, text, children }: Props): ReactElement {
  return (
    <main className={styles.page}>
      <svg className={styles.card} viewBox="0 0 120 100" aria-hidden="true">
        <rect x="22" y="14" width="76" height="72" rx="8" transform="rotate(-9 60 50)" />
        <rect x="22" y="14" width="76" height="72" rx="8" transform="rotate(5 60 50)" />
        <path d="M50 42c0-15 24-14 23 0-1 9-12 9-13 17m-1 12v.5" />
      </svg>
      <h1>{title}</h1>
      <p>{text}</p>
      <div className={styles.ways}>{children}</div>
    </main>
  );
}
