import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useOutbox } from "@/components/sync/useOutbox";
import type { Seen } from "@/lib/play/game";
import type { Refusal } from "@/lib/common/result";
import { useIsVisible } from "@/components/sync/useIsVisible";
import { useSeen } from "@/components/sync/useSeen";
import type { Watched } from "@/components/sync/useSeen";
import { useServedAgainIfGone } from "@/components/sync/useServedAgainIfGone";

export interface Play<Move, View> extends Omit<Watched<View>, "accept"> {
  /** Why the latest move was refused, if it was. */
  refusal: Refusal | undefined;
  pending: Move[];
  send: (move: Move) => void;
}

export function playUrl(playId: string): string {
  return `/api/plays/${playId}`;
}

/** Adds moves to a view, each of which is kept until the server has answered it. */
export function useMoves<Move, View>(
  url: string,
  { accept, ...watched }: Watched<View>,
): Play<Move, View> {
  const [refusal, setRefusal] = useState<Refusal>();
  const { pending, trouble, send } = useOutbox<Move, Seen<View>>(url, (reply) => {
    // Before the move stops being pending, or the page would for an instant show neither.
    flushSync(() => accept(reply));
    setRefusal(reply.refusal);
  });
  if (refusal?.code === "playFull") {
    return { ...watched, refusal: undefined, pending, trouble: trouble ?? "playFull", send };
  }
  return { ...watched, refusal, pending, trouble: trouble ?? watched.trouble, send };
}

/** A game can be played on, taken over or put away on another device of the household. */
const LOOK_MS = 2000;

export function usePlay<Move, View>(playId: string, first: Seen<View>): Play<Move, View> {
  const watched = useSeen(playUrl(playId), first);
  const { look } = watched;
  const isVisible = useIsVisible();
  // The page may have come from the browser's history, or the game gone on in another tab.
  useEffect(() => void (isVisible && look()), [isVisible, look]);
  const play = useMoves<Move, View>(playUrl(playId), watched);
  // A move brings a view of its own, and trouble has its own retries.
  const isQuiet = isVisible && play.pending.length === 0 && !watched.trouble;
  useEffect(() => {
    if (!isQuiet) return;
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, [isQuiet, look]);
  useServedAgainIfGone(play.trouble);
  return play;
}
