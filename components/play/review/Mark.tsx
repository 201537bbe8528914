import type { ReactElement } from "react";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import type { IconName } from "@/components/ui/Icon";
import type { Outcome } from "@/lib/play/marks/outcome";
import styles from "./Mark.module.css";

export type MarkKind = Outcome["kind"] | "unmarked";

const ICONS: Record<Exclude<MarkKind, "unanswered">, IconName> = {
  right: "check",
  partly: "half",
  wrong: "cross",
  blank: "minus",
  passed: "forward",
  late: "clock",
  unmarked: "edit",
};

interface Props {
  kind: MarkKind;
  isRuled?: boolean;
  /** Text for a screen reader only. */
  label?: string;
}

/** Each kind has its own shape, and a ruling adds a frame, so colour is never the only sign. */
export function Mark({ kind, isRuled, label }: Props): ReactElement {
  return (
    <span
      className={classes(styles.mark, styles[kind], isRuled && styles.ruled)}
      role={label && "img"}
      aria-label={label}
    >
      {kind !== "unanswered" && <Icon name={ICONS[kind]} />}
    </span>
  );
}
