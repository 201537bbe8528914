import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { PlaceByPlace, Remark } from "@/components/quiz/common/PartList";
import { onScreen } from "@/components/quiz/common/reviewed";
import type { ReviewingProps } from "@/components/quiz/common/reviewed";

export function OrderReviewing(props: ReviewingProps): ReactElement {
  const t = useTranslations("review.parts");
  const grade = onScreen(props.outcome)?.grade;
  return (
    <>
      <PlaceByPlace {...props} isPicked />
      {grade?.marks === 0 && grade.parts.includes(true) && <Remark>{t("wholeOrder")}</Remark>}
    </>
  );
}
