import type { ComponentProps, ReactElement } from "react";
import styles from "./AuthorPage.module.css";
import { classes } from "./classes";

/** The column under the author's top bar. */
export function AuthorPage({ className, ...props }: ComponentProps<"main">): ReactElement {
  return <main className={classes(styles.page, className)} {...props} />;
}
