import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import type { IconName } from "@/components/ui/Icon";
import { isGiven } from "@/lib/school/results/marks";
import type { Cell } from "@/lib/school/results/marks";
import { CELL_KINDS } from "@/lib/school/results/pupil-order";
import styles from "./Mark.module.css";

const ICONS: Record<Exclude<Cell["kind"], "notReached">, IconName> = {
  right: "check",
  wrong: "cross",
  passed: "forward",
  late: "clock",
};

export function isByRuling(cell: Cell): boolean {
  return isGiven(cell) && (cell.isRuled || (cell.cameLate && cell.kind !== "late"));
}

interface Props {
  kind: Cell["kind"];
  isRuled?: boolean;
  /** Heard, not seen. */
  label?: string;
}

/** Each kind has a shape of its own, and a ruling a frame, so none needs its colour. */
export function Mark({ kind, isRuled, label }: Props): ReactElement {
  return (
    <span
      className={classes(styles.mark, styles[kind], isRuled && styles.ruled)}
      role={label && "img"}
      aria-label={label}
    >
      {kind !== "notReached" && <Icon name={ICONS[kind]} />}
    </span>
  );
}

export function MarkKey(): ReactElement {
  const t = useTranslations("marks");
  return (
    <ul className={styles.key} aria-label={t("table.key")}>
      {CELL_KINDS.map((kind) => (
        <li key={kind}>
          <Mark kind={kind} /> {t(`kinds.${kind}`)}
        </li>
      ))}
      <li>
        <Mark kind="right" isRuled /> {t("ruled")}
      </li>
    </ul>
  );
}
