import { useState } from "react";
import { readStored, writeStored } from "@/components/ui/storage";
import { useHydrated } from "@/components/ui/useHydrated";

const KEY = "answer-draft";

/** What is in the answer field. It outlasts a pause or a reload, but not its round. */
export function useDraft(roundId: string): [string, (text: string) => void] {
  const [typed, setTyped] = useState<string>();
  const stored =
    useHydrated() && typed === undefined
      ? readStored<{ roundId: string; text: string }>(KEY)
      : undefined;
  const change = (text: string): void => {
    setTyped(text);
    writeStored(KEY, text === "" ? undefined : { roundId, text });
  };
  return [typed ?? (stored?.roundId === roundId ? stored.text : ""), change];
}
