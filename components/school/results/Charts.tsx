import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { scoresOf, waitingIn } from "@/lib/school/results/results";
import type { QuestionResult } from "@/lib/school/results/results";
import {
  averagesOf,
  marksOnOffer,
  meanMarksOf,
  shareOf,
  spreadOf,
} from "@/lib/school/results/statistics";
import { Card } from "./Card";
import styles from "./Charts.module.css";
import { useDesk, useInTeams } from "./desk";

export function Bar({
  share,
  caption,
}: {
  share: number | undefined;
  caption: string;
}): ReactElement {
  const t = useTranslations("marks");
  return (
    <span className={styles.share}>
      <span className={styles.track}>
        <span style={{ width: `${(share ?? 0) * 100}%` }} />
      </span>
      <b>{share === undefined ? "–" : t("share", { share })}</b>
      <small>{caption}</small>
    </span>
  );
}

/** The share of a question's marks that the class earned. */
export function ShareBar({ question }: { question: QuestionResult }): ReactElement {
  const t = useTranslations("marks.questions");
  const { right, reached, marked, earned, marks: outOf } = question;
  const mean = meanMarksOf(question);

  function caption(): string {
    if (mean === undefined) return t(reached === 0 ? "unreached" : "unmarked");
    const left = marked < reached ? `, ${t("toMark", { count: reached - marked })}` : "";
    if (outOf > 1) return t("mean", { mean, outOf }) + left;
    return left ? t("rightOfMarked", { right, marked }) + left : t("rightOf", { right, reached });
  }

  return <Bar share={shareOf(earned, marksOnOffer(question))} caption={caption()} />;
}

export function Spread(): ReactElement {
  const t = useTranslations("marks.charts");
  const { pupils, outOf } = useDesk().results;
  const band = useInTeams() ? "bandTeams" : "band";
  const scores = scoresOf(pupils);
  const averages = averagesOf(scores);
  const bands = spreadOf(scores, outOf);
  const tallest = Math.max(1, ...bands.map(({ count }) => count));
  return (
    <Card
      title={t("spread")}
      aside={waitingIn(pupils) > 0 ? t("provisional") : undefined}
      about={averages ? t("averages", { ...averages, outOf }) : t("noScores")}
    >
      <ol className={styles.spread}>
        {bands.map(({ from, to, count }) => (
          <li key={from}>
            <span className="spoken">
              {t(band, { count, scores: from === to ? from : `${from}–${to}` })}
            </span>
            <span aria-hidden className={styles.column}>
              {count > 0 && (
                <span style={{ height: `${(count / tallest) * 100}%` }}>
                  <b>{count}</b>
                </span>
              )}
            </span>
            <span aria-hidden className={styles.band}>
              {from}
              {to > from && <span>–{to}</span>}
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
