import type { ReactElement, ReactNode } from "react";
import styles from "./AuthorPage.module.css";
import { classes } from "./classes";

/** The column under the author's top bar. */
export function AuthorPage(props: { className?: string; children: ReactNode }): ReactElement {
  return <main className={classes(styles.page, props.className)}>{props.children}</main>;
}
