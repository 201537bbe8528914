import { foldText } from "@/lib/quiz/text";
import { holdsWords } from "@/lib/quiz/whole-words";

/** The keywords that the text holds as whole words, folded. */
export function keywordsIn(text: string, keywords: readonly string[]): string[] {
  const folded = foldText(text);
  return keywords.map(foldText).filter((keyword) => holdsWords(folded, keyword));
}
