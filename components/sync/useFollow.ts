import { useCallback, useEffect, useState } from "react";
import type { Seen } from "@/lib/play/game";
import type { Trouble } from "./outbox";
import { request } from "./request";
import { keepStream } from "./stream";
import { useIsVisible } from "./useIsVisible";

/** How often a page asks when no stream tells it. */
export const POLL_MS = 2000;
/** A lost connection is retried soon. Other trouble is retried too, as another tab may fix it. */
const RETRY_MS = { reconnecting: 1000, other: 5000 };
/** Limits on the wait, so that an overdue view causes no busy loop and no timer overflows. */
const DUE_MS = { least: 250, most: 3_600_000 };
const PATIENCE_MS = 4000;

export interface Pace<View> {
  /** False for an address that has no stream. */
  streams?: boolean;
  /** The longest that the page may go without a request. */
  everyMs?: (view: View) => number | undefined;
  /** The time until this view changes by itself. The server has no timers, so the page asks. */
  dueMs?: (view: View) => number | undefined;
}

export interface Followed<View> {
  view: View;
  version: number;
  /** When the view arrived, by `performance.now()`. Undefined for the one that came in the page. */
  seenAt: number | undefined;
  /** Why the latest look failed, if it did. */
  trouble: Trouble | undefined;
  /** Asks for the view now, and resolves once it has come or failed to. */
  look: () => Promise<void>;
  /** Takes the view that came in the reply to a move. */
  accept: (seen: Seen<View>) => void;
}

/**
 * The one way to follow the server: by a stream, and by asking whenever that is not delivering.
 * A hidden tab does neither, since a browser allows a server only six connections.
 */
export function useFollow<View>(
  url: string,
  first: Seen<View>,
  { streams = true, everyMs, dueMs }: Pace<View> = {},
): Followed<View> {
  const [{ view, version, seenAt }, setSeen] = useState<Seen<View> & { seenAt?: number }>(first);
  const [trouble, setTrouble] = useState<Trouble>();
  const [askedAt, setAskedAt] = useState(-Number.MAX_VALUE);
  const [isDelivering, setDelivering] = useState(false);
  const isVisible = useIsVisible();

  const show = useCallback((next: Seen<View>): void => {
    const arrived = { ...next, seenAt: performance.now() };
    setTrouble(undefined);
    // A slow reply with an older view must not replace a newer one.
    setSeen((known) => (next.version < known.version ? known : arrived));
  }, []);

  const look = useCallback(async (): Promise<void> => {
    setAskedAt(performance.now());
    const seen = await request<Seen<View>>(url, { patienceMs: PATIENCE_MS });
    if (seen.ok) return show(seen.value);
    const { code } = seen.refusal;
    setTrouble(code === "signedOut" || code === "notFound" ? code : "reconnecting");
  }, [url, show]);

  const wantsStream = streams && isVisible && trouble !== "notFound";
  useEffect(() => {
    if (!wantsStream) return;
    return keepStream<View>(url, (message) => {
      setDelivering(message !== "dropped" && message !== "gone");
      if (typeof message === "object") show(message);
    });
  }, [url, wantsStream, show]);

  const pollMs = streams && !isDelivering ? POLL_MS : Infinity;
  const waitMs = trouble
    ? RETRY_MS[trouble === "reconnecting" ? trouble : "other"]
    : Math.min(pollMs, everyMs?.(view) ?? Infinity);
  const dueIn = Math.min(Math.max(dueMs?.(view) ?? Infinity, DUE_MS.least), DUE_MS.most);
  const dueAt = (seenAt ?? Infinity) + dueIn;
  const lookAt = Math.min(askedAt + waitMs, dueAt > askedAt ? dueAt : Infinity);
  useEffect(() => {
    if (!isVisible || lookAt === Infinity) return;
    const timer = setTimeout(look, Math.max(0, Math.ceil(lookAt - performance.now())));
    return () => clearTimeout(timer);
  }, [isVisible, lookAt, look]);

  function accept(seen: Seen<View>): void {
    setAskedAt(performance.now());
    show(seen);
  }
  return { view, version, seenAt, trouble, look, accept };
}
