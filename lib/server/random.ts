import { randomInt } from "node:crypto";
import type { Random } from "@/lib/game/random";

const RANGE = 2 ** 32;

/** For dealing. What is dealt is stored, so no seed needs keeping, and none can be guessed. */
export const unguessable: Random = () => randomInt(RANGE) / RANGE;
