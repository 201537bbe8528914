import { slipsBetween } from "@/lib/judge/slips";
import type { Gist, Idea } from "./gist";
import { areAtOdds, ideasOnlyIn, resemblanceOf } from "./resemblance";

/** Two texts that are less alike than this say different things. */
const SAME = 0.6;
const MOST_ADDED = 2;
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

const isKey = ({ isWanted, isTelling, term }: Idea): boolean =>
  (isWanted && isTelling) || term.isDenied || term.kind !== "word" || term.sign !== 0;

const keys = new WeakMap<Gist, string>();

/** What no text that says the same can lack or add: the author's words, numbers, denials and degrees. */
export function keyOf(gist: Gist): string {
  const key =
    keys.get(gist) ?? [...new Set(gist.ideas.filter(isKey).map((it) => it.stance))].sort().join();
  keys.set(gist, key);
  return key;
}

/** Whether a person would give two texts the same marks, whatever those are. */
export function saySame(one: Gist, other: Gist): boolean {
  if (keyOf(one) !== keyOf(other)) return false;
  if (areSpellingsOfOne(one, other)) return true;
  if (resemblanceOf(one, other) < SAME) return false;
  const addsTo = (own: Gist, rest: Gist): number =>
    ideasOnlyIn(own, rest).filter(({ term }) => !term.isLight).length;
  const added = [addsTo(one, other), addsTo(other, one)];
  // A word more may be padding, but one word in the place of another is a different answer.
  const isBare = [one, other].some(({ ideas }) => ideas.length <= LONGEST_NAME);
  const most = keyOf(one) === "" ? Number(!isBare) : MOST_ADDED;
  return Math.min(...added) === 0 && Math.max(...added) <= most && !areAtOdds(one, other);
}
