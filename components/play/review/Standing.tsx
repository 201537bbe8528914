import type { ReactElement } from "react";
import { useMessages, useTranslations } from "use-intl";
import { isPartlyRight, isRight, RULES, verdictOf } from "@/lib/play/marks/grade";
import type { Grade } from "@/lib/play/marks/grade";
import {
  isByRuling,
  isResponse,
  isUnmarked,
  scoreOf,
  wasCloseInTime,
} from "@/lib/play/marks/outcome";
import type { MarkedResponse, Outcome } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
import { teachingReason, tellingReason } from "@/lib/play/round/reasons";
import { Mark } from "./Mark";
import styles from "./Review.module.css";
import { useExplained } from "./useExplained";

/** Who can overturn a verdict. */
export type RuledBy = "players" | "teacher";

interface Props {
  outcome: Outcome;
  outOf: number;
  ruledBy: RuledBy;
}

function wordFor(grade: Grade): ReturnType<typeof verdictOf> | "partly" {
  return isPartlyRight(grade) ? "partly" : verdictOf(grade);
}

interface VerdictProps {
  response: MarkedResponse;
}

function said(
  { kind }: MarkedResponse,
  verdict: string,
  why?: string,
  reason?: string,
): ReactElement {
  return (
    <>
      <strong className={styles[kind]}>{verdict}</strong> {why && <small>{why}</small>}{" "}
      {reason && <small>{reason}</small>}
    </>
  );
}

/** A pupil reads how the answer stands, and not how the judge and the teacher got there. */
function PupilVerdict({ response }: VerdictProps): ReactElement {
  const t = useTranslations("review");
  const { reasons } = useMessages().marking;
  const explain = useExplained();
  const { kind, judged, grade, isRuled } = response;
  const isOverruled = grade.marks !== judged.marks;
  return said(
    response,
    t(`verdicts.${kind === "right" ? "correct" : kind}`),
    isRuled && kind !== "late" ? t("byTeacher.marked") : undefined,
    isOverruled
      ? undefined
      : explain(teachingReason(judged.rule, isRight(judged), reasons), judged),
  );
}

/** A verdict and why. One that the players overturned still says how it was first marked. */
function PlayerVerdict({ response }: VerdictProps): ReactElement {
  const t = useTranslations("review");
  const { reasons } = useMessages().marking;
  const explain = useExplained();
  const { kind, judged, grade, isRuled, cameLate } = response;
  const reason = explain(tellingReason(judged.rule, reasons), judged);
  if (kind === "late") return said(response, t("verdicts.late"), reason);
  if (!isRuled) return said(response, t(`verdicts.${wordFor(judged)}`), reason);

  // Marks for parts, or for what only a person could mark, overturn no verdict.
  const hadVerdict = judged.rule !== RULES.unmarked && judged.rule !== RULES.blank;
  if (!hadVerdict || grade.outOf > 1)
    return said(response, t(`verdicts.${kind === "right" ? "correct" : kind}`));
  const counted = kind === "right" ? "counted" : "discounted";
  if (wasCloseInTime(response))
    return said(response, t(`verdicts.${counted}`), t("wasClose"), reason);
  const verdict = t(`verdicts.${cameLate ? "late" : wordFor(judged)}`);
  return said(response, t(`verdicts.${counted}`), t("overturned", { verdict }), reason);
}

/**
 * How an answer stands: its sign, its marks where it could earn several, and its verdict. One
 * that waits for a person has neither marks nor verdict yet.
 */
export function Standing({ outcome, outOf, ruledBy }: Props): ReactElement {
  const t = useTranslations("review");
  const Verdict = ruledBy === "teacher" ? PupilVerdict : PlayerVerdict;
  const marks = { marks: scoreOf([outcome]), outOf };
  const earned = outOf > 1 && (
    <b role="img" aria-label={t("spokenMarks", marks)} className={styles.marks}>
      {t("marks", marks)}
    </b>
  );
  if (isWaiting(outcome) || isUnmarked(outcome)) {
    return (
      <>
        <Mark kind="unmarked" />
        <p>
          {t(
            ruledBy === "teacher"
              ? "byTeacher.unmarked"
              : isUnmarked(outcome)
                ? "verdicts.unmarked"
                : "verdicts.undecided",
          )}
        </p>
      </>
    );
  }
  return (
    <>
      <Mark kind={outcome.kind} isRuled={isByRuling(outcome)} />
      <p>
        {earned}{" "}
        {isResponse(outcome) ? <Verdict response={outcome} /> : t(`verdicts.${outcome.kind}`)}
      </p>
    </>
  );
}
