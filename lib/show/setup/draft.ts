import type { Familiarity } from "@/lib/play/round/encounters";
import type { Question } from "@/lib/quiz/quiz";

/** More questions than one round can use. */
const PLENTY = 30;

/**
 * Shares a shuffled deck among rounds. Each in turn takes the question that its contender knows
 * least. Ties go to questions that nobody has met if those are plentiful, and otherwise to others.
 */
export function draft(deck: Question[], pickers: Familiarity[], share: number): Question[][] {
  const metBy = new Map(
    deck.map(({ id }) => [id, pickers.filter((known) => known.has(id)).length]),
  );
  const fresh = [...metBy.values()].filter((count) => count === 0).length;
  const sign = fresh >= PLENTY * pickers.length ? 1 : -1;
  const wishes = pickers.map((known) =>
    deck
      .toSorted(
        (one, other) =>
          (known.get(one.id) ?? 0) - (known.get(other.id) ?? 0) ||
          sign * ((metBy.get(one.id) ?? 0) - (metBy.get(other.id) ?? 0)),
      )
      .reverse(),
  );
  const hands = pickers.map((): Question[] => []);
  const taken = new Set<Question>();
  for (let turn = 0; turn < share; turn++) {
    wishes.forEach((wished, picker) => {
      let pick = wished.pop();
      while (pick && taken.has(pick)) pick = wished.pop();
      if (pick && taken.add(pick)) hands[picker]?.push(pick);
    });
  }
  return hands;
}
