import { foldText } from "@/lib/quiz/text";
import { spells, withoutAccents } from "./spelling";

export const CODE_LENGTH = { room: 5, personal: 6 } as const;

/** Equal for names that would pass for each other on a scoreboard. */
export function nameKey(name: string): string {
  return foldText(name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, ""))
    .replace(/[.,]/g, " ")
    .replace(/ +/g, " ")
    .trim();
}

/** A name's words, without their accents. */
export function wordsOf(name: string): string[] {
  return withoutAccents(nameKey(name)).split(" ");
}

/** Whether `typed` is one whole word of the name, plus any beginnings of others: "Sam J". */
function couldMean([first = "", ...more]: string[], words: string[], fits: typeof spells): boolean {
  const at = words.findIndex((word) => fits(first, word, "whole"));
  if (at < 0) return false;
  const others = words.toSpliced(at, 1);
  return more.every((part) => others.some((word) => fits(part, word, "beginning")));
}

const isLiterally: typeof spells = (typed, word, extent) =>
  extent === "whole" ? word === typed : word.startsWith(typed);

/** From the strictest to the loosest, which takes "Odegaard" for "Ødegård". */
const LIKENESSES: ((typed: string, name: string) => boolean)[] = [
  (typed, name) => nameKey(typed) === nameKey(name),
  (typed, name) => couldMean(wordsOf(typed), wordsOf(name), isLiterally),
  (typed, name) => spells(nameKey(typed), nameKey(name), "whole"),
  (typed, name) => couldMean(nameKey(typed).split(" "), nameKey(name).split(" "), spells),
];

/**
 * The listed pupils who might have typed this. If there are several, an initial is needed.
 * It proves nothing, so it may suggest a seat but must never open one.
 */
export function whoIs<Named extends { name: string }>(typed: string, list: Named[]): Named[] {
  for (const isLike of LIKENESSES) {
    const found = list.filter(({ name }) => isLike(typed, name));
    if (found.length > 0) return found;
  }
  return [];
}
