import iconv from "iconv-lite";
import { plainText } from "@/lib/formats/markup";
import type { FileReading } from "@/lib/formats/reading";
import { Bank } from "./bank";
import { listAt, textAt, valueAt } from "./json";
import { verbatim } from "./passage";
import { fromBase64, percentDecoded } from "./pictures";
import { option, unusable } from "./tool-question";

/** A saved response of Open Trivia DB, its bare results, or a list of either. */
export function readOpenTrivia(json: unknown): FileReading | undefined {
  const results = (Array.isArray(json) ? json : [json]).flatMap(resultsIn);
  if (!results.some((result) => textAt(result, "correct_answer"))) return undefined;
  const decode = decoderFor(results);
  const bank = new Bank("openTriviaDb");
  // A response of mixed categories was asked for as one quiz.
  const categories = new Set(results.map((result) => textAt(result, "category")).filter(Boolean));
  if (categories.size === 1) bank.enter([...categories].map(decode));

  for (const result of results) {
    const right = option(decode(textAt(result, "correct_answer")), 1);
    const wrong = listAt(result, "incorrect_answers").map((each) =>
      option(decode(textAt(each)), 0),
    );
    bank.add({
      prompt: verbatim(decode(textAt(result, "question"))),
      answers: right.text
        ? { way: "pickOne", options: [right, ...wrong] }
        : unusable("damagedItem"),
    });
  }
  return bank.reading();
}

function resultsIn(entry: unknown): unknown[] {
  const list = valueAt(entry, "results") ?? valueAt(entry, "questions");
  return Array.isArray(list) ? list : [entry];
}

/** Decides for the whole file, since "Oslo" alone is valid base64 and "100%25" may be literal. */
function decoderFor(results: unknown[]): (text: string) => string {
  const questions = results.map((result) => textAt(result, "question")).filter(Boolean);
  const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[\w+/]+={0,2}$/.test(text);
  if (questions.every(isBase64)) return (text) => iconv.decode(fromBase64(text), "utf8");
  if (!questions.some((text) => /\s/.test(text)) && questions.some((text) => /%\w\w/.test(text))) {
    return (text) => percentDecoded(text.replaceAll("+", " "));
  }
  // Only entities are escaped here: a tag is part of the question.
  return (text) => plainText(text.replaceAll("<", "&lt;"));
}
