import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";
import { readWrittenText } from "./read";

function itemsIn(text: string) {
  const read = readWrittenText(text);
  if (!read?.ok) throw new Error(`not read: ${JSON.stringify(read)}`);
  return read.value.quizzes.flatMap((quiz) => quiz.items);
}

const summary = (text: string) =>
  itemsIn(text).map((item) =>
    "fault" in item
      ? item.fault.code
      : [item.question.text, item.question.answer, ...item.question.wrong].join("|"),
  );

const OPEN = {
  "after No. and a number": "No. 1 Red planet?\nAnswer: Mars\nNo. 2 Our star?\nAnswer: Sun",
  "after an arrow, and as code": "Question 1-> Red planet?\nAns: `Mars`\nQ2-> Our star?\nAns: Sun",
  "that name the only option": "Red planet?\nA) Mars\nANSWER: A\n\nOur star?\nA) Sun\nANSWER: A",
  "between Quizlet's words": "Red planet?\n<DEF>\nMars\n<CARD>\nOur star?\n<DEF>\nSun\n<CARD>",
  "after one Quizlet word": "Red planet?#IS#Mars\nOur star?#IS#Sun",
  "after a label in an unknown language": "1. Red planet?\nAteb: Mars\n\n2. Our star?\nAteb: Sun",
  "after an equals sign": "1. Red planet?\n=   Mars\n2. Our star?\n= Sun",
  "on the same line": "1. Red planet? Mars\n2. Our star? Sun",
  "on the next line": "Space quiz\n\n1) Red planet?\nMars\n2) Our star?\nSun",
  "after a dash or in brackets": "1. Red planet? - Mars\n2. Our star? (Sun)",
  "after Q and A": "Q: Red planet?\nA: Mars\n\nQ: Our star? A: Sun",
  "in Norwegian": "Spørsmål 1\nRed planet?\nSvar: Mars\nSpørsmål 2: Our star? Svar: Sun",
  "without numbers": "Red planet?\nMars\nOur star?\nSun",
  "in Markdown": "# Quiz\n\n**1. Red planet?**\n**Answer:** Mars\n\n---\n\n2. Our star? **Sun**",
  "in a key": "1. Red planet?\n2. Our star?\n\nAnswers\n1. Mars\n2. Sun",
  "in a key without a heading": "1. Red planet?\n2. Our star?\n\n1. Mars\n2. Sun",
  "in a key that repeats them":
    "1. Red planet?\n2. Our star?\nFasit:\n1. Red planet? Mars\n2. Our star? Sun",
  "in a key by rounds":
    "Round 1\n1. Red planet?\nRound 2\n1. Our star?\nAnswer key\nRound 1\n1. Mars\nRound 2\n1. Sun",
  "after each round": "1. Red planet?\nAnswers\n1. Mars\n\nRound 2\n1. Our star?\nAnswers\n1. Sun",
  "between tabs from Word": "1.\tRed planet?\nAnswer:\tMars\n2.\tOur star?\nAnswer:\nSun",
  "after bare numbers": "1 Red planet? Mars\n2 Our star? Sun",
  "after numbered Q and A": "Q1. Red planet?\nA1. Mars\nQ2. Our star?\nA2. Sun",
  "on Quizlet lines": "Red planet?---Mars\nOur star?---Sun\n",
  "on one Quizlet line": "Red planet?\tMars;Our star?\tSun;",
  "with Quizlet signs of one's own": "Red planet?##Mars@@Our star?##Sun@@",
  "from Anki":
    "#separator:tab\n#html:true\n#deck column:1\nSky\t<b>Red planet?</b>\tMars\nSky\tOur star?\tSun",
};

const CHOICES = {
  "a number alone below": "Red planet?\n1) Venus\n2) Mars\n3) Pluto\n2",
  "a dollar sign": "1. Red planet?\nA. Venus\n$B. Mars\nC. Pluto",
  "a letter in square brackets": "1. Red planet?\n(a) Venus\n(b) Mars\n(c) Pluto\nAns [b]",
  "a letter in the margin": "1. Red planet?\n\na) Venus b) Mars c) Pluto\t\tB",
  "a Roman numeral": "1) Red planet?\ni) Venus\nii) Mars\niii) Pluto\nAns: ii",
  "a star on a Roman numeral": "1) Red planet?\ni. Venus\n*ii. Mars\niii. Pluto",
  "its words above a heading": "Red planet?\nVenus\nMars\nPluto\nMars\n>\nStars:",
  "a star above a remark":
    "Red planet?\nVenus\n* Mars\nPluto\nWist je dat: Its dust is full of rust.",
  "a label in an unknown language": "1. Red planet?\na) Venus\nb) Mars\nc) Pluto\nAteb cywir: b",
  "a letter alone below": "Red planet?\nA) Venus\nB) Mars\nC) Pluto\nB",
  "letters with a hyphen": "Red planet?\nA-Venus\nB-Mars\nC-Pluto\nB",
  "an answer without a colon": "1. Red planet?\nA. Venus\nB. Mars\nC. Pluto\nAnswer B. Mars",
  "an Indonesian key": "1. Red planet?\nA. Venus\nB. Mars\nC. Pluto\n\nKunci jawaban: B",
  "labels after a hash": "Red planet?\n#OPTIONS\na) Venus\nb) Mars\nc) Pluto\n#ANSWER b",
  "a list on one line": "1. Red planet?\nOptions: Venus, Mars, Pluto\nAnswer: Mars",
  "a quoted list": '1. Red planet?\nOptions: "Venus", "Mars", "Pluto"\nAnswer: Mars',
  "advice above the options":
    "1. Red planet?\nOptions: pick one, please\na) Venus\n*b) Mars\nc) Pluto",
  "feedback between the lines":
    "1. Red planet?\n... Think of rust.\n+   Good.\na) Venus\n... Too hot.\n*b) Mars\nc) Pluto",
  "a star before": "1. Red planet?\na) Venus\n*b) Mars\nc) Pluto",
  "a star after": "1. Red planet?\nA. Venus\nB. Mars *\nC. Pluto",
  "a word": "Question 1: Red planet?\n(a) Venus\n(b) Mars (correct)\n(c) Pluto",
  "a tick on one line": "Câu 1. Red planet? A. Venus B. Mars ✓ C. Pluto",
  "a box": "Red planet?\n- [ ] Venus\n- [x] Mars\n- [ ] Pluto",
  bold: "1. Red planet?\nA. Venus\n**B. Mars**\nC. Pluto",
  "a star without letters": "1. Red planet?\nVenus\n*Mars\nPluto",
  "Aiken's answer line": "Red planet?\nA) Venus\nB) Mars\nC) Pluto\nANSWER: B",
  "its words": "1. Red planet?\n- Venus\n- Mars\n- Pluto\nAnswer: mars",
  "its letter and words": "1. Red planet?\nA. Venus\tC. Pluto\nB. Mars\nCorrect answer: B) Mars",
  "its number": "1. Red planet?\n1) Venus\n2) Mars\n3) Pluto\nAns: 2",
  "a letter after Q and A": "Q: Red planet?\nA: Venus\nB: Mars\nC: Pluto\nCORRECT: B\nTIME: 5",
  "a Cyrillic letter": "1. Red planet?\nа) Venus\nб) Mars\nв) Pluto\nОтвет: б",
  "a plus": "Red planet?\n-Venus\n+Mars\n-Pluto",
  "its words again": "Red planet?\nVenus\nMars\nPluto\nMars",
  "a test generator":
    "____ 1. Red planet?\na. Venus\nb. Mars\nc. Pluto\nAnswer Section\n1. ANS: B PTS: 1",
  "a caret": "#Q Red planet?\n^ Mars\nA Venus\nB Mars\nC Pluto",
};

describe("written questions", () => {
  it.each(Object.entries(OPEN))("finds answers %s", (_, text) => {
    expect(summary(text)).toEqual(["Red planet?|Mars", "Our star?|Sun"]);
  });

  it.each(Object.entries(CHOICES))("finds the option marked by %s", (_, text) => {
    expect(summary(text)).toEqual(["Red planet?|Mars|Venus|Pluto"]);
  });

  it.each(["1-B 2-A", "Answers: 1. B, 2. A", "Key\n1 b\n2 a", "| 1 | B |\n| 2 | A |"])(
    "reads the key %j",
    (key) => {
      const text = `1. One?\na) x\nb) y\n2. Two?\na) p\nb) q\n\n${key}`;
      expect(summary(text)).toEqual(["One?|y|x", "Two?|p|q"]);
    },
  );

  it("names what is wrong with each question that it cannot use", () => {
    const text =
      "1. A?\n*a) x\n*b) y\nc) z\n2. B?\na) x\nb) y\n3. C?\na) x\nb) y\nAnswer: D\n4. D?";
    expect(summary(text)).toEqual(["severalRight", "noneRight", "noSuchOption", "D?|"]);
  });

  it("keeps initials, sums and statements as they were written", () => {
    expect(summary("1. Who?\nA. John B. Watson\nB. Freud\nAns: A")).toEqual([
      "Who?|John B. Watson|Freud",
    ]);
    expect(summary("1. 7 - 2 = 5\n2. 3 + 4 = 7")).toEqual(["7 - 2 =|5", "3 + 4 =|7"]);
    expect(summary("1. Ice, sadly, melts.\nAnswer: T")).toEqual(["Ice, sadly, melts.|True|False"]);
  });

  it("does not take an answer that begins with a number for a question", () => {
    expect(summary("1. Når?\n17. mai\n2. Hvor?\nOslo")).toEqual(["Når?|17. mai", "Hvor?|Oslo"]);
  });

  it("keeps a question's lines together, and its explanation as the note", () => {
    expect(itemsIn("\n1. It is red.\nWhat is it?\nAnswer: Mars\nExplanation: Rust.")).toMatchObject(
      [{ place: { number: 2 }, question: { text: "It is red.\nWhat is it?", note: "Rust." } }],
    );
  });

  it.each([
    ["a letter last", "Red planet\nVenus\nMars\nb\nOur star\nSun\nVega\na"],
    ["a number first", "Red planet\n2\nVenus\nMars\nOur star\n1\nSun\nVega"],
    ["a number from 0, and points", "Red planet\nVenus\nMars\n1\n50\nOur star\nSun\nVega\n0\n50"],
    ["cards", "B#IS#Red planet\nA. Venus\nB. Mars#END#A#IS#Our star\nA. Sun\nB. Vega#END#"],
  ])("reads records with %s", (_, text) => {
    expect(summary(text)).toEqual(["Red planet|Mars|Venus", "Our star|Sun|Vega"]);
  });

  it.each([
    ["- ", "- "],
    ["1) ", "2) "],
    ["A-", "B-"],
  ])("takes %j off the options of records", (one, two) => {
    const record = `Red planet?\n${one}Venus\n${two}Mars\nB\n`;
    expect(summary(record + record)).toEqual(["Red planet?|Mars|Venus", "Red planet?|Mars|Venus"]);
  });

  it("does not take small answers for the keys of records", () => {
    expect(summary("1+1?\n2\n3-2?\n1\n4-2?\n2\n2-1?\n1")).toHaveLength(4);
  });

  it("tells a small key from a capital option, and several letters from a title", () => {
    expect(summary("In lemons?\nB12\nC\nIron\nb")).toEqual(["In lemons?|C|B12|Iron"]);
    expect(summary("Planets?\nA. Mars\nB. Sun\nC. Venus\nAC")).toEqual(["severalRight"]);
  });

  it("keeps statements with Roman numerals in their question", () => {
    const text = "1. Which hold?\ni. Ice melts\nii. Fire burns\nAnswer: i and ii";
    expect(summary(text)).toEqual(["Which hold?\ni. Ice melts\nii. Fire burns|i and ii"]);
  });

  it("accepts every starred answer where stars mark what is right", () => {
    const [, typed] = itemsIn("1. Red?\n*a) Mars\nb) Io\n\n2. Our star?\n* Sun\n* Sol");
    expect(typed).toMatchObject({ question: { answer: "Sun", keywords: ["Sol"] } });
    expect(summary("1. Our star?\n* Sun\n* Vega")).toEqual(["noneRight"]);
  });

  it("keeps a wrapped answer whole", () => {
    const start = "Because the dust that covers nearly all of its surface is";
    expect(summary(`1. Why red?\nAnswer: ${start}\nrusty.`)).toEqual([`Why red?|${start} rusty.`]);
  });

  it("passes over the Anki fields that only spell the word again", () => {
    expect(summary("#html:false\n星\t星[ほし]\tほし\tstar")).toEqual(["星|star"]);
  });

  it.each([
    "1,Red planet?,Mars\n2,Our star?,Sun",
    "1.\tRed planet?\tMars",
    "cat;katt\ndog;hund",
    "Hi:\ta--b;c--d\nNo.\tnumber",
    "cat, katt\ndog, hund",
    "Red planet?, Mars",
  ])("leaves the table %j alone", (text) => expect(readWrittenText(text)).toBeUndefined());

  it("finds no questions in prose", () => {
    const text = "Dear all,\n\nThe trip is on Monday, at nine.\n\nBring lunch, and a coat.";
    expect(readWrittenText(text)).toMatchObject({ ok: false, refusal: { code: "noQuestions" } });
  });

  it("reads quoted cards back word for word", () => {
    const side = fc.string({ unit: "grapheme", minLength: 1 }).map((text) => `#"${text}\t\n<b>.`);
    const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
    fc.assert(
      fc.property(fc.array(fc.tuple(side, side), { minLength: 1 }), (cards) => {
        const rows = cards.map((sides) => sides.map(quoted).join("\t"));
        const text = ["#separator:tab", "#html:false", ...rows].join("\n");
        expect(summary(text)).toEqual(cards.map((sides) => sides.join("|")));
      }),
      { numRuns: 30 },
    );
  });

  it("answers for any spliced text without throwing", () => {
    const sample = fc.constantFrom(...Object.values(OPEN), ...Object.values(CHOICES));
    const piece = fc
      .tuple(sample, fc.nat(60), fc.nat(90))
      .map(([text, from, to]) => text.slice(from, to));
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        expect(readQuestions(new TextEncoder().encode(pieces.join("")))).toHaveProperty("ok");
      }),
      { numRuns: 300 },
    );
  });
});

it("keeps a letter that is part of an option's word", () => {
  expect(summary("In oranges?\nA-vitamin\nB-vitamin\nC-vitamin*")).toEqual([
    "In oranges?|C-vitamin|A-vitamin|B-vitamin",
  ]);
});

describe("lines that go into no question", () => {
  const passedOverIn = (text: string) => readWrittenText(text).value.passedOver;

  it("are listed in the order of the file", () => {
    const text =
      "Space quiz\nWork alone.\n\nRound 1\n1. Red planet?\nAnswer: Mars\nTime: 20\n" +
      "2. Our star?\nSun\n\nGood luck!";
    expect(passedOverIn(text)).toEqual({
      count: 5,
      lines: ["Space quiz", "Work alone.", "Round 1", "Time: 20", "Good luck!"],
    });
  });

  it("are all counted and kept", () => {
    const { count, lines } = passedOverIn("1. Red planet?\nAnswer: Mars\nTime: 20\n".repeat(60));
    expect([count, lines.length]).toEqual([60, 60]);
  });

  it.each(["on the same line", "after Q and A", "in Norwegian"])(
    "are none with answers %s",
    (way) => {
      expect(passedOverIn(OPEN[way])).toBeUndefined();
    },
  );
});

it("keeps an instruction with its question, and reads a task or a gap among questions", () => {
  const lines = [
    "What is a verb? Give an example.",
    "Largest city in Austria? Write the English name. Vienna",
    "Name the nearest star. The Sun",
    "Bees make ____ from nectar. (honey)",
    ...["Red planet? Mars", "Who sang Help? The Beatles", "Our galaxy? The Milky Way"],
  ];
  expect(summary(lines.map((line, at) => `${at + 1}. ${line}`).join("\n")).slice(0, 4)).toEqual([
    "What is a verb? Give an example.|",
    "Largest city in Austria? Write the English name.|Vienna",
    "Name the nearest star.|The Sun",
    "Bees make ____ from nectar.|honey",
  ]);
});
