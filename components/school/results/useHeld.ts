import { useState } from "react";

interface Held {
  keys: string[];
  /** Wanted now, and not among `keys`. */
  fresh: string[];
  catchUp: () => void;
}

/** A list that stays as it was first shown, until the teacher asks or `occasion` changes. */
export function useHeld(wanted: string[], occasion = ""): Held {
  const [held, setHeld] = useState({ keys: wanted, occasion });
  const catchUp = (): void => setHeld({ keys: wanted, occasion });
  if (held.occasion !== occasion) catchUp();
  const known = new Set(held.keys);
  return { keys: held.keys, fresh: wanted.filter((key) => !known.has(key)), catchUp };
}
