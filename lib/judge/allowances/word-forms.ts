import type { Allowance } from "@/lib/judge/comparison";
import { initialOf } from "@/lib/judge/forms";
import { fewestSlips, lettersIn } from "@/lib/judge/slips";
import type { Word } from "@/lib/judge/reading/word";
import type { Trial } from "@/lib/judge/trial";
import type { AcceptingRule } from "@/lib/judge/verdict";

type Relation = (one: string, other: string, trial: Trial) => boolean;

/** Forms of one word begin alike and share most of their letters, which is quick to see. */
function mayBeRelated({ kind, key }: Word, typed: Word): boolean {
  return (
    kind === "word" &&
    typed.kind === "word" &&
    initialOf(key) === initialOf(typed.key) &&
    fewestSlips(lettersIn(key), lettersIn(typed.key)) <= 3
  );
}

/** Pairs words that stand in this relation, either way round. Any two that do share one of `signsOf`. */
function pairing(
  name: AcceptingRule,
  signsOf: (key: string, trial: Trial) => string[],
  relation: Relation,
): Allowance {
  return {
    name,
    strike: (comparison) =>
      comparison.pairOff(
        (wanted, typed) =>
          mayBeRelated(wanted, typed) &&
          (relation(wanted.key, typed.key, comparison.trial) ||
            relation(typed.key, wanted.key, comparison.trial)),
        ({ kind, key }) => (kind === "word" ? signsOf(key, comparison.trial) : []),
      ),
  };
}

function formsOf(word: string, { language }: Trial): string[] {
  return [word, ...language.singularsOf(word)];
}

/** The dictionary keeps out Pari for Paris, babys for baby, and Adam for Adams. */
const isPluralOf: Relation = (plural, singular, trial) => {
  if (!trial.language.singularsOf(plural).includes(singular)) return false;
  const { dictionary } = trial;
  if (!dictionary) return true;
  if (dictionary.isWord(plural)) return dictionary.isWord(singular);
  if (!dictionary.isName(plural))
    return (
      !dictionary.isWord(singular) ||
      (dictionary.isName(singular) && plural === `${singular}s` && !/[aeiouy]$/.test(singular))
    );
  return (
    dictionary.isName(singular) && dictionary.isWord(singular) && !trial.question.asksForPerson
  );
};

/** Where the article is an ending, two forms may both have one: elgen, elger. */
const sharesSingular: Relation = (one, other, trial) =>
  trial.language.articleIsEnding &&
  trial.language
    .singularsOf(one)
    .some((stem) => isPluralOf(other, stem, trial) && isPluralOf(one, stem, trial));

export const plural = pairing(
  "plural",
  formsOf,
  (...pair) => isPluralOf(...pair) || sharesSingular(...pair),
);

function respelledForms(word: string, trial: Trial): string[] {
  const { respellings } = trial.language;
  if (respellings.length === 0 || !trial.dictionary?.isWord(word)) return [];
  const respelled = respellings
    .filter(([letters]) => letters.test(word))
    .map(([letters, as]) => word.replace(letters, as));
  return [word, ...respelled].flatMap((spelling) => formsOf(spelling, trial));
}

/** The dictionary keeps out "for" for "four": one of the two must be a regional spelling. */
export const variant = pairing("variant", respelledForms, (british, american, trial) => {
  const { respellings } = trial.language;
  if (Math.abs(british.length - american.length) > 3) return false;
  const isRespelled = respellings.some(
    ([letters, as]) =>
      letters.test(british) &&
      formsOf(british.replace(letters, as), trial).some((form) =>
        formsOf(american, trial).includes(form),
      ),
  );
  const dictionary = isRespelled ? trial.dictionary : undefined;
  const both = [british, american];
  return (
    both.every((word) => dictionary?.isWord(word)) &&
    both.some((word) => dictionary?.isRegional(word))
  );
});

const SHORTEST_STEM = 4;

function stemsOf(word: string, { language }: Trial): string[] {
  const stems: string[] = [];
  for (const { endings } of language.families) {
    for (const ending of endings) {
      const length = word.length - ending.length;
      if (length < SHORTEST_STEM || !word.endsWith(ending)) continue;
      if (!stems.includes(word.slice(0, length))) stems.push(word.slice(0, length));
    }
  }
  return stems;
}

/** Evaporate and evaporation, Egypt and Egyptian; but not where the question is about the word. */
export const wordForm = pairing("wordForm", stemsOf, (one, other, trial) => {
  if (one.slice(0, SHORTEST_STEM) !== other.slice(0, SHORTEST_STEM)) return false;
  const family = trial.language.families.find(({ endings }) =>
    endings.some((ending) => {
      const stem = one.slice(0, one.length - ending.length);
      const isStem = one.endsWith(ending) && stem.length >= SHORTEST_STEM;
      return isStem && other.startsWith(stem) && endings.includes(other.slice(stem.length));
    }),
  );
  if (!family || trial.question.wants("grammar") || trial.question.hasStemOf(one)) return false;
  if (
    family.of === "names" &&
    trial.question.asksForPerson &&
    !trial.language.articles.has(trial.answer[0]?.key ?? "")
  )
    return false;
  const { dictionary } = trial;
  // A Nigerian is from Nigeria, not Niger.
  if (one === `${other}ian` && dictionary?.isName(`${other}ia`)) return false;
  if (other === `${one}ian`) return false;
  return [one, other].every((word) =>
    family.of === "names" ? dictionary?.isName(word) : dictionary?.isWord(word),
  );
});
