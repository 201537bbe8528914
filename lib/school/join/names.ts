import { foldText } from "@/lib/quiz/text";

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
  return nameKey(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .split(" ");
}

/** Whether `typed` is one whole word of the name, plus any beginnings of others: "Sam J". */
function couldMean(typed: string, name: string): boolean {
  const [first = "", ...more] = wordsOf(typed);
  const words = wordsOf(name);
  if (!words.includes(first)) return false;
  const others = words.toSpliced(words.indexOf(first), 1);
  return more.every((part) => others.some((word) => word.startsWith(part)));
}

/** The listed pupils who might have typed this. If there are several, an initial is needed. */
export function whoIs<Named extends { name: string }>(typed: string, list: Named[]): Named[] {
  const exact = list.filter(({ name }) => nameKey(name) === nameKey(typed));
  return exact.length > 0 ? exact : list.filter(({ name }) => couldMean(typed, name));
}
