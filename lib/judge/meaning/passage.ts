import { sentencesOf } from "./tokens";
import type { Respell, Token } from "./tokens";
import { formsOf } from "./tongue";
import type { Tongue } from "./tongue";

/** A word that says something. */
export interface Term extends Omit<Token, "kind"> {
  kind: Token["kind"] | "degree" | "denial";
  forms: string[];
  stem: string;
  /** The set phrases that it is part of: carbon dioxide, give off. */
  phrases: string[];
  /** Its place among all the words of the text. */
  place: number;
  clause: Clause;
  /** The role that a preposition gives it. */
  link: string;
  isLight: boolean;
  isDenied: boolean;
  /** 1 for more and -1 for less, in a degree or at an end of a scale. */
  sign: number;
  scale?: string;
  isChange?: boolean;
  /** What a degree is a degree of. */
  head?: Term;
  /** The degree is written once for a whole list: low light and temperature. */
  isShared?: boolean;
}

export interface Clause {
  at: number;
  sentence: number;
  joint: "start" | "pause" | "and" | "or" | "opener";
  terms: Term[];
  hasPronoun: boolean;
  hasAuxiliary: boolean;
  /** How many words it has, the small ones too. */
  length: number;
}

export interface Passage {
  clauses: Clause[];
  terms: Term[];
  words: string[];
  /** The same words as they were typed. */
  written: string[];
}

const LONGEST_ITEM = 3;

export const isThing = ({ kind }: Term): boolean => kind !== "degree" && kind !== "denial";

/** Whether it is a mere item of a list, which leans on its neighbour for the rest. */
export function isItem(clause: Clause): boolean {
  const { hasAuxiliary, hasPronoun, terms } = clause;
  return !hasAuxiliary && !hasPronoun && terms.filter(isThing).length <= LONGEST_ITEM;
}

function lookUp<Value>(table: Map<string, Value>, forms: string[]): Value | undefined {
  return table.get(forms.find((form) => table.has(form)) ?? "");
}

function phrasesAt(tokens: Token[], at: number, tongue: Tongue): string[] {
  const { grammar, lexicon } = tongue;
  return [at - 1, at].flatMap((start) => {
    const [first, second] = [tokens[start], tokens[start + 1]];
    if (!first || !second || second.isAfterPause) return [];
    return [...new Set(formsOf(first.text, tongue))]
      .map((form) => `${form} ${second.text}`)
      .filter((phrase) => grammar.synonyms.has(phrase) || lexicon.kinOf(phrase));
  });
}

/** One word can be two terms: "cold" is a degree, and the temperature that it is a degree of. */
function termsFor(plain: Term, { grammar }: Tongue): Term[] {
  const { text, forms } = plain;
  if (plain.kind !== "word") return [plain];
  if (grammar.denials.has(text) || forms.some((form) => grammar.preventing.has(form)))
    return [{ ...plain, kind: "denial" }];
  const graded = [...forms, ...grammar.plainFormsOf(text)];
  const change = lookUp(grammar.changes, forms);
  const sign = change ?? lookUp(grammar.amounts, graded);
  const isCompared = /er$|ere$/.test(text);
  if (sign) return [{ ...plain, kind: "degree", sign, isChange: isCompared || sign === change }];
  const term = { ...plain, ...lookUp(grammar.scales, graded) };
  if (term.sign === 0) return [term];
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

/** A denial reaches to the end of its clause, or to a phrase that tells where or when. */
function markDenied({ terms }: Clause, isDeniedAtStart: boolean): boolean {
  let denial: Term | undefined;
  let [isDenying, hasObject] = [isDeniedAtStart, false];
  for (const [at, term] of terms.entries()) {
    if (term.kind === "denial") {
      // "Does not stop" denies nothing, but "cannot grow without light" denies twice.
      isDenying = !(isDenying && !hasObject);
      [denial, hasObject] = [term, false];
      continue;
    }
    const isSetting = term.link === "in" && terms[at - 1]?.link !== "in";
    if ((hasObject && isSetting) || (hasObject && denial?.text === "non")) isDenying = false;
    term.isDenied = isDenying;
    hasObject ||= isThing(term) && !term.isLight;
  }
  return isDenying;
}

/** A degree belongs to the thing after it, or else to the one before: low light, light is low. */
function attachDegrees({ terms }: Clause): void {
  const things = terms.filter((term) => isThing(term) && !term.isLight);
  for (const degree of terms.filter((term) => term.kind === "degree" && !term.head)) {
    const after = things.find(({ place }) => place > degree.place);
    const before = things.findLast(({ place }) => place < degree.place);
    const isBound = after && [degree.link, "of"].includes(after.link);
    degree.head = isBound ? after : (before ?? after);
  }
}

function shareDegree(from: Clause, to: Clause, comesFirst: boolean): void {
  const [head] = to.terms;
  if (!head || !isItem(to) || !to.terms.every(isThing)) return;
  const degree = from.terms.findLast(
    ({ kind, head, place }) =>
      kind === "degree" && head && (comesFirst ? place < head.place : place > head.place),
  );
  if (degree)
    to.terms.unshift({ ...degree, clause: to, head, isShared: true, place: head.place - 0.5 });
}

function linkClauses(clauses: Clause[]): void {
  let isDenying = false;
  clauses.forEach((clause, at) => {
    const isListed = clause.joint === "pause" && clauses[at + 1]?.joint === "or";
    const hasOwnDegree = clause.terms.some(({ kind, head }) => kind === "degree" && !head);
    const isAfterAmount = clauses[at - 1]?.terms.some(
      (term) => term.kind === "degree" && !term.scale,
    );
    const isApart = hasOwnDegree || (isAfterAmount && clause.terms.some(({ sign }) => sign !== 0));
    const carries = (clause.joint === "or" || isListed) && isItem(clause) && !isApart;
    isDenying = markDenied(clause, isDenying && carries && clause.terms[0]?.kind !== "denial");
    attachDegrees(clause);
  });
  clauses.forEach((clause, at) => {
    const before = clauses[at - 1];
    if (!before || clause.joint === "start" || clause.joint === "opener") return;
    shareDegree(before, clause, true);
    if (clause.joint === "and") shareDegree(clause, before, false);
  });
}

function jointAt({ text, kind, isAfterPause }: Token, tongue: Tongue): Clause["joint"] | undefined {
  const { language, grammar } = tongue;
  if (kind === "word" && (language.and.has(text) || text === "+")) return "and";
  if (kind === "word" && language.or.has(text)) return "or";
  if (kind === "word" && grammar.openers.has(text)) return "opener";
  return isAfterPause ? "pause" : undefined;
}

/** Reads a text as clauses of terms, and works out what each denial and degree applies to. */
export function passageOf(text: string, tongue: Tongue, respell?: Respell): Passage {
  const { grammar, lexicon } = tongue;
  const [clauses, words, written]: [Clause[], string[], string[]] = [[], [], []];
  sentencesOf(text, tongue, respell).forEach((tokens, sentence) => {
    let clause: Clause | undefined;
    let link = "";
    for (const [at, token] of tokens.entries()) {
      const place = words.push(token.text);
      written.push(token.written);
      const joint = jointAt(token, tongue);
      if (!clause || (joint && clause.terms.length > 0)) {
        const begun = { terms: [], hasPronoun: false, hasAuxiliary: false, length: 0 };
        clause = { ...begun, at: clauses.length, sentence, joint: (clause && joint) ?? "start" };
        clauses.push(clause);
        link = "";
      }
      if (joint && joint !== "pause") continue;
      clause.length += 1;
      const small = token.kind === "word" ? token.text : "";
      if (grammar.pronouns.has(small)) clause.hasPronoun = true;
      else if (grammar.auxiliaries.has(small)) [clause.hasAuxiliary, link] = [true, ""];
      else if (grammar.links.has(small)) link = grammar.links.get(small) ?? "";
      else if (!grammar.empty.has(small)) {
        const forms = small ? formsOf(small, tongue) : [token.text];
        const phrases = phrasesAt(tokens, at, tongue);
        const stem = lexicon.stemOf(grammar.irregular.get(small) ?? token.text);
        const isLight = forms.some((form) => grammar.light.has(form));
        const plain = { ...token, forms, phrases, stem, place, clause, link, isLight };
        for (const term of termsFor({ ...plain, isDenied: false, sign: 0 }, tongue))
          add(term, clause);
      }
    }
  });
  linkClauses(clauses);
  const said = clauses.filter(({ terms }) => terms.length > 0);
  return { clauses: said, terms: said.flatMap(({ terms }) => terms), words, written };
}
