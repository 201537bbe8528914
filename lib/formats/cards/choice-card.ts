import type { Item, Place } from "@/lib/formats/reading";
import { chooseLayout } from "@/lib/formats/text/choose";
import { linesOf } from "@/lib/formats/text/line";

const KEY = /^[A-HT]$/i;
const MOST_LINES = 40;

/** A card with a question and its options on one side, and the right letter on the other. */
export function choiceCard(place: Place, term: string, definition: string): Item | undefined {
  const [asked, key] = KEY.test(term) ? [definition, term] : [term, definition];
  const lines = asked.split("\n", MOST_LINES);
  if (!KEY.test(key) || lines.length < 2 || lines.length === MOST_LINES) return undefined;
  const { made, cut } = chooseLayout(linesOf([...lines, `Answer: ${key}`]), "line").best;
  const [only] = made;
  if (!only || cut.blocks.length > 1 || only.parting.rest?.length) return undefined;
  const { item } = only;
  return "fault" in item || item.question.wrong.length > 0 ? { ...item, place } : undefined;
}
