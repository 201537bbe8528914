"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { ResultsSheet } from "@/components/play/ResultsSheet";
import { Portrait } from "@/components/family/household/Portrait";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LocalTime } from "@/components/ui/LocalTime";
import { Notice } from "@/components/ui/Notice";
import type { Seat } from "@/lib/play/seat";
import type { Fate, ReviewedQuestion } from "@/lib/family/practice/missed";
import type { PracticeOrder } from "@/lib/family/practice/order";
import { CardsPicture } from "./CardsPicture";
import styles from "./Results.module.css";
import { ReviewedList } from "./ReviewedList";
import { useStarting } from "./useStarting";
import type { StartPractice } from "./useStarting";

const FATES: Fate[] = ["learned", "onceMore", "missed", "right"];

interface Props {
  playedAt: number;
  seat: Seat | undefined;
  subject: string;
  score: number;
  count: number;
  /** Fewer than `count` if this reader may not see them all. */
  questions: ReviewedQuestion[];
  /** The order that would start another sitting like this one. */
  order: PracticeOrder;
  /** How many missed questions are ready to come back now. */
  due: number;
  start: StartPractice;
}

function cheerFor(score: number, count: number): "all" | "most" | "some" {
  if (score === count) return "all";
  return score * 2 >= count ? "most" : "some";
}

export function PracticeResults(props: Props): ReactElement {
  const { playedAt, seat, subject, score, count, questions, order, due, start } = props;
  const t = useTranslations();
  const { begin, isStarting, failure } = useStarting(start);
  const isWhole = questions.length === count;
  const title = [t("practice.title"), seat?.name, subject || t("practice.missed.subject")]
    .filter(Boolean)
    .join(" · ");
  const setUp = "playerId" in order.who ? `/practice?player=${order.who.playerId}` : "/practice";

  return (
    <ResultsSheet footer={title} className={styles.page}>
      <header className={styles.head}>
        <p>{title}</p>
        <LocalTime at={playedAt} />
      </header>
      <div className={styles.score}>
        {seat?.portrait ? <Portrait name={seat.portrait} /> : <CardsPicture />}
        <h1>{t("practice.results.score", { score, count })}</h1>
        <p>
          {t(
            isWhole
              ? `practice.results.cheers.${cheerFor(score, count)}`
              : "common.questionsLeftOut",
          )}
        </p>
      </div>
      <div className={classes(styles.ways, "screen-only")} aria-busy={isStarting}>
        {order.quizId !== null && (
          <Button tone="primary" icon="play" onClick={() => begin(order)}>
            {t("practice.results.again")}
          </Button>
        )}
        {due > 0 && (
          <Button
            tone={order.quizId === null ? "primary" : "plain"}
            icon="undo"
            onClick={() => begin({ ...order, quizId: null })}
          >
            {t("practice.missed.start", { count: due })}
          </Button>
        )}
        <LinkButton href={setUp}>{t("practice.results.other")}</LinkButton>
        {failure && <Notice tone="bad">{failure}</Notice>}
      </div>
      {FATES.map((fate) => (
        <ReviewedList
          key={fate}
          kind={fate === "missed" && !seat ? "missedByNobody" : fate}
          questions={questions.filter((question) => question.fate === fate)}
        />
      ))}
    </ResultsSheet>
  );
}
