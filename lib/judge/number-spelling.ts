import { slipsBetween } from "./slips";
import type { Trial } from "./trial";

/** The number word that this one is a single slip from, if there is just one such number. */
function numberWordNear(word: string, { language, dictionary }: Trial): string | undefined {
  const near = [...language.cardinals, ...language.ordinals].filter(
    ([right]) => slipsBetween(word, right) === 1,
  );
  const alike = near.filter(
    ([right]) => language.soundsOf(right).join() === language.soundsOf(word).join(),
  );
  const likeliest = alike.length > 0 ? alike : near;
  const isOneNumber = new Set(likeliest.map(([, value]) => value)).size === 1;
  return isOneNumber && dictionary && !dictionary.isWord(word) && !dictionary.isName(word)
    ? likeliest[0]?.[0]
    : undefined;
}

/** The typed text with misspelt number words corrected, so that "fourty" can match 40. */
export function withNumberWordsMended(trial: Trial): string {
  const { answer, typed, text } = trial;
  const mayHaveOne =
    answer.some(({ kind }) => kind === "number") && typed.some(({ kind }) => kind === "word");
  return mayHaveOne
    ? text.replace(/\p{L}{4,}/gu, (word) => numberWordNear(word.toLowerCase(), trial) ?? word)
    : text;
}
