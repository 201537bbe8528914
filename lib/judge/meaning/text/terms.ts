import { formsOf } from "@/lib/judge/meaning/tongues/tongue";
import type { Tongue } from "@/lib/judge/meaning/tongues/tongue";
import type { Clause, Term } from "./term";
import type { Token } from "./tokens";

type Where = Pick<Term, "place" | "clause" | "link">;

function lookUp<Value>(table: Map<string, Value>, forms: string[]): Value | undefined {
  return table.get(forms.find((form) => table.has(form)) ?? "");
}

function phrasesAt(tokens: Token[], at: number, tongue: Tongue): string[] {
  const { grammar, lexicon } = tongue;
  const { empty, auxiliaries, pronouns, openers } = grammar;
  const isSmall = ({ text }: Token): boolean =>
    [empty, auxiliaries, pronouns, openers, tongue.language.and].some((words) => words.has(text));
  const isOneWord = (phrase: string): boolean =>
    /^\S{3,} \S{4,}$/.test(phrase) && (tongue.dictionary?.isWord(phrase.replace(" ", "")) ?? false);
  return [at - 1, at].flatMap((start) => {
    const [first, second] = [tokens[start], tokens[start + 1]];
    if (!first || !second || second.isAfterPause || isSmall(first) || isSmall(second)) return [];
    return [...new Set(formsOf(first.text, tongue))]
      .map((form) => `${form} ${second.text}`)
      .filter(
        (phrase) => grammar.synonyms.has(phrase) || lexicon.kinOf(phrase) || isOneWord(phrase),
      );
  });
}

function termOf(token: Token, phrases: string[], where: Where, tongue: Tongue): Term {
  const { grammar, lexicon } = tongue;
  const { written, text, kind, quantity, isAfterPause, isAside, isCapital, isMisspelt } = token;
  const forms = kind === "word" ? formsOf(text, tongue) : [text];
  // Every field is named, since objects of one shape are several times quicker to make and read.
  return {
    written,
    text,
    kind,
    quantity,
    isAfterPause,
    isAside,
    isCapital,
    isMisspelt,
    forms,
    phrases,
    stem: lexicon.stemOf(grammar.irregular.get(text) ?? text),
    place: where.place,
    clause: where.clause,
    link: where.link,
    isLight: tongue.hasGrammar
      ? forms.some((form) => grammar.light.has(form))
      : /^[a-z]{1,3}$/.test(text),
    isDenied: false,
    sign: 0,
    scale: undefined,
    isChange: false,
    head: undefined,
    isShared: false,
  };
}

/** One word can be two terms: "cold" is a degree, and the temperature that it is a degree of. */
function termsFor(plain: Term, { grammar, lexicon }: Tongue): Term[] {
  const { text, forms } = plain;
  if (plain.kind !== "word") return [plain];
  if (grammar.denials.has(text) || forms.some((form) => grammar.preventing.has(form)))
    return [{ ...plain, kind: "denial" }];
  const graded = [...forms, ...grammar.plainFormsOf(text)];
  const change = lookUp(grammar.changes, forms);
  const sign = change ?? lookUp(grammar.amounts, graded);
  const isCompared = /er$|ere$/.test(text);
  if (sign) return [{ ...plain, kind: "degree", sign, isChange: isCompared || sign === change }];
  const term = Object.assign(plain, lookUp(grammar.scales, graded));
  if (term.sign === 0) {
    if (!lexicon.kinOf(text)?.isComparative) return [term];
    return [{ ...term, kind: "degree", sign: 1, head: term, isChange: true, isLight: true }, term];
  }
  return [{ ...term, kind: "degree", head: term, isChange: isCompared }, term];
}

/** "Much less" and "more slowly" are one degree each. */
function add(term: Term, { terms }: Clause): void {
  const last = terms.at(-1);
  if (term.kind !== "degree" || last?.place !== term.place - 1) terms.push(term);
  else if (last.kind !== "degree") {
    // "Warm enough" says no more than "warm".
    if (last.sign === 0 || term.head || term.isChange) terms.push(term);
  } else if (term.head || !last.isChange) {
    const sign = term.head ? last.sign * term.sign : term.sign;
    terms.splice(-1, 1, { ...term, sign, isChange: last.isChange || term.isChange });
  }
}

/** Adds to its clause whatever the word at this place says. */
export function addTerms(tokens: Token[], at: number, where: Where, tongue: Tongue): void {
  const token = tokens[at];
  const term = token && termOf(token, phrasesAt(tokens, at, tongue), where, tongue);
  for (const one of term ? termsFor(term, tongue) : []) add(one, where.clause);
}
