import { useCallback, useEffect, useState } from "react";
import type { Trouble } from "./outbox";
import type { Seen } from "@/lib/play/game";

const LOOK_TIMEOUT_MS = 4000;
const TROUBLES: Record<number, Trouble> = { 401: "signedOut", 404: "notFound" };

export interface Watched<View> {
  view: View;
  /** When the view arrived, by `performance.now()`. Undefined for the one that came in the page. */
  seenAt: number | undefined;
  /** Why the latest look failed, if it did. */
  trouble: Trouble | undefined;
  /** Asks the server for the view as it is now. */
  look: () => void;
  /** Takes a view that arrived some other way. */
  accept: (seen: Seen<View>) => void;
}

/** The newest view that has come from `url`. */
export function useSeen<View>(url: string, first: Seen<View>): Watched<View> {
  const [seen, setSeen] = useState<Seen<View> & { seenAt?: number }>(first);
  const [trouble, setTrouble] = useState<Trouble>();

  const accept = useCallback((next: Seen<View>): void => {
    const seenAt = performance.now();
    setTrouble(undefined);
    // A slow look must not undo a quick move.
    setSeen((known) => (next.version < known.version ? known : { ...next, seenAt }));
  }, []);

  const look = useCallback((): void => {
    fetch(url, { signal: AbortSignal.timeout(LOOK_TIMEOUT_MS) })
      .then(async (response) =>
        response.ok
          ? accept(await response.json())
          : setTrouble(TROUBLES[response.status] ?? "reconnecting"),
      )
      .catch(() => setTrouble("reconnecting"));
  }, [url, accept]);

  useEffect(() => {
    if (!trouble) return;
    // A removal can be undone, and a sign-in renewed in another tab.
    const timer = setInterval(
      () => document.hidden || look(),
      trouble === "reconnecting" ? 1000 : 5000,
    );
    return () => clearInterval(timer);
  }, [trouble, look]);

  return { view: seen.view, seenAt: seen.seenAt, trouble, look, accept };
}
