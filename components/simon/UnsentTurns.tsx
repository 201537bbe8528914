"use client";

import { useRouter } from "next/navigation";
import { playUrl } from "@/components/game/usePlay";
import { useOutbox } from "@/components/ui/useOutbox";

/** Sends the turns of a game that was left while the server was away, before a new game ends it. */
export function UnsentTurns({ playId }: { playId: string }): null {
  const router = useRouter();
  useOutbox(playUrl(playId), () => router.refresh());
  return null;
}
