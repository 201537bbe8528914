import type { ReactElement } from "react";
import { useMessages, useTranslations } from "use-intl";
import { useExplained } from "@/components/play/review/useExplained";
import { InWords } from "@/components/quiz/common/InWords";
import { PartLine, PartList, Remark } from "@/components/quiz/common/PartList";
import { isPartHeld, onScreen } from "@/components/quiz/common/reviewed";
import type { ReviewingProps } from "@/components/quiz/common/reviewed";
import { Written } from "@/components/quiz/Written";
import { isRight } from "@/lib/play/marks/grade";
import { reasonFor } from "@/lib/play/round/reasons";

export function PointsReviewing(props: ReviewingProps): ReactElement {
  const { question, outcome } = props;
  const { parts, marks, language } = question;
  const t = useTranslations("review.parts");
  const { reasons } = useMessages().marking;
  const explain = useExplained();
  const grade = onScreen(outcome)?.grade;
  // No point is crossed where it was not needed, or where a person gave marks without saying for what.
  // While it waits, crosses that came only with missing marks would tell the provisional verdict.
  const showsMissed =
    props.isHeld || (grade && !isRight(grade) && (grade.marks === 0 || grade.parts.includes(true)));
  const verdictOn = (at: number): boolean | undefined =>
    grade?.parts[at] || (showsMissed ? false : undefined);
  const reasonOn = (at: number): string | undefined => {
    const decided = grade?.reasons?.[at];
    const isTold = decided?.words && !isPartHeld(props, at) && verdictOn(at) !== undefined;
    return isTold ? explain(reasonFor(decided.rule, reasons), decided) : undefined;
  };
  return (
    <>
      <InWords question={{ ...question, answer: "" }} outcome={outcome} />
      {question.answer && (
        <>
          <Remark>{marks < parts.length ? t("anyPoints", { count: marks }) : t("points")}:</Remark>
          <PartList>
            {parts.map(({ answer }, at) => (
              <PartLine
                key={at}
                isEarned={isPartHeld(props, at) ? undefined : verdictOn(at)}
                remark={reasonOn(at)}
                spoken={t(grade?.parts[at] ? "made" : "missed")}
              >
                <bdi lang={language}>
                  <Written text={answer} />
                </bdi>
              </PartLine>
            ))}
          </PartList>
        </>
      )}
    </>
  );
}
