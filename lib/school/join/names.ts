import { foldText } from "@/lib/quiz/text";

export const CODE_LENGTH = { room: 5, personal: 6 } as const;

/** Equal for names that would pass for each other on a scoreboard. */
export function nameKey(name: string): string {
  return foldText(name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, ""))
    .replace(/[.,]/g, " ")
    .replace(/ +/g, " ")
    .trim();
}

/** Without their accents. */
export function wordsOf(name: string): string[] {
  return nameKey(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .split(" ");
}

/** One whole word of the name, and any more as whole words or beginnings: "Sam" or "Sam J". */
function couldMean(typed: string, name: string): boolean {
  const [first = "", ...more] = wordsOf(typed);
  const words = wordsOf(name);
  if (!words.includes(first)) return false;
  const others = words.toSpliced(words.indexOf(first), 1);
  return more.every((part) => others.some((word) => word.startsWith(part)));
}

/** Who on a class list might have typed this. More than one means that it needs an initial. */
export function whoIs<Named extends { name: string }>(typed: string, list: Named[]): Named[] {
  const exact = list.filter(({ name }) => nameKey(name) === nameKey(typed));
  return exact.length > 0 ? exact : list.filter(({ name }) => couldMean(typed, name));
}
