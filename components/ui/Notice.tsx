import type { ReactElement, ReactNode } from "react";
import { classes } from "./classes";
import { Icon } from "./Icon";
import styles from "./Notice.module.css";

interface Props {
  tone: "good" | "warn" | "bad";
  className?: string;
  children: ReactNode;
}

export function Notice({ tone, className, children }: Props): ReactElement {
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={classes(styles.notice, styles[tone], className)}
    >
      <Icon name={tone === "good" ? "check" : "warning"} />
      <div className={styles.body}>{children}</div>
    </div>
  );
}
