import { doubt } from "./judgements";
import { languageFor } from "./languages";
import { amountsIn } from "./readings/number/amount";
import type { Amount } from "./readings/number/amount";
import { converted } from "./readings/number/units";
import type { Context } from "./readings/reader";
import type { Libraries } from "./verdict";

const ROUGHLY = /^(?:about|around|roughly|approx(?:imately|\.)?|in|omtrent|cirka|rundt|i) /i;
/** Words after the number that are no unit, as in "206 bones". */
const THINGS = / \p{L}{3,}(?: \p{L}+)?$/u;
/** Longer than any guess, and without the signs that would need the algebra library. */
const GUESS = /^(?!.*(?:[π√]|\bpi\b|sqrt|root)).{1,60}$/i;

function amountIn(text: string, language: string, libraries: Libraries): Amount | undefined {
  if (!GUESS.test(text)) return undefined;
  const context: Context = {
    question: "",
    says: () => false,
    language: languageFor(language),
    form: undefined,
    isSettled: true,
    libraries,
    dictionary: () => undefined,
    judge: () => doubt("hedge"),
  };
  const bare = text.replace(ROUGHLY, "");
  return amountsIn(bare, context)[0] ?? amountsIn(bare.replace(THINGS, ""), context)[0];
}

/** How far a guess is from the answer, in the answer's unit. Undefined unless both are one amount. */
export type Distance = (answer: string, typed: string, language: string) => number | undefined;

export function createDistance(libraries: Libraries): Distance {
  return (answer, typed, language) => {
    const [wanted, guess] = [answer, typed].map((text) => amountIn(text, language, libraries));
    if (!wanted || !guess) return undefined;
    const values = guess.measures.flatMap((from) =>
      wanted.measures.map((to) => converted(guess.value, from, to)),
    );
    const value = values.length > 0 ? values.find((each) => typeof each === "number") : guess.value;
    // Rounding keeps 0.1 and 0.3 equally far from 0.2.
    return typeof value === "number"
      ? Number(Math.abs(value - wanted.value).toPrecision(12))
      : undefined;
  };
}
