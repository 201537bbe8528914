import type { Language } from "@/lib/judge/languages/language";
import { UNSPACED, wordsInRun } from "@/lib/quiz/whole-words";
import { plainLetters, plainSigns } from "./letters";
import type { Gap, Word } from "./word";

const PIECE = /\d+(?:[.,/]\d+)*|(?<![\p{L}\d.])\.\d+|[\p{L}\p{M}]+(?:'[\p{L}\p{M}]+)*|\S/gu;
/** A simpler pattern for ASCII text, which is several times quicker. */
const ASCII_PIECE = /[a-z]+(?:'[a-z]+)*|\d+(?:[.,/]\d+)*|(?<![a-z\d.])\.\d+|\S/gi;
const SYMBOL = /[\p{S}#%‰@*]/u;
const PAUSES = ",;:/()[]{}!?、。،";
/** In a formula, brackets and dashes are not punctuation. */
const FORMULA = /[+*^=<>√]|\d\(/;

function isDigit(character = ""): boolean {
  return character >= "0" && character <= "9";
}

function isMinus(text: string, at: number, before: Word | undefined): boolean {
  const touchesBefore = at > 0 && text[at - 1] !== " " && !"(=^".includes(text[at - 1] ?? "");
  if (touchesBefore) {
    // A final dash after one or two letters is a charge or a blood group: Cl-, O-.
    return at === text.length - 1 && (before?.text.length ?? 0) <= 2;
  }
  if (!before) return /^ ?[\d.$£€]|^[a-z]$/i.test(text.slice(at + 1, at + 3));
  return /\d/.test(text[at + 1] ?? "") && (before.kind !== "number" || text[at - 2] === ",");
}

/** Splits a text into words, runs of digits and symbols. Other punctuation becomes their `gap`. */
export function scan(given: string, language: Language): Word[] {
  const isAscii = !/[^ -~]/.test(given);
  const text = isAscii ? given : plainSigns(given);
  const isFormula = FORMULA.test(text);
  const pieces = isAscii ? ASCII_PIECE : PIECE;
  const words: Word[] = [];
  let gap: Gap = " ";
  let afterColon = false;
  let depth = 0;
  let end = 0;

  const add = (
    kind: Word["kind"],
    plain: string,
    written = plain,
    capital = false,
    possessive = false,
  ): void => {
    const bracketed = depth > 0;
    const at = words.length;
    words.push({
      kind,
      written,
      text: plain,
      key: plain,
      gap,
      at,
      capital,
      possessive,
      bracketed,
      afterColon,
      unit: undefined,
    });
    gap = "";
    afterColon = false;
  };
  const addWord = (word: string): void => {
    const lower = isAscii ? word.toLowerCase() : plainLetters(word, language.ownLetters);
    const plain = lower.includes("'") ? lower.replaceAll("'", "") : lower;
    add(
      "word",
      plain,
      word,
      word[0] !== lower[0] && word[0] !== word[0]?.toLowerCase(),
      lower.endsWith("'s"),
    );
  };

  pieces.lastIndex = 0;
  for (let found = pieces.exec(text); found; found = pieces.exec(text)) {
    const piece = found[0];
    if (found.index > end && (gap as Gap) !== ",") gap = " ";
    end = found.index + piece.length;

    if (isDigit(piece.at(-1))) add("number", piece);
    else if ((isAscii && piece.length > 1) || /\p{L}/u.test(piece)) {
      if (!isAscii && UNSPACED.test(piece)) wordsInRun(piece).forEach(addWord);
      else addWord(piece);
    } else if (piece === "&") add("word", [...language.and][0] ?? piece);
    else if (isFormula && "()-/".includes(piece)) add("symbol", piece);
    else if (piece === "-" && isMinus(text, found.index, words.at(-1))) add("symbol", piece);
    else if (SYMBOL.test(piece) && piece !== "`") add("symbol", piece);
    else if (piece === "-") gap = (gap as Gap) === "" ? "-" : ",";
    else if (PAUSES.includes(piece)) {
      if (piece === "(" || piece === "[") depth += 1;
      if (piece === ")" || piece === "]") depth = Math.max(0, depth - 1);
      afterColon ||= piece === ":" || piece === "?";
      gap = ",";
    }
  }
  return words;
}
