import { languageFor } from "@/lib/judge/languages";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { Item, ReadQuiz } from "./reading";

/** Writes a spreadsheet's decimals with a comma, in a language where 1.852 could be 1852. */
export function withDecimalMarks(quiz: ReadQuiz, language: string): ReadQuiz {
  if (!languageFor(language).decimalComma) return quiz;
  return { ...quiz, items: quiz.items.map(withCommas) };
}

function withCommas(item: Item): Item {
  if ("fault" in item || !item.decimals) return item;
  const { decimals, question } = item;
  const written = (text: string): string =>
    decimals.includes(text) ? text.replace(/(?<=\d)\.(?=\d)/, ",") : text;
  const answers: Partial<QuestionContent> = {
    answer: written(question.answer),
    keywords: question.keywords.map(written),
    wrong: question.wrong.map(written),
  };
  return { ...item, question: { ...question, ...answers } };
}
