import type { CodeSetup } from "./code";

export interface BoardSetup extends CodeSetup {
  /** The rows that are shown, the one being filled included. */
  rows: number;
}

export const RANGES = { colours: { least: 4, most: 10 }, rows: { least: 2, most: 10 } } as const;
export const FIRST_SETUP: BoardSetup = { colours: 6, rows: 10, duplicates: true };
export const MOST_ATTEMPTS = 99;

export function boardSetupOf({ colours, rows, duplicates }: BoardSetup): BoardSetup {
  return { colours, rows, duplicates };
}
