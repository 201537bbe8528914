import fc from "fast-check";
import { expect, test } from "vitest";
import { codesLeft, isCode, pegsFor } from "./code";
import type { Code, CodeSetup } from "./code";
import { mostPromising } from "./search/candidates";
import { FewestGuesses } from "./search/fewest-guesses";
import { growTree } from "./search/grow-tree";
import { outcomeFor, outcomeOf, pack, partSizes } from "./search/packed";
import { afterRow, opening, symmetriesOf, totalGuesses } from "./search/position";
import { distinctGuesses } from "./search/symmetry";
import { treeName } from "./search/trees";
import trees from "./search/trees.json";
import { guessAt, nextGuess } from "./solver";

const SIX = { colours: 6, duplicates: true };
const rowFor = (guess: Code, code: Code) => ({ guess, ...pegsFor(guess, code) });
const anyGuess = (colours: number) => fc.array(fc.nat(colours - 1), { minLength: 4, maxLength: 4 });

const anyRound = (mostColours: number) =>
  fc
    .record({ colours: fc.integer({ min: 4, max: mostColours }), duplicates: fc.boolean() })
    .chain((setup) =>
      fc
        .tuple(
          fc.constantFrom(...codesLeft(setup, [])),
          fc.array(anyGuess(setup.colours), { maxLength: 4 }),
        )
        .map(([code, guesses]) => ({ setup, code, rows: guesses.map((g) => rowFor(g, code)) })),
    );

test("the guess 1122 splits the 1,296 codes into the known parts", () => {
  const sizes = partSizes(pack([0, 0, 1, 1]), opening(SIX).codes);
  const pegs = [0, 1, 2, 3, 4, 10, 11, 12, 13, 20, 21, 22, 30, 40];
  expect(
    pegs.map((both) => sizes[outcomeOf({ black: Math.floor(both / 10), white: both % 10 })]),
  ).toEqual([256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1]);
});

test("the search scores a guess as the game does", () => {
  fc.assert(
    fc.property(anyGuess(10), anyGuess(10), (guess, code) => {
      expect(outcomeFor(pack(guess), pack(code))).toBe(outcomeOf(pegsFor(guess, code)));
    }),
    { numRuns: 2000 },
  );
});

test.each([
  [4, true, 905],
  [5, true, 2463],
  [6, true, 5625],
  [4, false, 79],
  [5, false, 430],
  [6, false, 1435],
])("%i colours (duplicates: %s) take the proven fewest guesses", (colours, duplicates, total) => {
  expect(totalGuesses(opening({ colours, duplicates }), guessAt)).toBe(total);
});

test("a stored tree is the one that the search grows", () => {
  const setup = { colours: 5, duplicates: true };
  expect(trees).toHaveProperty([treeName(setup)], growTree(setup, Infinity));
});

test("stays perfect after the player's own version of its opening, played twice", () => {
  const own = nextGuess(SIX, []);
  const theirs = [2, 0, 3, 1].map((hole) => 5 - own[hole]);
  const total = totalGuesses(opening(SIX), ({ rows }) =>
    rows.length === 0 ? theirs : nextGuess(SIX, [rows[0], ...rows]),
  );
  expect(total).toBe(5625);
});

test("symmetry chooses the same guess as trying them all", () => {
  fc.assert(
    fc.property(anyRound(7), ({ setup, rows }) => {
      const position = rows.reduce(afterRow, opening(setup));
      const { codes } = position;
      fc.pre(codes.length > 1);
      const distinct = distinctGuesses(setup.colours, codes, symmetriesOf(position));
      const all = opening({ ...setup, duplicates: true }).codes;
      expect(mostPromising(distinct, codes)).toBe(mostPromising(all, codes));
    }),
  );
});

test("the exact search finds the total that trying everything finds", () => {
  const fewest = (setup: CodeSetup, codes: Code[]): number => {
    if (codes.length === 1) return 1;
    const totals = codesLeft({ ...setup, duplicates: true }, []).map((guess) => {
      const parts = new Map<number, Code[]>();
      for (const code of codes) {
        const pegs = pegsFor(guess, code);
        if (pegs.black < 4)
          parts.set(outcomeOf(pegs), [...(parts.get(outcomeOf(pegs)) ?? []), code]);
      }
      return [...parts.values()].reduce(
        (sum, part) => sum + (part.length === codes.length ? Infinity : remembered(setup, part)),
        codes.length,
      );
    });
    return Math.min(...totals);
  };
  const known = new Map<string, number>();
  const remembered = (setup: CodeSetup, codes: Code[]): number => {
    const key = `${setup.colours}:${codes}`;
    known.set(key, known.get(key) ?? fewest(setup, codes));
    return known.get(key) ?? NaN;
  };
  fc.assert(
    fc.property(anyRound(5), ({ setup, rows }) => {
      const position = rows.reduce(afterRow, opening(setup));
      fc.pre(position.codes.length > 2 && position.codes.length < 9);
      const search = new FewestGuesses(setup.colours);
      const guess = pack(nextGuess(setup, rows));
      expect(search.totalAfter(guess, position.codes, symmetriesOf(position))).toBe(
        fewest(setup, codesLeft(setup, rows)),
      );
    }),
    { numRuns: 20 },
  );
});

test("wins from any rows that a player could have made", () => {
  fc.assert(
    fc.property(anyRound(10), ({ setup, code, rows }) => {
      const history = [...rows];
      do {
        const guess = nextGuess(setup, history);
        expect(isCode(guess, { ...setup, duplicates: true })).toBe(true);
        history.push(rowFor(guess, code));
        expect(history.length - rows.length).toBeLessThanOrEqual(9);
      } while (history.at(-1)?.black !== 4);
      expect(nextGuess(setup, history)).toEqual(code);
    }),
    { numRuns: 30 },
  );
});

test("gives the same guess again, whatever was done to the last one", () => {
  const first = [...nextGuess(SIX, [])];
  nextGuess(SIX, []).fill(5);
  expect(nextGuess(SIX, [])).toEqual(first);
});

test("says so when the pegs contradict each other", () => {
  const rows = [1, 2].map((black) => ({ guess: [0, 1, 2, 3], black, white: 0 }));
  expect(() => nextGuess(SIX, rows)).toThrow("No code fits");
});
