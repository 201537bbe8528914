import type { ReactElement } from "react";
import styles from "./EmptyShelf.module.css";

/** Blank index cards and a pencil, with what to do next. */
export function EmptyShelf({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <section className={styles.empty}>
      <svg viewBox="0 0 150 110" aria-hidden="true">
        <rect x="14" y="20" width="108" height="72" rx="7" transform="rotate(-8 68 56)" />
        <g transform="rotate(3 68 56)">
          <rect x="14" y="20" width="108" height="72" rx="7" />
          <path className={styles.ruled} d="M25 54h86M25 66h86M25 78h56" />
          <path className={styles.heading} d="M25 40h86" />
        </g>
        <g transform="rotate(38 112 52)">
          <path className={styles.pencil} d="M106 10a3 3 0 0 1 3-3h6a3 3 0 0 1 3 3v64h-12z" />
          <path d="m106 74 6 15 6-15zM106 17h12" />
        </g>
      </svg>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
    </section>
  );
}
