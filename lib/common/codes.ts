import { randomBelow } from "./random";
import type { Random } from "./random";

/** Has no vowels, so that no code spells a word, and no characters that look alike. */
const ALPHABET = "34679CDFHJKMNPRTWXY";

export function newCode(length: number, random: Random): string {
  return Array.from({ length }, () => ALPHABET[randomBelow(ALPHABET.length, random)]).join("");
}

/** Normalises a code that was typed in any case, with spaces or hyphens, on any keyboard. */
export function tidyCode(typed: string): string {
  return typed
    .slice(0, 100)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
