import { texWords } from "./tex";

/** Unicode sets these aside for a program's own use, so no text holds them. */
const [START, END] = ["\ufde0", "\ufde1"];
const MARKED = /\ufde0([^\ufde0\ufde1]*)\ufde1/g;
/** Such a word is underlined only so that nobody overlooks it. */
const STRESSED = /^(not|never|except|false|incorrect|least|most|best|ikke|unntatt|nicht|kein\w*)$/i;
/** Maths cannot be broken across lines, so a long stretch is underlined in pieces. */
const PIECE = /\S(?:[^\n]{0,22}\S)?(?!\S)|\S+/g;

/** Marks a stretch as underlined, until `withUnderlining` has seen the whole text. */
export function underlined(text: string): string {
  return /[\p{L}\p{N}]/u.test(text) ? text.replace(/\S(?:[^]*\S)?/, `${START}$&${END}`) : text;
}

export function withoutUnderlining(text: string): string {
  return text.replace(/[\ufde0\ufde1]/g, "");
}

/** Draws the underlining that sets some words apart from the rest. Only maths can show it. */
export function withUnderlining(marked: string): string {
  if (!marked.includes(START)) return marked;
  const text = marked.replace(/\ufde1( ?)\ufde0/g, "$1");
  if (!/[\p{L}\p{N}]/u.test(text.replace(MARKED, ""))) return withoutUnderlining(text);
  const drawn = text.replace(MARKED, (_, words: string) =>
    STRESSED.test(words) || /[$\\^~]|___/.test(words)
      ? words
      : words.replace(PIECE, (piece) => `\\(\\underline{${texWords(piece)}}\\)`),
  );
  return withoutUnderlining(drawn);
}
