import { useEffect } from "react";
import type { Started } from "@/components/sync/useCall";
import { readStored, writeStored } from "@/components/ui/storage";
import { useStored } from "@/components/ui/useStored";
import { foldText } from "@/lib/quiz/text";
import { FIRST_PILOT } from "@/lib/spacemaths/pilot";
import type { Pilot } from "@/lib/spacemaths/pilot";
import type { Plan } from "@/lib/spacemaths/plan";

export type Launch = (plan: Plan, name: string, age?: number) => Started;

const PILOT_KEY = "spacemaths:pilot";

export function usePilot(): [Pilot, (pilot: Pilot) => void] {
  const [stored = FIRST_PILOT, store] = useStored<Pilot>(PILOT_KEY);
  return [stored, store];
}

/** Once a typed name has played, the household remembers it, and the device keeps only the id. */
export function useRememberedPilot(playerId: string | undefined, name: string): void {
  useEffect(() => {
    const stored = readStored<Pilot>(PILOT_KEY);
    if (!playerId || !stored || foldText(stored.name) !== foldText(name)) return;
    writeStored(PILOT_KEY, { ...stored, playerId, name: "" });
  }, [playerId, name]);
}

export function factsAddress(name: string): string {
  return `/spacemaths/facts?${new URLSearchParams({ name })}`;
}
