import { stretchesOf } from "@/lib/quiz/maths";
import type { Slot } from "@/lib/quiz/types/drafting";

const GAP = /_{3,}/g;

export function countGaps(text: string): number {
  return text.match(GAP)?.length ?? 0;
}

/** Whether a piece of TeX can stand by itself, as the half of a fraction or of a power cannot. */
function standsAlone(tex: string): boolean {
  const count = (sign: RegExp): number => tex.match(sign)?.length ?? 0;
  const isOpen = count(/\{|\\(left|begin)\b/g) !== count(/\}|\\(right|end)\b/g);
  return !isOpen && !/(\^|\\sqrt)\s*$/.test(tex);
}

/** Maths that cannot be cut gets a box for each gap, and the gaps follow it, each naming its box. */
function withGapsAfter(tex: string): string {
  const boxes: string[] = [];
  const boxed = tex.replace(GAP, (gap, at: number) => {
    const name = countGaps(tex) === 1 ? "?" : String.fromCharCode(65 + boxes.length);
    const box = `\\boxed{\\text{${name}}}`;
    boxes.push(box);
    const isBraced = tex[at - 1] === "{" && tex[at + gap.length] === "}";
    return isBraced ? box : `{${box}}`;
  });
  return [`\\(${boxed}\\)`, ...boxes.map((box) => `\\(${box} =\\) ___`)].join(", ");
}

export function gapsIn(text: string): Slot[] {
  return [...text.matchAll(GAP)].map(({ 0: gap, index }) => ({
    start: index,
    end: index + gap.length,
  }));
}

/** The text before, between and after the gaps. Maths that a gap cuts stays maths on each side. */
export function textAroundGaps(text: string): string[] {
  const enclosed = stretchesOf(text).map(({ text: stretch, kind }) => {
    if (kind === "words") return stretch;
    if (kind === "displayedMaths" && countGaps(stretch) === 0) return `\\[${stretch}\\]`;
    if (countGaps(stretch) > 0 && !stretch.split(GAP).every(standsAlone))
      return withGapsAfter(stretch);
    const sides = stretch.split(GAP).map((side) => (side.trim() ? `\\(${side}\\)` : " "));
    return sides.join("___");
  });
  return enclosed.join("").split(GAP);
}
