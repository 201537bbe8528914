import { problemsWith } from "@/lib/quiz/problems";
import { isFull } from "./apply";
import { contentOfDraft, isBlank } from "./draft";
import type { Draft } from "./draft";
import { questionOf, sameContent } from "./edit";
import type { Change, EditedQuiz } from "./edit";

/**
 * The changes that save a draft: none if nothing changed, and undefined if it cannot be saved.
 * `questionId` is the id of the question that the draft replaces, or a new id.
 */
export function changesToSave(
  draft: Draft,
  questionId: string,
  quiz: EditedQuiz,
): Change[] | undefined {
  const { base } = draft;
  if (base === undefined && isBlank(draft)) return [];
  const content = contentOfDraft(draft);
  if (problemsWith(content, true).length > 0) return undefined;
  if (base === undefined) return isFull(quiz) ? undefined : [{ kind: "add", questionId, content }];
  const update: Change = { kind: "update", questionId, base, content };
  const present = questionOf(quiz, update);
  return present && sameContent(present, content) ? [] : [update];
}
