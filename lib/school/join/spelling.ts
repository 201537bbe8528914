/** How a letter is written where the keyboard lacks it, besides without its accent. */
const STAND_INS: Record<string, string[] | undefined> = {
  ø: ["o", "oe", "ö"],
  ö: ["oe", "ø"],
  œ: ["oe", "o"],
  æ: ["ae", "a", "e", "ä"],
  ä: ["ae", "æ"],
  å: ["aa"],
  ü: ["ue"],
  ß: ["ss", "s"],
  ł: ["l"],
  đ: ["d", "dj"],
  ð: ["d", "dh", "th"],
  þ: ["th"],
  ı: ["i"],
  ħ: ["h"],
  ŋ: ["n", "ng"],
  ŧ: ["t"],
};

export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** The length of each stand-in for the letter that `other` has at `at`. */
function standInLengths(letter: string, other: string, at: number): number[] {
  const standIns = STAND_INS[letter] ?? [];
  return standIns.filter((one) => other.startsWith(one, at)).map(({ length }) => length);
}

/** Whether a lower-case word is another, or its beginning, with special letters written either way. */
export function spells(typed: string, word: string, extent: "whole" | "beginning"): boolean {
  // Each pair of positions is visited once, so that no name makes this slow.
  const width = word.length + 1;
  const reached = new Set([0]);
  for (const pair of reached) {
    const [inTyped, inWord] = [Math.floor(pair / width), pair % width];
    const [one, other] = [typed[inTyped], word[inWord]];
    if (one === undefined && (other === undefined || extent === "beginning")) return true;
    if (one === undefined || other === undefined) continue;
    if (withoutAccents(one) === withoutAccents(other)) reached.add(pair + width + 1);
    for (const length of standInLengths(one, word, inWord)) reached.add(pair + width + length);
    for (const length of standInLengths(other, typed, inTyped))
      reached.add(pair + length * width + 1);
  }
  return false;
}
