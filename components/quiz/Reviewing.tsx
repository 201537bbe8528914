"use client";

import dynamic from "next/dynamic";
import { Suspense } from "react";
import type { ComponentType, ReactElement } from "react";
import type { KeyedQuestion } from "@/lib/quiz/posed";
import type { QuestionType } from "@/lib/quiz/quiz";
import { InWords } from "./common/InWords";
import type { ReviewingProps } from "./common/reviewed";

const failed = (): typeof InWords => InWords;

// Each `import` is written out within `dynamic`, which then puts its styles in the server's HTML.
const REVIEWS: Record<QuestionType, ComponentType<ReviewingProps>> = {
  typed: InWords,
  gaps: dynamic(() => import("./gaps/GapsReviewing").then((code) => code.GapsReviewing, failed)),
  points: dynamic(() =>
    import("./points/PointsReviewing").then((code) => code.PointsReviewing, failed),
  ),
  open: dynamic(() => import("./open/OpenReviewing").then((code) => code.OpenReviewing, failed)),
  choices: dynamic(() =>
    import("./choices/ChoicesReviewing").then((code) => code.ChoicesReviewing, failed),
  ),
  order: dynamic(() =>
    import("./order/OrderReviewing").then((code) => code.OrderReviewing, failed),
  ),
  match: dynamic(() =>
    import("./match/MatchReviewing").then((code) => code.MatchReviewing, failed),
  ),
};

/** Its response and its key are a line each, so they fit in a table's columns. */
export function isOneLine({ type }: Pick<KeyedQuestion, "type">): boolean {
  return REVIEWS[type] === InWords;
}

/** Its picture has numbered spots, so `Reviewing` draws it. */
export function drawsPicture({ parts }: Pick<KeyedQuestion, "parts">): boolean {
  return parts.some(({ spot }) => spot);
}

/**
 * A response beside the key, part by part, without the question's text, its note or the verdict.
 * It needs the `review` and `marking` words.
 */
export function Reviewing(props: ReviewingProps): ReactElement {
  const OfType = REVIEWS[props.question.type];
  return (
    <Suspense fallback={<InWords {...props} />}>
      <OfType {...props} />
    </Suspense>
  );
}
