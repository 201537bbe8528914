import fc from "fast-check";
import { expect, test } from "vitest";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { dealVersions } from "./deal";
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
  expect(deal([quiz("a", 1)])[0].questions[0].choices).toEqual([]);
  const [{ questions }] = deal([quiz("a", 100, { showChoices: true })]);
  expect(new Set(questions.map(({ choices }) => choices.indexOf("right")))).toEqual(
    new Set([0, 1, 2, 3]),
  );
});

const parts = (...answers) => answers.map((answer) => ({ prompt: `${answer}?`, answer }));

test.each(["choices", "order", "match"])("each version deals a %s question differently", (type) => {
  const items = ["a", "b", "c", "d"];
  const quizzes = [quiz("a", 1, { type, answer: "", wrong: [], parts: parts(...items) })];
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const dealt = deal(quizzes, { seed, versions: 4 }).map(
        ({ questions }) => questions[0].choices,
      );
      expect(new Set(dealt.map(String)).size).toBe(4);
      for (const one of dealt) expect(one.toSorted()).toEqual(items);
      if (type !== "choices") expect(dealt).not.toContainEqual(items);
    }),
  );
});

test("two items to sort take turns from one version to the next", () => {
  const quizzes = [quiz("a", 1, { type: "order", parts: parts("a", "b") })];
  const firsts = deal(quizzes, { versions: 4 }).map(({ questions }) => questions[0].choices[0]);
  expect(["abab", "baba"]).toContain(firsts.join(""));
});

test("multiple choice gives gaps with wrong answers a box of words, and writing none", () => {
  const gaps = { type: "gaps", parts: [{ answer: "a", wrong: ["x"] }, { answer: "b" }] };
  const offered = (more, choices = true) =>
    deal([quiz("a", 1, more)], { choices })[0].questions[0].choices.toSorted();
  expect(offered(gaps)).toEqual(["a", "b", "x"]);
  expect(offered(gaps, false)).toEqual([]);
  expect(offered({ type: "gaps", parts: parts("a", "b") })).toEqual([]);
  expect(offered({ type: "open" })).toEqual([]);
});

test("questions that differ only in their parts are not drawn as one", () => {
  const sorting = (name, ...items) =>
    quiz(name, 1, { type: "order", text: "Sort these.", answer: "", parts: parts(...items) });
  const quizzes = [sorting("a", "1", "2"), sorting("b", "3", "4"), sorting("c", "3", "4")];
  expect(ids(deal(quizzes, { pick: "random" })[0])).toHaveLength(2);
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
  const words = (count, hasPicture) => ({ paragraphs: ["word ".repeat(count)], hasPicture });
  expect(typeSizeFor(words(30, true), 18)).toBe(18);
  expect(typeSizeFor(words(400, true), 11)).toBe(11);
  expect(typeSizeFor(words(400, false), 18)).toBeLessThan(15);
});

test("a title names as many quizzes as fit, and counts the rest", () => {
  expect(titleOf([quiz("a", 0), quiz("b", 0), quiz("c".repeat(80), 0)])).toBe("a + b + 1");
});
