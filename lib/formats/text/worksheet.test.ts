import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";

const read = (text, choices) => readQuestions(new TextEncoder().encode(text), choices).value;
const itemsIn = (text, choices) => read(text, choices).quizzes.flatMap((quiz) => quiz.items);
const verdictOn = (item) =>
  item.fault?.code ?? [item.question.answer, ...(item.doubt ? [item.doubt] : [])].join(":");
const answersIn = (text, choices) => itemsIn(text, choices).map(verdictOn);

describe("a document's pattern", () => {
  it("keeps headings and a closing remark out of the answers", () => {
    const text =
      "Planets\n1. Red? Mars\n2. Ringed? Saturn\nStars\n3. Ours? Sun\n4. Brightest? Sirius\nWell done!";
    expect(answersIn(text)).toEqual(["Mars", "Saturn", "Sun", "Sirius"]);
    expect(read(text).passedOver.lines).toEqual(["Planets", "Stars", "Well done!"]);
  });

  it("flags the question that gives its answer in another way", () => {
    const text = "1. Red? Mars\n2. Ringed?\nStars\n3. Ours? Sun\n4. Brightest? Sirius";
    expect(answersIn(text)).toEqual(["Mars", "Stars:breaksPattern", "Sun", "Sirius"]);
  });

  it("does not take the questions for the options of a remark above them", () => {
    const text =
      "Read these slowly\n\n1. Red planet - Mars\n2. Our star - Sun\n3. Ringed one - Saturn";
    expect(answersIn(`${text}\nBonus point: how many planets? - 8`).slice(0, 3)).toEqual([
      "Mars",
      "Sun",
      "Saturn",
    ]);
  });

  it("finds no answers on a sheet that has none", () => {
    const text =
      "1. Solve x + 3 = 5\n2. Why is Mars red? Give two reasons.\nStars\n3. True or false? The Sun is a star.\n4. Translate: planet";
    expect(answersIn(text)).toEqual(["", "", "", ""]);
  });

  it("asks where two layouts fit, and keeps to the one that is chosen", () => {
    const text = "Red?\nVenus\nMars\nIo\n2\nOurs?\nSun\nVega\nRigel\n1";
    const [{ alternatives }] = read(text).ambiguities;
    expect(alternatives.map(({ sample }) => sample.answer)).toEqual(["Mars", "Io"]);
    expect(answersIn(text)).toEqual(["Mars:twoReadings", "Sun:twoReadings"]);
    expect(answersIn(text, alternatives[1].choose)).toEqual(["Io", "Vega"]);
    expect(read(text, alternatives[0].choose).ambiguities).toBeUndefined();
  });

  it("takes marks off the question or the answer, but leaves pence", () => {
    const text =
      "1. Half of £1? 50p\n2. Legs of a spider? 8 (2 marks)\n3. Red planet? [3] \nMars\nTotal: ___ / 6";
    expect(itemsIn(text).map(({ question }) => [question.answer, question.marks])).toEqual([
      ["50p", undefined],
      ["8", 2],
      ["Mars", 3],
    ]);
  });

  it("reads a correction as a note, and an aside as other answers", () => {
    const text =
      "1. Bats are birds. → False (they are mammals)\n2. Our star? → The Sun (accept Sol)";
    expect(itemsIn(text).map(({ question }) => question)).toMatchObject([
      { answer: "False", note: "they are mammals" },
      { answer: "The Sun", keywords: ["Sol"] },
    ]);
  });

  it("makes a question of each lettered part", () => {
    const text =
      "1. Look at the map.\na) Which sea is it?\nb) Which river?\nAnswers\n1. a) Baltic b) Oder";
    expect(itemsIn(text).map(({ question }) => [question.text, question.answer])).toEqual([
      ["Look at the map.\nWhich sea is it?", "Baltic"],
      ["Look at the map.\nWhich river?", "Oder"],
    ]);
  });
});

describe("a key", () => {
  const asked = "1. Red?\n2. Ringed?\n3. Nearest?\n4. Largest?\n";
  const answers = ["Mars", "Saturn", "Mercury", "Jupiter"];

  it.each([
    "\nAnswers\n1. Mars\t3. Mercury\n2. Saturn\t4. Jupiter",
    "Mars\n**Saturn**\nMercury\nJupiter",
    "\nAnswers: Mars, Saturn, Mercury, Jupiter",
  ])("is read from %j", (key) => expect(answersIn(asked + key)).toEqual(answers));

  it("may join each number to its answer by a hyphen", () => {
    const key = "\nAnswers: 1-Mars, 2-Saturn, 3-Mercury, 4-Jupiter";
    expect(answersIn(asked + key)).toEqual(answers);
  });

  it("may give a mark between an answer and what else to accept", () => {
    const text =
      "1. Red?\n2. Ours?\n\nMark scheme\n1. Mars (1) do not accept Io\n2. Sun (1) accept Sol";
    expect(itemsIn(text).map(({ question }) => question)).toMatchObject([
      { answer: "Mars", wrong: ["Io"] },
      { answer: "Sun", keywords: ["Sol"] },
    ]);
  });

  it("is doubted where it has too few entries", () => {
    expect(answersIn(`${asked}Answers\n1. Mars\n2. Mercury\n3. Jupiter`)).toEqual([
      "Mars:keyCount",
      "Mercury:keyCount",
      "Jupiter:keyCount",
      "",
    ]);
  });

  it("is doubted where its letter and its words differ, or a tick says otherwise", () => {
    const text =
      "1. Red?\na) Venus\nb) Mars\nAnswer: a) Mars\n2. Ours?\n*a) Sun\nb) Vega\nAnswer: B";
    expect(answersIn(text)).toEqual(["Venus:signsDisagree", "Vega:signsDisagree"]);
  });

  it("may have its letter typed on a Russian keyboard", () => {
    const options = "A. Venus\nB. Mars\nC. Io\n";
    expect(answersIn(`Red?\n${options}ANSWER: В\n\nMoon?\n${options}ANSWER: С`)).toEqual([
      "Mars",
      "Io",
    ]);
  });
});

describe("rounds", () => {
  const night = "Round 1: Planets\n1. Red? Mars\n2. Ringed? Saturn\nRound 2: Stars\n1. Ours? Sun";
  const namesIn = (text, choices) =>
    read(text, choices).quizzes.map(({ settings }) => settings.name);

  it("may end in a tie-break without a number", () => {
    const text =
      "1. Red? Answer: Mars\n2. Ours? Answer: Sun\nTie-break: How far is it? Answer: 150";
    expect(itemsIn(text)[2].question).toMatchObject({
      text: "Tie-break: How far is it?",
      answer: "150",
    });
  });

  it("become quizzes named by their headings, unless the author says otherwise", () => {
    expect(namesIn(night)).toEqual(["Round 1: Planets", "Round 2: Stars"]);
    expect(namesIn(night, { roundsApart: false })).toEqual([undefined]);
  });

  it("stay together where they are the sections of one test", () => {
    const test = night.replaceAll("Round", "Part");
    expect(read(test).rounds).toEqual({ count: 2, areApart: false });
  });
});

describe("what an author says of a line", () => {
  const tell = (text, words, role, isAlone) => {
    const { key } = read(text).source.find(({ spans }) =>
      spans.some((span) => span.text === words),
    );
    return { key, role, isAlone };
  };
  const unmarked = "1. Red?\nMars\nVenus\nIo\n2. Ours?\nSun\nVega\nRigel";

  it("reaches every line like it", () => {
    expect(answersIn(unmarked)).toEqual(["noneRight", "noneRight"]);
    const tellings = [tell(unmarked, "Mars", "answer")];
    expect(itemsIn(unmarked, { tellings }).map(({ question }) => question)).toMatchObject([
      { answer: "Mars", wrong: ["Venus", "Io"] },
      { answer: "Sun", wrong: ["Vega", "Rigel"] },
    ]);
    expect(answersIn(unmarked, { tellings: [tell(unmarked, "Venus", "wrong")] })).toEqual([
      "Mars",
      "Sun",
    ]);
  });

  it("can be kept to one line, and outlasts an edit above it", () => {
    const tellings = [tell(unmarked, "Mars", "answer", true)];
    expect(answersIn(`Space\n\n${unmarked}`, { tellings })).toEqual(["Mars", "noneRight"]);
  });

  it("does not make every option B right", () => {
    const text = "1. Red?\na) Venus\nb) Mars\n2. Ours?\na) Sun\nb) Vega";
    expect(answersIn(text, { tellings: [tell(text, "Mars", "answer")] })).toEqual([
      "Mars",
      "noneRight",
    ]);
  });

  it("turns a mistaken answer into a heading", () => {
    const text = "1. Red?\nMars\n2. Ringed?\nStars\n3. Ours?\nSun\n4. Brightest?\nSirius";
    expect(answersIn(text, { tellings: [tell(text, "Stars", "heading")] })).toEqual([
      "Mars",
      "",
      "Sun",
      "Sirius",
    ]);
  });
});
