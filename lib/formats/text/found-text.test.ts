import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";

const read = (text) => readQuestions(new TextEncoder().encode(text));
const itemsIn = (text) => read(text).value.quizzes.flatMap((quiz) => quiz.items);
const verdictOn = (item) =>
  item.fault?.code ?? [item.question.answer, ...(item.doubt ? [item.doubt] : [])].join(":");
const answersIn = (text) => itemsIn(text).map(verdictOn);
const repeated = (count, write) =>
  Array.from({ length: count }, (_, at) => write(at + 1)).join("\n");

const PLANETS =
  "1. Red?\nA. Io\nB. Mars\n2. Ringed?\nA. Saturn\nB. Io\n3. Ours?\nA. Io\nB. Earth\n";

describe("Markdown", () => {
  it.each([
    ["a fold", "1. Red?\n<details>\n<summary>Show</summary>\n\nMars\n\nWhy? Rust.\n</details>"],
    ["a fold on one line", "1. Red?\n<details><summary>Answer</summary>Mars</details>"],
    ["a folded question", "<details>\n<summary>Which is red?</summary>\nMars\n</details>"],
    ["a quotation", "> **1.** Red?\n> - A. Io\n> - B. Mars\n>\n> ✔️ **Answer: B**"],
    ["escapes and italics", "1\\. Red?\n\nA\\) Io\n\nB\\) Mars\n\n_Answer: B_"],
    ["code under a box", "1. Red?\n- [ ] ⠀\n  ```\n  Io\n  ```\n- [x] ⠀\n  ```\n  Mars\n  ```"],
  ])("finds the answer in %s", (_, text) => expect(answersIn(text)).toEqual(["Mars"]));

  it("leaves signs that are a part of an option", () => {
    expect(answersIn("Age of the Sun in years?\n> 50\n> 5\nAnswer: A")).toEqual(["> 50"]);
    expect(answersIn("1. Which tag folds?\n*a) <details>\nb) <p>")).toEqual(["<details>"]);
  });

  it("says that a linked picture is missing", () => {
    expect(answersIn("1. Which?\n![](a.png)\n- [x] Mars\n- [ ] Io")).toEqual([
      "Mars:pictureMissing",
    ]);
  });
});

describe("keys", () => {
  it.each([
    "1-B · 2-A · 3-B",
    "1-3 BAB",
    "No.\t1\t2\t3\nKey\tB\tA\tB",
    "| # | Answer | Why |\n|---|---|---|\n| 1 | B | Rust. |\n| 2 | A | Ice. |\n| 3 | B | Home. |",
  ])("reads %j", (key) => {
    expect(answersIn(`${PLANETS}\nAnswers\n${key}`)).toEqual(["Mars", "Saturn", "Earth"]);
  });

  it("gives a key to the round that it names", () => {
    const rounds = "Round 1\n1. Red?\n2. Ours?\nRound 2\n1. Gold?\n2. Tin?\n";
    const key = "Answers\nRound 2\n1. Au\n2. Sn\nRound 1\n1. Mars\n2. Earth";
    expect(answersIn(rounds + key)).toEqual(["Mars", "Earth", "Au", "Sn"]);
  });

  it.each([
    "__B__ 1. Which is red?\na. Io\nb. Mars",
    "1. 红色的是（ B ）行星。\nA. Io\nB. Mars",
    "1. Which is red?\na) Io\nb) Mars +",
    "Who is the god of war?\n- Io\n+ Mars\n- A. Lincoln",
  ])("finds the mark in %j", (text) => expect(answersIn(text)).toEqual(["Mars"]));

  it("answers questions without numbers in order", () => {
    expect(answersIn("Red?\nOurs?\n\nAnswers\nMars\nEarth")).toEqual(["Mars", "Earth"]);
  });

  it.each(["A or B", "(a) and (b)", "A. Io, B. Mars"])("does not pick one of %j", (key) => {
    expect(answersIn(`1. Which?\nA. Io\nB. Mars\nC. Sun\nAnswer: ${key}`)).toEqual([
      "severalRight",
    ]);
  });

  it.each([
    "1. Sun\n2. Mars\n3. Io\nA. moon\nB. star\nC. planet",
    "1. Sun   a. moon\n2. Mars   b. star\n3. Io   c. planet",
  ])("shares the list of the matching task %j", (task) => {
    expect(answersIn(`${task}\n\nAnswers\n1. B\n2. C\n3. A`)).toEqual(["star", "planet", "moon"]);
  });
});

describe("lists", () => {
  it("makes no questions of the steps in an explanation", () => {
    const text =
      "Q1. Red?\na) Io\n*b) Mars\nNote: Do this:\n1. Go out.\n2. Look up.\nQ2. Ours? Earth";
    expect(answersIn(text)).toEqual(["Mars", "Earth"]);
  });

  it("begins a question after each list of plus and minus", () => {
    const text = "Which is red?\n+ Mars\n- Io\nWe live on\n- Io\n+ Earth";
    expect(answersIn(text)).toEqual(["Mars", "Earth"]);
  });

  it("reads trivia that is parted by stars", () => {
    const [first] = itemsIn("Space: The red planet*Mars*Ares\nSpace: Our own planet*Earth");
    expect(first.question).toMatchObject({ answer: "Mars", keywords: ["Ares"] });
  });
});

describe("signs of loss", () => {
  it("flags the question after a missing number", () => {
    expect(answersIn("1. Red? Mars\n2. Ours? Earth\n5. Ringed? Saturn")).toEqual([
      "Mars",
      "Earth",
      "Saturn:numberSkipped",
    ]);
  });

  it("flags a file that is mostly not used", () => {
    const prose = repeated(9, (at) => `\nThe sky was dark on night ${at}.`);
    expect(answersIn(`${PLANETS}Answers\n1B 2A 3B\n${prose}`)[0]).toBe("Mars:mostlyUnused");
  });

  it("flags letters that have no options", () => {
    expect(answersIn("1. Red?\nAnswer: B\n2. Ours?\nAnswer: A")).toEqual([
      "B:letterOnly",
      "A:letterOnly",
    ]);
  });

  it("refuses a text of far too many pieces", () => {
    expect(read(repeated(41_000, (at) => `w${at}?`)).refusal.code).toBe("tooManyQuestions");
  });
});
