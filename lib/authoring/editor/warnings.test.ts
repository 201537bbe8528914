import fc from "fast-check";
import { expect, test } from "vitest";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { warningsAbout } from "./warnings";

const about = (question: Partial<QuestionContent>) =>
  warningsAbout({ ...BLANK_QUESTION, ...question });

test.each([
  ["Which OCEAN is the largest?", "Pacific Ocean", "ocean"],
  ["Which lake is called Nyanza or Ukerewe in Africa?", "Lake Victoria", "Lake"],
  ["Which tower, put up for a fair in 1889, is iron or steel?", "Eiffel Tower", "tower"],
])("%s gives its keyword away", (text, answer, entry) => {
  expect(about({ text, answer, keywords: ["other", entry] })).toEqual([
    { code: "givenAway", entry },
  ]);
});

test.each([
  ["Which particle has no charge?", "Art", "art"],
  ["What is 8.5 rounded down?", "Eight", "8"],
  ["Which is hotter, Mars or Venus?", "The planet Venus", "Venus"],
  ["Which is the red one: Mars, Venus, Earth, or Saturn?", "Mars", "mars"],
  ["Er Mjøsa eller Femunden størst?", "Mjøsa", "mjøsa"],
  ["True or false: bats are blind.", "False", "false"],
  ["Which game has a bearded Bernard?", "Guess Who?", "Who?"],
])("%s needs no warning", (text, answer, keyword) => {
  expect(about({ text, answer, keywords: [keyword] })).toEqual([]);
});

test("a question that shows choices gives no keyword away", () => {
  expect(about({ text: "Which sea?", keywords: ["sea"], showChoices: true })).toEqual([]);
});

test("warns of a keyword that is a question, and of wrong answers that are right", () => {
  const keywords = ["Holland", "Capital of Peru?"];
  expect(about({ answer: "Netherlands", keywords, wrong: ["HOLLAND", "netherlands"] })).toEqual([
    { code: "strayQuestion", entry: "Capital of Peru?" },
    { code: "wrongIsAnswer", entry: "netherlands" },
    { code: "wrongIsKeyword", entry: "HOLLAND" },
  ]);
});

test("whatever is written, a warning quotes an entry of the author's", () => {
  const line = fc.string({ unit: fc.constantFrom("a", "B", " or ", ", ", "?", " ", "(", "水") });
  const lines = fc.array(line, { maxLength: 4 });
  fc.assert(
    fc.property(fc.record({ text: line, answer: line, keywords: lines, wrong: lines }), (one) =>
      about(one).every(({ entry }) => [...one.keywords, ...one.wrong].includes(entry)),
    ),
  );
});

test("a picture is warned of until it has a description", () => {
  const picture = { hash: "a", alt: "", width: 1, height: 1 };
  expect(about({ picture })).toMatchObject([{ code: "undescribed" }]);
  expect(about({ picture: { ...picture, alt: "A flag" } })).toEqual([]);
});
