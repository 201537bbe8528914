import { inSigns } from "./notation";

const ALGEBRA =
  /(?<!\p{L})(?:[-\d(√]|[a-z](?![a-z]{2}|[nst]\b))(?:[-+*/^()\d√π ]|\.\d|(?<! )[a-z]{1,2}(?![a-z])|(?!a |as|by|in|of|to|so|if)[a-z]{1,2}(?![a-z]))+/gu;

/** The longest piece of algebra in a question, or an empty text. */
export function algebraIn(question: string): string {
  const pieces = (inSigns(question).match(ALGEBRA) ?? []).map((piece) => piece.trim());
  const withSigns = pieces.filter((piece) => /[-+*/^√(]/.test(piece));
  return withSigns.toSorted((one, other) => other.length - one.length)[0] ?? "";
}
