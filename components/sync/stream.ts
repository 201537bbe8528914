import { ALIVE_MS } from "@/lib/sync/live";
import type { LiveMessage } from "@/lib/sync/live";

/** A stream that has said nothing for this long is dead, or held back by a proxy. */
const SILENCE_MS = 2 * ALIVE_MS + 1000;
const REOPEN_MS = { failed: 5000, heldBack: 60_000, dead: 0 };

/** Keeps a stream of views open, and says "dropped" each time it fails. Returns how to stop. */
export function keepStream<View>(
  url: string,
  hear: (message: LiveMessage<View> | "dropped") => void,
): () => void {
  let source: EventSource;
  let timer: ReturnType<typeof setTimeout>;

  function drop(): void {
    clearTimeout(timer);
    source.close();
    hear("dropped");
  }
  function reopen(why: keyof typeof REOPEN_MS): void {
    drop();
    timer = setTimeout(open, REOPEN_MS[why]);
  }
  function open(): void {
    source = new EventSource(url);
    timer = setTimeout(reopen, SILENCE_MS, "heldBack");
    source.onerror = () => reopen("failed");
    source.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(reopen, SILENCE_MS, "dead");
      hear(JSON.parse(data));
    };
  }

  open();
  return drop;
}
