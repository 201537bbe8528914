"use client";

import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { MASTERIES } from "@/lib/spacemaths/facts";
import type { FactGrid } from "@/lib/spacemaths/facts";
import { writeOp } from "@/lib/spacemaths/notation";
import styles from "./FactGrids.module.css";
import { planName } from "./plan-name";

function Grid({ grid: { level, op, columns, rows } }: { grid: FactGrid }): ReactElement {
  const t = useTranslations("spacemaths");
  const locale = useLocale();
  const cells = rows.flatMap((row) => row.cells).filter((cell) => cell !== null);
  const secure = cells.filter(({ mastery }) => mastery === "secure").length;
  return (
    <table className={level ? undefined : styles.wide}>
      <caption>
        <strong>
          {level ? planName({ kind: "practice", level, op, timed: false }, t) : t("start.tables")}
        </strong>{" "}
        {t("facts.count", { secure, total: cells.length })}
      </caption>
      <thead>
        <tr>
          <td>{writeOp(op, locale)}</td>
          {columns.map((right) => (
            <th key={right} scope="col">
              {right}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.left}>
            <th scope="row">{row.left}</th>
            {row.cells.map((cell, at) => (
              <td
                key={at}
                data-mastery={cell?.mastery}
                aria-label={cell ? `${cell.answer}, ${t(`facts.${cell.mastery}`)}` : undefined}
              >
                {cell?.answer}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FactGrids({ name, grids }: { name: string; grids: FactGrid[] }): ReactElement {
  const t = useTranslations("spacemaths.facts");
  return (
    <div className={styles.facts}>
      <h1>{name ? t("titleFor", { name }) : t("title")}</h1>
      <p>{t("about")}</p>
      <ul>
        {MASTERIES.map((mastery) => (
          <li key={mastery} data-mastery={mastery}>
            {t(mastery)}
          </li>
        ))}
      </ul>
      {grids.map((grid) => (
        <Grid key={`${grid.level}${grid.op}`} grid={grid} />
      ))}
    </div>
  );
}
