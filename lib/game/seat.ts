import type { Portrait } from "@/lib/household/member";

/** Who sits behind a player id. Kept out of setups and events, so that a name can be erased. */
export interface Seat {
  name: string;
  occupation: string;
  /** Null for a player whom the household does not remember. */
  portrait: Portrait | null;
  /** In a show: their best total before it, where they have one. */
  totalToBeat?: number;
}

export type Seats = Record<string, Seat>;
