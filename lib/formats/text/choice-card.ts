import type { Item, Place } from "@/lib/formats/reading";
import { itemsOf } from "./items";
import { linesOf } from "./line";
import { outlineOf } from "./outline";

const KEY = /^[A-HT]$/i;
const MOST_LINES = 40;

/** A card with a question and its options on one side, and the right letter on the other. */
export function choiceCard(place: Place, term: string, definition: string): Item | undefined {
  const [asked, key] = KEY.test(term) ? [definition, term] : [term, definition];
  const lines = asked.split("\n", MOST_LINES);
  if (!KEY.test(key) || lines.length < 2 || lines.length === MOST_LINES) return undefined;
  const { items, passedOver } = itemsOf(outlineOf(linesOf([...lines, `Answer: ${key}`])), "line");
  const [item, another] = items;
  if (!item || another || passedOver) return undefined;
  return "fault" in item || item.question.wrong.length > 0 ? { ...item, place } : undefined;
}
