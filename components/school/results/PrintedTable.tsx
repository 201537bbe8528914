"use client";

import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { BY_NAME, sortPupils } from "@/lib/school/results/pupil-order";
import {
  hasPartMarks,
  neverJoined,
  outcomeAt,
  scoresOf,
  waitingIn,
} from "@/lib/school/results/results";
import type { QuestionResult, RoomResults } from "@/lib/school/results/results";
import { averagesOf, marksOnOffer, meanMarksOf, perCentOf } from "@/lib/school/results/statistics";
import { MarkKey } from "./MarkKey";
import { Occasion } from "./Occasion";
import { OutcomeMark, useOutcomeWords } from "./OutcomeMark";
import styles from "./Print.module.css";
import { PrintPage } from "./PrintPage";
import { TeamName } from "./TeamName";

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
  const wordsFor = useOutcomeWords();
  const saysOutOf = hasPartMarks(results.questions);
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
            {block.map(({ number, marks, isDropped }) => (
              <th key={number} scope="col" className={styles.narrow}>
                {isDropped ? <s>{number}</s> : number}
                {saysOutOf && <small>/{marks}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.playerId}>
              <th scope="row">
                <bdi>{pupil.name}</bdi>
                <TeamName pupil={pupil} />{" "}
                {pupil.waiting > 0 && (
                  <small>({t("table.toMark", { count: pupil.waiting })})</small>
                )}
              </th>
              <td>{pupil.best ? `${pupil.best.score} / ${results.outOf}` : "–"}</td>
              <td>{pupil.best && (perCentOf(pupil.best.score, results.outOf) ?? "–")}</td>
              <td>{pupil.rank}</td>
              {block.map((question) => {
                const cell = outcomeAt(pupil, question);
                return (
                  <td key={question.id}>
                    {!question.isDropped && (
                      <OutcomeMark
                        outcome={cell}
                        outOf={question.marks}
                        label={wordsFor(cell, question.marks)}
                      />
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
          <tr className={styles.total}>
            <th scope="row" colSpan={4}>
              {t(saysOutOf ? "columns.shareOfMarks" : "columns.share")} (%)
            </th>
            {block.map((one) => (
              <td key={one.id}>
                {!one.isDropped && (perCentOf(one.earned, marksOnOffer(one)) ?? "–")}
              </td>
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
  const [waiting, saysMean] = [waitingIn(pupils), hasPartMarks(questions)];

  function tallyOf(question: QuestionResult): string {
    const [{ right, marked, marks: outOf, isDropped }, mean] = [question, meanMarksOf(question)];
    if (isDropped) return t("dropped");
    if (mean === undefined) return "–";
    return saysMean ? t("print.mean", { mean, outOf }) : `${right} / ${marked}`;
  }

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
        {waiting > 0 && (
          <p>
            <b>{t("provisionalCount", { count: waiting })}</b>
          </p>
        )}
        {absent.length > 0 && <p>{t("absent", { names: absent.join(", ") })}</p>}
        <MarkKey results={results} />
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
              {t(saysMean ? "columns.mean" : "columns.right")}
            </th>
          </tr>
        </thead>
        <tbody>
          {questions.map((question) => (
            <tr key={question.id}>
              <td>{question.number}</td>
              <td lang={question.language}>
                <bdi className="as-written">
                  <Written text={question.text} />
                </bdi>
              </td>
              <td lang={question.language}>
                <bdi>
                  <Written text={question.answer} />
                </bdi>
              </td>
              <td>{tallyOf(question)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </PrintPage>
  );
}
