import { contentOf } from "@/lib/quiz/quiz";
import { firstLongQuestion, turnsOnLong } from "./apply";
import { questionOf, sameContent } from "./edit";
import type { Change, Edit, EditedQuiz } from "./edit";
import { waitingFor } from "./unanswered";

/** An edit, and the quiz as it was just before. */
export interface Done {
  edit: Edit;
  before: EditedQuiz;
}

/** The change that takes an edit back, in the quiz as it is `now`. */
export function inverseOf({ edit, before }: Done, now: EditedQuiz): Change | undefined {
  if (edit.kind === "settings") {
    const earlier = Object.entries(before.settings).filter(([name]) => name in edit.settings);
    return { kind: "settings", settings: Object.fromEntries(earlier) };
  }
  const { questionId } = edit;
  const present = questionOf(now, edit);
  // Undoing later edits restores this edit's content under a new version, so that version is used.
  // Other content is somebody else's work, and naming the old version causes a conflict.
  const isAsLeft = present && "content" in edit && sameContent(present, edit.content);
  const base = isAsLeft ? present.version : edit.id;
  if (edit.kind === "add" || edit.kind === "restore") return { kind: "delete", questionId, base };
  if (edit.kind === "complete" || edit.kind === "dismiss")
    return { kind: "reopen", questionId, base };
  if (edit.kind === "reopen") return { kind: "dismiss", questionId };

  const was = questionOf(before, edit);
  if (!was) return undefined;
  const to = before.questions.indexOf(was);
  switch (edit.kind) {
    case "update":
      return { kind: "update", questionId, base, content: contentOf(was) };
    case "delete":
      return { kind: "restore", questionId, base: was.version, content: contentOf(was), to };
    case "reorder":
      return { kind: "reorder", questionId, to };
  }
}

/** Turns long questions off again, if the edit turned them on and no question needs them `now`. */
export function longTurnedBack({ edit, before }: Done, now: EditedQuiz): Change | undefined {
  const isSpare = turnsOnLong(before.settings, edit) && !firstLongQuestion(now.questions);
  return isSpare ? { kind: "settings", settings: { longQuestions: false } } : undefined;
}

/** Remakes a refused edit against the present quiz, for an author who chose to keep it. */
export function insistOn(edit: Edit, now: EditedQuiz, spareId: string): Change {
  const present = questionOf(now, edit);
  if (!("content" in edit)) {
    return "base" in edit && present ? { ...edit, base: present.version } : edit;
  }
  const { content } = edit;
  if (present) return { kind: "update", questionId: present.id, base: present.version, content };
  if (edit.kind === "complete" && waitingFor(now, edit.questionId)) return edit;
  // The question may have been moved to another quiz with its id, so it needs a new one.
  return { kind: "add", questionId: spareId, content };
}
