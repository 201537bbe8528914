import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/common/random";
import { afterRows, beforeLastPegs, mendedRows, slipsIn } from "./breaking";
import { codesLeft, countCodes, isCode, pegsFor } from "./code";
import {
  EMPTY_DRAFT,
  fillAndMoveOn,
  goToHole,
  guessIn,
  nextDraft,
  setHeld,
  stepColour,
  takeBack,
} from "./draft";
import { tableOf } from "./results";
import { dealCode, mastermindRules as rules } from "./rules";
import type { MastermindMove } from "./rules";
import { FIRST_SETUP } from "./setup";
import type { MastermindSetup } from "./state";

const CODE = [5, 4, 3, 3];

function round(changes: Partial<MastermindSetup> = {}) {
  let state = rules.start({ ...FIRST_SETUP, code: CODE, startedAt: 1000, ...changes });
  const move = (made: MastermindMove, now = 1000) => {
    const decided = rules.decide(state, made, "player", now);
    if (decided.ok) state = decided.value.reduce(rules.apply, state);
    return decided.ok ? "done" : decided.refusal.code;
  };
  const guess = (colours: number[], now?: number) =>
    move({ type: "guess", attempt: state.rows.length, guess: colours }, now);
  return { move, guess, view: (now = 1000) => rules.view(state, "player", now) };
}

const anySetup = fc.record({ colours: fc.integer({ min: 4, max: 10 }), duplicates: fc.boolean() });
const anyCode = fc.array(fc.nat(5), { minLength: 4, maxLength: 4 });

test("there are 1,296 codes of six colours, or 360 without duplicates", () => {
  expect([true, false].map((duplicates) => countCodes({ colours: 6, duplicates }))).toEqual([
    1296, 360,
  ]);
  fc.assert(
    fc.property(anySetup, (setup) => codesLeft(setup, []).length === countCodes(setup)),
    { numRuns: 20 },
  );
});

test("a dealt code obeys its setup", () => {
  fc.assert(
    fc.property(anySetup, fc.integer(), (setup, seed) =>
      isCode(dealCode(setup, seededRandom(seed)), setup),
    ),
  );
});

test("pegs are the same whichever of the two is the code, and never three black with one white", () => {
  fc.assert(
    fc.property(anyCode, anyCode, (one, other) => {
      expect(pegsFor(one, other)).toEqual(pegsFor(other, one));
      expect(pegsFor(one, other)).not.toEqual({ black: 3, white: 1 });
    }),
  );
});

test("four black pegs win, reveal the code and stop the clock", () => {
  const { guess, view } = round();
  guess([3, 4, 0, 0]);
  expect(view(9000)).toMatchObject({ elapsedMs: 8000, rows: [{ black: 1, white: 1 }] });
  expect(JSON.stringify(view())).not.toContain("5,4,3,3");
  guess(CODE, 61_000);
  expect(view(999_000)).toMatchObject({
    ending: "won",
    code: CODE,
    elapsedMs: 60_000,
    attempts: 2,
  });
  expect(guess(CODE)).toBe("stale");
});

test("a guess may repeat a colour when the code may not, but not use one outside the setup", () => {
  const { guess, move } = round({ duplicates: false, code: [0, 1, 2, 3] });
  expect([guess([0, 0, 0, 0]), guess([6, 0, 0, 0])]).toEqual(["done", "notAGuess"]);
  expect(move({ type: "guess", attempt: 0, guess: [0, 0, 0, 0] })).toBe("stale");
});

test("rows that have left the board stay hidden until the round ends", () => {
  const { guess, move, view } = round({ rows: 3 });
  for (let colour = 0; colour < 5; colour++) guess([colour, 0, 0, 0]);
  expect(view().rows.map(({ number }) => number)).toEqual([4, 5]);
  move({ type: "showCode" });
  expect(view()).toMatchObject({ ending: "shown", code: CODE, rows: { length: 5 } });
});

test.each([
  [[0, 0, 0, 0], "outOfAttempts"],
  [CODE, "won"],
])("a 99th guess of %j ends the round as %s", (last, ending) => {
  const { guess, view } = round();
  for (let attempt = 0; attempt < 98; attempt++) guess([0, 0, 0, 0]);
  expect(view().ending).toBeUndefined();
  guess(last);
  expect(view()).toMatchObject({ ending, code: CODE, attempts: 99 });
});

test("a round that is left keeps its code hidden", () => {
  const { move, view } = round();
  move({ type: "leave" });
  expect(view()).toMatchObject({ ending: "left", code: undefined });
});

test("the coach counts codes, names a contradicted row even off the board, and leaves its mark", () => {
  const { guess, move, view } = round({ rows: 2 });
  guess([0, 0, 1, 1]);
  expect(view().coach).toBeUndefined();
  move({ type: "coach", on: true });
  expect(view().coach).toEqual({ codesLeft: 256, contradicted: undefined });
  guess([2, 2, 3, 3]);
  guess([0, 4, 3, 3]);
  expect(view().coach?.contradicted).toBe(1);
  move({ type: "coach", on: false });
  expect(view()).toMatchObject({ coach: undefined, coached: true });
});

test("colours fill the next empty hole, and held ones carry into the next row", () => {
  let draft = [3, 1, 4, 1].reduce(fillAndMoveOn, EMPTY_DRAFT);
  expect(guessIn(draft)).toEqual([3, 1, 4, 1]);
  expect(guessIn(takeBack(draft))).toBeUndefined();
  draft = nextDraft(setHeld(setHeld(draft, 0, true), 2, true));
  expect([5, 0].reduce(fillAndMoveOn, draft).pegs).toEqual([3, 5, 4, 0]);
  expect(stepColour(goToHole(draft, 0), 3, 6).pegs[0]).toBe(0);
});

test("a challenge's table has each name's first try, with places only for uncoached wins", () => {
  const entry = (name: string, attempts: number, more = {}) => ({
    playId: "",
    name,
    result: { ending: "won" as const, attempts, ms: 9000, coached: false, ...more },
  });
  const table = tableOf([
    entry("Gave up", 1, { ending: "shown" }),
    entry("Slow", 5),
    entry("Coached", 3, { coached: true }),
    entry("slow", 1),
    entry("Quick", 5, { ms: 8000 }),
    entry("Gave up", 1),
  ]);
  expect(table.map(({ name, place }) => [name, place])).toEqual([
    ["Quick", 1],
    ["Slow", 2],
    ["Coached", undefined],
    ["Gave up", undefined],
  ]);
});

test("contradictory pegs are noticed, traced to their row and mended", () => {
  const setup = { colours: 6, duplicates: true };
  const rows = [
    [0, 0, 1, 1],
    [3, 3, 3, 3],
    [5, 4, 3, 2],
  ].map((guess) => ({ guess, ...pegsFor(guess, CODE) }));
  expect(afterRows(setup, rows).phase).toBe("thinking");
  const slipped = rows.with(1, { ...rows[1], black: 4 });
  expect(afterRows(setup, slipped).phase).toBe("contradicted");
  expect(slipsIn(slipped, CODE)).toMatchObject([{ number: 2, right: { black: 2, white: 0 } }]);
  expect(mendedRows(slipped, CODE)).toEqual(rows.slice(0, 2));
});

test("pegs that are taken back are asked for again, on the same guess", () => {
  const first = { guess: [0, 0, 1, 1], black: 1, white: 0 };
  const second = { guess: [0, 2, 2, 3], black: 0, white: 0 };
  expect(beforeLastPegs([first, second])).toEqual({
    phase: "asking",
    rows: [first],
    guess: second.guess,
  });
});

test.each([
  [20_000, 20_000],
  [500_000, 90_000],
  [undefined, 90_000],
])("a win that the page timed at %s ms, and that arrives after 90 s, took %i ms", (timed, ms) => {
  const { move, view } = round();
  move({ type: "guess", attempt: 0, guess: CODE, elapsedMs: timed }, 91_000);
  expect(view(200_000)).toMatchObject({ ending: "won", elapsedMs: ms });
});
