import type { ReactElement, ReactNode } from "react";
import styles from "./AccountCard.module.css";

interface Props {
  title: string;
  text: string;
  children: ReactNode;
}

/** A whole page that holds one short form. */
export function AccountCard({ title, text, children }: Props): ReactElement {
  return (
    <main className={styles.page}>
      <div className={styles.card}>
        <h1>{title}</h1>
        <p>{text}</p>
        {children}
      </div>
    </main>
  );
}
