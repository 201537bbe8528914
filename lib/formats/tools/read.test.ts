import fc from "fast-check";
import { strToU8 } from "fflate";
import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";
import { LIMITS } from "@/lib/quiz/limits";
import { quizzesIn, zipOf } from "@/testing/files";

const QTI = `<questestinterop><item><presentation><mattext>Q</mattext><response_str/></presentation>
  <respcondition><conditionvar><varequal>a</varequal></conditionvar><setvar>1</setvar></respcondition></item></questestinterop>`;
const H5P = '{"questions":[{"library":"H5P.Blanks 1.0","params":{"questions":["A *b/c*"]}}]}';
const FILES = [
  strToU8("$CATEGORY: a/b\n::t::[html]Q {=a#b ~%50%c ####d} e\n\nN {#1:2}\n\n[markdown]*T* {T}"),
  strToU8(
    '<quiz><question type="cloze"><questiontext><text>Q {1:SA:=a*}</text></questiontext></question></quiz>',
  ),
  strToU8('[{"question":"Q%20R","correct_answer":"a","incorrect_answers":["b"]}]'),
  strToU8(QTI),
  strToU8(H5P),
  zipOf({ "a.xml": QTI }),
  zipOf({ "content/content.json": H5P }),
];

describe("another tool's file", () => {
  it("is read or refused, however it is mangled", () => {
    const edit = fc.tuple(fc.nat(999), fc.nat(3), fc.uint8Array({ maxLength: 3 }), fc.nat(999));
    fc.assert(
      fc.property(fc.constantFrom(...FILES), fc.array(edit, { maxLength: 3 }), (file, edits) => {
        const bytes = Array.from(file);
        for (const [at, cut, added, from] of edits) {
          const moved = from % 2 ? added : file.subarray(from % file.length).subarray(0, cut * 9);
          bytes.splice(at % file.length, cut, ...moved);
        }
        expect(() => readQuestions(Uint8Array.from(bytes))).not.toThrow();
      }),
      { numRuns: 400 },
    );
  });

  it("is refused past the limit of questions", () => {
    const text = "Q {T}\n\n".repeat(LIMITS.uploadQuestions + 1);
    expect(() => quizzesIn(text)).toThrow("tooManyQuestions");
  });
});
