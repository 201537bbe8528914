import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";

const itemsIn = (text) =>
  readQuestions(new TextEncoder().encode(text)).value.quizzes.flatMap((quiz) => quiz.items);
const verdictOn = (item) =>
  item.fault?.code ?? [item.question.answer, ...(item.doubt ? [item.doubt] : [])].join(":");
const answersIn = (text) => itemsIn(text).map(verdictOn);
const marked = (asked, scheme) =>
  itemsIn(`1. ${asked}\n2. Which planet is red?\n\nMark scheme\n1. ${scheme}\n2. Mars`)[0];

describe("a key's entries", () => {
  const paper = "1. Give the symbol of\n(a) tin\n(b) lead\n2. Which gas do we need?\n\nAnswers\n";

  it.each([
    "1(a) Sn\n1(b) Pb\n2 oxygen",
    "1a) Sn  b) Pb\n2) oxygen",
    "1a) Sn 1b) Pb 2) oxygen",
    "1 a Sn\n1 b Pb\n2 oxygen",
    "1. a) Sn (1)\nb) Pb (1)\n2. oxygen (1)",
    "1a\tSn\t1\n1b\tPb\t1\n2\toxygen\t1",
    "| Qn | Answer | Marks |\n|---|---|---|\n| 1(a) | Sn | 1 |\n| 1(b) | Pb | 1 |\n| 2 | oxygen | 1 |",
  ])("reach lettered parts: %j", (key) => {
    expect(answersIn(paper + key)).toEqual(["Sn", "Pb", "oxygen"]);
    expect(itemsIn(paper + key).map(({ question }) => question.note)).toEqual(["", "", ""]);
  });

  it("still pick an option by its letter and words", () => {
    expect(answersIn(`${paper}1b) lead\n2) oxygen`)).toEqual(["lead", "oxygen"]);
  });

  it("reach the section whose letter they follow", () => {
    const text =
      "A. Plurals\n1. One ox, two ___.\n2. One foot, two ___.\n\nB. Opposites\n1. Not hot but ___.\n2. Not up but ___.\n\nKEY\nB: 1 cold, 2 down\nA: 1 oxen, 2 feet";
    expect(answersIn(text)).toEqual(["oxen", "feet", "cold", "down"]);
  });

  it("match two columns after a statement that is false", () => {
    const text =
      "1. Bats are birds.\n2. cow    a. foal\n3. horse    b. calf\n\nKey: 1. F 2. b 3. a";
    expect(answersIn(text)).toEqual(["False", "calf", "foal"]);
  });

  it("may stand in a teacher's copy", () => {
    const text = "1. Bees make ___.\n2. Hens lay ___.\n\n_Teacher's copy:_ honey, eggs";
    expect(answersIn(text)).toEqual(["honey", "eggs"]);
  });

  it("may list a question's letters with the right one marked", () => {
    const asked = (name, letters) =>
      `${name}?\n\nA. Io\nB. Mars\n\nSuggested Answers\n\n${letters}\n\n`;
    const text = asked("A planet", "- A\n- B - Correct") + asked("A moon", "- A - Correct\n- B");
    expect(answersIn(text)).toEqual(["Mars", "Io"]);
  });

  it("give no answer without a doubt where they fit nothing", () => {
    const text = "1. Red planet?\n2. Ringed planet?\n3. Our star?\n\nSOLUTIONS\nA: Mars and Saturn";
    expect(answersIn(text).filter((each) => each && !each.endsWith(":keyUnmatched"))).toEqual([]);
  });
});

describe("a mark scheme's wording", () => {
  it.each([
    ["Any two from: water, warmth, air", 2],
    ["any two of the following:\nwater\nwarmth\nair", 2],
    ["Any 2 from:\n• water\n• warmth\n• air", 2],
    ["water (1) warmth (1) air (1)", undefined],
    ["water (1)\nwarmth (1)\nair (1)", undefined],
    ["- water\n- warmth\n- air", undefined],
  ])("gives points: %j", (scheme, marks) => {
    const { question, doubt } = marked("What does a seed need?", scheme);
    expect([question.type, question.marks, doubt]).toEqual(["points", marks, undefined]);
    expect(question.parts.map(({ answer }) => answer)).toEqual(["water", "warmth", "air"]);
  });

  it.each([
    ["melting (1)", [], []],
    ["melting; do not accept dissolving", [], ["dissolving"]],
    ["melting (allow thawing) (not burning)", ["thawing"], ["burning"]],
    ["melting / thawing or fusion [1]", ["thawing", "fusion"], []],
    ["melting\nAccept thawing\nReject boiling", ["thawing"], ["boiling"]],
  ])("gives what is accepted and what is not: %j", (scheme, keywords, wrong) => {
    const { question, doubt } = marked("What turns ice to water? [1]", scheme);
    expect(question).toMatchObject({ answer: "melting", keywords, wrong, note: "" });
    expect(doubt).toBeUndefined();
  });

  it.each([
    ["How does he like it?", "Shaken, not stirred"],
    ["What is the formula for speed?", "distance / time"],
    ["Solve x² = 4.", "x = 2 or x = -2"],
    ["What does Hamlet ask?", "To be or not to be"],
  ])("is not found in a plain answer: %s", (asked, answer) => {
    expect(verdictOn(marked(asked, answer))).toBe(answer);
  });

  it("keeps a bracket that is not the marks, for the author to check", () => {
    expect(verdictOn(marked("How many eyes have we?", "two (2)"))).toBe("two (2):oddAnswer");
  });

  it.each(["melting\nthawing", "melting; accept any sensible word", "Trick or treat"])(
    "is doubted where it is unclear: %j",
    (scheme) => expect(marked("What is it called?", scheme).doubt).toBe("schemeUnclear"),
  );

  it("fills several gaps", () => {
    const { question } = marked("Bees make ___ and ___.", "honey; wax / beeswax");
    expect(question).toMatchObject({
      type: "gaps",
      parts: [{ answer: "honey" }, { answer: "wax", keywords: ["beeswax"] }],
    });
  });
});
