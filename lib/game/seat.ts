/** Who sits behind a player id. Kept out of setups and events, so that a name can be erased. */
export interface Seat {
  name: string;
  occupation: string;
}

export type Seats = Record<string, Seat>;
