import { describe, expect, it } from "vitest";
import { linesIn, quizzesIn, zipOf } from "@/testing/files";

const part = (kind: string, params: object) => ({ library: `H5P.${kind} 1.0`, params });
const answers = (...marks: boolean[]) =>
  marks.map((correct, index) => ({ text: `<div>${index}</div>\n`, correct }));

const sorting = {
  ...part("DragQuestion", {
    question: {
      task: {
        elements: ["owl", "cod", "eel"].map((text) => ({
          type: part("AdvancedText", { text }),
          dropZones: ["0", "1"],
        })),
        dropZones: [
          { label: "<div>Fish</div>", showLabel: true, correctElements: ["1", "2"] },
          { label: "Bird", showLabel: true, correctElements: ["0"] },
        ],
      },
    },
  }),
  metadata: { title: "Sort" },
};

describe("H5P", () => {
  it.each([
    ["Q => 1 -0", part("MultiChoice", { question: "<p>Q</p>", answers: answers(false, true) })],
    ["Q => 0; 1", part("MultiChoice", { question: "Q", answers: answers(true, true) })],
    ["Q => False -True", part("TrueFalse", { question: "Q", correct: "false" })],
    ["A _____ flies. => bee +wasp", part("Blanks", { questions: ["A *bee/wasp:buzz* flies."] })],
    ["___ and ___ => (1) a (2) b", part("Blanks", { questions: ["*a* and *b*"] })],
    ["Q => a -b", part("SingleChoiceSet", { choices: [{ question: "Q", answers: ["a", "b"] }] })],
    ["dog => hund", part("Flashcards", { cards: [{ text: "dog", answer: "hund" }] })],
    ["cat => katt", part("Dialogcards", { dialogs: [{ text: "cat", answer: "<p>katt</p>" }] })],
    ["matching", part("DragQuestion", { question: {} })],
    ["___ ___ => (1) a (2) b !gapsTyped", part("DragText", { textField: "*a* *b*" })],
    ["Q => a → b", part("SortParagraphs", { taskDescription: "Q", paragraphs: ["a", "<p>b</p>"] })],
    ["Q => So", part("Essay", { taskDescription: "Q", solution: { sample: "So" } })],
    ["Sort => cod → Fish; eel → Fish; owl → Bird", sorting],
    ["otherKind", part("Unheard", {})],
  ])("gives %j", (line, question) => {
    expect(linesIn(JSON.stringify({ questions: [question] }))).toEqual([line]);
  });

  it("finds questions and pictures inside other content", () => {
    const media = { type: part("Image", { file: { path: "images/a.png" }, alt: "Map" }) };
    const elements = [part("Text", { text: "Hi" }), part("TrueFalse", { question: "Q", media })];
    const zip = zipOf({
      "h5p.json": '{"title":"Slides","mainLibrary":"H5P.CoursePresentation"}',
      "content/content.json": JSON.stringify({ slides: [{ elements }] }),
      "content/images/a.png": "PNG",
    });
    expect(linesIn(zip)).toEqual(["Q => True -False [Map:PNG]"]);
    expect(quizzesIn(zip)[0]?.settings.name).toBe("Slides");
  });

  it("tells a lone content.json by its shape", () => {
    expect(linesIn('{"questions":["*Ice* melts."],"behaviour":{}}')).toEqual([
      "_____ melts. => Ice",
    ]);
  });

  it("is refused if it is nested without end", () => {
    const deep = `{"l10n":${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
    expect(() => quizzesIn(deep)).toThrow("tooIntricate");
  });
});

it("passes over the empty form at the end of a Single Choice Set", () => {
  const choices = [{ question: "Q", answers: ["x", "y"] }, { subContentId: "1" }];
  expect(linesIn(JSON.stringify({ choices, behaviour: {} }))).toEqual(["Q => x -y"]);
});
