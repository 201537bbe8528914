import type { Allowance } from "@/lib/judge/comparison";
import { initialOf } from "@/lib/judge/phrasings";
import { fewestSlips, lettersIn } from "@/lib/judge/slips";
import type { Trial } from "@/lib/judge/trial";
import type { AcceptingRule } from "@/lib/judge/verdict";
import type { Word } from "@/lib/judge/words/word";

type Relation = (one: string, other: string, trial: Trial) => boolean;

/** A quick first check: forms of one word begin alike and share most of their letters. */
function mayBeRelated({ kind, key }: Word, typed: Word): boolean {
  return (
    kind === "word" &&
    typed.kind === "word" &&
    initialOf(key) === initialOf(typed.key) &&
    fewestSlips(lettersIn(key), lettersIn(typed.key)) <= 3
  );
}

/** Makes an allowance that pairs related words. Related words must share a value of `signsOf`. */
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

/** The dictionary is needed to refuse Pari for Paris, babys for baby, and Adam for Adams. */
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

/** Where the article is an ending, both words may be inflected forms of a third: elgen, elger. */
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

/** British and American spellings. One must be listed as regional, or "for" would match "four". */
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

/** Accepts evaporate for evaporation, or Egypt for Egyptian, unless the question is on grammar. */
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
