import type { AnswerGroup, Checking } from "@/lib/together/views";
import type { Host } from "./useHost";

/** The choices are the author's words, even on a screen that is not told which groups are. */
export function canBeHidden({ question }: Checking, group: AnswerGroup): boolean {
  return !group.isHarmless && !question.choices;
}

/**
 * Whether the big screen may show a group, now or once the host goes on. What a private screen lists
 * before the reveal is shown unless the host hides it. Anything else waits until the host shows it.
 */
export function mayBeShown(
  { isPrivate, view }: Pick<Host, "isPrivate" | "view">,
  checking: Checking,
  group: AnswerGroup,
): boolean {
  if (!canBeHidden(checking, group)) return true;
  const isListed =
    isPrivate && !checking.isRevealed && checking.questionId === view.checking?.questionId;
  return !group.isHidden && (group.isCleared || isListed);
}
