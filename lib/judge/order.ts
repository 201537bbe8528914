import type { Comparison, Pair } from "./comparison";
import type { Word } from "./words/word";

/** Whether this word begins an item of a list, or one side of an "of". */
function beginsPart(word: Word, phrase: Word[], { trial }: Comparison): boolean {
  const { and, or, of } = trial.language;
  const before = phrase.slice(0, word.at).findLast(({ kind }) => kind !== "article");
  return (
    !before ||
    phrase[before.at + 1]?.gap === "," ||
    before.possessive ||
    [and, or, of].some((joiners) => joiners.has(before.key))
  );
}

/** Whether a word may stand anywhere in the phrase: River Thames, Second World War, 4 July. */
function movesFreely({ wanted, typed }: Pair, comparison: Comparison): boolean {
  const { phrasing, trial } = comparison;
  const isDate = [phrasing.words, trial.typed].some((words) =>
    words.some(({ kind }) => kind === "month"),
  );
  if (wanted.kind === "month" || wanted.kind === "unit") return true;
  if (wanted.kind !== "number")
    return trial.language.sorts.has(wanted.key) || trial.language.titles.has(wanted.key);
  const isOnlyNumber = phrasing.words.filter(({ kind }) => kind === "number").length === 1;
  const isInFormula = wanted.gap === "" || phrasing.words.some(({ kind }) => kind === "symbol");
  return isDate || (isOnlyNumber && !isInFormula && typed.kind === "number");
}

/** The pairs at which the typed order goes back to an earlier word of the phrasing. */
function stepsBack(pairs: Pair[]): Pair[] {
  return pairs.filter((pair, at) => pair.wanted.at < (pairs[at - 1]?.wanted.at ?? 0));
}

/** How the typed order differs. Reversing "blue and yellow" is harmless, but not "3–1". */
export function orderOf(comparison: Comparison): "same" | "harmless" | "changed" {
  const { phrasing, trial } = comparison;
  if (comparison.matches.length < 2) return "same";
  const pairs = comparison.matches.toSorted(
    (one, other) => one.typed.at - other.typed.at || one.wanted.at - other.wanted.at,
  );
  if (stepsBack(pairs).length === 0) return "same";
  if (trial.scheme.inference?.read.form === "asWritten" || trial.scheme.stakes.signs)
    return "changed";
  // "Gas to liquid" has a direction, whatever its words are.
  const hasDirection = (words: Word[]): boolean =>
    words.some(({ text, at }) => at > 0 && /^(to|into|til)$/.test(text));
  if (pairs.length === 2 && [phrasing.words, trial.typed].every(hasDirection)) return "changed";
  const steps = stepsBack(pairs.filter((pair) => !movesFreely(pair, comparison)));
  if (steps.length === 0) return "harmless";
  const isScore =
    pairs.every(({ wanted }) => wanted.kind === "number") &&
    !phrasing.words.some(({ key }) => trial.language.and.has(key)) &&
    !trial.question.wants("several");
  if (
    isScore ||
    trial.question.wants("order") ||
    // In a language that the judge does not know, it cannot tell whether an order was asked for.
    trial.language.tag === "und" ||
    phrasing.words.some(({ kind }) => kind === "symbol")
  )
    return "changed";

  const isList = phrasing.words.some(
    (word) => word.at > 0 && beginsPart(word, phrasing.words, comparison),
  );
  const isName = pairs.length === 2 && trial.question.asksForPerson;
  const isHarmless = steps.every(
    (next) =>
      beginsPart(next.wanted, phrasing.words, comparison) &&
      (isList || isName || beginsPart(next.typed, trial.typed, comparison)),
  );
  return isHarmless ? "harmless" : "changed";
}
