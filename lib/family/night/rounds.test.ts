import { expect, test } from "vitest";
import { pickRounds } from "./rounds";

const quiz = (id, more = {}) => ({
  id,
  name: id,
  kind: "special",
  language: "en",
  isPack: true,
  questionCount: 100,
  freshCount: 100,
  mayPrint: false,
  ...more,
});
const SHELF = [
  quiz("worn", { freshCount: 20 }),
  quiz("films"),
  quiz("sport", { freshCount: 90 }),
  quiz("homework", { isPack: false }),
  quiz("first-questions"),
  quiz("general", { kind: "general", freshCount: 50 }),
  quiz("natur", { language: "nb" }),
  quiz("allmenn", { language: "nb", kind: "general" }),
];
const pick = (quizzes, locale, hasYoungChild = false) =>
  pickRounds(quizzes, { locale, hasYoungChild }, () => 0.5);

test("an evening is the two freshest subjects among the packs, and then general knowledge", () => {
  expect(pick(SHELF, "en")).toEqual(["films", "sport", "general"]);
});

test("a household with a young child starts with easy questions", () => {
  expect(pick(SHELF, "en", true)).toEqual(["first-questions", "films", "general"]);
});

test("a language with two packs uses one twice, and a short quiz is never repeated", () => {
  expect(pick(SHELF, "nb")).toEqual(["allmenn", "natur", "allmenn"]);
  expect(pick([quiz("short", { questionCount: 5, freshCount: 5 })], "nb")).toEqual(["short"]);
  expect(pick([], "en")).toEqual([]);
});
