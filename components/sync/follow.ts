import type { Seen } from "@/lib/play/game";
import { ALIVE_MS } from "@/lib/sync/live";
import type { LiveMessage } from "@/lib/sync/live";

const TICK_MS = 1000;
const POLL_MS = 2000;
/** A stream that has said nothing for this long is dead, or held back by a proxy. */
const SILENCE_MS = 2 * ALIVE_MS + TICK_MS;
const RETRY_STREAM_MS = 5000;
const RETRY_HELD_STREAM_MS = 60_000;

export interface Follower<View> {
  onSeen(seen: Seen<View>): void;
  /** Asks for the view by an ordinary request. */
  look(): void;
}

/** Follows a stream of views, and polls whenever it is not delivering. Returns how to stop. */
export function follow<View>(url: string, { onSeen, look }: Follower<View>): () => void {
  let source: EventSource | undefined;
  let [heardAt, polledAt, reopenAt] = [0, 0, 0];
  let isDelivering = false;

  const drop = (retryMs: number): void => {
    source?.close();
    source = undefined;
    isDelivering = false;
    reopenAt = performance.now() + retryMs;
  };
  const open = (): void => {
    heardAt = performance.now();
    source = new EventSource(url);
    source.onerror = () => drop(RETRY_STREAM_MS);
    source.onmessage = ({ data }) => {
      const message: LiveMessage<View> = JSON.parse(data);
      heardAt = performance.now();
      isDelivering = true;
      if (message === "gone") look();
      else if (message !== "alive") onSeen(message);
    };
  };
  const tick = (): void => {
    const now = performance.now();
    if (source && now - heardAt > SILENCE_MS) drop(isDelivering ? 0 : RETRY_HELD_STREAM_MS);
    if (!source && now >= reopenAt) open();
    if (isDelivering || now - polledAt < POLL_MS - TICK_MS / 2) return;
    polledAt = now;
    look();
  };

  open();
  const timer = setInterval(tick, TICK_MS);
  return () => {
    clearInterval(timer);
    drop(0);
  };
}
