import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";

const itemsIn = (text) =>
  readQuestions(new TextEncoder().encode(text)).value.quizzes.flatMap((quiz) => quiz.items);
const doubtsIn = (text) => itemsIn(text).map(({ doubt }) => doubt);
const sheetWith = (answer, text = "What is next?") =>
  `1. Red planet?\nAnswer: Mars\n2. Our star?\nAnswer: Sun\n3. Our moon?\nAnswer: Luna\n4. ${text}\nAnswer: ${answer}`;
const TABLE =
  "No,Question,Answer\n1,Red planet?,Mars\n2,Our star?,Sun\n3,Our moon?,Luna\n4,Ringed?,Saturn\n";

describe("an answer", () => {
  it.each([
    "1 rock 2 gas",
    "rock, then (i) ice and (ii) gas",
    "Hint: look up",
    "Vega (see the chart)",
    "Vega – chapter 4",
    "Vega. It is in Lyra",
    "24 km M1",
    "??",
  ])("is doubted if it is %j", (answer) => {
    expect(doubtsIn(sheetWith(answer))).toEqual([undefined, undefined, undefined, "oddAnswer"]);
  });

  it.each([
    "St. Helena",
    "3:15",
    "2 : 3",
    "x - 4",
    "2(x + 1)",
    "Ca(OH)2",
    "<",
    "Vitamin B12",
    "1914–1918",
    "1, 2, 3",
  ])("is plain if it is %j", (answer) => expect(doubtsIn(sheetWith(answer))[3]).toBeUndefined());

  it("is doubted for a code that most answers end in", () => {
    expect(doubtsIn("1. Red planet? Mars AO1\n2. Our star? Sun AO2")).toEqual([
      "oddAnswer",
      "oddAnswer",
    ]);
  });

  it("is doubted if its key goes on to name other options", () => {
    const text = "1. Sort by size.\na) Earth\nb) Mars\nc) Jupiter\nAnswer: Mars, Earth, Jupiter";
    expect(doubtsIn(text)).toEqual(["oddAnswer"]);
  });

  it("may hold an aside if it is an option", () => {
    expect(doubtsIn("1. Red?\na) Io (a moon)\n*b) Mars (a planet)")).toEqual([undefined]);
  });
});

describe("a question", () => {
  it("is doubted for two gaps with one answer", () => {
    expect(doubtsIn(sheetWith("Mars", "____ is red and ____ is blue."))[3]).toBe("oddQuestion");
  });

  it("is doubted for lacking the bullet that the others have", () => {
    const text = "• Red planet? Mars\n• Our star? Sun\n• Our moon? Luna\n\nLost? See me";
    expect(doubtsIn(text)).toEqual([undefined, undefined, undefined, "oddQuestion"]);
  });
});

describe("a table", () => {
  it("has its odd answers and unnumbered rows doubted", () => {
    const doubts = doubtsIn(`${TABLE}5,Brightest star?,Sirius - page 4\n,Checked by,AB`);
    expect(doubts.slice(3)).toEqual([undefined, "oddAnswer", "oddQuestion"]);
  });

  it("may have asides in a word list", () => {
    expect(doubtsIn("Term,Definition\ngå,go (on foot)\nse,see")).toEqual([undefined, undefined]);
  });

  it.each(["/3", "3"])("leaves out a total of %j", (total) => {
    const rows = "Question,Answer\nRed planet?,Mars\nName our star.,Sun\nName our moon.,Luna";
    expect(itemsIn(`${rows}\nTotal,${total}`)).toHaveLength(3);
  });

  it("gives choices to a statement that is TRUE, but not to a word", () => {
    const items = itemsIn("Question,Answer\nMars is red.,TRUE\nsant,true");
    expect(items.map(({ question }) => question.wrong)).toEqual([["False"], []]);
  });
});
