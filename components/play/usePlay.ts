import { useState } from "react";
import { flushSync } from "react-dom";
import { useOutbox } from "@/components/sync/useOutbox";
import type { Seen } from "@/lib/play/game";
import type { Refusal } from "@/lib/common/result";
import { POLL_MS, useFollow } from "@/components/sync/useFollow";
import type { Followed, Pace } from "@/components/sync/useFollow";
import { useServedAgainIfGone } from "@/components/sync/useServedAgainIfGone";

export interface Play<Move, View> extends Omit<Followed<View>, "accept"> {
  /** Why the latest move was refused, if it was. */
  refusal: Refusal | undefined;
  pending: Move[];
  /** It takes the place of a move with the same `slot` that has yet to be sent. */
  send: (move: Move, slot?: string) => void;
}

export function playUrl(playId: string): string {
  return `/api/plays/${playId}`;
}

/** Follows a view and sends moves to it, each of which is kept until the server has answered it. */
export function useMoves<Move, View>(
  url: string,
  first: Seen<View>,
  pace: Pace<View>,
): Play<Move, View> {
  const [refusal, setRefusal] = useState<Refusal>();
  const [isSending, setSending] = useState(false);
  // No polling is needed while a move is in flight, since its reply holds a view.
  const { accept, ...followed } = useFollow(
    url,
    first,
    isSending ? { streams: pace.streams } : pace,
  );
  const { pending, trouble, send } = useOutbox<Move, Seen<View>>(url, (reply) => {
    // The view must show before the move stops being pending, or the page would flicker.
    flushSync(() => accept(reply));
    setRefusal(reply.refusal);
  });
  if (isSending !== pending.length > 0) setSending(!isSending);
  if (refusal?.code === "playFull") {
    return { ...followed, refusal: undefined, pending, trouble: trouble ?? "playFull", send };
  }
  return { ...followed, refusal, pending, trouble: trouble ?? followed.trouble, send };
}

/** Polls, since a game has no stream but can be changed or dismissed on another device. */
export function usePlay<Move, View>(
  playId: string,
  first: Seen<View>,
  dueMs?: Pace<View>["dueMs"],
): Play<Move, View> {
  const play = useMoves<Move, View>(playUrl(playId), first, {
    streams: false,
    everyMs: () => POLL_MS,
    dueMs,
  });
  useServedAgainIfGone(play.trouble);
  return play;
}
