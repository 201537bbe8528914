"use client";

import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useEffect, useLayoutEffect, useState } from "react";
import { HEALTH_URL, request } from "./request";

const RETRY_MS = 2000;

/** How far each address of this tab was last scrolled. */
const scrolled = new Map<string, number>();
/** Where Back or Forward has just led, until the page there has been shown. */
let returnedTo: { address: string; top: number | undefined } | undefined;

/** Whether Back or Forward brought this page, which should then stay where the person left it. */
export function useIsReturning(): boolean {
  return useState(() => returnedTo !== undefined && returnedTo.address === location.href)[0];
}

/**
 * Back and Forward show an old copy of a page, from Next's cache or the browser's. This refreshes
 * every such page, which keeps its scroll position and whatever is typed in it.
 */
export function FreshOnReturn(): null {
  const router = useRouter();
  const address = `${usePathname()}?${useSearchParams()}`;

  // A refresh empties Next's cache, so the next page back comes too late for the browser to scroll it.
  useLayoutEffect(() => {
    if (returnedTo?.address === location.href) scrollTo({ top: returnedTo.top });
    returnedTo = undefined;
  }, [address]);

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
      returnedTo = { address: location.href, top: scrolled.get(location.href) };
      void refresh();
    }
    addEventListener("scroll", () => scrolled.set(location.href, scrollY), listening);
    addEventListener("popstate", onPopState, listening);
    addEventListener("pageshow", ({ persisted }) => persisted && refresh(), listening);
    return () => listening.abort();
  }, [router]);
  return null;
}
