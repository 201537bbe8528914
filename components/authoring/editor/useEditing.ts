import { createContext, use, useEffect, useState } from "react";
import type { Trouble } from "@/components/sync/outbox";
import { randomId } from "@/components/sync/random-id";
import { useOutbox } from "@/components/sync/useOutbox";
import { applyEdit } from "@/lib/authoring/editor/apply";
import type { Draft } from "@/lib/authoring/editor/draft";
import type {
  Change,
  Edit,
  EditedQuiz,
  EditReply,
  RefusedEdit,
  SavedQuiz,
} from "@/lib/authoring/editor/edit";
import { inverseOf, longTurnedBack } from "@/lib/authoring/editor/undo";
import type { Done } from "@/lib/authoring/editor/undo";
import { Shelf } from "./shelf";
import { draftsPrefix, editsAddress, heldPrefix } from "./unsaved";
import { useCatchingUp, useSavedQuiz } from "./useSavedQuiz";

/** The name of the new question's draft. The others go by their question's id. */
export const NEW_DRAFT = "(new)";
const MOST_UNDOS = 200;

/** A refused edit, kept until its author has chosen what to do with it. */
export interface Held {
  edit: Edit;
  refusal: RefusedEdit["refusal"];
}

export interface Editing {
  quizId: string;
  readOnly: boolean;
  /** The stored quiz with the pending edits applied. */
  quiz: EditedQuiz;
  revision: number;
  pendingCount: number;
  trouble: Trouble | undefined;
  drafts: Shelf<Draft>;
  held: Shelf<Held>;
  /** The names of the drafts whose picture is still on its way. */
  uploading: Set<string>;
  /** Makes changes that are undone together. */
  change: (...changes: Change[]) => void;
  /** What `undo` would take back. */
  lastDone: Done[] | undefined;
  /** What `undo` took back, until the next change. */
  lastUndone: Done[] | undefined;
  undo: () => void;
  refresh: () => void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error("This belongs inside the editor.");
  return editing;
}

export function useNewEditing(quizId: string, first: SavedQuiz, readOnly: boolean): Editing {
  const url = editsAddress(quizId);
  const [drafts] = useState(() => new Shelf<Draft>(draftsPrefix(quizId)));
  const [held] = useState(() => new Shelf<Held>(heldPrefix(quizId)));
  const [uploading] = useState(() => new Set<string>());
  const [history, setHistory] = useState<Done[][]>([]);
  const [lastUndone, setLastUndone] = useState<Done[]>();
  const saved = useSavedQuiz(url, first);

  const { pending, trouble, send } = useOutbox<Edit, EditReply>(url, (reply, edit) => {
    saved.hear(edit, reply);
    if (!("refusal" in reply)) return;
    // Held by question, since the last refused edit to its content includes the earlier ones.
    held.put("content" in edit ? edit.questionId : edit.id, { edit, refusal: reply.refusal });
    setHistory((steps) =>
      steps
        .map((step) => step.filter((done) => done.edit.id !== edit.id))
        .filter((step) => step.length > 0),
    );
  });
  useCatchingUp(url, saved, pending.length === 0);
  const quiz = pending.reduce(applyEdit, saved.quiz);

  useEffect(() => {
    window.addEventListener("pagehide", drafts.storeAgain);
    return () => window.removeEventListener("pagehide", drafts.storeAgain);
  }, [drafts]);

  /** Each change is worked out from the quiz as the one before it left it. */
  function sendAll(makers: ((now: EditedQuiz) => Change | undefined)[]): Done[] {
    const step: Done[] = [];
    let before: EditedQuiz = quiz;
    for (const make of makers) {
      const made = make(before);
      if (!made) continue;
      const edit = { ...made, id: randomId() };
      send(edit);
      step.push({ edit, before });
      before = applyEdit(before, edit);
    }
    return step;
  }

  function change(...changes: Change[]): void {
    const step = sendAll(changes.map((one) => () => one));
    if (step.length === 0) return;
    setLastUndone(undefined);
    setHistory((steps) => [...steps, step].slice(-MOST_UNDOS));
  }

  const lastDone = history.at(-1);
  function undo(): void {
    if (!lastDone) return;
    setLastUndone(lastDone);
    sendAll(
      lastDone
        .toReversed()
        .flatMap((done) => [inverseOf, longTurnedBack].map((make) => make.bind(null, done))),
    );
    setHistory((steps) => steps.slice(0, -1));
  }

  return {
    quizId,
    readOnly,
    quiz,
    revision: saved.quiz.revision,
    pendingCount: pending.length,
    trouble,
    drafts,
    held,
    uploading,
    change,
    lastDone,
    lastUndone,
    undo,
    refresh: saved.doubt,
  };
}
