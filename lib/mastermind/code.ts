export const HOLES = 4;

/** A colour for each hole, counted from 0. */
export type Code = number[];

/** What decides which codes there are. */
export interface CodeSetup {
  colours: number;
  /** Whether a code may hold a colour twice. A guess always may. */
  duplicates: boolean;
}

export interface Pegs {
  /** The right colour in the right hole. */
  black: number;
  /** The right colour in another hole. */
  white: number;
}

export interface Row extends Pegs {
  guess: Code;
}

export function pegsFor(guess: Code, code: Code): Pegs {
  let black = 0;
  let shared = 0;
  let used = 0;
  for (let hole = 0; hole < HOLES; hole++) {
    if (guess[hole] === code[hole]) black += 1;
    for (let other = 0; other < HOLES; other++) {
      if (used & (1 << other) || code[other] !== guess[hole]) continue;
      used |= 1 << other;
      shared += 1;
      break;
    }
  }
  return { black, white: shared - black };
}

/** Whether this code would have earned the row its pegs. */
export function fits(code: Code, row: Row): boolean {
  const { black, white } = pegsFor(row.guess, code);
  return black === row.black && white === row.white;
}

export function isCode(code: Code, { colours, duplicates }: CodeSetup): boolean {
  return (
    code.length === HOLES &&
    code.every((colour) => Number.isInteger(colour) && colour >= 0 && colour < colours) &&
    (duplicates || new Set(code).size === HOLES)
  );
}

export function countCodes({ colours, duplicates }: CodeSetup): number {
  return duplicates ? colours ** HOLES : colours * (colours - 1) * (colours - 2) * (colours - 3);
}

/** Every code that fits all the rows, in counting order. */
export function codesLeft(setup: CodeSetup, rows: readonly Row[]): Code[] {
  const { colours, duplicates } = setup;
  const left: Code[] = [];
  for (let number = 0; number < colours ** HOLES; number++) {
    const code = [colours ** 3, colours ** 2, colours, 1].map(
      (place) => Math.floor(number / place) % colours,
    );
    if (rows.every((row) => fits(code, row)) && (duplicates || new Set(code).size === HOLES))
      left.push(code);
  }
  return left;
}
