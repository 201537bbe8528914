import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import { scoresOf } from "@/lib/school/results/results";
import { averagesOf, hardestOf, shareOf, spreadOf } from "@/lib/school/results/statistics";
import type { QuestionCounts } from "@/lib/school/results/statistics";
import { QuestionNumber } from "./Asked";
import { Card } from "./Card";
import styles from "./Charts.module.css";
import { useDesk } from "./desk";

export function ShareBar({ counts: { right, reached } }: { counts: QuestionCounts }): ReactElement {
  const t = useTranslations("marks");
  const share = shareOf(right, reached);
  return (
    <span className={styles.share}>
      <span className={styles.track}>
        <span style={{ width: `${(share ?? 0) * 100}%` }} />
      </span>
      <b>{share === undefined ? "–" : t("share", { share })}</b>
      <small>
        {reached === 0 ? t("questions.unreached") : t("questions.rightOf", { right, reached })}
      </small>
    </span>
  );
}

export function Hardest(): ReactElement {
  const t = useTranslations("marks");
  const { results, makeRevision } = useDesk();
  const router = useRouter();
  const { call, pending, failure } = useCall("marks");
  const hardest = hardestOf(results.questions);

  function revise(): void {
    call(() => makeRevision(results.roomId), {
      onDone: (quizId) => router.push(`/quizmaster/quiz/${quizId}`),
    });
  }

  return (
    <Card
      title={t("charts.hardest")}
      about={t(hardest.length > 0 ? "revision.about" : "refusals.nothingMissed")}
      tools={
        <Button
          icon="plus"
          disabled={hardest.length === 0}
          aria-disabled={pending}
          onClick={revise}
        >
          {t("revision.make")}
        </Button>
      }
    >
      {failure && <Notice tone="bad">{failure}</Notice>}
      <ol className={styles.hardest}>
        {hardest.map((question) => (
          <li key={question.id}>
            <span className={styles.text} lang={question.language}>
              <QuestionNumber number={question.number} />{" "}
              <bdi>
                <Written text={question.text} />
              </bdi>
            </span>
            <ShareBar counts={question} />
          </li>
        ))}
      </ol>
    </Card>
  );
}

export function Spread(): ReactElement {
  const t = useTranslations("marks.charts");
  const { pupils, outOf } = useDesk().results;
  const scores = scoresOf(pupils);
  const averages = averagesOf(scores);
  const bands = spreadOf(scores, outOf);
  const tallest = Math.max(1, ...bands.map(({ count }) => count));
  return (
    <Card
      title={t("spread")}
      about={averages ? t("averages", { ...averages, outOf }) : t("noScores")}
    >
      <ol className={styles.spread}>
        {bands.map(({ from, to, count }) => (
          <li key={from}>
            <span className="spoken">
              {t("band", { count, scores: from === to ? from : `${from}–${to}` })}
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
