import type { ComponentProps, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { useHydrated } from "@/components/ui/useHydrated";
import { columnsOf } from "@/lib/school/paper-marks/grid";
import type { GridRow } from "@/lib/school/paper-marks/grid";
import { Row } from "./Row";
import styles from "./Table.module.css";
import type { Entry } from "./useEntry";
import type { Grid } from "./useGrid";

interface Props {
  grid: Grid;
  entry: Entry;
  activeRow: GridRow;
}

/** The heading follows the version of the pupil whose row has the focus. */
export function Table({ grid, entry, activeRow }: Props): ReactElement {
  const t = useTranslations("paperMarks");
  const wordsFor = useRefusalWords("paperMarks");
  const hydrated = useHydrated();
  const { active, refusal } = entry;
  const letters = grid.versions.flatMap(({ letter }) => letter ?? []);
  const byVersion = new Map(
    [undefined, ...letters].map((letter) => [
      letter,
      columnsOf(grid, letter).map((column) => {
        const { outOf = 0, isDropped = false } = grid.questions[column.question] ?? {};
        return { ...column, outOf, isDropped };
      }),
    ]),
  );
  const columnsIn = ({ version }: GridRow): ComponentProps<typeof Row>["columns"] =>
    byVersion.get(version) ?? [];
  const problem = active && refusal && { column: active.column, text: wordsFor(refusal) };
  const outOf = grid.questions.reduce((sum, one) => sum + (one.isDropped ? 0 : one.outOf), 0);
  return (
    // Until the script runs, what was typed would not be saved.
    <fieldset disabled={!hydrated} className={styles.frame}>
      <div className={styles.scroller}>
        <table aria-label={t("title")} className={styles.table} {...entry.handlers}>
          <thead>
            <tr>
              <th scope="col">{t("pupil")}</th>
              {letters.length > 0 && <th scope="col">{t("version")}</th>}
              {columnsIn(activeRow).map(({ label, outOf, isDropped }, column) => (
                <th
                  key={column}
                  scope="col"
                  data-active={active?.column === column}
                  data-dropped={isDropped || undefined}
                >
                  {label} <small>/{outOf}</small>
                </th>
              ))}
              <th scope="col" className={styles.total}>
                {t("total")} <small>/{outOf}</small>
              </th>
            </tr>
          </thead>
          <tbody>
            {grid.rows.map((row) => (
              <Row
                key={row.playerId}
                row={row}
                columns={columnsIn(row)}
                letters={letters}
                isActive={row === activeRow}
                problem={row === activeRow ? problem : undefined}
              />
            ))}
          </tbody>
        </table>
      </div>
    </fieldset>
  );
}
