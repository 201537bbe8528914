import { LONGEST_WORD } from "@/lib/judge/slips";
import type { Ear } from "./language";

/**
 * Applied in order. A capital is a sound that has no letter: S as in ship, C as in chip, T as in
 * thin, N as in ring, the long vowels A, E, I, O and U, W as in saw, and R as in her.
 */
const SOUNDS: [RegExp, string][] = [
  [/^[kgp](?=n)|^p(?=s)|^w(?=r)|(?<=m)b(?=s?$|ed$|ing$)|(?<=m)n$|(?<=i)g(?=n(s|ed)?$)/g, ""],
  [/(?<=s)[tc](?=le)|(?<=[sf])t(?=en)|(?<=^[wrg])h|(?<=ou)l(?=d$)/g, ""],
  [/ph|(?<=^(la|co|ro|to|eno)u)gh/g, "f"],
  [/(?<=^s?)ch(?=r)|(?<=^s)ch|ck|c?q(?!u)|que$/g, "k"],
  [/c?qu/g, "kw"],
  [/x/g, "ks"],
  [/t?ch|(?<=..)t(?=u[^r]*[aeiou]|ure)/g, "C"],
  [/sh|(?<=.)(ss?|t|s?c)i(?=[aou]|en)/g, "S"],
  [/th/g, "T"],
  [/s?c(?=[eiy])|z/g, "s"],
  [/c/g, "k"],
  [/dg|(?<=.)g(?=e(?!t)|y)/g, "j"],
  [/(?<=n)gu(?=[aei].)/g, "gw"],
  [/ng(?![lrw])/g, "N"],
  [/(?<=[pkfsSC])ed$/g, "t"],
  [/(?<=..[^td])ed$/g, "d"],
  [/(?<=[^aeiouyl])le(?=[sd]?$)|(?<=[bdfgkpt])l(?=d$)/g, "el"],
  [/(?<=[aeiouy].*[^aeiouy])e(?=$|ly$|ful|ment)|(?<=[aeiouy][^aeiouysSCj]+)e(?=s$)/g, ""],
  [/[ae]igh|[ae]i|ay/g, "A"],
  [/igh/g, "I"],
  [/[ao]ugh|a[uw]|al(?=k)|o[aou]?r(?![aeiouyr])/g, "W"],
  [/[eiu]r(?![aeiouyr])/g, "R"],
  [/e[ea]|ie|e?y$/g, "E"],
  [/oo|ew|u[ei]/g, "U"],
  [/o[aeuw]/g, "O"],
  [/(?<=.)y/g, "i"],
  [/(.)\1/g, "$1"],
];

const VOWELS = "aeiouyAEIOUWR";

/** What each kind of mistake costs, where an ordinary slip costs 10. */
const COST = {
  slip: 10,
  /** One sound in place of an unlike one is what parts two words: reflect, refract. */
  otherSound: 15,
  doubling: 1,
  nearVowel: 2,
  silentLetter: 3,
  vowel: 5,
  vowelLeftOrAdded: 5,
  nearConsonant: 5,
  faintConsonant: 5,
  swap: 4,
  leftFromCluster: 8,
  /** Added to any other cost, since a child seldom mistakes how a word begins. */
  atStart: 4,
};

const NEAR_VOWELS = "aA eE iI oO uU iy Ei Ey Iy OU OW oW Re Ru Ra RW";
/** Sounds that are made alike, and letters that are mirrored or that share a sound. */
const NEAR_CONSONANTS = "bd bp dt fv gk gj jC mn nN Tf Tv Tt SC Ss kC ck cs sz";

const CODES = 128;
const changeCosts = new Uint8Array(CODES * CODES).fill(COST.otherSound);

function setChangeCost(group: string, cost: number): void {
  for (const one of group) {
    for (const other of group) changeCosts[one.charCodeAt(0) * CODES + other.charCodeAt(0)] = cost;
  }
}

setChangeCost(VOWELS, COST.vowel);
for (const pair of NEAR_VOWELS.split(" ")) setChangeCost(pair, COST.nearVowel);
for (const pair of NEAR_CONSONANTS.split(" ")) setChangeCost(pair, COST.nearConsonant);

function isVowel(sound: string): boolean {
  return sound !== "" && VOWELS.includes(sound);
}

/** What it costs that only this word has the sound at `at`. Leaving out is commoner than adding. */
function gapCost(word: string, at: number, isLeftOut: boolean): number {
  const sound = word.charAt(at);
  const before = word.charAt(at - 1);
  const after = word.charAt(at + 1);
  if (at === 0) return (sound === "h" ? COST.faintConsonant : COST.slip) + COST.atStart;
  if (sound === before) return COST.doubling;
  if (sound === "e" && after === "") return COST.silentLetter;
  if (isVowel(sound)) return COST.vowelLeftOrAdded;
  const closesSyllable = isVowel(before) && !isVowel(after);
  if (closesSyllable && "rwh".includes(sound)) return COST.silentLetter;
  if (!isLeftOut) return COST.slip;
  if (sound === "h" || (closesSyllable && after !== "" && "lmn".includes(sound)))
    return COST.faintConsonant;
  return isVowel(before) && (isVowel(after) || after === "") ? COST.slip : COST.leftFromCluster;
}

const WIDTH = 2 * LONGEST_WORD + 1;
// One table serves every call. It is twice as wide as a word, since x is two sounds.
const totals = new Uint16Array(WIDTH * WIDTH);
const leavingCosts = new Uint8Array(WIDTH);

/** An edit distance in which the mistakes that children often make cost little. */
function costOf(typed: string, wanted: string): number {
  if (typed.length >= WIDTH || wanted.length >= WIDTH) return Infinity;
  for (let column = 1; column <= wanted.length; column++) {
    const leaving = (leavingCosts[column] = gapCost(wanted, column - 1, true));
    totals[column] = (totals[column - 1] ?? 0) + leaving;
  }
  for (let row = 1; row <= typed.length; row++) {
    const adding = gapCost(typed, row - 1, false);
    const sound = typed.charCodeAt(row - 1);
    totals[row * WIDTH] = (totals[(row - 1) * WIDTH] ?? 0) + adding;
    for (let column = 1; column <= wanted.length; column++) {
      const cell = row * WIDTH + column;
      const right = wanted.charCodeAt(column - 1);
      const changing =
        sound === right
          ? 0
          : (changeCosts[sound * CODES + right] ?? 0) + (column === 1 ? COST.atStart : 0);
      const isSwap =
        row > 1 &&
        column > 1 &&
        sound === wanted.charCodeAt(column - 2) &&
        right === typed.charCodeAt(row - 2);
      totals[cell] = Math.min(
        (totals[cell - WIDTH - 1] ?? 0) + changing,
        (totals[cell - WIDTH] ?? 0) + adding,
        (totals[cell - 1] ?? 0) + (leavingCosts[column] ?? 0),
        isSwap ? (totals[cell - 2 * WIDTH - 2] ?? 0) + COST.swap : 0xffff,
      );
    }
  }
  return totals[typed.length * WIDTH + wanted.length] ?? 0;
}

export const ENGLISH_EAR: Ear = {
  pronounce: (word) => SOUNDS.reduce((sounds, [letters, as]) => sounds.replace(letters, as), word),
  costOf,
};
