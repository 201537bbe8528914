import type { Portrait } from "@/lib/family/household/member";

/** The person behind a player id. It is kept out of setups and events, so a name can be erased. */
export interface Seat {
  name: string;
  occupation: string;
  /** Null for a player whom the household does not remember. */
  portrait: Portrait | null;
  /** In a show: their best total before it, where they have one. */
  totalToBeat?: number;
}

export type Seats = Record<string, Seat>;

/** A forgotten player's name is empty, and `label` stands in for it. */
export function withStandIns(seats: Seats, label: string): Seats {
  return Object.fromEntries(
    Object.entries(seats).map(([id, seat]) => [id, { ...seat, name: seat.name || label }]),
  );
}
