import type { MarkScheme } from "@/lib/judge/mark-scheme";
import { Likenesses, STANDS_FOR } from "@/lib/judge/meaning/likeness";
import { passageOf } from "@/lib/judge/meaning/text/passage";
import { respeller } from "@/lib/judge/meaning/text/respelling";
import { isThing } from "@/lib/judge/meaning/text/term";
import type { Passage, Term } from "@/lib/judge/meaning/text/term";
import type { Respell } from "@/lib/judge/meaning/text/tokens";
import type { Tongue } from "@/lib/judge/meaning/tongues/tongue";
import { Memory } from "./memory";

/** One word of a text, by what it means. */
export interface Idea {
  /** The same for a word's forms and synonyms. */
  name: string;
  /** Its name, with whether it is denied and whether there is more or less of it. */
  stance: string;
  term: Term;
  /** Neither a light word nor one of the question's. */
  isTelling: boolean;
  /** The author's answer has it. */
  isWanted: boolean;
  /** Its forms and its usual senses, and those of its opposites. */
  senses: readonly string[];
  opposites: readonly string[];
  /** No dictionary has it as it was typed. */
  isUnknown: boolean;
  /** It names somebody or somewhere. */
  isName: boolean;
}

/** What a text says, in a form that is quick to compare with another's. */
export interface Gist {
  ideas: Idea[];
  byName: Map<string, Idea[]>;
  /** Its stances and their pairs, weighed so that the squares add up to 1. */
  weights: Map<string, number>;
  /** Its numbers and labels, such as 12 and the B of "jar B". */
  values: Set<string>;
  /** The ideas of the author's answer. */
  key: readonly Idea[];
}

const WEIGHT = { given: 0.6, light: 0.5, wanted: 1.2, pair: 0.8 };
/** A word this much like one of the author's is taken for it. */
const SAME_IDEA = 0.82;
const [MOST_CHARACTERS, MOST_IDEAS] = [4000, 300];
const [MOST_QUESTIONS, MOST_WORDS, MOST_CHARACTERS_KEPT] = [24, 2000, 300_000];

/** A gist is many times the size of its text, so all questions share one limit. */
const gists = new Memory<Gist>(MOST_CHARACTERS_KEPT, (key) => key.length + 20);
let readersMade = 0;

type Sense = Pick<Idea, "name" | "senses" | "opposites">;

const isValue = ({ kind }: Term): boolean => kind === "number" || kind === "label";

const usualIn = (senses = new Map<string, number>()): string[] =>
  [...senses].flatMap(([id, usual]) => (usual >= STANDS_FOR ? id : []));

function weightOf({ term, isTelling, isWanted }: Idea): number {
  if (isTelling) return isWanted ? WEIGHT.wanted : 1;
  return term.isLight ? WEIGHT.light : WEIGHT.given;
}

function weightsOf(ideas: Idea[]): Map<string, number> {
  const weights = new Map<string, number>();
  ideas.forEach((idea, at) => {
    const before = ideas[at - 1];
    weights.set(idea.stance, weightOf(idea));
    if (before) weights.set(`${before.stance} ${idea.stance}`, WEIGHT.pair);
  });
  const length = Math.hypot(...weights.values());
  return new Map([...weights].map(([key, weight]) => [key, weight / length]));
}

/** Reads the answers to one question, each only once. */
export class GistReader {
  private readonly tongue: Tongue;
  private readonly respell: Respell;
  private readonly authors: Likenesses;
  private readonly given: Set<string>;
  private readonly wanted: Set<string>;
  private readonly names: Set<string>;
  private readonly key: Idea[];
  private readonly senses = new Memory<Sense>(MOST_WORDS);
  private readonly number = readersMade++;

  constructor({ asked, tongue, context }: MarkScheme) {
    this.tongue = tongue;
    const read = (...texts: string[]): Passage =>
      passageOf(texts.join("\n").slice(0, MOST_CHARACTERS), tongue);
    const [question, right] = [read(context.question), read(asked.answer, ...asked.keywords)];
    const words = [right, read(...asked.wrong), question].flatMap((passage) => passage.words);
    this.respell = respeller([...new Set(words)], tongue);
    this.authors = new Likenesses(right, tongue);
    const namesIn = ({ terms }: Passage): Set<string> =>
      new Set(terms.filter(isThing).map((term) => this.senseOf(term).name));
    [this.given, this.wanted] = [namesIn(question), namesIn(right)];
    const capitals = [...question.terms, ...right.terms].filter(
      (term) => term.isCapital && term !== term.clause.terms[0],
    );
    this.names = new Set(capitals.map(({ text }) => text));
    this.key = this.ideasIn(right.terms.slice(0, MOST_IDEAS));
  }

  gistOf(typed: string): Gist {
    return gists.recall(`${this.number} ${typed}`, () => {
      const text = passageOf(typed.slice(0, MOST_CHARACTERS), this.tongue, this.respell);
      const ideas = this.ideasIn(text.terms.slice(0, MOST_IDEAS));
      const values = new Set(ideas.flatMap(({ term, name }) => (isValue(term) ? name : [])));
      const byName = new Map<string, Idea[]>();
      for (const idea of ideas) byName.set(idea.name, [...(byName.get(idea.name) ?? []), idea]);
      return { ideas, byName, weights: weightsOf(ideas), values, key: this.key };
    });
  }

  private ideasIn(terms: Term[]): Idea[] {
    const degrees = new Map(terms.flatMap((it) => (it.head ? [[it.head, it.sign]] : [])));
    // A degree or a denial with nothing to bear on is all that its clause says: "it falls", "none".
    const standsAlone = ({ kind, head, clause }: Term): boolean =>
      kind === "degree"
        ? !head
        : clause.terms.length === 1 || !clause.terms.some((it) => it.isDenied);
    return terms
      .filter((term) => isThing(term) || standsAlone(term))
      .map((term) => {
        const { name, senses, opposites } = isThing(term)
          ? this.senseOf(term)
          : { name: `(${term.kind})`, senses: [], opposites: [] };
        const sign = Math.sign(degrees.get(term) ?? term.sign);
        return {
          name,
          stance: `${term.isDenied ? "!" : ""}${["-", "", "+"][sign + 1]}${name}`,
          term,
          isTelling: !isThing(term) || (!term.isLight && (sign !== 0 || !this.given.has(name))),
          isWanted: this.wanted.has(name),
          senses,
          opposites,
          isUnknown: term.kind === "word" && (term.isMisspelt || !this.isKnown(term.text)),
          isName: term.kind === "word" && !term.isLight && this.isName(term.text),
        };
      });
  }

  private isName(word: string): boolean {
    const { dictionary } = this.tongue;
    return this.names.has(word) || Boolean(dictionary?.isName(word) && !dictionary.isWord(word));
  }

  private isKnown(word: string): boolean {
    const { dictionary, lexicon } = this.tongue;
    if (!dictionary) return true;
    return dictionary.isWord(word) || dictionary.isName(word) || lexicon.kinOf(word) !== undefined;
  }

  private senseOf(term: Term): Sense {
    if (term.kind !== "word")
      return { name: term.quantity ?? term.text, senses: [], opposites: [] };
    return this.senses.recall([term.text, ...term.phrases].join(), () => {
      const { grammar, lexicon } = this.tongue;
      const [kin, { forms, text }] = [lexicon.kinOf(term.text), term];
      const matches = this.authors.matchesFor(term);
      const same = matches.find((it) => !it.isOpposite && it.likeness >= SAME_IDEA);
      const opposites = [
        ...usualIn(kin?.opposites),
        ...forms.flatMap((form) => grammar.opposites.get(form) ?? []),
        ...grammar.reversing.map((prefix) => prefix + text),
      ];
      const senses = [...forms, ...usualIn(kin?.senses)];
      // The two ends of a scale are one idea, and are told apart by their stances.
      return {
        name: this.nameOf(same?.term ?? term),
        senses,
        opposites: term.scale ? [] : opposites,
      };
    });
  }

  private nameOf({ forms, scale, stem }: Term): string {
    const [group] = forms.flatMap((form) => this.tongue.grammar.synonyms.get(form) ?? []);
    return scale ? `(${scale})` : group === undefined ? stem : `(${group})`;
  }
}

const readers = new Memory<GistReader>(MOST_QUESTIONS);

export function gistReaderFor(scheme: MarkScheme): GistReader {
  const { question, answer, keywords, wrong, language } = scheme.asked;
  const key = JSON.stringify([question, answer, keywords, wrong, language]);
  return readers.recall(key, () => new GistReader(scheme));
}
