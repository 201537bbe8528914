import { HOLES } from "@/lib/mastermind/code";
import type { Code } from "@/lib/mastermind/code";
import { unpack } from "./packed";
import type { Packed } from "./packed";

/** A reordering of holes and a renaming of colours. Doing it to two codes keeps their pegs. */
export interface Disguise {
  /** The hole that each hole takes its colour from. */
  holes: number[];
  /** Each colour's new name, where it has been given one. */
  names: (number | undefined)[];
}

function orders(holes: number[]): number[][] {
  if (holes.length === 0) return [[]];
  return holes.flatMap((first) =>
    orders(holes.filter((hole) => hole !== first)).map((rest) => [first, ...rest]),
  );
}

/** The first leaves every hole in its place. */
export const SHUFFLES: readonly Disguise[] = orders([...Array(HOLES).keys()]).map((holes) => ({
  holes,
  names: [],
}));

/** The disguises that can turn `from` into `to`, each with the colour names that this needs. */
export function turning(disguises: readonly Disguise[], from: Code, to: Code): Disguise[] {
  return disguises.flatMap(({ holes, names: known }) => {
    const names = [...known];
    const fits = to.every((name, hole) => {
      const colour = from[holes[hole] ?? 0] ?? 0;
      if (names[colour] === undefined && !names.includes(name)) names[colour] = name;
      return names[colour] === name;
    });
    return fits ? [{ holes, names }] : [];
  });
}

/** Applies a disguise to a code. A colour with no new name takes the lowest unused one. */
export function disguised(code: Code, { holes, names: known }: Disguise): Code {
  const names = [...known];
  return holes.map((hole) => {
    let spare = 0;
    while (names.includes(spare)) spare += 1;
    return (names[code[hole] ?? 0] ??= spare);
  });
}

/** The disguises that leave every guess so far as it is, and so the possible codes too. */
export function keeping(disguises: readonly Disguise[], guess: Code): Disguise[] {
  return turning(disguises, guess, guess);
}

/**
 * The guesses worth trying, in counting order: one from each set that splits the codes alike.
 * Untried colours are interchangeable, and so are colours that no possible code holds.
 */
export function distinctGuesses(
  colours: number,
  codes: readonly Packed[],
  symmetries: readonly Disguise[],
): Packed[] {
  let held = 0;
  for (const code of codes) for (const colour of unpack(code)) held |= 1 << colour;
  const all = [...Array(colours).keys()];
  const absent = all.find((colour) => !(held & (1 << colour)));
  const useful = all.filter((colour) => held & (1 << colour) || colour === absent);
  const untried = useful.filter(
    (colour) => colour !== absent && symmetries[0]?.names[colour] === undefined,
  );
  const ranks = all.map((colour) => untried.indexOf(colour));
  const others = symmetries.slice(1);

  const comesEarlier = (guess: Packed, { holes, names }: Disguise): boolean => {
    const met: number[] = [];
    for (let hole = 0; hole < HOLES; hole++) {
      const colour = (guess >> (12 - 4 * (holes[hole] ?? 0))) & 15;
      let name = names[colour] ?? colour;
      if (!(held & (1 << colour))) name = colour;
      else if (names[colour] === undefined) {
        if (!met.includes(colour)) met.push(colour);
        name = untried[met.indexOf(colour)] ?? colour;
      }
      const own = (guess >> (12 - 4 * hole)) & 15;
      if (name !== own) return name < own;
    }
    return false;
  };

  const guesses: Packed[] = [];
  const fill = (start: Packed, holesLeft: number, untriedUsed: number): void => {
    for (const colour of useful) {
      const rank = ranks[colour] ?? -1;
      if (rank > untriedUsed) continue;
      const guess = start * 16 + colour;
      if (holesLeft > 1) fill(guess, holesLeft - 1, Math.max(untriedUsed, rank + 1));
      else if (!others.some((other) => comesEarlier(guess, other))) guesses.push(guess);
    }
  };
  fill(0, HOLES, 0);
  return guesses;
}
