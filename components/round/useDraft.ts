import { useStored } from "@/components/ui/useStored";

/** What is in the answer field. It outlasts a pause or a reload, but not its round. */
export function useDraft(roundId: string): [string, (text: string) => void] {
  const [draft, store] = useStored<{ roundId: string; text: string }>("answer-draft");
  return [
    draft?.roundId === roundId ? draft.text : "",
    (text) => store(text === "" ? undefined : { roundId, text }),
  ];
}
