import type { CSSProperties } from "react";

/** Light enough to carry dark ink. They only decorate: a letter or a name always goes with one. */
const COLOURS = ["#6fb7ff", "#ffa90e", "#ff8fa3", "#92dadd", "#c9a2ff", "#d6e06a"];

/** Sets `--colour` to the one whose turn it is. */
export function colourAt(index: number): CSSProperties {
  return { "--colour": COLOURS[index % COLOURS.length] } as CSSProperties;
}
