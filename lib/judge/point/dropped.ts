import type { Comparison } from "@/lib/judge/comparison";
import type { Judgement } from "@/lib/judge/verdict";
import { apostrophes } from "./apostrophes";
import { givenWordsAdded, givenWordsLeftOut } from "./given-words";
import { accents, capitals, signs } from "./letters";
import { smallWords, voice, wording } from "./wording";

const CHECKS = [
  signs,
  capitals,
  wording,
  accents,
  apostrophes,
  smallWords,
  voice,
  givenWordsLeftOut,
  givenWordsAdded,
];

/**
 * An allowance may drop only what cannot be the point of the question. This gives the verdict on a
 * match that dropped more: wrong where that is surely the point, and close where it may be.
 */
export function droppedPoint(comparison: Comparison): Judgement | undefined {
  for (const check of CHECKS) {
    const judgement = check(comparison);
    if (judgement) return judgement;
  }
  return undefined;
}
