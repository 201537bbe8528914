"use client";

import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import type { Code, Row } from "@/lib/mastermind/code";
import type { GuessReview } from "@/lib/mastermind/review";
import { askSolver } from "@/components/mastermind/ask-solver";
import { KeyPegs, Peg } from "@/components/mastermind/board/Peg";
import styles from "./Review.module.css";
import { useColourNames } from "@/components/mastermind/board/useColourNames";

function Guess({ guess }: { guess: Code }): ReactElement {
  const names = useColourNames();
  return (
    <span role="img" aria-label={names(guess)} className={styles.guess}>
      {guess.map((colour, hole) => (
        <Peg key={hole} colour={colour} />
      ))}
    </span>
  );
}

/** The scale is logarithmic, or every bar but the first would be too low to see. */
function Chart({ reviews }: { reviews: GuessReview[] }): ReactElement {
  const t = useTranslations("mastermindCoach.review");
  const format = useFormatter();
  const counts = [reviews[0]?.before ?? 1, ...reviews.map(({ after }) => after)];
  return (
    <figure className={styles.chart}>
      <figcaption>{t("chart")}</figcaption>
      <ol tabIndex={0} data-autofocus>
        {counts.map((count, at) => (
          <li key={at}>
            <b>{format.number(count)}</b>
            <i style={{ height: `${(4.5 * Math.log1p(count)) / Math.log1p(counts[0] ?? 1)}em` }} />
            <small>{at === 0 ? t("start") : at}</small>
          </li>
        ))}
      </ol>
    </figure>
  );
}

function Findings({ rows, reviews }: { rows: Row[]; reviews: GuessReview[] }): ReactElement {
  const t = useTranslations("mastermindCoach.review");
  const count = (has: (review: GuessReview) => boolean): number => reviews.filter(has).length;
  return (
    <>
      <p>
        {t("summary", {
          count: reviews.length,
          skilled: count(({ skill }) => skill === "best" || skill === "good"),
          lucky: count(({ luck }) => luck === "lucky"),
          unlucky: count(({ luck }) => luck === "unlucky"),
        })}
      </p>
      <Chart reviews={reviews} />
      <ol className={styles.guesses}>
        {reviews.map(({ before, after, skill, luck, expected, best, bestExpected }, at) => (
          <li key={at}>
            <span className={styles.row}>
              <b>{at + 1}</b>
              {rows[at] && <KeyPegs {...rows[at]} />}
              <Guess guess={rows[at]?.guess ?? []} />
            </span>
            <div>
              <p>
                <strong className={styles[skill]}>{t(`skill.${skill}`)}</strong>{" "}
                {t(after === 0 ? "solved" : "narrowed", { before, after })} {t(`luck.${luck}`)}
              </p>
              {skill !== "best" && (
                <p className={styles.better}>
                  {t("comparison", { expected, best: bestExpected })} <Guess guess={best} />
                </p>
              )}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Review(props: { playId: string; rows: Row[]; onClose: () => void }): ReactElement {
  const { playId, rows, onClose } = props;
  const t = useTranslations();
  const [reviews, setReviews] = useState<GuessReview[] | "failed">();
  useEffect(() => {
    askSolver<GuessReview[]>(`${playId}/review`).then(setReviews, () => setReviews("failed"));
  }, [playId]);
  return (
    <Dialog title={t("mastermindCoach.review.title")} onClose={onClose} wide>
      {reviews === undefined && <p role="status">{t("mastermindCoach.thinking")}</p>}
      {reviews === "failed" && <Notice tone="bad">{t("common.unreachable")}</Notice>}
      {Array.isArray(reviews) && <Findings rows={rows} reviews={reviews} />}
    </Dialog>
  );
}
