import { chosenIn } from "./reading";
import type { ChosenReading } from "./reading";

/** A place on a picture. Each is a share of its width or height, counted from the top left. */
export interface Spot {
  x: number;
  y: number;
}

/** One gap, point, right choice, item to sort or pair. The judge marks it as a typed question. */
export interface Part extends ChosenReading {
  answer: string;
  keywords?: string[];
  wrong?: string[];
  /** What the answer is paired with. */
  prompt?: string;
  /** Where its number stands on the question's picture. */
  spot?: Spot;
}

/** Leaves out what is empty, and fixes the order of the fields, since contents are hashed. */
export function partOf(part: Part): Part {
  const { answer, keywords = [], wrong = [], prompt, spot } = part;
  return {
    ...(prompt && { prompt }),
    answer,
    ...(keywords.length > 0 && { keywords }),
    ...(wrong.length > 0 && { wrong }),
    ...chosenIn(part),
    ...(spot && { spot: { x: spot.x, y: spot.y } }),
  };
}

export function partsIn({ parts = [] }: { parts?: Part[] }): Part[] {
  return parts;
}

export function answersOfParts(question: { parts?: Part[] }): string[] {
  return partsIn(question).map(({ answer }) => answer);
}
