import type { Allowance, Comparison } from "@/lib/judge/comparison";
import { isContent, isInDigits } from "@/lib/judge/reading/word";
import type { Word } from "@/lib/judge/reading/word";

/** The run of `parts` that spells `whole` when written together: spider man, spiderman. */
function runSpelling(whole: Word, parts: Word[]): Word[] | undefined {
  if (isInDigits(whole)) return undefined;
  for (const [start, first] of parts.entries()) {
    if (first.text === whole.text || !whole.text.startsWith(first.text)) continue;
    let spelled = "";
    for (let end = start; parts[end]?.at === first.at + end - start; end++) {
      spelled += parts[end]?.text;
      if (spelled === whole.text) return parts.slice(start, end + 1);
      if (!whole.text.startsWith(spelled)) break;
    }
  }
  return undefined;
}

/** Pairs a word on either side with the run on the other side that `findRun` finds for it. */
function pairWithRuns(
  comparison: Comparison,
  findRun: (whole: Word, parts: Word[], wholeWasTyped: boolean) => Word[] | undefined,
): void {
  for (const whole of comparison.extra) {
    const run = comparison.missing.length > 1 && findRun(whole, comparison.missing, true);
    if (run) comparison.pairRuns(run, [whole]);
  }
  for (const whole of comparison.missing) {
    const run = comparison.extra.length > 1 && findRun(whole, comparison.extra, false);
    if (run) comparison.pairRuns([whole], run);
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
    );
    pairWithRuns(comparison, runSpelling);
    comparison.pairOff(
      (wanted, typed) =>
        isSame(wanted, typed) ||
        (wanted.possessive !== typed.possessive && withoutS(wanted) === withoutS(typed)),
    );
    // A keyboard has no ², and after a letter a plain 2 can mean nothing else: E=mc2.
    const { words } = comparison.form;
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
    // The Norwegian "en" is also the number.
    comparison.pairOff(
      (wanted, typed) =>
        wanted.kind === "number" && wanted.key === typed.key && typed.kind === "article",
    );
    comparison.excuseMissing(({ kind }) => kind === "article");
    comparison.excuseExtra(({ kind }) => kind === "article");
  },
};

/** The run of `parts` whose initials spell `short`, with or without its small words. */
function runAbbreviated(short: Word, parts: Word[]): Word[] | undefined {
  for (const [start, first] of parts.entries()) {
    let length = 0;
    for (let end = start; isContent(first) && end < parts.length; end++) {
      const part = parts[end];
      if (part?.text[0] === short.text[length] && part?.kind !== "number") length += 1;
      else if (!part || isContent(part)) break;
      if (length === short.text.length) return parts.slice(start, end + 1);
    }
  }
  return undefined;
}

/** Two letters stand for too much, so they count only for a place's whole name: NZ, LA. */
function isFairAbbreviation(
  short: Word,
  run: Word[],
  { trial, form }: Comparison,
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
    run.length === form.words.filter(isContent).length &&
    run.every(({ capital, key }) => capital && !trial.language.sorts.has(key)) &&
    !trial.question.asksForPerson
  );
}

export const abbreviation: Allowance = {
  name: "abbreviation",
  strike(comparison) {
    const { contrasts } = comparison.trial.language;
    const isCompassLetter = (letter: Word, word: Word): boolean =>
      /^[nsewøv]$/.test(letter.text) &&
      word.key.startsWith(letter.text) &&
      contrasts.has(word.key) &&
      word.key !== "new";
    comparison.pairOff(
      (wanted, typed) =>
        wanted.key === typed.key ||
        isCompassLetter(typed, wanted) ||
        isCompassLetter(wanted, typed),
    );
    pairWithRuns(comparison, (short, unpaired, wasTyped) => {
      // With its articles, which have been struck off by now but may have a letter: LOTR.
      const phrase = wasTyped ? comparison.form.words : comparison.trial.typed;
      const parts = phrase.filter((word) => word.kind === "article" || unpaired.includes(word));
      const run =
        short.kind === "word" && short.text.length > 1 ? runAbbreviated(short, parts) : undefined;
      return run && isFairAbbreviation(short, run, comparison, wasTyped) ? run : undefined;
    });
  },
};
