import fc from "fast-check";
import { expect, it } from "vitest";
import { linesIn, quizzesIn } from "@/testing/files";
import { clozeQuestions } from "./anki-cloze";

it.each([
  ["{{c1::Mars::planet}} is red", ["_____ (planet) is red => Mars"]],
  ["{{c1,2::Oslo}} is a capital", ["_____ is a capital => Oslo"]],
  [
    "The {{c1::capital of {{c2::Peru}}}} is Lima",
    ["The _____ is Lima => capital of Peru", "The capital of _____ is Lima => Peru"],
  ],
  ["{{c1::image-occlusion:rect:left=.1}}", ["otherKind"]],
])("reads the cloze %s", (note, lines) => expect(linesIn(`${note}\t`)).toEqual(lines));

it("makes a part of each of several gaps", () => {
  expect(quizzesIn("{{c1::Salt}} and {{c2::pepper}}\t")[0]?.items).toMatchObject([
    {
      question: {
        type: "gaps",
        text: "___ and ___",
        parts: [{ answer: "Salt" }, { answer: "pepper" }],
      },
    },
  ]);
});

it("gives back the whole text when a question's gaps are filled", () => {
  const { text } = fc.letrec<{ text: string }>((tie) => ({
    text: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("a", "b", "c"),
      fc.tuple(tie("text"), tie("text")).map(([inner, next]) => `{{c1::${inner}}}-${next}`),
    ),
  }));
  const isWhole = (note: string): void => {
    for (const { text = "", answer = "", parts = [] } of clozeQuestions(note)) {
      const filled = text.replace(/_+/g, () => parts.shift()?.answer ?? answer);
      expect(filled).toBe(note.replace(/\{\{c1::|\}\}/g, ""));
    }
  };
  fc.assert(fc.property(text, isWhole), { seed: 18 });
});

it.each(["Comma,,", ",,,"])("reads # lines that a spreadsheet has padded: %s", (separator) => {
  const file = `#separator:${separator}\n#html:false,,\n#tags column:3,,\nhund,<dog>,animals`;
  expect(linesIn(file)).toEqual(["hund => <dog>"]);
});
