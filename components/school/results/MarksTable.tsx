import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Given, givenIn, plainGiven } from "@/components/play/review/Given";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { Link } from "@/components/ui/Link";
import { isByRuling, uncountedLate } from "@/lib/play/marks/outcome";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { isAnswer } from "@/lib/school/results/answered";
import type { PupilOrder } from "@/lib/school/results/pupil-order";
import { hasPartMarks, outcomeAt } from "@/lib/school/results/results";
import type { PupilResult, QuestionResult } from "@/lib/school/results/results";
import { marksOnOffer, shareOf } from "@/lib/school/results/statistics";
import { useDesk } from "./desk";
import styles from "./MarksTable.module.css";
import { OutcomeMark, useOutcomeWords } from "./OutcomeMark";
import { keepTabStop, stepInTable } from "./table-keys";
import { TeamName } from "./TeamName";

/** A written answer can have 2,000 characters, which no label or cell has room for. */
const MOST_SHOWN = 80;

function shortened(text: string): string {
  return text.length > MOST_SHOWN ? `${[...text].slice(0, MOST_SHOWN - 1).join("")}…` : text;
}

interface Props {
  rows: PupilResult[];
  order: PupilOrder;
  showsTyped: boolean;
  onSort: (by: PupilOrder["by"]) => void;
}

export function MarksTable({ rows, order, showsTyped, onSort }: Props): ReactElement {
  const t = useTranslations("marks");
  const { results, open } = useDesk();
  const { roomId, questions, outOf } = results;
  const wordsFor = useOutcomeWords();
  // Translated once, and not for each of several thousand cells.
  const [ruled, commented, changed] = [t("ruled"), t("table.commented"), t("late.changed")];
  const saysOutOf = hasPartMarks(questions);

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
    const given = isAnswer(cell) ? givenIn(cell) : undefined;
    const typed = given && shortened(plainGiven(given));
    const isChanged = cell.kind !== "late" && uncountedLate(cell) !== undefined;
    const notes = [isByRuling(cell) && ruled, cell.comment && commented, isChanged && changed];
    const besides = notes.filter(Boolean).join(", ");
    const label = `${wordsFor(cell, question.marks)}${typed ? `: ${typed}` : ""}${besides && ` (${besides})`}`;
    const place = { playerId: pupil.playerId, questionId: question.id };
    return (
      <td key={question.id} className={classes(question.isDropped && styles.dropped)}>
        <button
          type="button"
          tabIndex={-1}
          aria-label={label}
          title={label}
          className={cell.comment ? styles.commented : undefined}
          onClick={() => open(place)}
        >
          <OutcomeMark outcome={cell} outOf={question.marks} />
          {isChanged && <Icon name="clock" />}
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
            {questions.map(({ number, text, marks, isDropped }) =>
              heading(
                number,
                `${t("questionNumber", { number })}${isDropped ? ` (${t("dropped")})` : ""}: ${plainMaths(text)}`,
                <>
                  <span className={styles.number}>
                    {number}
                    {saysOutOf && <small>/{marks}</small>}
                  </span>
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
            const { playerId, name, best, rank, attempts, waiting } = pupil;
            return (
              <tr key={playerId}>
                <th scope="row" className={styles.name}>
                  <Link
                    href={`/quizmaster/rooms/${roomId}/results/slips?pupil=${playerId}`}
                    tabIndex={-1}
                    title={t("table.slip", { name })}
                  >
                    <bdi>{name}</bdi>
                    <TeamName pupil={pupil} />
                  </Link>
                </th>
                <td className={styles.score}>
                  {best ? (
                    <button
                      type="button"
                      tabIndex={-1}
                      title={t("table.paper", { name })}
                      onClick={() => open({ playerId })}
                    >
                      <span>
                        <b>{best.score}</b> / {outOf}
                      </span>
                      {waiting > 0 && <small>{t("table.toMark", { count: waiting })}</small>}
                      {attempts > 1 && <small>{t("bestOf", { count: attempts })}</small>}
                    </button>
                  ) : (
                    <small>{t("notBegun")}</small>
                  )}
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
              {t(saysOutOf ? "columns.shareOfMarks" : "columns.share")}
            </th>
            <td className={styles.score} />
            <td />
            <td />
            {questions.map((question) => (
              <td key={question.id} className={classes(question.isDropped && styles.dropped)}>
                {perCent(question.earned, marksOnOffer(question))}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
