import { describe, expect, it } from "vitest";
import { linesIn, quizzesIn } from "@/testing/files";

const result = (encode: (text: string) => string) => ({
  category: encode("Art & Craft"),
  question: encode('Is "é" <b>?'),
  correct_answer: encode("C++"),
  incorrect_answers: [encode("Oslo")],
});

describe("Open Trivia DB", () => {
  it.each<[string, (text: string) => string]>([
    ["entities", (text) => text.replace("&", "&amp;").replaceAll('"', "&quot;")],
    ["percent signs", encodeURIComponent],
    ["percent and plus signs", (text) => encodeURIComponent(text).replaceAll("%20", "+")],
    ["base64", (text) => Buffer.from(text).toString("base64")],
  ])("is read when written with %s", (_, encode) => {
    const text = JSON.stringify({ response_code: 0, results: [result(encode)] });
    expect(linesIn(text)).toEqual(['Is "é" <b>? => C++ -Oslo']);
    expect(quizzesIn(text)[0]?.settings.name).toBe("Art & Craft");
  });

  it("is one quiz from a bare list of mixed categories, with its broken entry listed", () => {
    const text = JSON.stringify([result(String), { ...result(String), category: "Maps" }, null]);
    expect(quizzesIn(text)).toMatchObject([
      { items: [{}, {}, { fault: { code: "damagedItem" } }] },
    ]);
  });
});
