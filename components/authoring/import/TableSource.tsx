import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LINE_ROLES } from "@/lib/authoring/import/roles";
import type { TableLayout } from "@/lib/formats/reading";
import { letterOf } from "./column-letter";
import tints from "./roles.module.css";
import styles from "./TableSource.module.css";

interface Props {
  table: TableLayout;
  /** So that the rows that need a look stay in view. */
  isFolded: boolean;
}

/** The table's own cells, each tinted by what it became. */
export function TableSource({ table, isFolded }: Props): ReactElement {
  const t = useTranslations("importing.columns");
  const { blocks = 1, titles } = table;
  const { rows, rowCount, unusedColumns, passedOver } = table.source;
  const letters = unusedColumns.map(letterOf).join(", ");
  const remarks = [
    blocks > 1 && t("blocks", { count: blocks }),
    letters && t("unusedColumns", { count: unusedColumns.length, letters }),
    passedOver.count > 0 &&
      t("passedRows", { count: passedOver.count, rows: passedOver.lines.join(" / ") }),
    titles.length > 0 && t("titles", { titles: titles.join(" / ") }),
  ];
  const cells = rows.flatMap((row) => row.cells.map((cell, column) => ({ ...cell, column })));
  const filled = cells.filter(({ text }) => text);
  const columns = [...new Set(filled.map(({ column }) => column))].toSorted((a, b) => a - b);
  return (
    <details className={styles.source} open={!isFolded}>
      <summary>
        <b>{t("source")}</b>
        {remarks.map((remark, place) => remark && <span key={place}> {remark}</span>)}
      </summary>
      {/* It scrolls, so a keyboard must be able to reach it. */}
      <div role="region" aria-label={t("source")} tabIndex={0} className={styles.frame}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("row")}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {letterOf(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, place) => (
              <tr key={place}>
                <th scope="row">{row.number}</th>
                {columns.map((column) => {
                  const cell = row.cells[column];
                  return (
                    <td key={column} dir="auto">
                      {cell?.text && <span className={tints[cell.role]}>{cell.text}</span>}
                      {cell?.text && cell.role !== "label" && (
                        <span className="spoken"> ({t(`tints.${cell.role}`)})</span>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p>
        {LINE_ROLES.filter((role) => filled.some((cell) => cell.role === role)).map((role) => (
          <span key={role} aria-hidden className={tints[role]}>
            {t(`tints.${role}`)}
          </span>
        ))}
        {rows.length < rowCount && t("someRows", { shown: rows.length, count: rowCount })}
      </p>
    </details>
  );
}
