"use client";

import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { LocalTime } from "@/components/ui/LocalTime";
import { writeSum } from "@/lib/spacemaths/notation";
import { howSolved, scoreOf, suggestedLevel, sumsToPractise } from "@/lib/spacemaths/results";
import type { MissionResult } from "@/lib/spacemaths/results";
import styles from "./Printable.module.css";
import { planName } from "@/components/spacemaths/plan-name";

interface Props {
  result: MissionResult;
  name: string;
  otherBest: number | undefined;
}

export function Report({ result, name, otherBest = 0 }: Props): ReactElement {
  const t = useTranslations("spacemaths");
  const locale = useLocale();
  const { plan, attempts, bonus, finishedAt } = result;
  const score = scoreOf(attempts);
  const missed = sumsToPractise(attempts);
  const suggested = suggestedLevel(result);
  return (
    <div className={styles.report}>
      <h1>{t("report.heading")}</h1>
      <p>
        {name && <strong>{name} · </strong>}
        {planName(plan, t)} · {finishedAt !== undefined && <LocalTime at={finishedAt} />}
      </p>
      <dl>
        <div>
          <dt>{t("end.score")}</dt>
          <dd>
            {score}/{attempts.length}
          </dd>
        </div>
        <div>
          <dt>{t("end.bonus")}</dt>
          <dd>{bonus}</dd>
        </div>
        <div>
          <dt>{t("end.best")}</dt>
          <dd>{Math.max(score, otherBest)}</dd>
        </div>
      </dl>
      <table>
        <thead>
          <tr>
            <th>{t("report.sum")}</th>
            <th>{t("report.answered")}</th>
            <th>{t("report.outcome")}</th>
          </tr>
        </thead>
        <tbody>
          {attempts.map((attempt, at) => (
            <tr key={at} data-outcome={howSolved(attempt)}>
              <td>
                {writeSum(attempt.sum, locale)} = {attempt.sum.answer}
              </td>
              <td>
                {attempt.tries.map((one) => (one === "late" ? t("report.late") : one)).join(" → ")}
              </td>
              <td>{t(`report.${howSolved(attempt)}`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2>{t(missed.length > 0 ? "end.practise" : "end.perfect")}</h2>
      {missed.length > 0 && (
        <ul>
          {missed.map((sum, at) => (
            <li key={at}>{writeSum(sum, locale)}</li>
          ))}
        </ul>
      )}
      {suggested && <p>{t("report.suggested", { level: suggested })}</p>}
    </div>
  );
}
