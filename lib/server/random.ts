import { randomInt } from "node:crypto";
import { randomBelow } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";

const RANGE = 2 ** 32;

/** Secure randomness for dealing. What is dealt is stored, so no seed is needed. */
export const unguessable: Random = () => randomInt(RANGE) / RANGE;

export function newSeed(): number {
  return randomBelow(2 ** 31, unguessable);
}
