import { collect } from "@/lib/common/collect";
import type { Allowance, Comparison } from "@/lib/judge/comparison";
import { FEW_WORDS } from "@/lib/judge/partners";
import { isContent, isInDigits } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";

/** Finds, for a word, the run of words on the other side that stands for it. */
type RunFinder = (whole: Word) => Word[] | undefined;

/** The places in `parts` where a run for a word may begin: those with its first letter. */
function startsIn(parts: Word[]): (whole: Word) => number[] {
  const places = parts.map((_, place) => place);
  if (parts.length <= FEW_WORDS) return () => places;
  const byLetter = collect(places, (place) => parts[place]?.text[0]);
  return ({ text }) => byLetter.get(text[0]) ?? [];
}

/** The run of `parts` that spells `whole` when written together: spider man, spiderman. */
function runSpelling(whole: Word, parts: Word[], starts: number[]): Word[] | undefined {
  if (isInDigits(whole)) return undefined;
  for (const start of starts) {
    const first = parts[start];
    if (!first || first.text.length >= whole.text.length || !whole.text.startsWith(first.text))
      continue;
    let spelled = 0;
    for (let end = start; parts[end]?.at === first.at + end - start; end++) {
      const text = parts[end]?.text ?? "";
      if (!whole.text.startsWith(text, spelled)) break;
      spelled += text.length;
      if (spelled === whole.text.length) return parts.slice(start, end + 1);
    }
  }
  return undefined;
}

/** Pairs a word on either side with a run of the other side's unpaired words. */
function pairWithRuns(
  comparison: Comparison,
  finderIn: (unpaired: Word[], wholeWasTyped: boolean) => RunFinder,
): void {
  for (const wasTyped of [true, false]) {
    let findRun: RunFinder | undefined;
    for (const whole of wasTyped ? comparison.extra : comparison.missing) {
      const unpaired = wasTyped ? comparison.missing : comparison.extra;
      if (unpaired.length < 2 || whole.text.length < 2) continue;
      const run = (findRun ??= finderIn(unpaired, wasTyped))(whole);
      if (!run) continue;
      if (wasTyped) comparison.pairRuns(run, [whole]);
      else comparison.pairRuns([whole], run);
      findRun = undefined;
    }
  }
}

const withoutS = ({ text, possessive }: Word): string => (possessive ? text.slice(0, -1) : text);

export const punctuation: Allowance = {
  name: "punctuation",
  strike(comparison) {
    const { typed: phrase, language } = comparison.trial;
    // The "I" of "Charles, I think" is no numeral.
    const isSame = (wanted: Word, typed: Word): boolean =>
      wanted.text === typed.text &&
      !(
        wanted.kind === "number" &&
        typed.text === "i" &&
        language.fillers.has(phrase[typed.at + 1]?.text ?? "") &&
        phrase[typed.at + 1]?.text !== "i"
      );
    comparison.pairOff(
      (wanted, typed) => isSame(wanted, typed) && isContent(wanted) === isContent(typed),
      ({ text }) => [text],
    );
    pairWithRuns(comparison, (parts) => {
      const startsFor = startsIn(parts);
      return (whole) => runSpelling(whole, parts, startsFor(whole));
    });
    comparison.pairOff(
      (wanted, typed) =>
        isSame(wanted, typed) ||
        (wanted.possessive !== typed.possessive && withoutS(wanted) === withoutS(typed)),
      (word) => [word.text, withoutS(word)],
    );
    // Most keyboards have no ², so a digit straight after a letter counts as a power: E=mc2.
    const { words } = comparison.phrasing;
    comparison.excuseMissing(
      ({ text, at }) =>
        text === "^" &&
        words[at - 1]?.kind === "word" &&
        comparison.pairs.some(({ wanted, typed }) => wanted.at === at + 1 && typed.gap === ""),
    );
  },
};

export const article: Allowance = {
  name: "article",
  strike(comparison) {
    // An article may stand for a number, as the Norwegian "en" means both "a" and "one".
    comparison.pairOff(
      (wanted, typed) =>
        wanted.kind === "number" && wanted.key === typed.key && typed.kind === "article",
      ({ kind, key }) => (kind === "number" || kind === "article" ? [key] : []),
    );
    comparison.excuseMissing(({ kind }) => kind === "article");
    comparison.excuseExtra(({ kind }) => kind === "article");
  },
};

/** The run of `parts` whose initials spell `short`, with or without its small words. */
function runAbbreviated(short: Word, parts: Word[], starts: number[]): Word[] | undefined {
  for (const start of starts) {
    const first = parts[start];
    let length = 0;
    for (let end = start; first && isContent(first) && end < parts.length; end++) {
      const part = parts[end];
      if (part?.text[0] === short.text[length] && part?.kind !== "number") length += 1;
      else if (!part || isContent(part)) break;
      if (length === short.text.length) return parts.slice(start, end + 1);
    }
  }
  return undefined;
}

/** Two letters are too ambiguous, so they count only for a place's whole name: NZ, LA. */
function isFairAbbreviation(
  short: Word,
  run: Word[],
  { trial, phrasing }: Comparison,
  wasTyped: boolean,
): boolean {
  if (trial.question.wants("inFull")) return false;
  if (!wasTyped)
    return (
      short.capital &&
      short.text.length > 2 &&
      trial.asked.answer.includes(short.text.toUpperCase())
    );
  if (short.text.length > 2) return true;
  return (
    run.length === phrasing.words.filter(isContent).length &&
    run.every(({ capital, key }) => capital && !trial.language.sorts.has(key)) &&
    !trial.question.asksForPerson
  );
}

const COMPASS_LETTERS = "nsewøv";

export const abbreviation: Allowance = {
  name: "abbreviation",
  strike(comparison) {
    const { contrasts } = comparison.trial.language;
    const isCompassLetter = (letter: Word, word: Word): boolean =>
      letter.text.length === 1 &&
      COMPASS_LETTERS.includes(letter.text) &&
      word.key.startsWith(letter.text) &&
      contrasts.has(word.key) &&
      word.key !== "new";
    comparison.pairOff(
      (wanted, typed) =>
        wanted.key === typed.key ||
        isCompassLetter(typed, wanted) ||
        isCompassLetter(wanted, typed),
      ({ key, text }) => [
        key,
        ...(contrasts.has(key) ? [`${key[0]}.`] : []),
        ...(COMPASS_LETTERS.includes(text) ? [`${text}.`] : []),
      ],
    );
    pairWithRuns(comparison, (unpaired, wasTyped) => {
      // Articles are struck off by now, but are put back because they may give a letter: LOTR.
      const phrase = wasTyped ? comparison.phrasing.words : comparison.trial.typed;
      const left = new Set(unpaired);
      const parts = phrase.filter((word) => word.kind === "article" || left.has(word));
      const startsFor = startsIn(parts);
      return (short) => {
        const run =
          short.kind === "word" ? runAbbreviated(short, parts, startsFor(short)) : undefined;
        return run && isFairAbbreviation(short, run, comparison, wasTyped) ? run : undefined;
      };
    });
  },
};
