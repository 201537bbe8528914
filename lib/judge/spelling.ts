import type { Ear, Language } from "./languages/language";
import type { MarkScheme } from "./mark-scheme";
import { FEW_WORDS } from "./partners";
import { fewestSlips, lettersIn, likelySlipsFrom, LONGEST_WORD, slipsBetween } from "./slips";
import type { Trial } from "./trial";
import type { Dictionary } from "./verdict";
import { read } from "./words/read";
import { isContent } from "./words/word";
import type { Word } from "./words/word";

/** One word, or two joined together, since children often put spaces in the wrong places. */
interface Run {
  words: Word[];
  text: string;
  letters: number;
  sounds?: string[];
  spoken?: string;
}

export interface Mend {
  typed: Run;
  wanted: Run;
  slips: number;
  /** Too many letters differ, but only in ways that suit a child who spells by ear. */
  isByEar: boolean;
}

const SHORTEST_WORD = 3;
/** Shorter words have so many neighbours that weighing slips cannot tell them apart. */
const SHORTEST_BY_EAR = 5;
const SHORTEST_ROOT = 6;
const A_TO_Z = /^[a-z]+$/;
const LATIN = /^[a-zæøå]+$/;

/** Limits on spelling by ear, in the costs of `Ear`, where an ordinary slip is 10. */
const BY_EAR = {
  /** Added to the cost of the sounds, so that the same letters beat the same sound. */
  respelling: 3,
  /** What each letter of the answer after the first adds to the cost allowed. */
  perLetter: 3,
  most: 20,
  mostInName: 14,
  mostInTerm: 5,
  /** Another word must cost this much less than the answer to be preferred. */
  lead: 1,
  /** The same, where the answer is also near by the plain count of slips. */
  clearLead: 4,
};

function runOf(text: string, words: Word[] = []): Run {
  return { words, text, letters: lettersIn(text), sounds: undefined, spoken: undefined };
}

/** Whether a word can be misspelt. Digits, Roman numerals and symbols cannot. */
function isSpellable({ kind, text }: Word): boolean {
  return kind === "number" || kind === "unit" ? !/\d|^[ivxlcdm]+$/.test(text) : kind !== "symbol";
}

function runsIn(words: Word[]): Run[] {
  const runs: Run[] = [];
  let before: Word | undefined;
  for (const word of words) {
    if (isSpellable(word)) {
      if (word.text.length >= SHORTEST_WORD && isContent(word)) runs.push(runOf(word.text, [word]));
      const joins =
        before && before.at + 1 === word.at && word.gap !== "," && before.kind !== "article";
      if (before && joins) runs.push(runOf(before.text + word.text, [before, word]));
      before = word;
    }
  }
  return runs;
}

/** The phrases' runs. Repeats are dropped from a long list, to save comparing them again. */
function distinctRunsIn(phrases: Word[][]): Run[] {
  const runs: Run[] = [];
  for (const words of phrases) runs.push(...runsIn(words));
  if (runs.length <= FEW_WORDS) return runs;
  const seen = [new Set<string>(), new Set<string>()];
  return runs.filter(({ words, text }) => {
    const alike = seen[words.length - 1];
    return !alike?.has(text) && alike?.add(text);
  });
}

function soundAlike(one: Run, other: Run, { soundsOf }: Language): boolean {
  const sounds = (other.sounds ??= soundsOf(other.text));
  return (one.sounds ??= soundsOf(one.text)).some((sound) => sounds.includes(sound));
}

/** A longer word stays recognisable with more slips. */
function slipsAllowed(length: number): number {
  return length < 4 ? 0 : length < 8 ? 1 : length < 12 ? 2 : 3;
}

/** How many slips `typed` is from `wanted`, if it is near enough in letters or in sound. */
function misspelling(typed: Run, wanted: Run, language: Language): number | undefined {
  const { length } = wanted.text;
  const mostBySound = Math.ceil(length * 0.55);
  const isFar =
    Math.abs(typed.text.length - length) > Math.min(mostBySound, 4) ||
    fewestSlips(typed.letters, wanted.letters) >
      Math.min(mostBySound, 4) - Number(length > 3 && length < 7);
  if (isFar || length > LONGEST_WORD) return undefined;
  const slips = slipsBetween(typed.text, wanted.text);
  if (slips > mostBySound) return undefined;
  if (slips <= slipsAllowed(length)) return slips;
  const isJumbled =
    slips === 2 && length > 4 && typed.text.length === length && typed.letters === wanted.letters;
  return isJumbled || soundAlike(typed, wanted, language) ? slips : undefined;
}

/** The weighed slips in the letters or in the sounds, whichever cost less. */
function costByEar(typed: Run, wanted: Run, { costOf, pronounce }: Ear): number {
  typed.spoken ??= pronounce(typed.text);
  wanted.spoken ??= pronounce(wanted.text);
  return Math.min(
    costOf(typed.text, wanted.text),
    costOf(typed.spoken, wanted.spoken) + BY_EAR.respelling,
  );
}

/** How many slips `typed` is from `wanted`, if they are all of the kinds that children make. */
function spellingByEar(typed: Run, wanted: Run, { ear }: Language): number | undefined {
  const { length } = wanted.text;
  const isWorthHearing =
    Math.max(typed.words.length, wanted.words.length) <= 1 &&
    length >= SHORTEST_BY_EAR &&
    Math.abs(typed.text.length - length) <= 4 &&
    fewestSlips(typed.letters, wanted.letters) <= 4;
  if (!ear || !isWorthHearing) return undefined;
  const slips = slipsBetween(typed.text, wanted.text);
  if (slips > Math.ceil(length * 0.55) || !A_TO_Z.test(typed.text + wanted.text)) return undefined;
  const allowed = Math.min((length - 1) * BY_EAR.perLetter, BY_EAR.most);
  return costByEar(typed, wanted, ear) <= allowed ? slips : undefined;
}

function mendOf(typed: Run, wanted: Run, language: Language): Mend | undefined {
  const plainSlips = misspelling(typed, wanted, language);
  const slips = plainSlips ?? spellingByEar(typed, wanted, language);
  if (slips === undefined) return undefined;
  return { typed, wanted, slips, isByEar: plainSlips === undefined };
}

/** The likeliest right words for each typed word that is not one. */
export function findMends(trial: Trial): Mend[] {
  const { language, scheme } = trial;
  const strays = trial.typed.filter((word) => word.kind !== "number" && !trial.isRightWord(word));
  const mends: Mend[] = [];
  const candidates =
    strays.length > 0 ? distinctRunsIn(scheme.phrasings.map(({ words }) => words)) : [];
  for (const typed of runsIn(strays)) {
    let best: Mend | undefined;
    for (const wanted of candidates) {
      if (best && fewestSlips(typed.letters, wanted.letters) >= best.slips) continue;
      const mend =
        typed.words.length + wanted.words.length < 4 ? mendOf(typed, wanted, language) : undefined;
      if (mend && (!best || mend.slips < best.slips)) best = mend;
    }
    if (best) mends.push(best);
  }
  if (mends.length < 2) return mends;
  const share = ({ slips, typed }: Mend): number => slips / typed.text.length;
  const overlap = (one: Mend, other: Mend): boolean =>
    one.typed.words.some((word) => other.typed.words.includes(word));
  return mends
    .sort((one, other) => share(one) - share(other))
    .reduce<Mend[]>(
      (kept, mend) => (kept.some((one) => overlap(one, mend)) ? kept : [...kept, mend]),
      [],
    );
}

export function mended(words: Word[], mends: Mend[]): Word[] {
  const result: Word[] = [];
  for (const word of words) {
    const mend = mends.find(({ typed }) => typed.words.includes(word));
    if (!mend) result.push({ ...word, at: result.length });
    else if (mend.typed.words[0] === word) {
      mend.wanted.words.forEach((right, place) =>
        result.push({ ...right, gap: place ? right.gap : word.gap, at: result.length }),
      );
    }
  }
  return result;
}

/** Whether the words share a long root but have unlike prefixes: exosphere, endosphere. */
function differsInPrefix(typed: string, right: string, trial: Trial): boolean {
  for (
    let length = Math.min(typed.length, right.length) - SHORTEST_WORD;
    length >= SHORTEST_ROOT;
    length--
  ) {
    const root = right.slice(-length);
    if (typed.endsWith(root) && trial.dictionary?.isWord(root)) {
      return (
        misspelling(
          runOf(typed.slice(0, -length)),
          runOf(right.slice(0, -length)),
          trial.language,
        ) === undefined
      );
    }
  }
  return false;
}

const rivalRuns = new WeakMap<MarkScheme, Run[]>();

/** The runs of the wrong answers and the quiz's other answers, cached for each mark scheme. */
function rivalsIn({ scheme, asked, language }: Trial): Run[] {
  const runs =
    rivalRuns.get(scheme) ??
    [...asked.wrong, ...asked.otherAnswers].flatMap((rival) =>
      runsIn(read(rival.slice(0, 10 * LONGEST_WORD), language)),
    );
  rivalRuns.set(scheme, runs);
  return runs;
}

/** Whether the typed word is as near to a listed wrong answer, or to another question's answer. */
function isNearerToRival({ typed, wanted, slips }: Mend, trial: Trial): boolean {
  const isRival = (run: Run): boolean =>
    Math.abs(run.text.length - typed.text.length) <= slips &&
    run.text !== wanted.text &&
    fewestSlips(typed.letters, run.letters) <= slips &&
    slipsBetween(typed.text, run.text) <= slips &&
    !run.words.every((word) => trial.isRightWord(word));
  return rivalsIn(trial).some(isRival);
}

/** Names and technical terms have close kin that no dictionary rules out: hypotonic, hypertonic. */
function isTooLooseForTerm(mend: Mend, dictionary: Dictionary, { ear }: Language): boolean {
  const { typed, wanted, isByEar } = mend;
  if (!ear || !isByEar || dictionary.isEveryday(wanted.text)) return false;
  const allowed = dictionary.isName(wanted.text) ? BY_EAR.mostInName : BY_EAR.mostInTerm;
  return costByEar(typed, wanted, ear) > allowed;
}

/** Whether another everyday word explains the typed one better than the answer does. */
function isNearerToEverydayWord(mend: Mend, dictionary: Dictionary, language: Language): boolean {
  const { typed, wanted, slips, isByEar } = mend;
  const { ear, stemOf } = language;
  const isInDoubt = slips > 1 && wanted.text.length >= SHORTEST_BY_EAR;
  if (!ear || !isInDoubt || !A_TO_Z.test(typed.text + wanted.text)) return false;
  const toBeat = costByEar(typed, wanted, ear) - (isByEar ? BY_EAR.lead : BY_EAR.clearLead);
  const isNearer = (other: string): boolean =>
    dictionary.isEveryday(other) &&
    stemOf(other) !== stemOf(wanted.text) &&
    costByEar(typed, runOf(other), ear) < toBeat;
  return toBeat > 1 && likelySlipsFrom(typed.text).some(isNearer);
}

/** Finds the one among these words that a word in no dictionary is a misspelling of. */
export function nearestSpelling(
  words: string[],
  dictionary: Dictionary,
  language: Language,
): (typed: string) => string | undefined {
  const runs = words.filter((word) => word.length >= SHORTEST_WORD).map((word) => runOf(word));
  return (text) => {
    const typed = runOf(text);
    const mends = LATIN.test(text) ? runs.flatMap((run) => mendOf(typed, run, language) ?? []) : [];
    return mends
      .sort((one, other) => one.slips - other.slips)
      .find(
        (mend) =>
          !isTooLooseForTerm(mend, dictionary, language) &&
          !isNearerToEverydayWord(mend, dictionary, language),
      )?.wanted.text;
  };
}

/** Whether a seeming misspelling may be another word. Without a dictionary, it always may. */
export function mayMeanSomethingElse(mend: Mend, trial: Trial): boolean {
  const { typed, wanted, slips } = mend;
  const { dictionary, asked, language } = trial;
  if (!dictionary || !LATIN.test(typed.text)) return true;
  const isReal = ({ text }: { text: string }): boolean =>
    dictionary.isWord(text) || dictionary.isName(text);
  // Every letter of an abbreviation counts: FINA, FIFA.
  const isAbbreviation =
    wanted.text.length <= 4 && asked.answer.includes(wanted.text.toUpperCase());
  // A name with a different first letter is often another name that the dictionary lacks.
  const beginsAnew =
    typed.text.slice(1) === wanted.text.slice(1) && !dictionary.isWord(wanted.text);
  // A rare word is taken as a slip for an everyday one: "diaster" for "disaster".
  const isObscure =
    dictionary.isRare(typed.text) &&
    !dictionary.isName(typed.text) &&
    dictionary.isEveryday(wanted.text);
  const needsSameSound =
    isAbbreviation || beginsAnew || (slips > 1 && differsInPrefix(typed.text, wanted.text, trial));
  return (
    (isReal(typed) && !isObscure) ||
    (typed.words.length > 1 && typed.words.every(isReal)) ||
    (needsSameSound && !soundAlike(typed, wanted, language)) ||
    isTooLooseForTerm(mend, dictionary, language) ||
    isNearerToRival(mend, trial) ||
    isNearerToEverydayWord(mend, dictionary, language)
  );
}
