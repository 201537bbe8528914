import type { Check, Pair } from "@/lib/judge/comparison";
import { accentedLetters } from "@/lib/judge/words/letters";
import { foldText } from "@/lib/quiz/text";
import { atStake } from "./stakes";

/** Whether they have the same plain letters, though one may be only a part of the other. */
export function isSpelledAlike({ wanted, typed }: Pair): boolean {
  return wanted.text.includes(typed.text) || typed.text.includes(wanted.text);
}

export const accents: Check = ({ pairs, trial }) => {
  const { accents: stake, accentsInNames } = trial.scheme.stakes;
  const differs = ({ wanted, typed }: Pair): boolean => {
    const [one, other] = [accentedLetters(wanted.written), accentedLetters(typed.written)];
    // Greek and Turkish lose their marks in capitals.
    const isShouted = wanted.written.toLocaleUpperCase("el") === typed.written;
    return (
      (accentsInNames || !wanted.capital) &&
      !isShouted &&
      !one.includes(other) &&
      !other.includes(one)
    );
  };
  return stake && pairs.filter(isSpelledAlike).some(differs) ? atStake(stake, "accent") : undefined;
};

export const capitals: Check = ({ pairs, trial, phrasing }) => {
  const { capitals: stake, nounCapitals } = trial.scheme.stakes;
  // The order within a pair of alleles does not matter: bB is Bb.
  const lettersOf = (written: string): string => [...written].sort().join("");
  const isMiscased = ({ wanted, typed }: Pair): boolean =>
    wanted.text === typed.text && lettersOf(wanted.written) !== lettersOf(typed.written);
  const lacksCapital = ({ wanted, typed }: Pair): boolean =>
    wanted.capital && !typed.capital && (wanted.at > 0 || phrasing.words.length === 1);
  if (stake && pairs.some(isMiscased)) return atStake(stake, "capitals");
  return nounCapitals && pairs.some(lacksCapital) ? atStake(nounCapitals, "capitals") : undefined;
};

export const signs: Check = ({ phrasing: { written }, trial }) => {
  const stake = trial.scheme.stakes.signs;
  if (!stake) return undefined;
  const signsOf = (text: string): string =>
    foldText(text)
      .replace(/[\p{L}\p{N}\s]|\.$/gu, "")
      .replace(/['′]/g, '"');
  // Quotes may be put round the whole, and a function may be named without its brackets.
  const typed = [trial.text, trial.text.replace(/^(["'`])(.+)\1$/, "$2"), `${trial.text}()`];
  return typed.some((text) => signsOf(text) === signsOf(written))
    ? undefined
    : atStake(stake, "signs");
};
