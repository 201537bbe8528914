import { useCallback, useEffect, useState } from "react";
import { request } from "@/components/sync/request";
import { afterReply } from "@/lib/authoring/editor/apply";
import type { Known } from "@/lib/authoring/editor/apply";
import type { Edit, EditReply, SavedQuiz } from "@/lib/authoring/editor/edit";

const PATIENCE_MS = 30_000;

/** Back restores a page's first props, so the newest copy of each quiz is remembered here. */
const lastSeen = new Map<string, SavedQuiz>();

interface Saved extends Known {
  hear: (edit: Edit, reply: EditReply) => void;
  replace: (quiz: SavedQuiz) => void;
  /** Marks the quiz as outdated, since it may have been changed elsewhere. */
  doubt: () => void;
}

/** This tab's copy of the stored quiz. It is outdated at first, and on each return to the tab. */
export function useSavedQuiz(url: string, first: SavedQuiz): Saved {
  const [known, setKnown] = useState<Known>(() => {
    const seen = lastSeen.get(url);
    return { quiz: seen && seen.revision > first.revision ? seen : first, outdated: true };
  });
  // The quiz is copied so that effects rerun, which retries a fetch that failed.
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

/** Fetches an outdated quiz again, but only while no edit is in flight to race with the reply. */
export function useCatchingUp(url: string, saved: Saved, isIdle: boolean): void {
  const { quiz, outdated, replace } = saved;
  useEffect(() => {
    if (!outdated || !isIdle) return;
    let isWanted = true;
    // If this fails the quiz stays outdated, and version checks stop an edit from doing harm.
    void request<SavedQuiz>(url, { patienceMs: PATIENCE_MS }).then(
      (fresh) => isWanted && fresh.ok && replace(fresh.value),
    );
    return () => void (isWanted = false);
  }, [url, quiz, outdated, isIdle, replace]);
}
