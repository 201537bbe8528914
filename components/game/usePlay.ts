import { useCallback, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import type { Trouble } from "@/components/ui/outbox";
import { useOutbox } from "@/components/ui/useOutbox";
import type { Seen } from "@/lib/game/game";
import type { Refusal } from "@/lib/game/result";

const LOOK_TIMEOUT_MS = 4000;

export interface Play<Move, View> {
  view: View;
  /** When the view arrived, by `performance.now()`. Undefined for the one that came in the page. */
  seenAt: number | undefined;
  /** Why the latest move was refused, if it was. */
  refusal: Refusal | undefined;
  pending: Move[];
  trouble: Trouble | undefined;
  send: (move: Move) => void;
  /** Asks the server for the view as it is now. */
  look: () => void;
}

export function playUrl(playId: string): string {
  return `/api/plays/${playId}`;
}

export function usePlay<Move, View>(playId: string, first: Seen<View>): Play<Move, View> {
  const [seen, setSeen] = useState<Seen<View> & { seenAt?: number }>(first);
  const [refusal, setRefusal] = useState<Refusal>();
  const [lookFailed, setLookFailed] = useState(false);

  const accept = useCallback((next: Seen<View>): void => {
    const seenAt = performance.now();
    setLookFailed(false);
    // A slow look must not undo a quick move.
    setSeen((known) => (next.version < known.version ? known : { ...next, seenAt }));
  }, []);

  const { pending, trouble, send } = useOutbox<Move, Seen<View>>(playUrl(playId), (reply) => {
    // Before the move stops being pending, or the page would for an instant show neither.
    flushSync(() => accept(reply));
    setRefusal(reply.refusal);
  });

  const look = useCallback((): void => {
    fetch(playUrl(playId), { signal: AbortSignal.timeout(LOOK_TIMEOUT_MS) })
      .then((response) => (response.ok ? response.json() : Promise.reject(response)))
      .then(accept, () => setLookFailed(true));
  }, [playId, accept]);

  // The page may have come from the browser's history, or the game gone on in another tab.
  useEffect(() => {
    const lookIfVisible = (): void => void (document.hidden || look());
    lookIfVisible();
    document.addEventListener("visibilitychange", lookIfVisible);
    return () => document.removeEventListener("visibilitychange", lookIfVisible);
  }, [look]);

  useEffect(() => {
    if (!lookFailed) return;
    const timer = setInterval(look, 1000);
    return () => clearInterval(timer);
  }, [lookFailed, look]);

  return {
    view: seen.view,
    seenAt: seen.seenAt,
    refusal,
    pending,
    trouble: trouble ?? (lookFailed ? "reconnecting" : undefined),
    send,
    look,
  };
}
