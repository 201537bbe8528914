import fc from "fast-check";
import { expect, test } from "vitest";
import { COLOURS, dealCalls } from "./calls";
import type { Colour } from "./calls";
import { afterPress, afterWaiting, flashMs, pressMs } from "./phases";
import type { NextPhase } from "./phases";
import { afterMoves, LONGEST, simonRules, wantedNow } from "./rules";
import type { SimonSetup, SimonState } from "./rules";
import { MODES } from "./settings";

const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

function begin(setup: Partial<SimonSetup> = {}) {
  return simonRules.start({
    mode: "repeat",
    goal: "endless",
    timed: true,
    language: "en",
    seed: 1,
    ...setup,
  });
}

function play(state: SimonState, presses = wantedNow(state)) {
  return afterMoves(state, [{ type: "turn", turn: state.turn, presses }]);
}

function playRight(state: SimonState, turns: number): SimonState {
  return turns === 0 ? state : playRight(play(state), turns - 1);
}

function atTrick(state: SimonState): SimonState {
  return wantedNow(state).length === 0 ? state : atTrick(play(state));
}

const otherThan = (colour: Colour) => COLOURS.find((other) => other !== colour)!;

test("the sequence keeps its beginning and grows by one each turn", () => {
  fc.assert(
    fc.property(seeds, fc.nat(40), (seed, turns) => {
      const state = playRight(begin({ seed }), turns);
      expect(wantedNow(state)).toHaveLength(turns + 1);
      expect(wantedNow(play(state)).slice(0, -1)).toEqual(wantedNow(state));
    }),
  );
});

test("Simon says the first call, and deals neither a colour nor a trick three times running", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const calls = dealCalls(seed, 200);
      expect(calls[0].simonSays).toBe(true);
      expect(new Set(calls.map(({ colour }) => colour)).size).toBe(4);
      expect(calls.map(({ colour }) => colour[0]).join("")).not.toMatch(/(.)\1\1/);
      const said = calls.map(({ simonSays }) => Number(simonSays)).join("");
      expect(said).toContain("0");
      expect(said).not.toContain("000");
    }),
  );
});

test.each([8, 14, 20, 31] as const)("a goal of %i is won on that turn and no sooner", (goal) => {
  for (const mode of MODES) {
    const nearly = playRight(begin({ mode, goal }), goal - 1);
    expect(nearly.ending).toBeUndefined();
    expect(play(nearly)).toMatchObject({ ending: "won", length: goal });
  }
});

test("an endless game goes on past every goal", () => {
  expect(playRight(begin(), 100)).toMatchObject({ length: 100, ending: undefined });
});

test("a wrong or a late press anywhere ends Repeat and names the right pad", () => {
  fc.assert(
    fc.property(seeds, fc.nat(20), fc.nat(), fc.boolean(), (seed, turns, place, isLate) => {
      const state = playRight(begin({ seed }), turns);
      const wanted = wantedNow(state);
      const at = place % wanted.length;
      const pressed = isLate ? undefined : otherThan(wanted[at]);
      expect(play(state, wanted.slice(0, at).concat(pressed ?? []))).toMatchObject({
        ending: "lost",
        length: turns,
        miss: { wanted: wanted[at], pressed },
      });
    }),
  );
});

test("Listen takes a life for a press that Simon did not say, and ends at the third miss", () => {
  const trick = atTrick(begin({ mode: "listen" }));
  expect(play(trick, [])).toMatchObject({ lives: 3, length: trick.length + 1 });
  const tricked = play(trick, ["red"]);
  expect(tricked).toMatchObject({ lives: 2, length: trick.length, ending: undefined });
  expect(tricked.miss).toEqual({ pressed: "red" });
  const lastLife = play(atTrick(tricked), ["red"]);
  expect(play(atTrick(lastLife), ["red"]).ending).toBe("lost");
});

test("a turn counts once, and not after the end", () => {
  const move = { type: "turn" as const, turn: 0, presses: wantedNow(begin()) };
  expect(afterMoves(begin(), [move, move])).toEqual(play(begin()));
  expect(afterMoves(begin(), [{ type: "leave" }, move])).toMatchObject({ turn: 0, ending: "left" });
});

test("it speeds up, but never shows more than three flashes in a second", () => {
  expect(flashMs(10).lit).toBeLessThan(flashMs(0).lit);
  fc.assert(
    fc.property(fc.nat(300), (turn) => {
      const state = { ...begin(), turn };
      const starts: number[] = [];
      let now = 0;
      let phase: NextPhase = { name: "ready" };
      while (phase.name !== "answering" && phase.name !== "played") {
        const next: { ms: number; step: NextPhase } = afterWaiting(state, phase)!;
        now += next.ms;
        phase = next.step;
        if (phase.name === "showing" && phase.lit) starts.push(now);
      }
      expect(starts).toHaveLength(turn + 1);
      expect(starts.slice(3).filter((start, at) => start - starts[at] <= 1000)).toEqual([]);
    }),
  );
});

test("a press has three seconds or no limit, but a trick always runs out", () => {
  expect(pressMs(playRight(begin(), 30))).toBe(3000);
  expect(pressMs(begin({ timed: false }))).toBeUndefined();
  const listen = begin({ mode: "listen", timed: false });
  expect(pressMs(listen)).toBeUndefined();
  expect(pressMs(atTrick(listen))).toBe(3000);
  expect(pressMs(playRight(begin({ mode: "listen" }), 99))).toBe(1500);
});

test("the pads ignore a press until the last flash, and a wrong one ends the turn at once", () => {
  const state = playRight(begin(), 2);
  const [first] = wantedNow(state);
  expect(afterPress(state, { name: "showing", at: 1, lit: true }, first, 600)).toBeUndefined();
  expect(afterPress(state, { name: "paused" }, first, 600)).toBeUndefined();
  expect(afterPress(state, { name: "showing", at: 2, lit: true }, first, 600)).toMatchObject({
    name: "answering",
    presses: [first],
  });
  expect(afterPress(state, { name: "answering", presses: [] }, otherThan(first), 600)?.name).toBe(
    "played",
  );
});

test("a double tap on a right pad is no miss, and the same pad can still be wanted twice", () => {
  const dealt = Array.from({ length: 2000 }, (_, seed) => playRight(begin({ seed }), 3));
  const state = dealt.find((one) => wantedNow(one).join() === "red,red,green,blue");
  /** Each press is a pad and the time since the press before. */
  const played = (...presses: [Colour, number][]) =>
    presses.reduce((phase, [colour, ms]) => afterPress(state, phase, colour, ms) ?? phase, {
      name: "answering",
      presses: [],
    });
  const right = { name: "played", presses: wantedNow(state) };
  const [red, green, blue] = [
    ["red", 600],
    ["green", 600],
    ["blue", 600],
  ];
  expect(played(red, red, green, ["green", 120], blue)).toMatchObject(right);
  expect(played(red, ["red", 120], green, blue)).toMatchObject(right);
  expect(played(red, ["red", 120], red, ["red", 120], green, blue)).toMatchObject(right);
  expect(played(red, red, red)).toMatchObject({ name: "played", presses: ["red", "red", "red"] });
  expect(played(red, ["red", 120], green, green).name).toBe("played");
  expect(played(red, ["blue", 120]).name).toBe("played");
});

test("even an endless game ends, and a turn stores no more than one press too many", () => {
  const last = { ...begin(), turn: LONGEST - 1, length: LONGEST - 1 };
  expect(play(last).ending).toBe("won");
  const presses = Array<Colour>(500).fill("red");
  expect(simonRules.decide(begin(), { type: "turn", turn: 0, presses }, "player", 0)).toMatchObject(
    {
      value: [{ presses: ["red", "red"] }],
    },
  );
});
