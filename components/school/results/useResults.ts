import { useCallback, useEffect } from "react";
import { useIsVisible } from "@/components/sync/useIsVisible";
import { useSeen } from "@/components/sync/useSeen";
import type { Trouble } from "@/components/sync/outbox";
import type { Seen } from "@/lib/play/game";
import type { RoomResults } from "@/lib/school/results/results";

const FRESH_MS = 4000;
const STALL_MS = 8000;

interface FreshResults {
  results: RoomResults;
  trouble: Trouble | undefined;
  /** Resolves once the page shows what the server holds, or has said that it cannot. */
  reread: () => Promise<void>;
}

/** Read again on coming back to the page, and every few seconds while the room is open. */
export function useResults(first: Seen<RoomResults>): FreshResults {
  const url = `/api/rooms/${first.view.roomId}/results`;
  const { view: results, trouble, look, accept } = useSeen(url, first);
  const isVisible = useIsVisible();
  const mayChange = !results.isClosed && trouble === undefined;

  // The server renders the page again when names are erased.
  useEffect(() => accept(first), [first, accept]);
  useEffect(() => {
    if (isVisible) look();
  }, [isVisible, look]);
  useEffect(() => {
    if (!isVisible || !mayChange) return;
    const timer = setInterval(look, FRESH_MS);
    return () => clearInterval(timer);
  }, [isVisible, mayChange, look]);

  const reread = useCallback(
    (): Promise<void> =>
      fetch(url, { signal: AbortSignal.timeout(STALL_MS) })
        .then(async (response) => (response.ok ? accept(await response.json()) : look()))
        .catch(look),
    [url, accept, look],
  );
  return { results, trouble, reread };
}
