import { readStored, writeStored } from "@/components/ui/storage";
import { useStored } from "@/components/ui/useStored";
import { tidyLine } from "@/lib/quiz/text";

const KEY = "answer-draft";

interface Draft {
  roundId: string;
  text: string;
}

/** What is in the answer field. It outlasts a pause or a reload, but not its round. */
export function useDraft(roundId: string): [string, (text: string) => void] {
  const [draft, store] = useStored<Draft>(KEY);
  return [
    draft?.roundId === roundId ? draft.text : "",
    (text) => store(text === "" ? undefined : { roundId, text }),
  ];
}

/** The same text as an answer, for when the field is gone or going. */
export function readDraft(roundId: string): string {
  const draft = readStored<Draft>(KEY);
  return draft?.roundId === roundId ? tidyLine(draft.text) : "";
}

export function forgetDraft(): void {
  writeStored(KEY, undefined);
}
