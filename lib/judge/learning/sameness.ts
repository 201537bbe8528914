import { slipsBetween } from "@/lib/judge/slips";
import type { Gist, Idea } from "./gist";
import { areAtOdds, ideasOnlyIn, resemblanceOf } from "./resemblance";

/** Two texts that are less alike than this say different things. */
const SAME = 0.6;
const [LONGEST_NAME, LETTERS_FOR_A_SLIP] = [3, 4];

function isSlipFor(one: Idea, other: Idea | undefined): boolean {
  if (!other || one.term.isDenied !== other.term.isDenied) return false;
  if (one.stance === other.stance) return true;
  const [word, otherWord] = [one.term.text, other.term.text];
  // A word that was mended to the author's is a try at that word, and at no other.
  if (!(one.isUnknown || other.isUnknown) || one.isWanted || other.isWanted) return false;
  if (/\d/.test(word + otherWord)) return false;
  const most = Math.min(word.length, otherWord.length) / LETTERS_FOR_A_SLIP;
  return Math.abs(word.length - otherWord.length) <= most && slipsBetween(word, otherWord) <= most;
}

function areSpellingsOfOne({ ideas }: Gist, other: Gist): boolean {
  const isName = ideas.length > 0 && ideas.length <= LONGEST_NAME;
  const isAsLong = isName && ideas.length === other.ideas.length;
  return isAsLong && ideas.every((idea, at) => isSlipFor(idea, other.ideas[at]));
}

/** Whether a person would give two texts the same marks, whatever those are. */
export function saySame(one: Gist, other: Gist, least = SAME): boolean {
  if (resemblanceOf(one, other) < least)
    return areSpellingsOfOne(one, other) && !areAtOdds(one, other);
  const [own, others] = [ideasOnlyIn(one, other), ideasOnlyIn(other, one)];
  const isMain = ({ term }: Idea): boolean => !term.isLight;
  const isKey = ({ isWanted, isTelling, term }: Idea): boolean =>
    (isWanted && isTelling) || term.isDenied || term.kind !== "word";
  const isReplaced = own.some(isMain) && others.some(isMain);
  return !isReplaced && !own.some(isKey) && !others.some(isKey) && !areAtOdds(one, other);
}
