"use client";

import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { MASTERIES } from "@/lib/spacemaths/facts";
import type { FactGrid, FactList } from "@/lib/spacemaths/facts";
import { OP_NAMES, writeOp, writeSum } from "@/lib/spacemaths/notation";
import { sumKey } from "@/lib/spacemaths/sums";
import styles from "./FactGrids.module.css";
import { planName } from "@/components/spacemaths/plan-name";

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

function List({ list: { op, met, right, listed } }: { list: FactList }): ReactElement {
  const t = useTranslations("spacemaths");
  const locale = useLocale();
  return (
    <section className={styles.list}>
      <h2>{t(`ops.${OP_NAMES[op]}`)}</h2> {t("facts.right", { right, met })}
      <ul>
        {listed.map(({ sum, mastery }) => (
          <li key={sumKey(sum)} data-mastery={mastery}>
            {writeSum(sum, locale)} = {sum.answer}
            <span className="spoken">, {t(`facts.${mastery}`)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  name: string;
  lists: FactList[];
  grids: FactGrid[];
}

export function FactGrids({ name, lists, grids }: Props): ReactElement {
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
      {lists.map((list) => (
        <List key={list.op} list={list} />
      ))}
      {grids.map((grid) => (
        <Grid key={`${grid.level}${grid.op}`} grid={grid} />
      ))}
    </div>
  );
}
