import type { Unit } from "@/lib/judge/languages/language";

/** What comes before a word: nothing, a space, a hyphen, or "," for any pause. */
export type Gap = "" | " " | "-" | ",";

export interface Word {
  kind: "word" | "number" | "unit" | "month" | "symbol" | "article" | "link";
  written: string;
  /** As written, but in lower case and without accents or apostrophes. */
  text: string;
  /** What it means: a number's value, a unit's name, a short form written out. */
  key: string;
  gap: Gap;
  /** Its place in the phrase. */
  at: number;
  capital: boolean;
  possessive: boolean;
  bracketed: boolean;
  afterColon: boolean;
  unit: Unit | undefined;
}

/** Articles and links hold a phrase together, but do not tell one answer from another. */
export function isContent({ kind }: Word): boolean {
  return kind !== "article" && kind !== "link";
}

export function isNumber({ kind }: Word): boolean {
  return kind === "number";
}

export function isInDigits({ kind, text }: Word): boolean {
  return kind === "number" && /\d/.test(text);
}

export function isYear({ kind, key }: Word): boolean {
  return kind === "number" && /^[12]\d{3}$/.test(key);
}
