import { isItem } from "@/lib/judge/meaning/text/term";
import { slipsBetween } from "@/lib/judge/slips";
import type { Gist, Idea } from "./gist";
import { areAtOdds, ideasOnlyIn, resemblanceOf } from "./resemblance";

/** Two texts that are less alike than this say different things. */
const SAME = 0.55;
const MOST_ADDED = 1;
const [LONGEST_NAME, LETTERS_FOR_A_SLIP] = [3, 4];

function isSlipFor(one: Idea, other: Idea | undefined): boolean {
  if (!other || one.term.isDenied !== other.term.isDenied) return false;
  if (one.stance === other.stance) return true;
  const [word, otherWord] = [one.term.text, other.term.text];
  // Two real words are spellings of one only if they share a sense, as defence and defense do.
  // A word that was mended to the author's is a try at that word, and at no other.
  const mayBeOne =
    one.isUnknown || other.isUnknown || one.senses.some((sense) => other.senses.includes(sense));
  if (!mayBeOne || one.isWanted || other.isWanted) return false;
  if (/\d/.test(word + otherWord)) return false;
  const most = Math.min(word.length, otherWord.length) / LETTERS_FOR_A_SLIP;
  return Math.abs(word.length - otherWord.length) <= most && slipsBetween(word, otherWord) <= most;
}

function areSpellingsOfOne({ ideas }: Gist, other: Gist): boolean {
  const isName = ideas.length > 0 && ideas.length <= LONGEST_NAME;
  const isAsLong = isName && ideas.length === other.ideas.length;
  return isAsLong && ideas.every((idea, at) => isSlipFor(idea, other.ideas[at]));
}

const isKey = ({ isWanted, isTelling, term }: Idea): boolean =>
  (isWanted && isTelling) || term.isDenied || term.kind !== "word" || term.sign !== 0;

const keys = new WeakMap<Gist, string>();

/** What no text that says the same can lack or add: the author's words, numbers, denials, degrees and alternatives. */
export function keyOf(gist: Gist): string {
  const known = keys.get(gist);
  if (known !== undefined) return known;
  const stances = gist.ideas.flatMap((idea) => [
    ...(isKey(idea) ? [idea.stance] : []),
    ...(idea.term.clause.joint === "or" ? [`or ${idea.stance}`] : []),
  ]);
  const key = [...new Set(stances)].sort().join();
  keys.set(gist, key);
  return key;
}

/** Whether a person would give two texts the same marks, whatever those are. */
export function saySame(one: Gist, other: Gist): boolean {
  if (keyOf(one) !== keyOf(other)) return false;
  if (areSpellingsOfOne(one, other)) return true;
  if (resemblanceOf(one, other) < SAME) return false;
  const isMain = ({ term }: Idea): boolean => !term.isLight;
  const [own, others] = [ideasOnlyIn(one, other), ideasOnlyIn(other, one)];
  // A word more may be padding in a sentence, but one word in the place of another is a different answer.
  if (own.some(isMain) && others.some(isMain)) return false;
  const added = [...own, ...others].filter(({ isTelling }) => isTelling);
  const isBare = [one, other].some(({ ideas }) => ideas.length <= LONGEST_NAME);
  const isPadding = ({ term }: Idea): boolean => !isBare && !isItem(term.clause);
  return added.length <= MOST_ADDED && added.every(isPadding) && !areAtOdds(one, other);
}
