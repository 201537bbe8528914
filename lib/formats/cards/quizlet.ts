import { bestOf } from "@/lib/formats/counting";
import type { Item, Place } from "@/lib/formats/reading";
import { addItem, card } from "./card";
import { choiceCard } from "./choice-card";

/** What the author chose to put between cards, and between a term and its definition. */
export interface Separators {
  cards: string;
  sides: string;
}

const SAMPLE = 16 * 1024;
const MOST_TRIED = 8;
const SIGNS = / [-–—=:/|~] |(?!_{3})(?<!_)[-–—=:;|~#@$%^&*+/\\<>_]{2,12}|: |[\t;,|=:~@#–—-]/g;
/** Such as #END#, <CARD> or [[DEF]], which nobody writes on a card. */
const WORDED = /[#@%$|~<[{]{1,3}[A-Z][A-Z_-]{1,20}[#@%$|~>\]}]{1,3}/g;

/** The signs in the text that could be separators, the commonest first. */
function signsIn(sample: string, pattern = SIGNS): string[] {
  const counts = new Map<string, number>();
  for (const [sign] of sample.matchAll(pattern)) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  // Two stars are Markdown's bold.
  const sorted = [...counts]
    .filter(([sign]) => !/(?<!\*)\*\*(?!\*)/.test(sign))
    .sort(([, one], [, other]) => other - one);
  return sorted.slice(0, MOST_TRIED).map(([sign]) => sign);
}

/** How well the text falls into two-sided cards. 0 if it does not. */
function fitOf(sample: string, { cards, sides }: Separators): number {
  if (cards.includes(sides) || sides.includes(cards)) return 0;
  const all = sample.split(cards).filter((each) => each.trim());
  const asksTwice = (side: string): boolean => side.split("?\n", 3).length > 2;
  if (all.length < 10 && all.some(asksTwice)) return 0;
  const split = all.map((each) => each.trim().split(sides));
  const twoSided = split.filter(
    ([term = "", ...rest]) => term && term.length < 300 && rest.join(""),
  );
  const exact = twoSided.filter((pieces) => pieces.length === 2).length;
  const strays = all.length - twoSided.length;
  const isSign = sides.length > 1 && sides !== ": ";
  const allowed = isSign ? Math.max(1, all.length / 5) : all.length / 10;
  if (twoSided.length < 2 || strays > allowed || exact < all.length * (isSign ? 0.5 : 0.8))
    return 0;
  // The same word before the sign on each card's last line is a label, such as "Answer".
  const [label, ...others] = twoSided.map(([term = ""]) => /\n(.*)$/.exec(term)?.[1]);
  if (label && others.every((each) => each === label)) return 0;
  // Commas and semicolons in sentences have a space after them.
  if (sides === "," && twoSided.some((pieces) => pieces[1]?.startsWith(" "))) return 0;
  return twoSided.length - strays + sides.length / 100 + cards.length / 1000;
}

function bestFit(sample: string, pairs: Separators[]): Separators | undefined {
  const best = bestOf(pairs, (pair) => fitOf(sample, pair));
  return best && fitOf(sample, best) > 0 ? best : undefined;
}

/** For cards that follow one another on a line, or end with a sign of their own. */
export function runningSeparators(text: string): Separators | undefined {
  const sample = text.slice(0, SAMPLE).trim();
  const signs = signsIn(sample);
  const words = signsIn(sample, WORDED);
  const worded = bestFit(
    sample,
    words.flatMap((cards) => words.map((sides) => ({ cards, sides }))),
  );
  if (worded) return worded;
  const lines = sample.split("\n").length;
  const partsCards = (sign: string): boolean =>
    /^\S\S+$/.test(sign)
      ? lines < sample.split(sign).length / 2
      : /[;|]/.test(sign) && (lines === 1 || lines < sample.split(sign).length / 20);
  const pairs = signs
    .filter(partsCards)
    .flatMap((cards) => signs.map((sides) => ({ cards, sides })));
  return bestFit(sample, pairs);
}

/** For a card on each line or in each paragraph. Tabs, commas and the like make a table. */
export function lineSeparators(text: string): Separators | undefined {
  const sample = text.slice(0, SAMPLE).trim();
  const signs = signsIn(sample);
  const own = [...signsIn(sample, WORDED), ...signs].filter((sign) => !/^ ?[\t;,|] ?$/.test(sign));
  const closing = own.filter((sign) => /^\S\S+$/.test(sign) && sample.includes(`${sign}\n`));
  const pairs = ["\n", "\n\n", ...closing].flatMap((cards) =>
    own.map((sides) => ({ cards, sides })),
  );
  return bestFit(sample, pairs);
}

export function readCards(text: string, { cards, sides }: Separators): Item[] {
  const items: Item[] = [];
  const byLine = cards.startsWith("\n");
  let line = 1;
  for (const piece of text.split(cards)) {
    if (piece.trim()) {
      const [term = "", ...rest] = piece.split(sides);
      const number = byLine ? line : items.length + 1;
      const content = { text: term.trim(), answer: rest.join(sides).trim() };
      const place: Place = { unit: byLine ? "line" : "question", number };
      addItem(items, choiceCard(place, content.text, content.answer) ?? card(place, content));
    }
    line += piece.split("\n").length - 1 + cards.length;
  }
  return items;
}
