import { describe, expect, it } from "vitest";
import { prepareImport } from "@/lib/formats/prepare";
import { readQuestions } from "@/lib/formats/read";

const read = (text, choices) => readQuestions(new TextEncoder().encode(text), choices).value;
const itemsIn = (text, choices) => read(text, choices).quizzes.flatMap((quiz) => quiz.items);
const shown = ({ fault, question, doubt }) =>
  fault?.code ?? [question.text, question.answer, ...(doubt ? [doubt] : [])].join("|");
const pairsIn = (text, choices) => itemsIn(text, choices).map(shown);
const telling = (line, role) => ({ tellings: [{ key: `1:${line}`, role }] });

const ASKED = "1. Which planet is red?\n2. Which planet has rings?\n3. Name our star.\n";
const ANSWERED = [
  "Which planet is red?|Mars",
  "Which planet has rings?|Saturn",
  "Name our star.|Sun",
];
const KEY = "1. Mars\n2. Saturn\n3. Sun";

describe("the last check", () => {
  it("flags every question of a layout that pairs numbered lines", () => {
    const text =
      "Space revision\nSpring term\n\n5. Mars is very red.\n6. Io is a moon.\n\n7. Vega is a star.\n8. Rigel is one too.";
    const items = itemsIn(text, { layout: "paragraph/below/1" });
    expect(items.map(({ doubt }) => doubt)).toEqual(["poorFit", "looksMisread", "looksMisread"]);
  });

  it("flags an unknown remark that has joined the last question", () => {
    expect(itemsIn(`${ASKED}\nBored? Draw a comet.\n\nAnswers\n${KEY}`)[2].doubt).toBe(
      "looksMisread",
    );
  });

  it("lets a question list numbered statements", () => {
    const text =
      "Q1. Which are true?\n1. Mars is very red.\n2. Io is a star.\nA. Only 1\nB. Only 2\nAnswer: A";
    expect(itemsIn(text).map(({ doubt }) => doubt)).toEqual([undefined]);
  });
});

describe("an author's word", () => {
  it.each([
    ["For my eyes only", `For my eyes only\n${KEY}`],
    ["For my eyes only", "For my eyes only\nMars\nSaturn\nSun"],
    ["Mine: Mars, Saturn, Sun", "Mine: Mars, Saturn, Sun"],
    ["1. Mars", KEY],
  ])("finds the key at %j", (line, key) => {
    expect(pairsIn(`${ASKED}\n${key}`, telling(line, "key"))).toEqual(ANSWERED);
  });

  it("keeps the key when its heading is called a heading", () => {
    expect(pairsIn(`${ASKED}\nKEY\n${KEY}`, telling("KEY", "heading"))).toEqual(ANSWERED);
  });

  it("makes a line whole that was cut in two", () => {
    const text = "1. Spell it - slowly\n2. Say it - loudly";
    expect(pairsIn(text, telling("1. Spell it - slowly", "question"))).toEqual([
      "Spell it - slowly|",
      "Say it|loudly",
    ]);
  });
});

describe("what stands round the questions", () => {
  it.each(["\nDone? Draw a comet.", "Homework: watch the sky tonight.", "Good luck!"])(
    "leaves out %j",
    (remark) => expect(pairsIn(`${ASKED}${remark}\n\nAnswers\n${KEY}`)).toEqual(ANSWERED),
  );

  it("keeps a farewell that is the last answer", () => {
    const text = "1. What is takk?\nThanks\n2. What is lykke til?\nGood luck";
    expect(pairsIn(text)[1]).toBe("What is lykke til?|Good luck");
  });

  it("leaves out numbered instructions", () => {
    const text = `Instructions\n1. Use a pen.\n2. Write neatly.\n\n${ASKED}\nAnswers\n${KEY}`;
    expect(pairsIn(text)).toEqual(ANSWERED);
  });

  it.each(["A. Fill in.\n|B. Choose one.", "Verbs\n|Nouns"])(
    "takes no section for a key",
    (headings) => {
      const [first, second] = headings.split("|");
      const text = `${first}1. I ..... (be) here.\n2. We ..... (be) there.\n\n${second}\n1. Two mouse / mice ran.\n2. Six sheep / sheeps ate.`;
      expect(itemsIn(text).map(({ question }) => question.answer)).toEqual(["", "", "", ""]);
    },
  );

  it("keeps lettered sections in one quiz", () => {
    const text =
      "A. Planets\n1. Red? Mars\n2. Ours? Earth\n\nB. Stars\n1. Ours? Sun\n2. Brightest? Sirius";
    expect(read(text).rounds).toEqual({ count: 2, areApart: false });
  });

  it("names a paste by its title, and a file by its name", () => {
    const nameOf = (top, fileName) =>
      prepareImport(
        read(`${top}\n\n1. Red? Mars\n2. Ours? Earth`).quizzes,
        { fileName },
        { locale: "en", takenNames: [] },
      ).plan.created[0].name;
    expect(nameOf("Space week\nName: _____")).toBe("Space week");
    expect(nameOf("Space week", "planets.txt")).toBe("planets");
    expect(nameOf("Answer every question.")).toBe("Imported questions");
  });
});

describe("within a line", () => {
  it("tells a dotted gap from a leader", () => {
    expect(pairsIn("1. It ...... (orbit) the Sun.\n2. Mars is ...... and cold.")).toEqual([
      "It ...... (orbit) the Sun.|",
      "Mars is ...... and cold.|",
    ]);
    expect(pairsIn("1. Red planet ...... Mars\n2. Our star ...... Sun")[0]).toMatch(/\|Mars$/);
  });

  it("does not end a question within a quotation", () => {
    const text =
      '1. Red planet - Mars\n2. Our star - Sun\n3. "Is anyone there?" was sent by whom - NASA';
    expect(pairsIn(text)[2]).toBe('"Is anyone there?" was sent by whom|NASA');
  });

  it("takes off letters that only spaces set apart", () => {
    const [{ question }] = itemsIn("1. Red?\nA  Io\nB  Mars\nC  Vega\nAnswer: B");
    expect([question.answer, question.wrong]).toEqual(["Mars", ["Io", "Vega"]]);
  });

  it.each(["(2 mks)", "  /2P", "/ 2 Punkte"])("reads %j as marks", (marks) => {
    const [{ question }] = itemsIn(`1. Red? ${marks}\nAnswer: Mars`);
    expect([question.text, question.marks]).toEqual(["Red?", 2]);
  });

  it("moves a tie-breaker's rule to its question", () => {
    expect(pairsIn("1. Red? Mars\n2. Days in its year? 687 (nearest wins)")[1]).toBe(
      "Days in its year? Nearest wins.|687",
    );
  });

  it("reads answers in bold within statements", () => {
    const text = "1. Io is a star. True / **False**\n2. The planet **Mars** is red all over.";
    expect(pairsIn(text)).toEqual([
      "Io is a star.|False",
      "The planet ____ is red all over.|Mars|twoReadings",
    ]);
  });

  it("gives an unanswered statement its two choices", () => {
    const [{ question }] = itemsIn("1. Io er en måne. Sant / usant\n2. Hva heter stjernen vår?");
    expect(question).toMatchObject({ answer: "", wrong: ["Sant", "Usant"], showChoices: true });
  });
});

it("reads options between rules, with # before the right one", () => {
  const text =
    "Red?\n====\nIo\n====\n#Mars\n\n++++\n\nOur star is\n====\n# the Sun\n====\nVega\n++++";
  expect(pairsIn(text)).toEqual(["Red?|Mars", "Our star is|the Sun"]);
});

it("does not take the next round's first question for an option", () => {
  const text =
    "1) Red?\n- Io\n+ Mars\n2) Ringed?\nStars\n1) Name our own star.\n+ Sun\n- Vega\n2) Brightest?\n- Vega\n+ Sirius";
  expect(pairsIn(text).slice(1, 3)).toEqual([
    "Ringed?|Stars|breaksPattern",
    "Name our own star.|Sun",
  ]);
});
