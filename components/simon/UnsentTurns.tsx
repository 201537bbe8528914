"use client";

import { useRouter } from "next/navigation";
import { playUrl } from "@/components/play/usePlay";
import { useOutbox } from "@/components/sync/useOutbox";

/** Sends the turns of a game that was left while the server was away, before a new game ends it. */
export function UnsentTurns({ playId }: { playId: string }): null {
  const router = useRouter();
  useOutbox(playUrl(playId), () => router.refresh());
  return null;
}
