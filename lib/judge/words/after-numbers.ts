import type { Language } from "@/lib/judge/languages/language";
import { keyOf } from "./digits";
import { isYear } from "./word";
import type { Word } from "./word";

const MONEY_SCALES: Record<string, number> = { k: 1e3, m: 1e6, bn: 1e9 };
const MOST_WORDS_IN_UNIT = 3;
const POWERS: Record<string, string> = {
  "^2": "2",
  "^3": "3",
  "2": "2",
  "3": "3",
  squared: "2",
  cubed: "3",
};
const POWERS_BEFORE: Record<string, string> = { square: "2", sq: "2", cubic: "3" };

/** Makes one word of the unit that starts here, if one does, and says how many words it took. */
function readUnit(words: Word[], start: number, language: Language): number {
  const first = words[start];
  if (!first) return 0;
  const powerBefore = Object.hasOwn(POWERS_BEFORE, first.text)
    ? POWERS_BEFORE[first.text]
    : undefined;
  const from = start + Number(powerBefore !== undefined);
  for (let end = Math.min(words.length, from + MOST_WORDS_IN_UNIT); end > from; end--) {
    const parts = words.slice(from, end).map((word) => word.text);
    const unit = language.units.get(parts.join("")) ?? language.units.get(parts.join("/"));
    // The "h" of H2SO4 or the "m" of 5m3x is part of a code.
    if (!unit || (words[end]?.gap === "" && words[end + 1]?.gap === "" && words[end]?.text !== "^"))
      continue;
    const raised =
      words[end]?.text === "^" ? 2 : Number(words[end]?.gap === "" || words[end]?.kind === "word");
    const written = words
      .slice(end, end + raised)
      .map((word) => word.text)
      .join("");
    const powerAfter = Object.hasOwn(POWERS, written) ? POWERS[written] : undefined;
    const power = powerBefore ?? powerAfter;
    const name = power ? `${unit.name}^${power}` : unit.name;
    Object.assign(first, {
      kind: "unit",
      key: name,
      text: parts.join("") + (power ?? ""),
      unit: power ? { name } : unit,
    });
    return end - start + (powerAfter ? raised : 0);
  }
  return 0;
}

/** Reads the endings and units attached to numbers: 8th, 1960s, 1939–45, 4:00, 50 km, $5, AD 79. */
export function readAfterNumbers(words: Word[], language: Language): Word[] {
  const read: Word[] = [];
  for (let at = 0, word = words[0]; word; word = words[at]) {
    const before = read.at(-1);
    let taken = 1;
    if (before?.kind !== "number") {
      const leads = words[at + 1]?.kind === "number" && /^([$£€]|kr|ad)$/.test(word.text);
      if (leads) readUnit([word], 0, language);
      read.push(word);
    } else if (word.gap === "" && language.ordinalEndings.has(word.text)) {
      before.text += word.text;
    } else if (word.gap === "" && word.text === "s" && /^(\d\d)?\d0$/.test(before.text)) {
      before.key = before.text += "s";
    } else if (
      read.at(-2)?.kind === "unit" &&
      Object.hasOwn(MONEY_SCALES, word.text) &&
      /^[$£€]$/.test(read.at(-2)?.text ?? "")
    ) {
      before.key = keyOf(Number(before.key) * (MONEY_SCALES[word.text] ?? 1));
      before.text += word.text;
    } else if (word.text !== "00") {
      const endsSpan = isYear(before) && word.gap === "-" && /^\d\d$/.test(word.text);
      if (endsSpan && words[at + 1]?.gap !== "-") word.key = before.key.slice(0, 2) + word.text;
      if (word.kind !== "number" && word.gap !== ",") taken = readUnit(words, at, language) || 1;
      read.push(word);
    }
    at += taken;
  }
  return read;
}
