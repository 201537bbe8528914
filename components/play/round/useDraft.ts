import { readStored, writeStored } from "@/components/ui/storage";
import { useStored } from "@/components/ui/useStored";
import { tidyLine } from "@/lib/quiz/text";

const KEY = "answer-draft";

interface Draft {
  roundId: string;
  /** The step that it was typed for, so that a dropped question's text is not sent for the next. */
  step: number;
  text: string;
}

function textOf(draft: Draft | undefined, roundId: string, step: number): string {
  return draft?.roundId === roundId && draft.step >= step ? draft.text : "";
}

/**
 * What is in the answer field. It outlasts a pause or a reload, but not its question. Text typed
 * while the last move is on its way is for the next question.
 */
export function useDraft(
  roundId: string,
  step: number,
  busy: boolean,
): [string, (text: string) => void] {
  const [draft, store] = useStored<Draft>(KEY);
  return [
    textOf(draft, roundId, step),
    (text) => store(text === "" ? undefined : { roundId, step: step + Number(busy), text }),
  ];
}

/** The same text as an answer, for when the field is gone or going. */
export function readDraft(roundId: string, step: number): string {
  return tidyLine(textOf(readStored<Draft>(KEY), roundId, step));
}

export function forgetDraft(): void {
  writeStored(KEY, undefined);
}
