import { expect, it } from "vitest";
import { moodleWriter } from "@/lib/formats/write/moodle";
import { newQuizSettings } from "@/lib/quiz/quiz";
import { linesIn, quizzesIn } from "@/testing/files";
import { judged } from "@/testing/judge";

const moodle = (type, text, rest = "") =>
  `<quiz><question type="${type}"><questiontext format="html"><text><![CDATA[${text}]]></text></questiontext>${rest}</question></quiz>`;
const answer = (text, rest = "") => `<answer fraction="100"><text>${text}</text>${rest}</answer>`;
const metres = (grading) =>
  `<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units><unitgradingtype>${grading}</unitgradingtype>`;
const MARGIN = "<tolerance>0.1</tolerance>";
const questionIn = (file) => quizzesIn(file)[0].items[0].question;

it.each([
  [
    "capitals",
    moodle("shortanswer", "Which?", `<usecase>1</usecase>${answer("Co")}`),
    ["Co"],
    ["co", "CO"],
  ],
  ["small letters", moodle("cloze", "Use {1:SAC:=print}."), ["print"], ["Print"]],
  [
    "a star in a word",
    moodle("shortanswer", "Which?", answer("colo*r*")),
    ["Colour", "colors"],
    ["cooler", "colon or"],
  ],
  ["a star after a stem", "Which? {=photosynth*}", ["photosynthesis"], ["photograph"]],
  [
    "a needed unit",
    moodle("numerical", "How long?", answer(1.5, MARGIN) + metres(1)),
    ["1.55 m", "150 cm"],
    ["1.5", "1.5 kg", "1.7 m"],
  ],
  [
    "an optional unit",
    moodle("numerical", "How long?", answer(1.5, MARGIN) + metres(0)),
    ["1.55", "145 cm"],
    ["1.7", "150"],
  ],
  [
    "a decimal comma",
    moodle("cloze", "Pi is {1:NUMERICAL:=3,14:0,01}"),
    ["3.14", "3.149"],
    ["3.16"],
  ],
  ["TeX", moodle("cloze", "Half is {1:SA:=\\frac{1\\}{2\\}}"), ["1/2"], ["12"]],
  ["a margin", "When? {#1822:2}", ["1820", "1822"], ["1825"]],
  ["a range", "How cold? {#-5..-1}", ["-5", "-2.5"], ["0", "3"]],
  [
    "a range in a list",
    "1. Root of two?\n= [1.41, 1.42]\n\n2. Six times nine?\n= 54",
    ["1.414"],
    ["1.43"],
  ],
  ["a share in a list", "1. How far?\n= 200 +- 5%\n\n2. Six times nine?\n= 54", ["209"], ["211"]],
])("the judge keeps to %s", (_, file, right, wrong) => {
  const { text, ...scheme } = questionIn(file);
  const isRight = (typed) => judged(text, "", typed, "standard", scheme).verdict !== "wrong";
  expect([...right, ...wrong].filter(isRight)).toEqual(right);
});

it.each([
  [
    '<span lang="no" class="multilang">Hva?</span> <span class="multilang" lang="en">What?</span>',
    "What?",
  ],
  [
    "{mlang fr}Un{mlang}{mlang de}Ein{mlang} + {mlang de}zwei{mlang}{mlang fr}deux{mlang}",
    "Ein + zwei",
  ],
  [
    'A <span style="text-decoration: underline">red <b>fox</b></span>',
    "A \\(\\underline{\\text{red fox}}\\)",
  ],
  ["Which is <u>not</u> red?", "Which is not red?"],
  ["<u>Name it.</u>", "Name it."],
  ["<math><msqrt><mn>2</mn></msqrt><mo>&times;</mo><mn>3</mn></math>", "\\(\\sqrt{2}×3\\)"],
])("%s is shown as %s", (html, text) => {
  expect(linesIn(moodle("shortanswer", html, answer("a")))).toEqual([`${text} => a`]);
});

it.each([
  ["When? {#1822:2}", "<text>1822</text><tolerance>2</tolerance>"],
  ["How many? {#1..5}", "<text>3</text><tolerance>2</tolerance>"],
  ["Which? {=colo*r}", "<text>colo*r</text>"],
  [moodle("cloze", "Use {1:SAC:=print}."), "<usecase>1</usecase>"],
])("%s goes back to Moodle with its meaning", async (file, written) => {
  const question = questionIn(file);
  const quiz = { ...newQuizSettings("Q", "en"), questions: [question] };
  const xml = await moodleWriter.write([quiz], () => undefined, "en").text();
  expect(xml).toContain(written);
  expect(questionIn(xml)).toEqual(question);
});
