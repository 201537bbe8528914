import type { ReactNode } from "react";
import { useStored } from "@/components/ui/useStored";

export interface ChosenWay {
  way: { origin: string; qrCode: ReactNode } | undefined;
  /** What a player types. Empty when no other device can reach this computer. */
  address: string;
  choose: (origin: string) => void;
}

/** The one of this computer's addresses that the wall shows. The choice is remembered. */
export function useWay(ways: NonNullable<ChosenWay["way"]>[]): ChosenWay {
  const [chosen, choose] = useStored<string>("join-address");
  const way = ways.find(({ origin }) => origin === chosen) ?? ways[0];
  // Keeps "http://", since some phones otherwise try https.
  const address = way ? `${way.origin.replace(/^https:\/\//, "")}/join` : "";
  return { way, address, choose };
}
