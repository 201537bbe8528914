import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { PartLine, PartList, Remark } from "@/components/quiz/common/PartList";
import { onScreen } from "@/components/quiz/common/reviewed";
import type { ReviewingProps } from "@/components/quiz/common/reviewed";
import { Written } from "@/components/quiz/Written";

/** The ticks, right ones first, and then the right choices that were not ticked. */
export function ChoicesReviewing({ question, outcome }: ReviewingProps): ReactElement | null {
  const t = useTranslations("review");
  const ticked = onScreen(outcome)?.given ?? [];
  const right = question.parts.flatMap(({ answer }) => answer || []);
  const isJudged = ticked.length > 0 && right.length > 0;
  const listed = [
    ...new Set([...right.filter((one) => ticked.includes(one)), ...ticked, ...right]),
  ];
  const faultOf = (choice: string): string | undefined => {
    if (!isJudged) return undefined;
    if (!right.includes(choice)) return t("parts.wronglyTicked");
    return ticked.includes(choice) ? undefined : t("parts.notTicked");
  };
  if (listed.length === 0) return null;
  return (
    <>
      {!isJudged && <Remark>{t(ticked.length > 0 ? "columns.given" : "columns.answer")}:</Remark>}
      <PartList>
        {listed.map((choice) => (
          <PartLine
            key={choice}
            isEarned={isJudged ? !faultOf(choice) : undefined}
            remark={faultOf(choice)}
          >
            <b>
              <bdi lang={question.language}>
                <Written text={choice} />
              </bdi>
            </b>
          </PartLine>
        ))}
      </PartList>
    </>
  );
}
