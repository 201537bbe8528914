import type { ComponentType, ReactElement } from "react";
import type { QuestionType } from "@/lib/quiz/quiz";
import { ChoicesReviewing } from "./choices/ChoicesReviewing";
import { InWords } from "./common/InWords";
import type { ReviewingProps } from "./common/reviewed";
import { GapsReviewing } from "./gaps/GapsReviewing";
import { MatchReviewing } from "./match/MatchReviewing";
import { OpenReviewing } from "./open/OpenReviewing";
import { OrderReviewing } from "./order/OrderReviewing";
import { PointsReviewing } from "./points/PointsReviewing";

const REVIEWS: Record<QuestionType, ComponentType<ReviewingProps>> = {
  typed: InWords,
  choices: ChoicesReviewing,
  gaps: GapsReviewing,
  match: MatchReviewing,
  open: OpenReviewing,
  order: OrderReviewing,
  points: PointsReviewing,
};

/** `Reviewing` for a page that may be printed as soon as it shows, and so cannot wait for code. */
export function ReviewingAtOnce(props: ReviewingProps): ReactElement {
  const OfType = REVIEWS[props.question.type];
  return <OfType {...props} />;
}
