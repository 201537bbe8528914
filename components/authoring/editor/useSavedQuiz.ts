import { useCallback, useEffect, useState } from "react";
import { request } from "@/components/sync/request";
import { afterReply } from "@/lib/authoring/editor/apply";
import type { Known } from "@/lib/authoring/editor/apply";
import type { Edit, EditReply, SavedQuiz } from "@/lib/authoring/editor/edit";

const PATIENCE_MS = 30_000;

/** Back brings a page's first props again, so what it had learnt since is remembered here. */
const lastSeen = new Map<string, SavedQuiz>();

interface Saved extends Known {
  hear: (edit: Edit, reply: EditReply) => void;
  replace: (quiz: SavedQuiz) => void;
  /** Says that the quiz may have changed behind this tab's back. */
  doubt: () => void;
}

/** What this tab knows of the stored quiz. It is in doubt at first, and on each return to the tab. */
export function useSavedQuiz(url: string, first: SavedQuiz): Saved {
  const [known, setKnown] = useState<Known>(() => {
    const seen = lastSeen.get(url);
    return { quiz: seen && seen.revision > first.revision ? seen : first, outdated: true };
  });
  // A copy, so that a look-up that failed is made again.
  const doubt = useCallback(
    () => setKnown(({ quiz }) => ({ quiz: { ...quiz }, outdated: true })),
    [],
  );
  const replace = useCallback((quiz: SavedQuiz) => setKnown({ quiz, outdated: false }), []);

  useEffect(() => {
    lastSeen.clear();
    lastSeen.set(url, known.quiz);
  }, [url, known.quiz]);

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["focus", "pageshow", "online"]) {
      window.addEventListener(type, doubt, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [doubt]);

  const hear = (edit: Edit, reply: EditReply): void =>
    setKnown((before) => afterReply(before, edit, reply));
  return { ...known, hear, replace, doubt };
}

/** Fetches an outdated quiz again, but only while no edit is on its way to cross with the reply. */
export function useCatchingUp(url: string, saved: Saved, isIdle: boolean): void {
  const { quiz, outdated, replace } = saved;
  useEffect(() => {
    if (!outdated || !isIdle) return;
    let isWanted = true;
    // If this fails the quiz stays in doubt, and versions keep an edit to it from doing harm.
    void request<SavedQuiz>(url, { patienceMs: PATIENCE_MS }).then(
      (fresh) => isWanted && fresh.ok && replace(fresh.value),
    );
    return () => void (isWanted = false);
  }, [url, quiz, outdated, isIdle, replace]);
}
