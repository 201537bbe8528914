import type { ReactElement } from "react";
import { PlaceByPlace } from "@/components/quiz/common/PartList";
import type { ReviewingProps } from "@/components/quiz/common/reviewed";

export function MatchReviewing(props: ReviewingProps): ReactElement {
  return <PlaceByPlace {...props} isPicked />;
}
