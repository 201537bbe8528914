import { describe, expect, test } from "vitest";
import { newQuizSettings } from "@/lib/quiz/quiz";
import { keyOf, marksOf } from "@/lib/quiz/types/types";
import { quizzesIn, writeQuizFile } from "@/testing/files";
import { SCIENCE_TEST } from "@/testing/science-test";
import { prepareImport } from "./prepare";
import { sift } from "./sift";

/** Each question as `type marks: key +keyword -wrong !doubt`, or why it is left out. */
function summariesOf(file) {
  return quizzesIn(file).flatMap((quiz) =>
    quiz.items.map((item) => {
      const { kept, unusable, doubts } = sift([{ ...quiz, items: [item] }], {});
      if (unusable[0])
        return [unusable[0].reason.code, unusable[0].reason.values?.name].join(" ").trim();
      const { question } = kept[0][0];
      const all = [question, ...(question.parts ?? [])];
      return [
        `${question.type ?? "typed"} ${marksOf(question)}: ${keyOf(question)}`,
        ...all.flatMap(({ keywords = [] }) => keywords.map((each) => `+${each}`)),
        ...all.flatMap(({ wrong = [] }) => wrong.map((each) => `-${each}`)),
        ...doubts.map(({ reason }) => `!${reason.code}`),
      ].join(" ");
    }),
  );
}

const quizFile = (...questions) =>
  JSON.stringify({ format: "quizmaster", version: 2, quizzes: [{ name: "Science", questions }] });

describe("a quiz file of version 2", () => {
  test("opens whole", () => {
    const sample = `{"format": "quizmaster", "version": 2, "quizzes": [{"name": "Science", "questions": [
      {"text": "Speed?", "answer": "8 m/s", "marks": 2, "markAs": "number", "form": "withUnit"},
      {"type": "gaps", "text": "Ice ___.", "parts": [{"answer": "melts", "keywords": ["thaws"], "wrong": ["boils"]}]},
      {"type": "points", "text": "Why?", "marks": 1, "parts": [{"answer": "heat"}, {"answer": "salt"}]},
      {"type": "open", "text": "Discuss.", "marks": 6},
      {"type": "choices", "text": "Metals?", "parts": [{"answer": "tin"}, {"answer": "zinc"}], "wrong": ["neon"]},
      {"type": "order", "text": "Sort.", "parts": [{"answer": "ice"}, {"answer": "steam"}]},
      {"type": "match", "text": "Pair.", "parts": [{"prompt": "Fe", "answer": "iron"}, {"prompt": "Sn", "answer": "tin"}]}
    ]}]}`;
    expect(summariesOf(sample)).toEqual([
      "typed 2: 8 m/s",
      "gaps 1: melts +thaws -boils",
      "points 1: heat; salt",
      "open 6: ",
      "choices 2: tin; zinc -neon",
      "order 1: ice → steam",
      "match 2: Fe → iron; Sn → tin",
    ]);
  });

  test.each([
    [
      { type: "Order", marks: "2", parts: [1066, "1215", { answer: 1666 }] },
      "order 2: 1066 → 1215 → 1666",
    ],
    [
      { type: "points", marks: null, parts: [{ answer: 2, keywords: [2.5], wrong: null }] },
      "points 1: 2 +2.5",
    ],
    [{ type: "gaps", text: "A ___.", answer: "cat", keywords: ["puss"] }, "gaps 1: cat +puss"],
    [{ type: "sudoku", answer: "a" }, "unknownType sudoku"],
    [{ answer: "a", marks: "two" }, "unknownMarks two"],
    [{ answer: "a", marks: 1.5 }, "unknownMarks 1.5"],
    [{ answer: "a", marks: 0 }, "marksOutOfRange"],
    [{ parts: ["a", "b"] }, "partsUnused"],
    [{ type: "order", parts: "a, b" }, "damagedField"],
    [{ type: "gaps", text: "___ and ___", parts: ["a"] }, "gapsDiffer"],
  ])("reads %j, written by hand", (question, summary) => {
    expect(summariesOf(quizFile({ text: "Which?", ...question }))).toEqual([summary]);
  });
});

describe("a teacher's own table", () => {
  const table = (...rows) => rows.map((row) => row.join("\t")).join("\n");

  test.each([
    [
      "gaps",
      "Ice ___ and water ___.",
      "melts | thaws; boils",
      "gaps 2: (1) melts (2) boils +thaws",
    ],
    ["Fyll inn", "Is ___ og vann ___.", "smelter, koker", "gaps 2: (1) smelter (2) koker"],
    ["gaps", "Ice ___.", "melts [not: boils | burns]", "gaps 1: melts -boils -burns"],
    ["gaps", "Ice ___.", "melts [mark as: kindly]", "unknownTag [mark as: kindly]"],
    ["cloze", "Ice … at 0 °C.", "melts", "typed 1: melts"],
    [
      "points",
      "Why?",
      '"it is cold; it is dark\nit is dry, too"',
      "points 2: it is cold; it is dark; it is dry, too",
    ],
    ["Rekkefølge", "Sorter.", "is → vann → damp", "order 1: is → vann → damp"],
    ["order", "Sort.", '"1. ice\n2. water\n3. steam"', "order 1: ice → water → steam"],
    ["Tick all that apply", "Metals?", "tin|zinc", "choices 2: tin; zinc"],
    ["matching", "Pair.", "2 + 2 = 4; x = 3 -> three", "match 2: 2 + 2 → 4; x = 3 → three"],
    ["match", "Pair.", "cat; dog", "noPrompt"],
  ])("reads the type %s: %s %s", (type, text, answer, summary) => {
    const file = table(["Question", "Type", "Answer"], [text, type, answer], ["Who?", "", "Ann"]);
    expect(summariesOf(file)).toEqual([summary, "typed 1: Ann"]);
  });

  test("takes the parts from option columns", () => {
    const file = table(
      ["Spørsmål", "Oppgavetype", "A", "B", "C", "Fasit", "Poeng"],
      ["Metaller?", "avkrysning", "tinn", "neon", "sink", "A, C", "3"],
      ["Sorter.", "rekkefølge", "vann", "is", "damp", "B, A, C", ""],
      ["Sorter mer.", "rekkefølge", "en", "to", "tre", "", "2 poeng"],
      ["Gass?", "flervalg", "tinn", "neon", "sink", "B", "1"],
      ["Drøft.", "åpen", "", "", "", "", "4"],
      ["Hvem?", "gåte", "", "", "", "Ann", "1"],
      ["Hva?", "", "", "", "", "Is", "1,5"],
    );
    expect(summariesOf(file)).toEqual([
      "choices 3: tinn; sink -neon",
      "order 1: is → vann → damp",
      "order 2: en → to → tre",
      "typed 1: neon -tinn -sink",
      "open 4: ",
      "typed 1: Ann !typeUnread",
      "typed 1: Is !marksUnread",
    ]);
  });

  test.each([
    ["Marks", ["2", "1", "12"], [2, 1, 12]],
    ["Points", ["2.0", "", "5"], [2, 1, 5]],
    ["Points", ["100", "1000", "5"], [1, 1, 1]],
    ["Points", ["10", "10", "20"], [1, 1, 1]],
    ["Points", ["5", "10", "15"], [1, 1, 1]],
    ["Type", ["points", "lines", "angles"], [1, 1, 1]],
    ["Type", ["open", "multiple choice", "open"], [1, 1, 1]],
  ])("with a %s column of %j has typed questions worth %j", (heading, cells, marks) => {
    const rows = cells.map((cell, at) => [`Who is number ${at}?`, "Ann", cell]);
    expect(summariesOf(table(["Question", "Answer", heading], ...rows))).toEqual(
      marks.map((each) => `typed ${each}: Ann`),
    );
  });

  test("under an export's header, a type or marks that cannot be read are a fault", () => {
    const header = ["Question", "Answer", "Keywords", "Show choices", "Note", "Marks", "Type"];
    const row = (marks, type) => ["Sort.", "a; b", "", "", "", marks, type];
    expect(summariesOf(table(header, row("3", "order"), row("", "odrer"), row("1.5", "")))).toEqual(
      ["order 3: a → b", "unknownType odrer", "unknownMarks 1.5"],
    );
  });
});

describe("Moodle's own exports", () => {
  const html = (name, text, rest = "") =>
    `<${name} format="html"><text><![CDATA[${text}]]></text>${rest}</${name}>`;
  const answer = (text, fraction) =>
    `<answer fraction="${fraction}" format="html"><text>${text}</text></answer>`;
  const pair = (left, right) => html("subquestion", left, `<answer><text>${right}</text></answer>`);
  const choice = (text, group) =>
    `<selectoption><text>${text}</text><group>${group}</group></selectoption>`;

  test.each([
    ["shortanswer", "Q", "3.0000000", answer("a", 100), "typed 3: a"],
    ["shortanswer", "Q", "0.5", answer("a", 100), "typed 1: a !marksRounded"],
    ["cloze", "Name: ____ {2:SA:=a~=b~c}{:NM:=4}", "", "", "gaps 3: (1) a (2) 4 +b -c"],
    ["cloze", "{1:MC:a~=b} {1:SA:=c}", "", "", "gaps 2: (1) b (2) c -a !gapsTyped"],
    ["cloze", "Q {2:MR:=a~=b~c}", "", "", "choices 2: a; b -c"],
    [
      "gapselect",
      "[[2]] [[3]]",
      "2",
      choice("a", 1) + choice("b", 1) + choice("c", 2),
      "gaps 2: (1) b (2) c -a !gapsTyped",
    ],
    ["essay", "Q", "6", html("graderinfo", "<p>Be <b>fair</b>.</p>"), "open 6: Be fair."],
    [
      "multichoice",
      "Q",
      "1",
      `<single>false</single>${answer("a", 50)}${answer("b", -50)}${answer("c", 50)}`,
      "choices 1: a; c -b",
    ],
    ["ordering", "Q", "2", answer("a", "1.0000000") + answer("b", "2.0000000"), "order 2: a → b"],
    [
      "matching",
      "Q",
      "4",
      pair("<p>a</p>", "1") + pair("b", "2") + pair("", "3"),
      "match 4: a → 1; b → 2 -3",
    ],
    ["matching", "Q", "1", pair('<img src="a.png">', "1") + pair("b", "2"), "pictureOptions"],
  ])("give %s: %s", (kind, text, grade, rest, summary) => {
    const xml = `<quiz><question type="${kind}">${html("questiontext", text)}<defaultgrade>${grade}</defaultgrade>${rest}</question></quiz>`;
    expect(summariesOf(xml)).toEqual([summary]);
  });
});

describe("preparing an import", () => {
  const settings = newQuizSettings("Science", "en");
  const prepared = (questions, choices, target) =>
    prepareImport(quizzesIn(writeQuizFile([{ ...settings, questions }])), choices, {
      locale: "en",
      takenNames: [],
      target,
    });

  test("a question repeats another only if its parts do too", () => {
    const sorting = SCIENCE_TEST[4];
    const other = { ...sorting, parts: sorting.parts.slice(1) };
    const target = { ...settings, questions: [sorting] };
    expect(prepared([sorting, other, other], { leaveOutRepeats: true }, target).plan.added).toEqual(
      [other],
    );
  });

  test("a swap leaves the other types alone, and a mend keeps the parts that it does not name", () => {
    const [points, open] = SCIENCE_TEST.slice(6, 8);
    expect(prepared([points, open], { swap: true }).plan.created[0].questions).toEqual([
      points,
      open,
    ]);
    const mended = (mend) => {
      const mends = { [prepared([points], {}).rows[0].key]: mend };
      return prepared([points], { mends }).plan.created[0].questions[0];
    };
    expect(mended({ text: "Why?" })).toEqual({ ...points, text: "Why?" });
    expect(marksOf(mended({ type: "points" }))).toBe(3);
  });
});
