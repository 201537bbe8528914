import { memo } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { UNASSISTED } from "@/components/ui/Field";
import { Icon } from "@/components/ui/Icon";
import { isAbsent } from "@/lib/school/paper-marks/grid";
import type { GridQuestion, GridRow } from "@/lib/school/paper-marks/grid";
import { VERSION_COLUMN } from "@/lib/school/paper-marks/steps";
import styles from "./Table.module.css";

interface Props {
  row: GridRow;
  columns: ({ question: number; label: string } & Pick<GridQuestion, "outOf" | "isDropped">)[];
  letters: string[];
  /** Tab reaches only one row, so that it can also leave the grid. */
  isActive: boolean;
  problem: { column: number; text: string } | undefined;
}

const PROBLEM_ID = "paper-marks-problem";
/** The table hears every change. */
const heardAbove = (): void => undefined;

function PlainRow({ row, columns, letters, isActive, problem }: Props): ReactElement {
  const t = useTranslations("paperMarks");
  const { name, marks } = row;
  const wiring = (column: number): object => ({
    "data-column": column,
    tabIndex: isActive ? 0 : -1,
    onChange: heardAbove,
    "aria-invalid": problem?.column === column || undefined,
    "aria-describedby": problem?.column === column ? PROBLEM_ID : undefined,
  });
  const problemAt = (column: number): ReactElement | false =>
    problem?.column === column && (
      <p id={PROBLEM_ID} role="alert" className={styles.problem}>
        {problem.text}
      </p>
    );
  const counted = columns.filter(({ isDropped }) => !isDropped);
  const isWhole = counted.every(({ question }) => marks[question] !== null);
  return (
    <tr data-player={row.playerId} data-active={isActive}>
      <th scope="row">
        <div>
          <bdi title={name}>{name}</bdi>
          {row.isOnScreen && (
            <span role="img" aria-label={t("onScreen")} title={t("onScreen")}>
              <Icon name="screen" />
            </span>
          )}
        </div>
      </th>
      {letters.length > 0 && (
        <td>
          <select
            {...wiring(VERSION_COLUMN)}
            aria-label={t("versionOf", { name })}
            value={row.version ?? ""}
          >
            <option value="" disabled>
              –
            </option>
            {letters.map((letter) => (
              <option key={letter}>{letter}</option>
            ))}
          </select>
          {problemAt(VERSION_COLUMN)}
        </td>
      )}
      {columns.map(({ question, label, outOf, isDropped }, column) => (
        <td key={column} data-dropped={isDropped || undefined}>
          <input
            {...wiring(column)}
            {...UNASSISTED}
            inputMode="numeric"
            enterKeyHint="next"
            aria-label={t("cell", { name, label, outOf })}
            aria-readonly={row.answered.includes(question) || undefined}
            placeholder={isActive ? `/${outOf}` : undefined}
            value={row.waiting.includes(question) ? "?" : (marks[question] ?? "")}
          />
          {problemAt(column)}
        </td>
      ))}
      <td className={styles.total} data-whole={isWhole || row.isOnScreen}>
        {isAbsent(row) ? (
          <small>{t("absent")}</small>
        ) : (
          counted.reduce((sum, { question }) => sum + (marks[question] ?? 0), 0)
        )}
      </td>
    </tr>
  );
}

/** Every view from the server is made of new objects, so rows are compared by what they hold. */
export const Row = memo(PlainRow, (one, other) => JSON.stringify(one) === JSON.stringify(other));
