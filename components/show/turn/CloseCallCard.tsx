"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LastQuestion } from "@/components/play/round/LastQuestion";
import { VerdictLine } from "@/components/play/round/VerdictLine";
import { Scroller } from "@/components/play/Scroller";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import screens from "@/components/show/Screens.module.css";
import { isResponse } from "@/lib/play/marks/outcome";
import type { Revealed, RoundView } from "@/lib/play/round/view";
import type { CloseCall } from "@/lib/show/rulings";
import styles from "./CloseCall.module.css";

interface Props {
  round: Extract<RoundView, { status: "over" }>;
  call: CloseCall;
  name: string;
  /** The buttons that decide it. */
  children?: ReactNode;
}

function hasVerdict({ outcome }: Revealed): boolean {
  return isResponse(outcome) && !outcome.cameLate && !outcome.judged.close;
}

/** One close answer, put to the players between the end of a round and its score. */
export function CloseCallCard({ round, call, name, children }: Props): ReactElement {
  const t = useTranslations();
  const { number, count, text, picture, answer, language, outcome } = call;
  const { previous, reason } = round;
  // The round's last verdict has just sounded, and must not be taken for this answer's.
  const last = number === 1 && typeof previous === "object" && hasVerdict(previous) && previous;
  return (
    <div className={screens.end}>
      {last && (
        <LastQuestion previous={last} className={styles.last}>
          <VerdictLine previous={last} />
        </LastQuestion>
      )}
      <h1 className={screens.kicker}>{t(`round.over.${reason}`)}</h1>
      <Scroller>
        <div role="status" className={styles.card}>
          <h2 className={screens.scored}>{t("show.closeCall.title", { number, count })}</h2>
          <p lang={language} dir="auto" className={styles.question}>
            <QuestionPicture picture={picture} className={styles.picture} />
            <Written text={text} />
          </p>
          <dl className={styles.pair}>
            <div>
              <dt>{t("show.closeCall.typed", { name })}</dt>
              <dd lang={language} dir="auto">
                {isResponse(outcome) && outcome.typed}
              </dd>
            </div>
            <div>
              <dt>{t("show.closeCall.answer")}</dt>
              <dd lang={language} dir="auto">
                <Written text={answer} />
              </dd>
            </div>
          </dl>
        </div>
      </Scroller>
      {children}
    </div>
  );
}
