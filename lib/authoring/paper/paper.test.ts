import fc from "fast-check";
import { expect, test } from "vitest";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { dealVersions, letteredAnswer } from "./deal";
import { optionsOf, queryOf, USUAL_OPTIONS } from "./options";
import { roundsOf } from "./rounds";
import { titleOf } from "./title";
import { typeSizeFor } from "./type-size";

const quiz = (name, count, more = {}) => ({
  id: name,
  name,
  language: "en",
  questions: Array.from({ length: count }, (_, index) => ({
    ...BLANK_QUESTION,
    id: `${name}${index + 1}`,
    text: `${name} ${index + 1}?`,
    answer: "right",
    wrong: ["x", "y", "z"],
    ...more,
  })),
});
const deal = (quizzes, options = {}) => dealVersions(quizzes, { ...USUAL_OPTIONS, ...options });
const ids = ({ questions }) => questions.map(({ id }) => id);

test("an address that makes no sense still prints something", () => {
  expect(optionsOf({ sheet: "x", from: "many", versions: "-2" })).toEqual(USUAL_OPTIONS);
  expect(optionsOf({ versions: ["9", "2"], teams: "0" })).toMatchObject({ versions: 4, teams: 1 });
});

test("an address may ask for just the questions, from a number on", () => {
  expect(optionsOf({ sheet: "questions", from: "11" })).toMatchObject({
    sheet: "test",
    key: "without",
    pick: "range",
    from: 11,
  });
});

test("options come back from their address", () => {
  const options = optionsOf({ also: ["a", "b"], to: "7", large: "true", title: "R&D #1 = ?" });
  const query = new URLSearchParams(queryOf(options));
  expect(optionsOf({ ...Object.fromEntries(query), also: query.getAll("also") })).toEqual(options);
  expect(queryOf(USUAL_OPTIONS)).toBe("");
});

test("a range runs on through the quizzes, keeps its numbers and outlives a shrunken quiz", () => {
  const quizzes = [quiz("a", 3), quiz("b", 3)];
  const [{ questions }] = deal(quizzes, { pick: "range", from: 3, to: 4 });
  expect(questions.map(({ number, id }) => `${number} ${id}`)).toEqual(["3 a3", "4 b1"]);
  expect(ids(deal(quizzes, { pick: "range", from: 50, to: 2 })[0])).toEqual(["b3"]);
});

test("versions hold the same questions in different orders, the same again from the seed", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.nat(), (count, seed) => {
      const options = { pick: "random", count, seed, versions: 4, choices: true };
      const versions = deal([quiz("a", 12)], options);
      expect(versions).toEqual(deal([quiz("a", 12)], options));
      expect(ids(versions[0])).toHaveLength(count);
      expect(new Set(versions.map((version) => ids(version).sort().join())).size).toBe(1);
      expect(new Set(versions.map((version) => ids(version).join())).size).toBe(
        count > 2 ? 4 : count,
      );
    }),
  );
});

test("another seed draws other questions, and none is drawn twice from two quizzes", () => {
  const drawn = (seed) => ids(deal([quiz("a", 100)], { pick: "random", seed })[0]);
  expect(drawn(1)).not.toEqual(drawn(2));
  const twins = [quiz("a", 1, { text: "Same?" }), quiz("b", 1, { text: "same?" })];
  expect(ids(deal(twins, { pick: "random" })[0])).toHaveLength(1);
});

test("a show-choices question always has its choices, and the right one takes every letter", () => {
  expect(letteredAnswer(deal([quiz("a", 1)])[0].questions[0])).toBe("right");
  const [{ questions }] = deal([quiz("a", 100, { showChoices: true })]);
  expect(new Set(questions.map(letteredAnswer))).toEqual(
    new Set(["A: right", "B: right", "C: right", "D: right"]),
  );
});

test("rounds keep to one quiz and share its questions evenly", () => {
  const rounds = roundsOf(deal([quiz("a", 11), quiz("b", 3)])[0].questions, 10);
  expect(rounds.map(({ subject, questions }) => subject + questions.at(-1).number)).toEqual([
    "a6",
    "a5",
    "b3",
  ]);
});

test("large print shrinks only for a question that would not fit on a page", () => {
  expect(typeSizeFor(["word ".repeat(30)], true, 18)).toBe(18);
  expect(typeSizeFor(["word ".repeat(400)], true, 11)).toBe(11);
  expect(typeSizeFor(["word ".repeat(400)], false, 18)).toBeLessThan(15);
});

test("a title names as many quizzes as fit, and counts the rest", () => {
  expect(titleOf([quiz("a", 0), quiz("b", 0), quiz("c".repeat(80), 0)])).toBe("a + b + 1");
});
