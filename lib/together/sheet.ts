import { ok, refuse } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import type { Game } from "@/lib/play/game";
import { NO_RULINGS } from "@/lib/play/marks/ruling";
import type { GradedResponse, Script, Step } from "@/lib/play/marks/script";

interface SheetEntry {
  /** Undefined if it was taken back. */
  response?: GradedResponse;
  /** What arrived after the lock, for the host to count or not. */
  late?: GradedResponse;
  /** That of the latest change. A phone gives each change a higher one than any it has seen. */
  stamp: number;
  /** How long after the question appeared the response was given. Absent if none came in time. */
  ms?: number;
}

/** One entrant's answers in a game led from the front, by question. A team's phones share one. */
export interface AnswerSheet {
  entries: Readonly<Record<string, SheetEntry | undefined>>;
  isClosed: boolean;
}

/** The server grades an answer before the sheet gets it, since only the room knows the question. */
export type SheetEvent =
  | { type: "saved"; questionId: string; stamp: number; ms: number; response?: GradedResponse }
  | { type: "savedLate"; questionId: string; stamp: number; response: GradedResponse }
  | { type: "closed" };

function apply(sheet: AnswerSheet, event: SheetEvent): AnswerSheet {
  if (event.type === "closed") return { ...sheet, isClosed: true };
  const { questionId, stamp, response } = event;
  const entry =
    event.type === "saved"
      ? { stamp, response, ms: event.ms }
      : { ...sheet.entries[questionId], stamp, late: response };
  return { ...sheet, entries: { ...sheet.entries, [questionId]: entry } };
}

function isNews({ entries, isClosed }: AnswerSheet, event: SheetEvent): boolean {
  if (event.type === "closed") return !isClosed;
  const entry = entries[event.questionId];
  const standing = entry?.late ?? entry?.response;
  const isChange =
    event.response?.typed !== standing?.typed || (event.type === "saved" && !!entry?.late);
  // Sending the same answer again must not cost its points for speed.
  return event.stamp > (entry?.stamp ?? 0) && isChange;
}

export const sheetRules: Game<object, AnswerSheet, SheetEvent, SheetEvent, null> = {
  start: () => ({ entries: {}, isClosed: false }),
  decide: (sheet, event) => (isNews(sheet, event) ? ok([event]) : refuse(STALE)),
  due: () => [],
  interrupted: () => [],
  apply,
  view: () => null,
  standing: ({ isClosed }) => (isClosed ? "finished" : "waiting"),
};

/** A step for each of these questions. One that was not answered is blank, and can get marks from paper. */
export function scriptOfSheet(
  entries: AnswerSheet["entries"],
  questions: { id: string; marks?: number }[],
): Script {
  const steps = questions.map(({ id: questionId, marks = 1 }): Step => {
    const { response, late } = entries[questionId] ?? {};
    if (late) return { questionId, kind: "late", ...late, inTime: response };
    return response
      ? { questionId, kind: "answered", ...response }
      : { questionId, kind: "blank", outOf: marks };
  });
  return { steps, rulings: NO_RULINGS };
}
