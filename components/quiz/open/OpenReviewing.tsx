import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { InWords } from "@/components/quiz/common/InWords";
import type { ReviewingProps } from "@/components/quiz/common/reviewed";

export function OpenReviewing(props: ReviewingProps): ReactElement {
  const t = useTranslations("review.parts");
  return <InWords {...props} keyLabel={t("modelAnswer")} />;
}
