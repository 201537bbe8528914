import { useStored } from "@/components/ui/useStored";
import type { Plan } from "@/lib/spacemaths/plan";
import type { Level } from "@/lib/spacemaths/sums";

export type Launch = (plan: Plan, name: string) => Promise<void>;

/** Whoever played last on this device. */
export interface Pilot {
  age?: number;
  level: Level;
  name: string;
}

export function usePilot(): [Pilot, (change: Partial<Pilot>) => void] {
  const [stored, store] = useStored<Pilot>("spacemaths:pilot");
  const pilot = stored ?? { level: 1, name: "" };
  return [pilot, (change) => store({ ...pilot, ...change })];
}

export function factsAddress(name: string): string {
  return `/spacemaths/facts?${new URLSearchParams({ name })}`;
}
