"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { answerOf, SPOKEN_RULE } from "@/lib/play/round/round";
import { playedIn } from "@/lib/show/rulings";
import type { Turn } from "@/lib/show/view";
import { RulingButton, Standing } from "./Ruling";
import type { OnRule } from "./Ruling";
import styles from "./TurnResults.module.css";

const COLUMNS = ["number", "question", "typed", "answer", "verdict"] as const;

interface Props {
  turn: Turn;
  name: string;
  onRule: OnRule | undefined;
}

/** Every question of one turn, with what was typed and how it was marked. */
export function TurnResults({ turn, name, onRule }: Props): ReactElement {
  const t = useTranslations("results");
  const { round, subject, index } = turn;
  const heading = (column: (typeof COLUMNS)[number]): string =>
    t(column === "typed" && turn.isSpoken ? "said" : `columns.${column}`);
  const headingId = `turn-${index}`;
  return (
    <table className={styles.turn} aria-labelledby={headingId} data-rulable={onRule && ""}>
      <colgroup>
        {COLUMNS.map((column) => (
          <col key={column} className={styles[column]} />
        ))}
      </colgroup>
      {/* A printer repeats the head on every page that the table reaches. */}
      <thead>
        <tr className={styles.title}>
          <td colSpan={COLUMNS.length}>
            <div>
              <h2 id={headingId}>
                <bdi>{name}</bdi>: <bdi>{subject}</bdi>
              </h2>
              <p>{t("tally", { score: round.score, passes: round.passes })}</p>
            </div>
          </td>
        </tr>
        <tr className={styles.columns}>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {heading(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {playedIn(turn).map((played) => {
          const { question, text, picture, answer, language, outcome } = played;
          const given = answerOf(outcome);
          return (
            <tr key={question}>
              <td className={styles.number}>{question + 1}</td>
              <td lang={language} dir="auto" className="as-written">
                {text}
                <QuestionPicture picture={picture} className={styles.picture} />
              </td>
              <td data-label={heading("typed")}>
                {given?.rule === SPOKEN_RULE ? (
                  <i>{t("aloud")}</i>
                ) : (
                  <bdi lang={language}>{given?.typed ?? "–"}</bdi>
                )}
              </td>
              <td data-label={t("columns.answer")}>
                <bdi lang={language}>{answer}</bdi>
              </td>
              <td>
                <div className={styles.ruling}>
                  <Standing outcome={outcome} />
                  <RulingButton played={played} onRule={onRule} quiet />
                </div>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
