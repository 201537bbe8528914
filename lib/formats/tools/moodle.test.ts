import { describe, expect, it } from "vitest";
import { linesIn, quizzesIn } from "@/testing/files";

const answer = (text: string, fraction = 100, format = "moodle_auto_format") =>
  `<answer fraction="${fraction}" format="${format}"><text><![CDATA[${text}]]></text></answer>`;
const question = (type: string, text: string, rest = "", format = "html") =>
  `<question type="${type}"><questiontext format="${format}"><text><![CDATA[${text}]]></text>
   <file name="a b.png" encoding="base64">${btoa("PNG")}</file></questiontext>${rest}</question>`;
const category = (path: string) =>
  `<question type="category"><category><text>$course$/top/${path}</text></category></question>`;
const quiz = (...questions: string[]) => `<?xml version="1.0"?><quiz>${questions.join("")}</quiz>`;

describe("Moodle XML", () => {
  it.each([
    ["Q => a -b", question("multichoice", "<p>Q</p>", answer("b", 0) + answer("<p>a</p>"))],
    [
      "Q => a; b",
      question("multichoice", "Q", `<single>false</single>${answer("a") + answer("b")}`),
    ],
    ["pictureOptions", question("multichoice", "Q", answer('<img src="x.png">') + answer("b", 0))],
    ["Q => False -True", question("truefalse", "Q", answer("true", 0) + answer("false"))],
    [
      "Q => a*b +Rome +2*3 -c",
      question(
        "shortanswer",
        "Q",
        answer("*Rome*") + answer("a\\*b") + answer("2*3") + answer("c", 0) + answer("*", 0),
      ),
    ],
    [
      "<b>  &amp; => <i>x</i>",
      question("shortanswer", "<b>  &amp;", answer("<i>x</i>"), "plain_text"),
    ],
    [
      "Q => 7 #Why",
      question(
        "numerical",
        "Q",
        `${answer("7")}<generalfeedback><text>Why</text></generalfeedback>`,
      ),
    ],
    [
      "Q => a [Map:PNG]",
      question("shortanswer", 'Q<img src="@@PLUGINFILE@@/a%20b.png?t=1" alt="Map">', answer("a")),
    ],
    ["Q => a !pictureMissing", question("shortanswer", 'Q<img src="gone.png">', answer("a"))],
    ["A _____ flies. => bee -cow #Buzz", question("cloze", "A {1:MC:cow~=bee#Buzz} flies.")],
    ["___ ___ => (1) a (2) 2", question("cloze", "{1:SA:=a} {:NM:=2}")],
    [
      "A _____. => b -a",
      question(
        "gapselect",
        "A [[2]].",
        "<selectoption><text>a</text></selectoption><selectoption><text>b</text></selectoption>",
      ),
    ],
    ["calculated", question("calculatedsimple", "Q")],
    ["otherKind", question("description", "Q")],
  ])("gives %j", (line, xml) => expect(linesIn(quiz(xml))).toEqual([line]));

  it("names a quiz after each category that has questions", () => {
    const one = question("shortanswer", "Q", answer("a"));
    const text = quiz(category("Empty"), category("AC//DC"), one, category("Default for Art"), one);
    expect(quizzesIn(text).map(({ settings }) => settings.name)).toEqual(["AC/DC", "Art"]);
  });

  it("shows choices only where Quizmaster wrote them", () => {
    const choices = ["plain_text", "html"].map((format) =>
      question("multichoice", "Q", answer("a", 100, format) + answer("b", 0, format)),
    );
    expect(quizzesIn(quiz(...choices))[0]?.items).toMatchObject([
      { question: { showChoices: true } },
      { question: { showChoices: false } },
    ]);
  });

  it("is refused if it is cut short, empty or declares entities", () => {
    expect(() => quizzesIn(quiz(question("essay", "Q")).slice(0, -9))).toThrow("damaged");
    expect(() => quizzesIn(quiz(category("Art")))).toThrow("noQuestions");
    expect(() => quizzesIn('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz/>')).toThrow("xmlEntities");
  });
});
