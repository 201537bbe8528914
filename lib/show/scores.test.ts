import { expect, test } from "vitest";
import { gradeOf } from "@/lib/play/marks/grade";
import { scoresOf, wasWonOnPasses, winnersOf } from "./scores";
import type { ShowState } from "./stage";

/** Each contender is two rounds, written as + for right, - for wrong and p for a pass. */
function scores(contenders: Record<string, [string, string]>) {
  const round = (marks: string) => ({
    questions: [],
    rulings: {},
    steps: [...marks].map((mark) =>
      mark === "p" ? { kind: "passed" } : { kind: "answered", grade: gradeOf(mark === "+", "any") },
    ),
  });
  return scoresOf({
    plan: { contenders: Object.keys(contenders).map((playerId) => ({ playerId })) },
    rounds: [0, 1].flatMap((half) => Object.values(contenders).map((both) => round(both[half]))),
  } as ShowState);
}

const winners = (table: ReturnType<typeof scores>) =>
  winnersOf(table).map(({ playerId }) => playerId);

test("the most points wins, however many passes went with them", () => {
  const table = scores({ a: ["+-", "+"], b: ["+ppp", "++"] });
  expect(winners(table)).toEqual(["b"]);
  expect(wasWonOnPasses(table)).toBe(false);
});

test("a tie goes to the fewest passes over both rounds", () => {
  const table = scores({ a: ["+pp", "+"], b: ["+", "+p--"] });
  expect(winners(table)).toEqual(["b"]);
  expect(wasWonOnPasses(table)).toBe(true);
});

test("level on passes too, the win is shared and the next place is third", () => {
  const table = scores({ a: ["+p", "+"], b: ["-", "+"], c: ["+", "p+"] });
  expect(table.map(({ playerId, place }) => [playerId, place])).toEqual([
    ["a", 1],
    ["c", 1],
    ["b", 3],
  ]);
});

test("nobody wins a show without points, whoever passed less, nor one played alone", () => {
  const tables = [
    scores({ a: ["-", "-"], b: ["-", "-"] }),
    scores({ a: ["-", "-"], b: ["p", "-"] }),
    scores({ a: ["+", "+"] }),
  ];
  expect(tables.map(winners)).toEqual([[], [], []]);
  expect(tables.map(wasWonOnPasses)).toEqual([false, false, false]);
});
