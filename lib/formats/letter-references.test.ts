import fc from "fast-check";
import { expect, it } from "vitest";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { linesIn, quizzesIn } from "@/testing/files";
import { withLettersInWords } from "./letter-references";
import { needsChoices } from "./show-choices";
import { WRITERS } from "./write/writers";

const FISH = "Which is a mammal? => Whale -Trout -Pike -Both “Trout” and “Pike”";

it.each([
  "1. Which is a mammal?\nA. Trout\nB. Whale\nC. Pike\nD. Both A and C\nAnswer: B",
  "Question,A,B,C,D,Answer\nWhich is a mammal?,Trout,Whale,Pike,Both A and C,B",
  "Question,A,B,C,D,Answer\nWhich is a mammal?,A) Trout,B) Whale,C) Pike,D) Both A and C,B",
  "Which is a mammal? {~Trout =Whale ~Pike ~Both (a) and (c)}",
])("letters become words in %j", (file) => {
  expect(linesIn(file)).toEqual([FISH]);
  expect(needsChoices(quizzesIn(file)[0].items[0].question)).toBe(true);
});

it.each([
  ["Which blood group?", ["B", "A", "O", "A and B"]],
  ["Which is true?", ["B only", "A only", "Both A and B"]],
  ["Which vitamins?", ["Vitamin C", "Vitamin K", "A and B"]],
  ["Which of the points A and B lie on it?", ["The first", "The origin", "A and B"]],
  ["Simplify it.", ["2x", "3y", "a + b"]],
  ["Which?", ["Red", "Blue", "A and E"]],
])("letters that are no options stay in %j", (text, options) => {
  const question = { ...BLANK_QUESTION, text, answer: options[0], wrong: options.slice(1) };
  expect(withLettersInWords(question, options)).toBe(question);
});

it("keeps the author's words where the wrong answers keep their order", () => {
  const file = "1. Which are fish?\nA. Trout\nB. Whale\nC. Pike\nD. Both A and C\nAnswer: D";
  expect(linesIn(file)).toEqual(["Which are fish? => Both A and C -Trout -Whale -Pike"]);
});

it("names the same options wherever the right one stands", () => {
  const words = fc.shuffledSubarray(["Red", "Green", "Blue"], { minLength: 3 });
  const places = fc.subarray([0, 1, 2], { minLength: 2 });
  fc.assert(
    fc.property(words, places, fc.nat(3), (plain, named, right) => {
      const options = [...plain, named.map((at) => "ABC"[at]).join(" and ")];
      const question = {
        ...BLANK_QUESTION,
        answer: options[right],
        wrong: options.toSpliced(right, 1),
      };
      const { answer, wrong } = withLettersInWords(question, options);
      expect([answer, ...wrong]).toContain(named.map((at) => `“${plain[at]}”`).join(" and "));
    }),
  );
});

async function exported(format, answer, wrong) {
  const question = { ...BLANK_QUESTION, text: "Which?", answer, wrong, showChoices: true };
  const quiz = { ...newQuizSettings("Q", "en"), questions: [question] };
  const written = WRITERS[format].write([quiz], () => undefined, "en");
  return Buffer.from(await new Response(await written).arrayBuffer());
}

it("letters that were typed in the editor stay true in an export", async () => {
  const wrong = ["Red", "Dog", "Cat", "Blue"];
  const [kahoot, cards, moodle] = await Promise.all(
    ["kahoot", "text", "moodle"].map((format) => exported(format, "A and D only", wrong)),
  );
  expect(linesIn(kahoot)[0]).toContain("=> “Red” and “Blue” only");
  expect(String(cards)).toBe("Which?\t“Red” and “Blue” only\n");
  expect(String(moodle)).toMatch(
    /<shuffleanswers>false[^]*Red[^]*Dog[^]*Cat[^]*Blue[^]*A and D only/,
  );
});

it("“All of the above” has the others above it", async () => {
  const [cards, moodle] = await Promise.all(
    ["text", "moodle"].map((format) => exported(format, "All of the above", ["Red", "Blue"])),
  );
  expect(String(cards)).toMatch(/\((Red . Blue|Blue . Red) . All of the above\)\tAll/);
  expect(String(moodle)).toMatch(/<shuffleanswers>false[^]*Red[^]*All of the above/);
});
