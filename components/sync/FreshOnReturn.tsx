"use client";

import { usePathname, useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { HEALTH_URL, request } from "./request";

const RETRY_MS = 2000;

/** Where Back or Forward has just led, until the page there has been shown. */
let returnedTo: string | undefined;

/** Whether Back or Forward brought this page, which should then stay where the person left it. */
export function useIsReturning(): boolean {
  return useState(() => returnedTo !== undefined && returnedTo === location.href)[0];
}

/**
 * Back and Forward show an old copy of a page, from Next's cache or the browser's. This refreshes
 * every such page, which keeps its scroll position and whatever is typed in it.
 */
export function FreshOnReturn(): null {
  const router = useRouter();
  const path = usePathname();
  useEffect(() => void (returnedTo = undefined), [path]);
  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    async function refresh(): Promise<void> {
      // With no server, a refresh would put the browser's error page in the place of ours.
      const { ok } = await request(HEALTH_URL);
      clearTimeout(timer);
      if (ok) router.refresh();
      else timer = setTimeout(refresh, RETRY_MS);
    }
    function onPopState({ state }: PopStateEvent): void {
      // A link to a place on the same page has no state.
      if (!state) return;
      returnedTo = location.href;
      void refresh();
    }
    addEventListener("popstate", onPopState, listening);
    addEventListener("pageshow", ({ persisted }) => persisted && refresh(), listening);
    return () => listening.abort();
  }, [router]);
  return null;
}
