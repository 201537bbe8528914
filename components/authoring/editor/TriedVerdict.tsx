import type { ReactElement } from "react";
import { useMessages, useTranslations } from "use-intl";
import { useExplained } from "@/components/play/review/useExplained";
import { Written } from "@/components/quiz/Written";
import { Notice } from "@/components/ui/Notice";
import type { Judgement } from "@/lib/judge/verdict";
import { MARKINGS } from "@/lib/quiz/quiz";
import type { Marking } from "@/lib/quiz/quiz";
import { isPartlyRight } from "@/lib/play/marks/grade";
import type { Grade } from "@/lib/play/marks/grade";
import { reasonFor } from "@/lib/play/round/reasons";
import styles from "./QuestionRow.module.css";
import { useEditing } from "./useEditing";

export function toneOf({ marks, outOf }: Grade): "good" | "warn" | "bad" {
  return marks === outOf ? "good" : marks > 0 ? "warn" : "bad";
}

interface Props {
  judgements: Record<Marking, Judgement>;
  grade: Grade;
  answer: string;
}

/** The verdict that a player gets, and what a game with another marking would say. */
export function TriedVerdict({ judgements, grade, answer }: Props): ReactElement {
  const t = useTranslations();
  const { reasons } = useMessages().marking;
  const explain = useExplained();
  const { marking } = useEditing().quiz.settings;
  const own = judgements[marking];
  const isPartly = isPartlyRight(grade);

  function explained(verdict: string, judgement: Judgement): string {
    const reason = explain(reasonFor(judgement.rule, reasons), judgement);
    return reason ? `${verdict} (${reason})` : verdict;
  }

  return (
    <>
      <Notice tone={toneOf(grade)}>
        <strong>
          {explained(t(isPartly ? "editor.trial.partly" : `marking.verdicts.${own.verdict}`), own)}.
        </strong>{" "}
        {grade.outOf > 1 && t("editor.trial.earns", { marks: grade.marks, outOf: grade.outOf })}{" "}
        {own.close && t("editor.trial.close")}{" "}
        {own.verdict !== "correct" &&
          t.rich("editor.trial.answerIs", { answer: () => <Written text={answer} /> })}
      </Notice>
      <div className={styles.others}>
        {MARKINGS.filter((other) => other !== marking).map((other) => {
          const { verdict, close, rule } = judgements[other];
          const doubt = verdict === "wrong" ? "close" : "acceptedClose";
          const word = isPartly && rule === own.rule ? "partly" : close ? doubt : verdict;
          const said = t(`editor.trial.verdicts.${word}`);
          return (
            <p key={other}>
              <strong>{t(`marking.names.${other}`)}:</strong> {explained(said, judgements[other])}
            </p>
          );
        })}
      </div>
    </>
  );
}
