import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { SelectField, Tick } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { KEY_STYLES } from "@/lib/authoring/import/roles";
import type { TableChoices, TableLayout } from "@/lib/formats/reading";
import { COLUMN_ROLES } from "@/lib/quiz/columns";
import type { ColumnRole } from "@/lib/quiz/columns";
import { letterOf } from "./column-letter";
import styles from "./Columns.module.css";
import { TableSource } from "./TableSource";

interface Props {
  table: TableLayout;
  /** Given when the file has several sheets. */
  sheetName?: string;
  choices: TableChoices;
  hasFlaggedRows: boolean;
  onChoose(changes: TableChoices): void;
}

const ONLY_ONE: ColumnRole[] = ["text", "answer", "type", "marks"];

export function Columns({
  table,
  sheetName,
  choices,
  hasFlaggedRows,
  onChoose,
}: Props): ReactElement {
  const t = useTranslations("importing.columns");
  const field = useTranslations("questions.fields");
  const roles = table.columns.map((column, index) => choices.roles?.[index] ?? column.role);

  function nameOf(role: ColumnRole): string {
    const isField = role !== "option" && role !== "markAs" && role !== "form" && role !== "ignore";
    return isField ? field(role) : t(role);
  }

  /** Assigning a role that only one column can have swaps two roles. */
  function assign(column: number, role: ColumnRole): void {
    const holder = ONLY_ONE.includes(role) ? roles.indexOf(role) : -1;
    const freed = holder < 0 ? roles : roles.with(holder, roles[column] ?? "ignore");
    onChoose({ roles: freed.with(column, role), keyStyle: undefined });
  }

  return (
    <div className={styles.columns}>
      <div className={styles.top}>
        <h3>{sheetName ? t("titleOf", { name: sheetName }) : t("title")}</h3>
        <Tick
          label={t("hasHeader")}
          checked={choices.hasHeader ?? table.hasHeader}
          onChange={(event) => onChoose({ hasHeader: event.target.checked })}
        />
      </div>
      {!(roles.includes("text") && (roles.includes("answer") || table.marksOptions)) && (
        <Notice tone="warn">{t("missing")}</Notice>
      )}
      <div className={styles.cards}>
        {table.columns.map(
          ({ heading, samples }, index) =>
            (heading || samples.length > 0) && (
              <div
                key={index}
                className={classes(styles.card, roles[index] === "ignore" && styles.unused)}
              >
                <SelectField
                  label={t("column", { letter: letterOf(index) })}
                  value={roles[index]}
                  onChange={({ target }) =>
                    assign(index, COLUMN_ROLES[target.selectedIndex] ?? "ignore")
                  }
                >
                  {COLUMN_ROLES.map((role) => (
                    <option key={role} value={role}>
                      {nameOf(role)}
                    </option>
                  ))}
                </SelectField>
                {heading && <b dir="auto">{heading}</b>}
                {samples.map((sample, row) => (
                  <span key={row} dir="auto">
                    {sample}
                  </span>
                ))}
              </div>
            ),
        )}
      </div>
      {table.keyStyle && (
        <SelectField
          label={t("keyStyle")}
          className={styles.keyStyle}
          value={choices.keyStyle ?? table.keyStyle}
          onChange={({ target }) => onChoose({ keyStyle: KEY_STYLES[target.selectedIndex] })}
        >
          {KEY_STYLES.map((style) => (
            <option key={style} value={style}>
              {t(`keyStyles.${style}`)}
            </option>
          ))}
        </SelectField>
      )}
      <TableSource table={table} isFolded={hasFlaggedRows} />
    </div>
  );
}
