import type { PhoneMove, PhoneView } from "@/lib/together/views";

export type AnswerMove = Extract<PhoneMove, { type: "answer" }>;

/** What has been typed or arranged, and not sent. */
export interface Draft {
  questionId: string;
  given: string[];
  /** The stamp of the answer that stood when the draft was begun. */
  over: number;
}

/**
 * An answer that somebody chose to send is stamped with the server's time at that moment. So among
 * a team's phones the later choice wins, in whatever order the network delivers them.
 */
export function stampNow(
  { now }: Pick<NonNullable<PhoneView["answer"]>, "now">,
  msSinceView: number,
  highestKnown: number,
): number {
  return Math.max(highestKnown + 1, Math.round(now + msSinceView));
}

/** A draft that goes by itself replaces only the answer that its writer saw, never a newer one. */
export function sentByItself({ questionId, given, over }: Draft): AnswerMove {
  return { type: "answer", questionId, given, stamp: over + 1 };
}
