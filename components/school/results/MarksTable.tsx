import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Given, givenIn, plainGiven } from "@/components/play/review/Given";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { Link } from "@/components/ui/Link";
import { isByRuling, isResponse } from "@/lib/play/marks/outcome";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { OUTCOME_KINDS } from "@/lib/school/results/pupil-order";
import type { PupilOrder } from "@/lib/school/results/pupil-order";
import { outcomeAt } from "@/lib/school/results/results";
import type { PupilResult, QuestionResult } from "@/lib/school/results/results";
import { shareOf } from "@/lib/school/results/statistics";
import { useDesk } from "./desk";
import { Mark } from "@/components/play/review/Mark";
import styles from "./MarksTable.module.css";
import { keepTabStop, stepInTable } from "./table-keys";

export interface Place {
  playerId: string;
  questionId: string;
}

interface Props {
  rows: PupilResult[];
  order: PupilOrder;
  showsTyped: boolean;
  onSort: (by: PupilOrder["by"]) => void;
  onOpen: (place: Place) => void;
}

export function MarksTable({ rows, order, showsTyped, onSort, onOpen }: Props): ReactElement {
  const t = useTranslations("marks");
  const { roomId, questions, outOf } = useDesk().results;
  // Translated once, and not for each of several thousand cells.
  const kinds = new Map(OUTCOME_KINDS.map((kind) => [kind, t(`kinds.${kind}`)]));
  const ruled = t("ruled");

  function perCent(part: number, whole: number): string {
    const share = shareOf(part, whole);
    return share === undefined ? "–" : t("share", { share });
  }

  function heading(
    by: PupilOrder["by"],
    label: string,
    shown: ReactNode,
    className?: string,
  ): ReactElement {
    const isSorted = order.by === by;
    const ascends = (by === "name") !== order.isReversed;
    return (
      <th
        key={by}
        scope="col"
        className={className}
        aria-sort={isSorted ? (ascends ? "ascending" : "descending") : undefined}
      >
        <button
          type="button"
          tabIndex={by === "name" ? 0 : -1}
          aria-label={label}
          title={label}
          onClick={() => onSort(by)}
        >
          {shown}
          {isSorted && <Icon name={ascends ? "up" : "down"} />}
        </button>
      </th>
    );
  }

  function cellOf(pupil: PupilResult, question: QuestionResult): ReactElement {
    const cell = outcomeAt(pupil, question);
    const given = isResponse(cell) ? givenIn(cell) : undefined;
    const typed = given && plainGiven(given);
    const isRuled = isByRuling(cell);
    const label = `${kinds.get(cell.kind)}${typed ? `: ${typed}` : ""}${isRuled ? ` (${ruled})` : ""}`;
    const place = { playerId: pupil.playerId, questionId: question.id };
    return (
      <td key={question.id} className={classes(question.isDropped && styles.dropped)}>
        <button
          type="button"
          tabIndex={-1}
          aria-label={label}
          title={label}
          onClick={() => onOpen(place)}
        >
          <Mark kind={cell.kind} isRuled={isRuled} />
          {showsTyped && <bdi>{given && <Given {...given} />}</bdi>}
        </button>
      </td>
    );
  }

  return (
    <div className={styles.scroller}>
      <table
        className={classes(styles.table, showsTyped && styles.typed)}
        aria-label={t("table.label")}
        onKeyDown={stepInTable}
        onFocus={keepTabStop}
      >
        <thead>
          <tr>
            {heading("name", t("columns.name"), t("columns.name"), styles.name)}
            {heading("mark", t("columns.mark"), t("columns.mark"), styles.score)}
            <th scope="col" className={styles.figure}>
              {t("columns.perCent")}
            </th>
            <th scope="col" className={styles.figure}>
              {t("columns.rank")}
            </th>
            {questions.map(({ number, text, isDropped }) =>
              heading(
                number,
                `${t("questionNumber", { number })}${isDropped ? ` (${t("dropped")})` : ""}: ${plainMaths(text)}`,
                <>
                  {number}
                  {showsTyped && (
                    <bdi>
                      <Written text={text} />
                    </bdi>
                  )}
                </>,
                classes(isDropped && styles.dropped),
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((pupil) => {
            const { playerId, name, best, rank, attempts } = pupil;
            return (
              <tr key={playerId}>
                <th scope="row" className={styles.name}>
                  <Link
                    href={`/quizmaster/rooms/${roomId}/results/slips?pupil=${playerId}`}
                    tabIndex={-1}
                    title={t("table.slip", { name })}
                  >
                    <bdi>{name}</bdi>
                  </Link>
                </th>
                <td className={styles.score}>
                  {best ? (
                    <span>
                      <b>{best.score}</b> / {outOf}
                    </span>
                  ) : (
                    <small>{t("notBegun")}</small>
                  )}
                  {attempts > 1 && <small>{t("bestOf", { count: attempts })}</small>}
                </td>
                <td className={styles.figure}>{best && perCent(best.score, outOf)}</td>
                <td className={styles.figure}>{rank}</td>
                {questions.map((question) => cellOf(pupil, question))}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" className={styles.name}>
              {t("columns.share")}
            </th>
            <td className={styles.score} />
            <td />
            <td />
            {questions.map(({ id, right, reached, isDropped }) => (
              <td key={id} className={classes(isDropped && styles.dropped)}>
                {perCent(right, reached)}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
