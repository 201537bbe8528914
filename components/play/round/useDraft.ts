import { useRef } from "react";
import { readStored, writeStored } from "@/components/ui/storage";
import { useStored } from "@/components/ui/useStored";
import { tidyLine } from "@/lib/quiz/text";

const KEY = "answer-draft";
/** Longer than a slow typist takes between two letters. */
const PAUSE_MS = 2000;

interface Draft {
  roundId: string;
  /** The step that it was typed for, so that a dropped question's text is not sent for the next. */
  step: number;
  text: string;
}

interface DraftField {
  text: string;
  setText: (text: string) => void;
  /** False for the rest of an answer whose question was taken away while it was being typed. */
  takesKey: (event: { timeStamp: number }) => boolean;
}

function textOf(draft: Draft | undefined, roundId: string, step: number): string {
  return draft?.roundId === roundId && draft.step >= step ? draft.text : "";
}

/**
 * What is in the answer field. It outlasts a pause or a reload, but not its question. Text typed
 * while the last move is on its way is for the next question.
 */
export function useDraft(roundId: string, step: number, busy: boolean): DraftField {
  const [draft, store] = useStored<Draft>(KEY);
  const lastKeyAt = useRef(-Infinity);
  const wasCutOff = draft?.roundId === roundId && draft.step < step;
  return {
    text: textOf(draft, roundId, step),
    setText: (text) =>
      store(text === "" ? undefined : { roundId, step: step + Number(busy), text }),
    takesKey({ timeStamp }) {
      const isPause = timeStamp - lastKeyAt.current > PAUSE_MS;
      lastKeyAt.current = timeStamp;
      return !wasCutOff || isPause;
    },
  };
}

/** The same text as an answer, for when the field is gone or going. */
export function readDraft(roundId: string, step: number): string {
  return tidyLine(textOf(readStored<Draft>(KEY), roundId, step));
}

export function forgetDraft(): void {
  writeStored(KEY, undefined);
}
