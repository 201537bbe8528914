import type { Check, Comparison, Pair } from "@/lib/judge/comparison";
import { doubt } from "@/lib/judge/judgements";
import { plainLetters } from "@/lib/judge/words/letters";
import type { Word } from "@/lib/judge/words/word";
import { foldText } from "@/lib/quiz/text";
import { isSpelledAlike } from "./letters";
import { atStake } from "./stakes";

const CONTRACTION = /'(t|re|ve|ll|m|d)$|^(it|let)'s$/i;

function plain(text: string): string {
  return plainLetters(foldText(text), "").replace(/[´`]/g, "'").replaceAll(" ", "");
}

/** Whether the word has an apostrophe that the other text has not got in the same place. */
function isUnmatched({ written }: Word, other: string): boolean {
  return written.includes("'") && !plain(other).includes(plain(written));
}

/** A contraction that is the whole answer, or that could be another word: he'll and hell. */
function changesContraction({ wanted, typed }: Pair, { phrasing, trial }: Comparison): boolean {
  if (![wanted, typed].some(({ written }) => CONTRACTION.test(written))) return false;
  const others = phrasing.words.filter(({ text }) => text !== wanted.text).length;
  return (
    others === 0 ||
    (others === 1 &&
      !/'t$/.test(wanted.written) &&
      trial.dictionary?.isEveryday(wanted.text) === true)
  );
}

/** The girl's and the girls'. */
function changesOwner({ wanted, typed }: Pair, { phrasing, trial }: Comparison): boolean {
  const endsIn = (text: string): boolean => foldText(text).includes(`${wanted.text}'`);
  return (
    !wanted.capital &&
    ((typed.possessive && endsIn(phrasing.written)) || (wanted.possessive && endsIn(trial.text)))
  );
}

/** A gap that one possessive fills is there to test its apostrophe. */
function losesPossessive({ phrasing, trial }: Comparison): boolean {
  return (
    /^\p{Ll}+(['’]s|s['’])$/u.test(phrasing.written) &&
    trial.scheme.context.says("gap") &&
    !plain(trial.text).includes(plain(phrasing.written))
  );
}

export const apostrophes: Check = (comparison) => {
  const { pairs, phrasing, trial } = comparison;
  if (losesPossessive(comparison)) return doubt("apostrophe");
  const changed = pairs.filter(
    (pair) =>
      isSpelledAlike(pair) &&
      (isUnmatched(pair.wanted, trial.text) || isUnmatched(pair.typed, phrasing.written)),
  );
  if (changed.length === 0) return undefined;
  const { wording, isForeign } = trial.scheme.stakes;
  if (isForeign && (wording || changed.some(({ wanted }) => !wanted.capital)))
    return atStake(wording ?? "perhaps", "apostrophe");
  const changesMeaning = changed.some(
    (pair) => changesContraction(pair, comparison) || changesOwner(pair, comparison),
  );
  return changesMeaning ? doubt("apostrophe") : undefined;
};
