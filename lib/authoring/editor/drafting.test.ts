import fc from "fast-check";
import { expect, test } from "vitest";
import { answersOfParts } from "@/lib/quiz/part";
import { problemsWith } from "@/lib/quiz/problems";
import { BLANK_QUESTION, QUESTION_TYPES } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { marksOf } from "@/lib/quiz/types/types";
import { SCIENCE_TEST } from "@/testing/science-test";
import { withChosenType, withText } from "./change-text";
import { BLANK_DRAFT, BLANK_PART, contentOfDraft, draftOf } from "./draft";
import type { Draft } from "./draft";
import { rowsIn, withPasted } from "./paste";
import { replayTyping } from "./replay";
import { askingKey, warningsAbout } from "./warnings";

const drafted = (question: Partial<QuestionContent>) => draftOf({ ...BLANK_QUESTION, ...question });
const parts = (...answers: string[]) => answers.map((answer) => ({ answer }));
const answers = (draft: Draft) => answersOfParts(contentOfDraft(draft));
const written = (text: string) => contentOfDraft(withText(BLANK_DRAFT, text));
const ICE = drafted({
  type: "gaps",
  text: "Ice ___ and water ___ here.",
  parts: parts("melts", "boils"),
});

test("every type comes through the form unchanged, and through any other types and back", () => {
  const types = fc.array(fc.constantFrom(...QUESTION_TYPES));
  fc.assert(
    fc.property(fc.constantFrom(...SCIENCE_TEST), types, (question, visited) => {
      const away = visited.reduce(withChosenType, draftOf(question));
      const reloaded: Draft = JSON.parse(JSON.stringify(away));
      expect(contentOfDraft(withChosenType(reloaded, question.type ?? "typed"))).toEqual(question);
    }),
  );
});

test("a change of type carries over what it can, and stores nothing that it does not show", () => {
  const typed = drafted({
    text: "Q",
    answer: "a, b",
    keywords: ["k"],
    wrong: ["w"],
    markAs: "list",
  });
  const as = (type: Draft["type"] & string) => contentOfDraft(withChosenType(typed, type));
  const bare = { ...BLANK_QUESTION, text: "Q" };
  expect(as("order")).toEqual({ ...bare, type: "order", parts: parts("a", "b") });
  expect(as("choices")).toEqual({ ...bare, type: "choices", parts: parts("a", "b"), wrong: ["w"] });
  expect(as("open")).toEqual({ ...bare, type: "open", answer: "a, b" });
  expect(as("points").parts).toEqual([
    { answer: "a, b", keywords: ["k"], wrong: ["w"], markAs: "list" },
  ]);
});

test("answers that were edited under another type come back as edited", () => {
  const ticked = withChosenType(drafted({ answer: "a", keywords: ["k"], wrong: ["w"] }), "choices");
  const edited = { ...ticked, parts: [{ ...ticked.parts![0]!, answer: "b" }] };
  expect(contentOfDraft(withChosenType(edited, "typed"))).toMatchObject({
    answer: "b",
    keywords: ["k"],
    wrong: ["w"],
  });
});

test("the first gap takes the typed answer, and gives it back when it goes", () => {
  const typed = drafted({ text: "Ice __", answer: "melts", keywords: ["thaws"] });
  const gapped = withText(typed, "Ice ___");
  expect(contentOfDraft(gapped)).toMatchObject({
    type: "gaps",
    answer: "",
    parts: [{ answer: "melts", keywords: ["thaws"] }],
  });
  expect(contentOfDraft(withText(gapped, "Ice __"))).toEqual(contentOfDraft(typed));
});

test("a typed question that has ___ stays typed, however its text is edited", () => {
  const stored = drafted({ text: "Ice ___", answer: "melts" });
  const retyped = ["Ice __", "Ice ___", "Ice ___ ___"].reduce(
    (draft, text) => withText(draft, text),
    stored,
  );
  expect(contentOfDraft(retyped)).toEqual({
    ...BLANK_QUESTION,
    text: "Ice ___ ___",
    answer: "melts",
  });
});

test("each answer stays with its gap when one is typed or deleted among gaps that look alike", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), fc.nat(), (count, pick) => {
      const [at, own] = [pick % count, Array.from({ length: count }, (_, n) => `a${n}`)];
      const draft = drafted({ type: "gaps", text: "___ ".repeat(count), parts: parts(...own) });
      expect(answers(withText(draft, "___ ".repeat(count - 1), 4 * at))).toEqual(
        own.toSpliced(at, 1),
      );
      expect(answers(withText(draft, "___ ".repeat(count + 1), 4 * at + 4))).toEqual(
        own.toSpliced(at, 0, ""),
      );
    }),
  );
});

test("a gap that is deleted and typed again gets its answer back, and a new gap does not", () => {
  const cut = withText(ICE, "Ice __ and water ___ here.", 6);
  expect(answers(cut)).toEqual(["boils"]);
  expect(answers(withText(cut, ICE.text, 7))).toEqual(["melts", "boils"]);
  expect(answers(withText(cut, `${cut.text} Steam ___`))).toEqual(["boils", ""]);
});

test.each([
  ["Why? [3 marks]", "Why?", 3],
  ["(2 Marks) Why?", "Why?", 2],
  ["Why [4 poeng] not?", "Why not?", 4],
  ["Name two metals [2]", "Name two metals", 2],
  ["a [1 mark] b [2 marks]", "a [1 mark] b [2 marks]", 3],
  ["What is a[3]", "What is a[3]", 1],
  ["Work out [1] + [2]", "Work out [1] + [2]", 1],
  ["Is [3] a list?", "Is [3] a list?", 1],
])("%s is stored as “%s”, worth %i", (typed, text, marks) => {
  expect([written(typed).text, marksOf(written(typed))]).toEqual([text, marks]);
});

test("a stored text keeps what looks like a tag, and marks that are no number are refused", () => {
  const cited = { ...BLANK_QUESTION, text: "Who said so? [4]", answer: "Ada" };
  expect(contentOfDraft(draftOf(cited))).toEqual(cited);
  for (const marks of ["two", "1.5", "0", "101"])
    expect(problemsWith(contentOfDraft({ ...ICE, marks }), true)).toMatchObject([
      { code: "marksOutOfRange" },
    ]);
});

test.each([
  ["Give two reasons.", 2],
  ["Plants wilt. Nevn én grunn.", 1],
  ["Give one advantage and one drawback.", 3],
  ["State one cause. Explain why.", 3],
  ["Why do two magnets repel?", 3],
])("“%s” with three points is worth %i", (text, marks) => {
  const draft = withText(drafted({ type: "points", parts: parts("a", "b", "c") }), text);
  expect(marksOf(contentOfDraft(draft))).toBe(marks);
});

test("stored points keep their marks, whatever their wording suggests", () => {
  const stored = drafted({
    type: "points",
    text: "Give two reasons.",
    parts: parts("a", "b", "c"),
  });
  expect(marksOf(contentOfDraft(stored))).toBe(3);
});

test("a pasted list fills empty rows and pushes written ones down, and a column joins its prompts", () => {
  const rows = ["", "z"].map((answer) => ({ ...BLANK_PART, answer }));
  expect(withPasted(rows, 0, rowsIn("a\nb", "answer", false), false)).toMatchObject(
    parts("a", "b", "z"),
  );
  const prompts = withPasted([], 0, rowsIn("cat\ndog", "prompt", true), false);
  expect(withPasted(prompts, 0, rowsIn("chat\nchien", "answer", true), false)).toMatchObject([
    { prompt: "cat", answer: "chat" },
    { prompt: "dog", answer: "chien" },
  ]);
});

test("gaps and marks can be typed before the script has run", () => {
  expect(
    replayTyping(BLANK_DRAFT, "___ and ___\na\nb\n\nOne ___ [2]\nc\nd\n___ ___\ne\n", 9),
  ).toMatchObject({
    finished: [
      { parts: parts("a", "b") },
      { text: "One ___", marks: 2, parts: [{ answer: "c", keywords: ["d"] }] },
    ],
    field: "parts-1-answer",
  });
});

test("parts are warned of as answers are, and the same words over other items repeat nothing", () => {
  const labelled = [{ answer: "stem", wrong: ["stem"], spot: { x: 0, y: 0 } }, { answer: "root" }];
  expect(warningsAbout({ ...BLANK_QUESTION, type: "gaps", parts: labelled })).toEqual([
    { code: "wrongIsAnswer", entry: "stem" },
    { code: "unplaced", entry: "2" },
  ]);
  const sorting = (...items: string[]) =>
    askingKey({ ...BLANK_QUESTION, type: "order", text: "Sort.", parts: parts(...items) });
  expect(sorting("a", "b")).not.toBe(sorting("c", "d"));
});
