import { languageFor } from "@/lib/judge/languages";
import { pairsOf, setOf } from "@/lib/judge/languages/language";
import type { Language } from "@/lib/judge/languages/language";
import type { Dictionary, Libraries } from "@/lib/judge/verdict";
import { ENGLISH_GRAMMAR } from "./english";
import type { Grammar } from "./grammar";
import type { Lexicon } from "./lexicon";
import { NORWEGIAN_GRAMMAR } from "./norwegian";

/** All that is known of the language that a text is in. */
export interface Tongue {
  language: Language;
  grammar: Grammar;
  /** Without it, a denial or a change of roles could go unseen. */
  hasGrammar: boolean;
  /** Without it, a paraphrase could go unseen. */
  hasThesaurus: boolean;
  lexicon: Lexicon;
  dictionary: Dictionary | undefined;
}

const [NO_WORDS, NOTHING] = [setOf(""), new Map<string, never>()];

const NO_GRAMMAR: Grammar = {
  empty: NO_WORDS,
  pronouns: NO_WORDS,
  auxiliaries: NO_WORDS,
  light: NO_WORDS,
  anybody: NO_WORDS,
  links: NOTHING,
  openers: NO_WORDS,
  restarts: NO_WORDS,
  denials: NO_WORDS,
  preventing: NO_WORDS,
  supposing: NO_WORDS,
  reasons: NO_WORDS,
  amounts: NOTHING,
  changes: NOTHING,
  scales: NOTHING,
  synonyms: NOTHING,
  opposites: NOTHING,
  reversing: [],
  implied: NOTHING,
  mutual: NO_WORDS,
  irregular: NOTHING,
  rewordings: NOTHING,
  plainFormsOf: () => [],
};

/** The least that a language needs, so that "not cold" is not taken for "cold". */
const DENIALS =
  pairsOf(`da=ikke ingen aldrig uden, de=nicht kein keine keinen nie ohne, es=no nunca sin,
  fr=pas jamais sans aucun aucune, it=non mai senza, nl=niet geen nooit zonder, pt=nao nunca sem,
  sv=inte ingen inget aldrig utan`);

const GRAMMARS = new Map([
  ["en", ENGLISH_GRAMMAR],
  ["nb", NORWEGIAN_GRAMMAR],
]);

export function grammarOf({ tag }: Language): Grammar {
  return GRAMMARS.get(tag) ?? NO_GRAMMAR;
}

export function tongueFor(tag: string, libraries: Libraries): Tongue {
  const language = languageFor(tag);
  const grammar = GRAMMARS.get(language.tag);
  return {
    language,
    grammar: grammar ?? { ...NO_GRAMMAR, denials: setOf(DENIALS.get(tag.slice(0, 2)) ?? "") },
    hasGrammar: grammar !== undefined,
    hasThesaurus: language.tag === "en",
    lexicon: libraries.lexicon(grammar ? language.tag : tag),
    dictionary: libraries.dictionary(language.tag),
  };
}

/** The plain words that this one may be a form of, itself first. */
export function formsOf(word: string, { grammar, lexicon, language }: Tongue): string[] {
  const plain = grammar.irregular.get(word);
  if (plain) return [word, plain];
  const lemmas = lexicon.kinOf(word)?.lemmas;
  if (lemmas) return [word, ...lemmas];
  const stem = lexicon.stemOf(word);
  return language.articleIsEnding
    ? [word, stem, `${stem}e`, word.replace(/(?<=[øåoy])r$/, ""), ...language.singularsOf(word)]
    : [word];
}
