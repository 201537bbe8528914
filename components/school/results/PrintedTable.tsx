"use client";

import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { BY_NAME, sortPupils } from "@/lib/school/results/pupil-order";
import { neverJoined, outcomeAt, scoresOf } from "@/lib/school/results/results";
import type { QuestionResult, RoomResults } from "@/lib/school/results/results";
import { averagesOf, perCentOf } from "@/lib/school/results/statistics";
import { Mark } from "@/components/play/review/Mark";
import { isByRuling } from "@/lib/play/marks/outcome";
import { MarkKey } from "./MarkKey";
import { Occasion } from "./Occasion";
import styles from "./Print.module.css";
import { PrintPage } from "./PrintPage";

/** As many as fit beside the names on A4, which is narrower than Letter. */
const MOST_COLUMNS = 20;

function blocksOf(questions: QuestionResult[]): QuestionResult[][] {
  const length = Math.ceil(questions.length / MOST_COLUMNS);
  const size = Math.ceil(questions.length / length);
  return Array.from({ length }, (_, block) => questions.slice(block * size, (block + 1) * size));
}

function Block({
  results,
  block,
}: {
  results: RoomResults;
  block: QuestionResult[];
}): ReactElement {
  const t = useTranslations("marks");
  const pupils = sortPupils(results.pupils, BY_NAME, useLocale());
  const range = t("print.range", { from: block[0]?.number ?? 0, to: block.at(-1)?.number ?? 0 });
  return (
    <div className={styles.block} role="group" aria-label={range} tabIndex={0}>
      <table className={styles.grid}>
        <thead>
          <tr>
            <th scope="col">{t("columns.name")}</th>
            <th scope="col" className={styles.mark}>
              {t("columns.mark")}
            </th>
            <th scope="col" className={styles.narrow}>
              %
            </th>
            <th scope="col" className={styles.rank}>
              {t("columns.rank")}
            </th>
            {block.map(({ number, isDropped }) => (
              <th key={number} scope="col" className={styles.narrow}>
                {isDropped ? <s>{number}</s> : number}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.playerId}>
              <th scope="row">
                <bdi>{pupil.name}</bdi>
              </th>
              <td>{pupil.best ? `${pupil.best.score} / ${results.outOf}` : "–"}</td>
              <td>{pupil.best && (perCentOf(pupil.best.score, results.outOf) ?? "–")}</td>
              <td>{pupil.rank}</td>
              {block.map((question) => {
                const cell = outcomeAt(pupil, question);
                return (
                  <td key={question.id}>
                    {!question.isDropped && (
                      <Mark
                        kind={cell.kind}
                        isRuled={isByRuling(cell)}
                        label={t(`kinds.${cell.kind}`)}
                      />
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
          <tr className={styles.total}>
            <th scope="row" colSpan={4}>
              {t("columns.share")} (%)
            </th>
            {block.map(({ id, right, reached, isDropped }) => (
              <td key={id}>{!isDropped && (perCentOf(right, reached) ?? "–")}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}

/** The names are repeated beside each block of questions, so any number of them fits the paper. */
export function PrintedTable({ results }: { results: RoomResults }): ReactElement {
  const t = useTranslations("marks");
  const { name, questions, pupils, outOf, isClosed } = results;
  const absent = neverJoined(results);
  const averages = averagesOf(scoresOf(pupils));
  return (
    <PrintPage results={results} title={t("print.table")}>
      <header className={styles.heading}>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p>
          <Occasion results={results} />
          {averages && ` · ${t("charts.averages", { ...averages, outOf })}`}
        </p>
        {!isClosed && <p>{t("provisional")}</p>}
        {absent.length > 0 && <p>{t("absent", { names: absent.join(", ") })}</p>}
        <MarkKey />
      </header>
      {blocksOf(questions).map((block) => (
        <Block key={block[0]?.id} results={results} block={block} />
      ))}
      <table className={styles.list}>
        <thead>
          <tr>
            <th scope="col" className={styles.number}>
              {t("columns.number")}
            </th>
            <th scope="col">{t("columns.question")}</th>
            <th scope="col" className={styles.answer}>
              {t("columns.answer")}
            </th>
            <th scope="col" className={styles.tally}>
              {t("columns.right")}
            </th>
          </tr>
        </thead>
        <tbody>
          {questions.map(({ number, text, answer, language, right, reached, isDropped }) => (
            <tr key={number}>
              <td>{number}</td>
              <td lang={language}>
                <bdi className="as-written">
                  <Written text={text} />
                </bdi>
              </td>
              <td lang={language}>
                <bdi>
                  <Written text={answer} />
                </bdi>
              </td>
              <td>{isDropped ? t("dropped") : reached === 0 ? "–" : `${right} / ${reached}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </PrintPage>
  );
}
