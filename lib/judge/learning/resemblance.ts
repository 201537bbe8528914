import type { Term } from "@/lib/judge/meaning/text/term";
import type { Gist, Idea } from "./gist";
import { hasStandIn } from "./stand-ins";

/** From 0, for texts with no idea in common, to 1. */
export function resemblanceOf(one: Gist, other: Gist): number {
  if (other.weights.size < one.weights.size) return resemblanceOf(other, one);
  let sum = 0;
  for (const [key, weight] of one.weights) sum += weight * (other.weights.get(key) ?? 0);
  return sum;
}

/** The ideas of one text that the other lacks. */
export function ideasOnlyIn(one: Gist, other: Gist): Idea[] {
  return one.ideas.filter(({ name }) => !other.byName.has(name));
}

/** Whether a text lacks a main word of the other, or the whole of one of its clauses. */
export function leavesOut(text: Gist, other: Gist): boolean {
  const lost = ideasOnlyIn(other, text);
  const kept = new Set(other.ideas.flatMap((it) => (lost.includes(it) ? [] : it.term.clause)));
  return lost.some(({ term }) => !term.isLight || !kept.has(term.clause));
}

function hasOtherValues(one: Gist, other: Gist): boolean {
  const hasOwn = (own: Gist, rest: Gist): boolean =>
    [...own.values].some((value) => !rest.values.has(value));
  return hasOwn(one, other) && hasOwn(other, one);
}

const signOf = ({ stance }: Idea): number =>
  /^!?\+/.test(stance) ? 1 : /^!?-/.test(stance) ? -1 : 0;

function goesAgainst(one: Gist, other: Gist): boolean {
  return one.ideas.some((idea) => {
    if (other.weights.has(idea.stance)) return false;
    const isContrary = (it: Idea): boolean =>
      it.term.isDenied !== idea.term.isDenied || signOf(it) * signOf(idea) < 0;
    if (other.byName.get(idea.name)?.every(isContrary)) return true;
    const isOpposite = ({ name, senses }: Idea): boolean =>
      !one.byName.has(name) && senses.some((sense) => idea.opposites.includes(sense));
    return !other.byName.has(idea.name) && other.ideas.some(isOpposite);
  });
}

const AHEAD = 3;

/** The source in one text, or the thing compared with, is the doer or the goal in the other. */
function isTurnedRound({ link }: Term, twin: Term): boolean {
  const isDoer = twin.link === "" && twin === twin.clause.terms[0] && twin.clause.terms.length > 2;
  return (link === "from" || link === "than") && (isDoer || twin.link === "to");
}

/** "A heats B" against "B heats A", and "from A to B" against "from B to A". */
function hasSwappedRoles(one: Gist, other: Gist): boolean {
  const pairs = one.ideas.flatMap(({ name, term }) => {
    const [twin, ...more] = other.byName.get(name) ?? [];
    const isOnce = twin && more.length === 0 && one.byName.get(name)?.length === 1;
    return isOnce ? { own: term, twin: twin.term } : [];
  });
  if (pairs.some(({ own, twin }) => isTurnedRound(own, twin) || isTurnedRound(twin, own)))
    return true;
  return pairs.some((first, at) =>
    pairs.slice(at + 1, at + 1 + AHEAD).some((last, gap) => {
      if (first.own.clause !== last.own.clause || first.twin.clause !== last.twin.clause)
        return false;
      const hasTakenLinks = first.own.link === last.twin.link && last.own.link === first.twin.link;
      if (hasTakenLinks && first.own.link !== last.own.link) return true;
      // In "it heats the air" against "the air heats it", the other party has no word of its own.
      const isWithPronoun = first.own.clause.hasPronoun && first.twin.clause.hasPronoun;
      const opens = [first.own, last.twin].every((term) => term === term.clause.terms[0]);
      if (hasTakenLinks && isWithPronoun && opens) return true;
      // Nor has it in "the dog chases them" against "to chase the dog". A passive turns nothing round.
      const clauses = [first.own.clause, first.twin.clause];
      const isActive = clauses.every(({ auxiliaryAt }) => auxiliaryAt === undefined);
      if (opens && gap === 0 && isActive && clauses.some((it) => it.hasPronoun)) return true;
      const isAcross = ({ twin }: typeof first): boolean =>
        last.twin.place < twin.place && twin.place < first.twin.place;
      return hasTakenLinks && pairs.slice(at + 1, at + 1 + gap).some(isAcross);
    }),
  );
}

/** Whether a denial, an opposite, a number, another name or thing, or a change of roles sets two texts apart. */
export function areAtOdds(one: Gist, other: Gist): boolean {
  return (
    hasOtherValues(one, other) ||
    goesAgainst(one, other) ||
    goesAgainst(other, one) ||
    hasStandIn(one, other) ||
    hasSwappedRoles(one, other)
  );
}
