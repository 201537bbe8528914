import fc from "fast-check";
import { expect, test } from "vitest";
import { OUTCOME_KINDS, sortPupils } from "./pupil-order";
import { averagesOf, hardestOf, MOST_HARDEST, spreadOf, countsOf } from "./statistics";

const outcomesOutOf = (outOf) =>
  fc.array(
    fc.oneof(
      fc.constantFrom("passed", "blank", "unanswered").map((kind) => ({ kind })),
      fc.nat(outOf).map((marks) => ({ kind: "partly", typed: "x", grade: { marks, outOf } })),
    ),
  );
const scored = fc
  .nat(100)
  .chain((outOf) => fc.record({ outOf: fc.constant(outOf), scores: fc.array(fc.nat(outOf)) }));

test("a pass, a blank and a late answer reach a question without getting it right", () => {
  expect(countsOf(OUTCOME_KINDS.map((kind) => ({ kind })))).toMatchObject({
    right: 1,
    passed: 1,
    blank: 1,
    reached: 6,
  });
});

test("the bands of the spread hold every possible score once", () => {
  fc.assert(
    fc.property(scored, ({ outOf, scores }) => {
      const bands = spreadOf(scores, outOf);
      expect(bands.length).toBeLessThanOrEqual(11);
      expect([...bands.map(({ from }) => from), outOf + 1]).toEqual([
        0,
        ...bands.map(({ to }) => to + 1),
      ]);
      expect(bands.reduce((sum, { count }) => sum + count, 0)).toBe(scores.length);
    }),
  );
});

test("the median has half of the class on each side", () => {
  expect(averagesOf([])).toBeUndefined();
  expect(averagesOf([10, 1, 2, 3])).toEqual({ mean: 4, median: 2.5 });
  fc.assert(
    fc.property(fc.array(fc.nat(100), { minLength: 1 }), (scores) => {
      const { median } = averagesOf(scores);
      expect(scores.filter((score) => score < median).length).toBeLessThanOrEqual(
        scores.length / 2,
      );
      expect(scores.filter((score) => score > median).length).toBeLessThanOrEqual(
        scores.length / 2,
      );
    }),
  );
});

test("the hardest lose most marks a pupil, and are never dropped or unreached", () => {
  const question = fc
    .integer({ min: 1, max: 4 })
    .chain((marks) =>
      fc
        .tuple(outcomesOutOf(marks), fc.boolean())
        .map(([given, isDropped]) => ({ ...countsOf(given), marks, isDropped })),
    );
  fc.assert(
    fc.property(fc.array(question, { maxLength: 40, size: "max" }), (questions) => {
      const lost = ({ marks, earned, reached }) => (marks * reached - earned) / reached;
      const losses = questions.filter((one) => !one.isDropped && lost(one) > 0).map(lost);
      expect(hardestOf(questions).map(lost)).toEqual(
        losses.sort((a, b) => b - a).slice(0, MOST_HARDEST),
      );
    }),
  );
});

test("pupils sort by name in the page's alphabet, and whoever never began stays last by mark", () => {
  const pupils = [
    { name: "Åse", rank: 1, best: { places: [0] } },
    { name: "Bo" },
    { name: "zed", rank: 2, best: { places: [1] } },
  ];
  const names = (by, isReversed = false) =>
    sortPupils(pupils, { by, isReversed }, "nb", [
      { number: 1, outcomes: [{ kind: "wrong" }, { kind: "right" }] },
    ])
      .map(({ name }) => name)
      .join(" ");
  expect([names("name"), names("mark"), names("mark", true), names(1)]).toEqual([
    "Bo zed Åse",
    "Åse zed Bo",
    "zed Åse Bo",
    "zed Åse Bo",
  ]);
});
