import type { Item, Place } from "@/lib/formats/reading";
import { Unreadable } from "@/lib/formats/unreadable";
import { LIMITS } from "@/lib/quiz/limits";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";

export function card(
  place: Place,
  content: Partial<QuestionContent>,
): Extract<Item, { question: unknown }> {
  return { place, question: { ...BLANK_QUESTION, keywords: [], wrong: [], ...content } };
}

/** Adds an item, and gives up as soon as there are too many. */
export function addItem(items: Item[], item: Item): void {
  if (items.push(item) > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");
}
