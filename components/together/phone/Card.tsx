import type { ReactElement, ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import type { IconName } from "@/components/ui/Icon";
import styles from "./Card.module.css";

interface Props {
  icon?: IconName;
  /** In place of the icon. */
  emblem?: ReactNode;
  tone?: "good" | "soft";
  above?: string;
  title: string;
  children?: ReactNode;
}

/** A screen with one thing to say. */
export function Card({ icon, emblem, tone, above, title, children }: Props): ReactElement {
  return (
    <div className={classes(styles.card, tone && styles[tone])}>
      {emblem ??
        (icon && (
          <div className={styles.badge}>
            <Icon name={icon} />
          </div>
        ))}
      <div>
        {above && (
          <p dir="auto" className={styles.above}>
            {above}
          </p>
        )}
        <h1 dir="auto">{title}</h1>
      </div>
      {children}
    </div>
  );
}

/** Three lamps that glow in turn, while there is nothing to do but wait. */
export function Lamps(): ReactElement {
  return (
    <div className={styles.lamps} aria-hidden="true">
      <i />
      <i />
      <i />
    </div>
  );
}

/** An answer under its label. */
export function Slip(props: { label: string; isKey?: boolean; children: ReactNode }): ReactElement {
  return (
    <p className={classes(styles.slip, props.isKey && styles.key)}>
      <small>{props.label}</small> <bdi className="as-written">{props.children}</bdi>
    </p>
  );
}
