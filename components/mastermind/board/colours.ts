export interface PegColour {
  name:
    "red" | "blue" | "yellow" | "purple" | "sky" | "grey" | "orange" | "brown" | "olive" | "slate";
  fill: string;
  /** Light or dark, whichever stands out on the fill. */
  ink: string;
  /** A path in a 24 by 24 box, so that colour is never the only sign. */
  symbol: string;
}

const LIGHT = "#fff";
const DARK = "#15171c";

/** Petroff's ten colours, which stay apart under colour blindness, with the boldest first. */
export const COLOURS: PegColour[] = [
  {
    name: "red",
    fill: "#bd1f01",
    ink: LIGHT,
    symbol: "M12 21C4 15 2 12 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2C22 12 20 15 12 21z",
  },
  { name: "blue", fill: "#3f90da", ink: LIGHT, symbol: "M4 4h16v16H4z" },
  {
    name: "yellow",
    fill: "#ffa90e",
    ink: DARK,
    symbol: "m12 1 3.3 7.2 7.7.9-5.7 5.3 1.5 7.6-6.8-3.8L5.2 22l1.5-7.6L1 9.1l7.7-.9z",
  },
  { name: "purple", fill: "#832db6", ink: LIGHT, symbol: "m12 2 11 18H1z" },
  { name: "sky", fill: "#92dadd", ink: DARK, symbol: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z" },
  { name: "grey", fill: "#94a4a2", ink: DARK, symbol: "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z" },
  { name: "orange", fill: "#e76300", ink: DARK, symbol: "m12 1 9 11-9 11-9-11z" },
  { name: "brown", fill: "#a96b59", ink: LIGHT, symbol: "M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2z" },
  { name: "olive", fill: "#b9ac70", ink: DARK, symbol: "M3 5h18v5H3zm0 9h18v5H3z" },
  { name: "slate", fill: "#717581", ink: LIGHT, symbol: "M15 1 4 14h7l-2 9 11-14h-7z" },
];

/** The tenth colour has the 0 key. */
export function digitFor(colour: number): string {
  return String((colour + 1) % 10);
}
