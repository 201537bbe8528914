import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Mark } from "@/components/play/review/Mark";
import type { MarkKind } from "@/components/play/review/Mark";
import { hasPartMarks } from "@/lib/school/results/results";
import type { RoomResults } from "@/lib/school/results/results";
import styles from "./MarkKey.module.css";

const IN_A_TEST: MarkKind[] = ["right", "wrong", "blank", "late", "unmarked"];
const OTHERWISE: MarkKind[] = ["right", "wrong", "passed", "late", "unmarked", "unanswered"];

export function MarkKey({ results }: { results: RoomResults }): ReactElement {
  const t = useTranslations("marks");
  return (
    <ul className={styles.key} aria-label={t("table.key")}>
      {(["test", "together"].includes(results.activity.kind) ? IN_A_TEST : OTHERWISE).map(
        (kind) => (
          <li key={kind}>
            <Mark kind={kind} /> {t(`kinds.${kind}`)}
          </li>
        ),
      )}
      <li>
        <Mark kind="right" isRuled /> {t("ruled")}
      </li>
      {hasPartMarks(results.questions) && <li>{t("table.figures")}</li>}
    </ul>
  );
}
