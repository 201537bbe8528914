import { stretchesOf } from "@/lib/quiz/maths";

const GAP = /_{3,}/g;

export function countGaps(text: string): number {
  return text.match(GAP)?.length ?? 0;
}

/** The text before, between and after the gaps. Maths that a gap cuts stays maths on each side. */
export function textAroundGaps(text: string): string[] {
  const enclosed = stretchesOf(text).map(({ text: stretch, kind }) => {
    if (kind === "words") return stretch;
    if (kind === "displayedMaths" && countGaps(stretch) === 0) return `\\[${stretch}\\]`;
    const sides = stretch.split(GAP).map((side) => (side.trim() ? `\\(${side}\\)` : " "));
    return sides.join("___");
  });
  return enclosed.join("").split(GAP);
}
