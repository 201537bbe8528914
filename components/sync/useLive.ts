import { useEffect } from "react";
import type { Seen } from "@/lib/play/game";
import { follow } from "./follow";
import { useIsVisible } from "./useIsVisible";
import { useSeen } from "./useSeen";
import type { Watched } from "./useSeen";

/** A view that keeps itself up to date. A hidden tab gives up its stream: a browser allows six. */
export function useLive<View>(url: string, first: Seen<View>): Watched<View> {
  const watched = useSeen(url, first);
  const { accept, look } = watched;
  const isWanted = useIsVisible() && watched.trouble !== "notFound";
  useEffect(
    () => (isWanted ? follow(url, { onSeen: accept, look }) : undefined),
    [url, isWanted, accept, look],
  );
  return watched;
}
