import { read } from "./reading/read";
import type { Word } from "./reading/word";
import type { Trial } from "./trial";

const LONGEST_WORD = 45;
const LATIN = /^[a-zæøå]+$/;

/** Letters added, dropped, changed or swapped with a neighbour, to get from one word to the other. */
export function slipsBetween(one: string, other: string): number {
  let twoUp: number[] = [];
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let row = 1; row <= one.length; row++) {
    const costs = [row];
    for (let column = 1; column <= other.length; column++) {
      const changed = (above[column - 1] ?? 0) + Number(one[row - 1] !== other[column - 1]);
      const isSwap =
        row > 1 && one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      const swapped = isSwap ? (twoUp[column - 2] ?? 0) + 1 : Infinity;
      costs.push(
        Math.min(changed, swapped, (above[column] ?? 0) + 1, (costs[column - 1] ?? 0) + 1),
      );
    }
    [twoUp, above] = [above, costs];
  }
  return above[other.length] ?? 0;
}

/** A longer word can take more slips and still be plainly itself. */
function slipsAllowed(length: number): number {
  return length < 4 ? 0 : length < 8 ? 1 : length < 12 ? 2 : 3;
}

/** How many slips `typed` is from `wanted`, if it could be a misspelling of it by slip or sound. */
function misspelling(typed: string, wanted: string, { language }: Trial): number | undefined {
  const mostBySound = Math.ceil(wanted.length * 0.55);
  if (wanted.length < 3 || typed.length < 3 || Math.abs(typed.length - wanted.length) > mostBySound)
    return undefined;
  if (Math.max(typed.length, wanted.length) > LONGEST_WORD) return undefined;
  const slips = slipsBetween(typed, wanted);
  // A new first letter is seldom a slip and often another name, so it must at least sound the same.
  const beginsAnew = typed[0] !== wanted[0] && typed.slice(1) === wanted.slice(1);
  if (slips <= slipsAllowed(wanted.length) && !beginsAnew) return slips;
  const sorted = (word: string): string => [...word].sort().join("");
  if (slips === 2 && wanted.length > 4 && sorted(typed) === sorted(wanted)) return slips;
  if (slips > mostBySound) return undefined;
  const sounds = language.soundsOf(wanted);
  return language.soundsOf(typed).some((sound) => sounds.includes(sound)) ? slips : undefined;
}

interface Mend {
  /** The typed words that it replaces: one, or two that should have been one. */
  typed: Word[];
  wanted: Word[];
  slips: number;
}

const spelled = (words: Word[]): string => words.map(({ text }) => text).join("");
/** Digits and numerals are never misspelt, but "fourty" is. */
const isSpellable = ({ kind, text }: Word): boolean =>
  (kind !== "symbol" && !/\d|^[ivxlcdm]+$/.test(text)) || (kind === "word" && !/\d/.test(text));

/** Each word of the phrase, and each two together, since children part words where they like. */
function runsIn(words: Word[]): Word[][] {
  return words
    .flatMap((word, at) => {
      const next = words[at + 1];
      return next && next.gap !== "," ? [[word], [word, next]] : [[word]];
    })
    .filter((run) => run.every(isSpellable));
}

/** The likeliest right words for each typed word that is not one. */
export function findMends(trial: Trial): Mend[] {
  const candidates = trial.forms.flatMap(({ words }) => runsIn(words));
  const strays = runsIn(trial.typed).filter(
    (run) =>
      run.some((word) => !trial.isRightWord(word) && word.kind === "word") &&
      (run.length === 1 || run.every((word) => !trial.isRightWord(word))),
  );
  const mends: Mend[] = [];
  for (const typed of strays) {
    let best: Mend | undefined;
    const text = spelled(typed);
    for (const wanted of candidates) {
      if (typed.length + wanted.length > 3) continue;
      const slips = misspelling(text, spelled(wanted), trial);
      if (slips !== undefined && (!best || slips < best.slips)) best = { typed, wanted, slips };
    }
    if (best) mends.push(best);
  }
  const taken = new Set<Word>();
  return mends
    .sort(
      (one, other) =>
        one.slips / spelled(one.typed).length - other.slips / spelled(other.typed).length,
    )
    .filter(
      ({ typed }) =>
        !typed.some((word) => taken.has(word)) && typed.every((word) => taken.add(word)),
    );
}

export function mended(words: Word[], mends: Mend[]): Word[] {
  return words
    .flatMap((word) => {
      const mend = mends.find(({ typed }) => typed.includes(word));
      if (!mend) return [word];
      return mend.typed[0] === word
        ? mend.wanted.map((right, at) => ({ ...right, gap: at ? right.gap : word.gap }))
        : [];
    })
    .map((word, at) => ({ ...word, at }));
}

const SHORTEST_ROOT = 6;

/** A long shared root earns no slips for the part that tells two terms apart: exosphere, endosphere. */
function differsInPrefix(typed: string, right: string, trial: Trial): boolean {
  for (let length = Math.min(typed.length, right.length) - 3; length >= SHORTEST_ROOT; length--) {
    const root = right.slice(-length);
    if (typed.endsWith(root) && trial.dictionary?.isWord(root)) {
      return misspelling(typed.slice(0, -length), right.slice(0, -length), trial) === undefined;
    }
  }
  return false;
}

/** A real word or name, or as near to another answer or a listed wrong one, may be what was meant. */
export function mayMeanSomethingElse({ typed, wanted, slips }: Mend, trial: Trial): boolean {
  const { dictionary, asked, language } = trial;
  const text = spelled(typed);
  if (!dictionary || !LATIN.test(text)) return true;
  const isReal = (word: string): boolean => dictionary.isWord(word) || dictionary.isName(word);
  if (isReal(text) || typed.every((word) => isReal(word.text))) return true;
  const right = spelled(wanted);
  // Every letter of an abbreviation counts: FINA, FIFA.
  if (
    right.length <= 4 &&
    asked.answer.includes(right.toUpperCase()) &&
    !language.soundsOf(text).some((sound) => language.soundsOf(right).includes(sound))
  )
    return true;
  if (slips > 1 && differsInPrefix(text, right, trial)) return true;
  return [...asked.wrong, ...asked.otherAnswers].some((rival) =>
    runsIn(read(rival, language)).some((run) => {
      const other = spelled(run);
      return (
        other !== right &&
        !run.every((word) => trial.isRightWord(word)) &&
        Math.abs(other.length - text.length) <= slips &&
        other.length <= LONGEST_WORD &&
        slipsBetween(text, other) <= slips
      );
    }),
  );
}
