import { randomBelow } from "./random";
import type { Random } from "./random";

/** No vowels, so no words, and nothing that is easily taken for something else. */
const ALPHABET = "34679CDFHJKMNPRTWXY";

export function newCode(length: number, random: Random): string {
  return Array.from({ length }, () => ALPHABET[randomBelow(ALPHABET.length, random)]).join("");
}

/** A code as it is typed: in any case, with spaces or hyphens, on any keyboard. */
export function tidyCode(typed: string): string {
  return typed
    .slice(0, 100)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
