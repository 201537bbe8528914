import { isThing } from "./text/term";
import type { Passage, Term } from "./text/term";
import type { Tongue } from "./tongues/tongue";

/** A word of the text that may stand for a wanted one. */
export interface Match {
  term: Term;
  /** From 0 to 1, which is the same word. */
  likeness: number;
  isOpposite: boolean;
}

/** Two words are alike by the best key that one seeks and the other offers. */
type Keys = [key: string, strength: number][];

const LIKENESS = {
  family: 0.95,
  synonym: 0.9,
  narrower: 0.8,
  compound: 0.8,
  similar: 0.7,
  sameRoot: 0.6,
  broader: 0.5,
  sibling: 0.3,
  defining: 0.3,
};
/** Less alike than this, a word only hints at the wanted one. */
export const STANDS_FOR = 0.6;
const [SHORTEST_PART, ROOT] = [3, 6];

/** So many matches of one word are enough to find the best place for it. */
const MOST_MATCHES = 24;
const LOOSE_UNITS = new Map([
  ["degree", ["celsius", "fahrenheit"]],
  ["celsius", ["degree"]],
  ["fahrenheit", ["degree"]],
]);

const keyed = (kind: string, names: Iterable<string>, strength: number): Keys =>
  Array.from(names, (name) => [`${kind} ${name}`, strength]);

const weighed = (kind: string, senses: Map<string, number>, strength: number): Keys =>
  Array.from(senses, ([id, usual]) => [`${kind} ${id}`, strength * usual]);

/** The last parts of a word that is made of two: light in sunlight. */
function endsOf({ text }: Term, { dictionary, lexicon, grammar }: Tongue): string[] {
  const isPart = (part: string): boolean =>
    dictionary !== undefined && dictionary.isWord(part) && !dictionary.isRare(part);
  const ends: string[] = [];
  for (let at = SHORTEST_PART; at <= Math.min(text.length - SHORTEST_PART, 20); at++) {
    const [start, end] = [text.slice(0, at), text.slice(at)];
    if (
      !grammar.reversing.includes(start) &&
      isPart(end) &&
      (isPart(start) || isPart(start.replace(/[se]$/, "")))
    )
      ends.push(lexicon.stemOf(end));
  }
  return ends;
}

function sharedKeys(term: Term, { grammar, lexicon }: Tongue, strength: number): Keys {
  const { forms, phrases, stem, text, scale, quantity, kind } = term;
  if (kind !== "word") return keyed(kind, quantity ? [text, quantity] : [text], 1);
  const joined = phrases.map((phrase) => lexicon.stemOf(phrase.replace(" ", "")));
  const groups = [...forms, ...phrases].flatMap((form) => grammar.synonyms.get(form) ?? []);
  return [
    ...keyed("stem", [stem], 1),
    ...keyed("form", forms, 1),
    ...keyed("stem", joined, LIKENESS.family),
    ...keyed("group", scale ? [...groups, `scale ${scale}`] : groups, strength),
  ];
}

function offeredBy(term: Term, tongue: Tongue): Keys {
  const { lexicon } = tongue;
  const keys = sharedKeys(term, tongue, 1);
  if (term.kind !== "word") return keys;
  if (term.text.length === 2 && !tongue.dictionary?.isEveryday(term.text))
    keys.push([`initials ${term.text}`, 1]);
  keys.push(...keyed("stem", endsOf(term, tongue), LIKENESS.compound));
  if (term.text.length >= ROOT) keys.push([`root ${term.text.slice(0, ROOT)}`, 1]);
  for (const word of namesOf(term, tongue)) {
    const kin = lexicon.kinOf(word);
    if (!kin) continue;
    keys.push(
      ...keyed("form", kin.family, LIKENESS.family),
      ...keyed("form", kin.isPerson ? tongue.grammar.anybody : [], LIKENESS.narrower),
      ...weighed("sense", kin.senses, 1),
      ...weighed("broader", kin.broader, 1),
      ...keyed("stem", kin.definition.map(lexicon.stemOf), LIKENESS.defining),
    );
  }
  return keys;
}

function namesOf({ text, phrases }: Term, { grammar }: Tongue): string[] {
  return [grammar.irregular.get(text) ?? text, ...phrases];
}

function soughtBy(term: Term, tongue: Tongue): Record<"alike" | "opposite", Keys> {
  const { lexicon } = tongue;
  const [alike, opposite]: [Keys, Keys] = [sharedKeys(term, tongue, LIKENESS.synonym), []];
  if (term.kind === "unit") alike.push(...keyed("unit", LOOSE_UNITS.get(term.text) ?? [], 1));
  if (term.kind !== "word") return { alike, opposite };
  const { opposites, reversing } = tongue.grammar;
  const reversed = reversing.flatMap((prefix) =>
    term.text.startsWith(prefix) ? term.text.slice(prefix.length) : prefix + term.text,
  );
  opposite.push(
    ...keyed(
      "form",
      term.forms.flatMap((form) => opposites.get(form) ?? []),
      1,
    ),
    ...keyed("stem", reversed.filter((it) => it.length > SHORTEST_PART).map(lexicon.stemOf), 1),
  );
  const initials = term.phrases.map((phrase) => phrase.replace(/(?<=\S)\S* ?/g, ""));
  alike.push(...keyed("initials", initials, LIKENESS.synonym));
  alike.push(...keyed("stem", endsOf(term, tongue), LIKENESS.similar));
  if (term.text.length >= ROOT) alike.push([`root ${term.text.slice(0, ROOT)}`, LIKENESS.sameRoot]);
  for (const word of namesOf(term, tongue)) {
    const kin = lexicon.kinOf(word);
    if (!kin) continue;
    alike.push(
      ...keyed("form", kin.family, LIKENESS.family),
      ...weighed("sense", kin.senses, LIKENESS.synonym),
      ...weighed("sense", kin.similar, LIKENESS.similar),
      ...weighed("sense", kin.broader, LIKENESS.broader),
      ...weighed("broader", kin.broader, LIKENESS.sibling),
      ...weighed("broader", kin.senses, LIKENESS.narrower),
      ...keyed("stem", kin.definition.map(lexicon.stemOf), LIKENESS.defining),
    );
    opposite.push(...weighed("sense", kin.opposites, 1));
  }
  return { alike, opposite };
}

const nameOf = ({ kind, text, phrases, quantity }: Term): string =>
  [kind, text, quantity, ...phrases].join();

/** A passage, indexed by all that its words could stand for. */
export class Likenesses {
  private readonly offers = new Map<string, [Term[], number][]>();
  private readonly found = new Map<string, Match[]>();

  constructor(
    passage: Passage,
    private readonly tongue: Tongue,
  ) {
    const alike = new Map<string, Term[]>();
    for (const term of passage.terms.filter(isThing))
      alike.set(nameOf(term), [...(alike.get(nameOf(term)) ?? []), term]);
    for (const terms of alike.values()) {
      for (const [key, strength] of terms[0] ? offeredBy(terms[0], tongue) : []) {
        const offers = this.offers.get(key) ?? [];
        offers.push([terms, strength]);
        this.offers.set(key, offers);
      }
    }
  }

  /** The best first. */
  matchesFor(wanted: Term): Match[] {
    const name = nameOf(wanted);
    const matches =
      this.found.get(name) ??
      this.search(wanted)
        .sort((one, other) => other.likeness - one.likeness)
        .slice(0, MOST_MATCHES);
    this.found.set(name, matches);
    return matches;
  }

  private search(wanted: Term): Match[] {
    const { alike, opposite } = soughtBy(wanted, this.tongue);
    const [likes, opposites] = [this.best(alike), this.best(opposite)];
    return [...new Set([...likes.keys(), ...opposites.keys()])].flatMap((terms) => {
      const [like = 0, unlike = 0] = [likes.get(terms), opposites.get(terms)];
      // The two ends of a scale are told apart by their degrees.
      const isOneScale = wanted.scale !== undefined && wanted.scale === terms[0]?.scale;
      const isOpposite = unlike >= STANDS_FOR && like < LIKENESS.family && !isOneScale;
      const likeness = isOpposite ? LIKENESS.synonym : like;
      return likeness > 0 ? terms.map((term) => ({ term, likeness, isOpposite })) : [];
    });
  }

  private best(keys: Keys): Map<Term[], number> {
    const best = new Map<Term[], number>();
    for (const [key, sought] of keys) {
      for (const [terms, offered] of this.offers.get(key) ?? [])
        best.set(terms, Math.max(best.get(terms) ?? 0, sought * offered));
    }
    return best;
  }
}
