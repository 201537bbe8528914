import type { CSSProperties } from "react";

const MOST_LINES = 2;

/** A generous guess, in em, for the display font at its boldest. */
function widthOf(text: string): number {
  return [...text].reduce((width, letter) => {
    if (/[mwæœMWÆŒ]|[^\p{Script=Latin}\p{P}\d\s]/u.test(letter)) return width + 1.05;
    return width + (/\p{Lu}/u.test(letter) ? 0.75 : 0.6);
  }, 0);
}

/** Sets `--name-width`: how many em a line needs, to hold the name with no word broken. */
export function nameWidth(name: string): CSSProperties {
  const longestWord = Math.max(...name.replaceAll("-", "- ").split(/\s/).map(widthOf));
  return { "--name-width": Math.max(1, longestWord, widthOf(name) / MOST_LINES) } as CSSProperties;
}
