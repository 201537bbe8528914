"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import type { Outcome } from "@/lib/round/round";
import type { Turn } from "@/lib/show/view";
import styles from "./TurnResults.module.css";

const COLUMNS = ["number", "question", "typed", "answer", "verdict"] as const;

function typedIn(outcome: Outcome): string {
  if (outcome.kind === "answered") return outcome.typed;
  return (outcome.kind === "unanswered" && outcome.late?.typed) || "";
}

function OutcomeLabel({ outcome }: { outcome: Outcome }): ReactElement {
  const t = useTranslations();
  if (outcome.kind === "passed") return <span>{t("round.passed")}</span>;
  if (outcome.kind === "unanswered") {
    return <span>{t(outcome.late ? "round.late" : "round.unanswered")}</span>;
  }
  const isWrong = outcome.verdict === "wrong";
  return (
    <strong className={classes(styles.mark, isWrong ? styles.wrong : styles.right)}>
      <Icon name={isWrong ? "cross" : "check"} /> {t(`results.verdicts.${outcome.verdict}`)}
    </strong>
  );
}

/** Every question of one turn, with what was typed and how it was marked. */
export function TurnResults({ turn, name }: { turn: Turn; name: string }): ReactElement | null {
  const t = useTranslations("results");
  const { round, subject } = turn;
  if (round.status !== "over") return null;
  return (
    <section className={styles.turn}>
      <header>
        <h2>
          <bdi>{name}</bdi>: <bdi>{subject}</bdi>
        </h2>
        <p>{t("tally", { score: round.score, passes: round.passes })}</p>
      </header>
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" className={styles[column]}>
                {t(`columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {round.revealed.map(({ text, answer, language, outcome }, step) => (
            <tr key={step}>
              <td className={styles.number}>{step + 1}</td>
              <td className={styles.question} lang={language} dir="auto">
                {text}
              </td>
              <td className={styles.typed} data-label={t("columns.typed")}>
                <bdi lang={language}>{typedIn(outcome) || "–"}</bdi>
              </td>
              <td className={styles.answer} data-label={t("columns.answer")}>
                <bdi lang={language}>{answer}</bdi>
              </td>
              <td className={styles.verdict}>
                <OutcomeLabel outcome={outcome} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
