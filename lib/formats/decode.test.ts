import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { ENCODINGS } from "@/lib/authoring/import/encodings";
import { decodeText, isEncoding } from "./decode";

it.each([
  ["windows-1252", "blåbær;blueberry"],
  ["windows-1252", "Spørsmål;Svar\nBlå?;Grønn"],
  ["windows-1252", "What’s half of £5?,£2.50"],
  ["windows-1250", "Pytanie;Odpowiedź\nNajwiększe miasto?;Łódź"],
  ["windows-1251", "Вопрос;Ответ\nСтолица Франции?;Париж"],
  ["Shift_JIS", "問題,答え\n日本の首都は?,東京\n"],
])("guesses %s, and says so", (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding))).toEqual({ text, guessedEncoding: encoding });
});

it.each([
  ["utf8", "What is the name of the place in the town that sells coffee?,the café"],
  ["utf16", "blå,blue"],
  ["windows-1251", '<?xml version="1.0" encoding="windows-1251"?><text>да</text>'],
])("is sure of %s", (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding))).toEqual({ text });
});

it("takes the author's choice over the guess, and knows every encoding on offer", () => {
  const bytes = iconv.encode("кот,cat", "windows-1251");
  expect(decodeText(bytes, "windows-1251").text).toBe("кот,cat");
  expect(decodeText(bytes, "no such").text).toBe(decodeText(bytes).text);
  expect(Object.keys(ENCODINGS).filter((name) => !isEncoding(name))).toEqual([]);
});
