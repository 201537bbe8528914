import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Tick } from "@/components/ui/Field";
import { toggled } from "@/components/ui/toggled";
import type { Preview } from "@/lib/formats/preview";
import type { ImportChoices } from "@/lib/server/authoring/import/imports";
import { Columns } from "./Columns";
import styles from "./Sheets.module.css";

interface Props {
  quizzes: Preview["quizzes"];
  choices: ImportChoices;
  hasFlaggedRows: boolean;
  onChoose(changes: ImportChoices): void;
}

/** The file's sheets or quizzes, each of which can be left out, and the columns of one of them. */
export function Sheets({ quizzes, choices, hasFlaggedRows, onChoose }: Props): ReactElement {
  const t = useTranslations("importing.sheets");
  const common = useTranslations("common");
  const [picked, pick] = useState<number>();
  const { tables, leftOutQuizzes } = choices;
  const isWanted = (index: number): boolean => !leftOutQuizzes?.includes(index);
  const hasColumns = (index: number): boolean => isWanted(index) && !!quizzes[index]?.table;
  const shown =
    picked !== undefined && hasColumns(picked)
      ? picked
      : quizzes.findIndex((_, index) => hasColumns(index));
  const table = quizzes[shown]?.table;
  const key = table?.key ?? shown;
  return (
    <>
      {quizzes.length > 1 && (
        <div className={styles.sheets}>
          <h3>{t("title", { count: quizzes.length })}</h3>
          <ul>
            {quizzes.map(({ name, count }, index) => (
              <li key={index} className={index === shown ? styles.shown : undefined}>
                <Tick
                  label={<b dir="auto">{name}</b>}
                  checked={isWanted(index)}
                  onChange={({ target }) =>
                    onChoose({ leftOutQuizzes: toggled(leftOutQuizzes, index, !target.checked) })
                  }
                />
                <small>{isWanted(index) ? common("questionCount", { count }) : t("leftOut")}</small>
                {hasColumns(index) && (
                  <Button
                    tone="quiet"
                    aria-label={t("columnsOf", { name })}
                    aria-pressed={index === shown}
                    onClick={() => pick(index)}
                  >
                    {t("columns")}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        </div>
      )}
      {table && (
        <Columns
          table={table}
          hasFlaggedRows={hasFlaggedRows}
          sheetName={quizzes.length > 1 ? quizzes[shown]?.name : undefined}
          choices={tables?.[key] ?? {}}
          onChoose={(changes) =>
            onChoose({ tables: { ...tables, [key]: { ...tables?.[key], ...changes } } })
          }
        />
      )}
    </>
  );
}
