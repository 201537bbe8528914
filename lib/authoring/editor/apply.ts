import { LIMITS } from "@/lib/quiz/limits";
import { isLong, problemsWith } from "@/lib/quiz/problems";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { isLongerThan } from "@/lib/quiz/text";
import { questionOf, wouldOverwrite } from "./edit";
import type { Edit, EditedQuiz, EditReply, SavedQuiz, VersionedQuestion } from "./edit";
import { unansweredAfter, waitingFor } from "./unanswered";

/** The number of the first question that is too long for "long questions" to be turned off. */
export function firstLongQuestion(questions: Pick<QuestionContent, "text">[]): number | undefined {
  const index = questions.findIndex(({ text }) => isLongerThan(text, LIMITS.questionText));
  return index < 0 ? undefined : index + 1;
}

/** An edit that brings a long question turns on long questions too, so it is never refused for that. */
export function turnsOnLong(settings: { longQuestions: boolean }, edit: Edit): boolean {
  return !settings.longQuestions && "content" in edit && isLong(edit.content);
}

export function isFull(quiz: EditedQuiz): boolean {
  return quiz.questions.length >= LIMITS.questions;
}

function questionsAfter(
  quiz: EditedQuiz,
  edit: Extract<Edit, { questionId: string }>,
): VersionedQuestion[] {
  const { questions } = quiz;
  const present = questionOf(quiz, edit);
  const others = questions.filter((question) => question !== present);
  const id = edit.questionId;
  switch (edit.kind) {
    case "add":
      if (present || isFull(quiz)) return questions;
      return [...questions, { ...edit.content, id, version: edit.id }];
    case "update":
      if (!present || wouldOverwrite(edit, present)) return questions;
      return questions.with(questions.indexOf(present), { ...edit.content, id, version: edit.id });
    case "complete": {
      const draft = waitingFor(quiz, id);
      if (!draft || present || isFull(quiz)) return questions;
      return questions.toSpliced(draft.at, 0, { ...edit.content, id, version: edit.id });
    }
    case "dismiss":
      return questions;
    case "delete":
    case "reopen":
      return present?.version === edit.base ? others : questions;
    case "restore":
      if (present || isFull(quiz)) return questions;
      return questions.toSpliced(edit.to, 0, { ...edit.content, id, version: edit.base });
    case "reorder":
      return present ? others.toSpliced(edit.to, 0, present) : questions;
  }
}

/** The quiz with the edit applied. An edit that the server will refuse changes nothing. */
export function applyEdit<Quiz extends EditedQuiz>(quiz: Quiz, edit: Edit): Quiz {
  if (edit.kind === "settings") {
    if (edit.settings.longQuestions === false && firstLongQuestion(quiz.questions)) return quiz;
    return { ...quiz, settings: { ...quiz.settings, ...edit.settings } };
  }
  if ("content" in edit && problemsWith(edit.content, true).length > 0) return quiz;
  const questions = questionsAfter(quiz, edit);
  const turnsOn = questions !== quiz.questions && turnsOnLong(quiz.settings, edit);
  const settings = turnsOn ? { ...quiz.settings, longQuestions: true } : quiz.settings;
  const unanswered = unansweredAfter(quiz, edit, questions);
  return { ...quiz, settings, questions, ...(unanswered && { unanswered }) };
}

/** A tab's copy of the stored quiz. When it is `outdated`, the tab should fetch the quiz again. */
export interface Known {
  quiz: SavedQuiz;
  outdated: boolean;
}

export function afterReply({ quiz, outdated }: Known, edit: Edit, reply: EditReply): Known {
  if ("refusal" in reply) {
    const { theirs, refusal } = reply;
    const gone = refusal.code === "gone" ? questionOf(quiz, edit) : undefined;
    const questions = quiz.questions
      .filter((question) => question !== gone)
      .map((question) => (question.id === theirs?.id ? theirs : question));
    return { quiz: { ...quiz, questions }, outdated: true };
  }
  const edited = applyEdit(quiz, edit);
  if (reply.outcome === "repeat") return { quiz: edited, outdated: true };
  return {
    quiz: { ...edited, revision: reply.revision },
    // A draft that was closed before the last fetch is known only to the server.
    outdated: outdated || edit.kind === "reopen" || reply.before !== quiz.revision,
  };
}
