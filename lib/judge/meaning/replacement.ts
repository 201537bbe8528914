import type { Alignment } from "./alignment";
import type { Setting } from "./features";
import { STANDS_FOR } from "./likeness";
import type { Pairs } from "./polarity";
import { isAnybody } from "./text/scope";
import type { Clause, Term } from "./text/term";
import type { Tongue } from "./tongues/tongue";

/** A word this much like the wanted one may be a vaguer way to say it: "animal" for "dog". */
const AKIN = 0.4;

const isWord = ({ kind, isAside }: Term): boolean => kind === "word" && !isAside;

function twinOf(term: Term, pairs: Pairs): Term | undefined {
  const match = pairs.get(term);
  return match && match.likeness >= STANDS_FOR ? match.term : undefined;
}

function isName({ text, isCapital, place }: Term, { dictionary, lexicon }: Tongue): boolean {
  if (isCapital && place > 1) return true;
  // Pupils leave out capitals and apostrophes: williams army.
  if (lexicon.kinOf(text)?.isName) return true;
  return dictionary?.isWord(text) === false && (isCapital || dictionary.isName(text));
}

/** Soldiers will do for an army, but rats will not for people. */
function areOtherThings(one: Term, other: Term, { lexicon }: Tongue): boolean {
  const [own, its] = [lexicon.kinOf(one.text), lexicon.kinOf(other.text)];
  if (!own?.isMostlyNoun || !its?.isMostlyNoun) return false;
  return !(own.isGroup && its.isPerson) && !(own.isPerson && its.isGroup);
}

/** The words of a set phrase, and a degree of it, go with one thing: more carbon dioxide. */
function goesWith(one: Term, other: Term): boolean {
  if (one.head && one.head !== one) return goesWith(one.head, other);
  return one === other || one.phrases.some((phrase) => other.phrases.includes(phrase));
}

function neighboursOf(term: Term, counts: (term: Term) => boolean): Term[] {
  const row = term.clause.terms.filter((it) => it === term || counts(it));
  return row.filter((_, at) => Math.abs(at - row.indexOf(term)) === 1);
}

/** It stands beside the same word as the wanted one, and beside no word of the text's own. */
function isInPlaceOf(gone: Term, other: Term, pairs: Pairs): boolean {
  const used = new Set(gone.clause.terms.map((term) => twinOf(term, pairs)));
  const isRest = (term: Term): boolean =>
    goesWith(term, other) ? !used.has(term) : goesWith(term, gone) && !twinOf(term, pairs);
  return [({ isLight }: Term) => !isLight, () => true].some((isCounted) => {
    const counts = (term: Term): boolean => isCounted(term) && !isRest(term);
    const beside = neighboursOf(other, counts);
    const isAnchor = (term: Term): boolean => beside.some((it) => it === twinOf(term, pairs));
    return neighboursOf(gone, counts).some(isAnchor) && beside.every((it) => used.has(it));
  });
}

function isReplacedIn(wanted: Clause, said: Clause, pairs: Pairs, setting: Setting): boolean {
  const { tongue, isGiven, isExpected, likenesses } = setting;
  const main = wanted.terms.filter((term) => !term.isLight || isAnybody(term, tongue));
  const used = new Set(wanted.terms.map((term) => twinOf(term, pairs)));
  const spare = said.terms.filter(
    (term) => isWord(term) && !term.isLight && !used.has(term) && !isExpected(term),
  );
  return main.filter(isWord).some((gone) => {
    const matches = likenesses.matchesFor(gone);
    if (matches.some(({ likeness }) => likeness >= STANDS_FOR)) return false;
    const isNamed = isName(gone, tongue);
    // Other words mostly put the same idea another way, unless nothing else has changed.
    const rest = main.filter((it) => !goesWith(it, gone));
    const isOnlyChange = !isGiven(gone) && rest.every((it) => twinOf(it, pairs));
    return spare.some((other) => {
      const isSetting = other.link === "in" && gone.link !== "in";
      if (isNamed && isName(other, tongue)) return !isSetting;
      const isAkin = matches.some(({ term, likeness }) => term === other && likeness >= AKIN);
      if (!isOnlyChange || isAkin || (other.link !== gone.link && !isNamed)) return false;
      return isInPlaceOf(gone, other, pairs) && areOtherThings(gone, other, tongue);
    });
  });
}

/** Whether the text puts another name or thing in the very place where the wanted sentence has its own. */
export function hasReplacement({ placings }: Alignment, setting: Setting): boolean {
  return placings.some(({ wanted, said, pairs }) => isReplacedIn(wanted, said, pairs, setting));
}
