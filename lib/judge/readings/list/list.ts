import { accept, doubt, refuse } from "@/lib/judge/judgements";
import { factsIf } from "@/lib/judge/readings/reader";
import type { Context, Reader } from "@/lib/judge/readings/reader";
import type { Judgement } from "@/lib/judge/verdict";
import { placesOfTyped } from "./matching";
import { readPairs, readWordPairs } from "./pairs";

const [MOST_ITEMS, LONGEST_ITEM] = [20, 5];
const ARROW = /\s*(?:-+>|→|=>|=)\s*/;
const IN_ORDER = /->|[→<>]|\bthen\b/;
const COUNTS = ["one|en|én|ett", "two|to", "three|tre", "four|fire", "five|fem"];

function itemsIn(answer: string): string[] {
  const text = answer.replace(/\.$/, "");
  const parts = text.split(/,? then |, |[;→<>]|->|(?<=\p{L}{2}) ?\+ ?(?=\p{L})|(?<=\p{L}),/u);
  const isSquashed = parts.length === 1 && !/^\d{1,3}(,\d{3})+/.test(text) && /,.*,/.test(text);
  const isSpaced = parts.length === 1 && /^(\d+[.,]\d+ ){2}/.test(text);
  const items = isSpaced ? text.split(" ") : isSquashed ? text.split(",") : parts;
  const last = items.pop()?.split(/(?:^| )(?:and|og|&) /) ?? [];
  return [...items, ...last].map((item) => item.trim()).filter((item) => item !== "");
}

/** How many items the question asks for: "Name two…". */
function countAskedFor({ question }: Context): number | undefined {
  const asks = (count: string): RegExp =>
    new RegExp(`\\b(name|give|list|state|write|nevn|oppgi)( down)?( any)? (${count})\\b`, "i");
  const place = COUNTS.findIndex((count) => asks(count).test(question));
  return place < 0 ? undefined : place + 1;
}

/**
 * Whether the items may answer different parts of the question, or be a sequence. A set of numbers
 * is written from the smallest, so any other order may mean something: 2, 8, 7.
 */
function mayBeOrdered(items: string[], { says, question }: Context): boolean {
  const values = items.map((item) => parseFloat(item.replace("−", "-")));
  const isSet = values.every((value, at) => at === 0 || value > (values[at - 1] ?? NaN));
  return says("parts") || (!values.some(Number.isNaN) && (!isSet || question === ""));
}

/** "methane + oxygen → carbon dioxide + water": each side is a list in any order. */
const readWordEquation: Reader = (answer, context) => {
  const sides = answer.split(ARROW).map(itemsIn);
  if (sides.length !== 2 || !/\p{L}{3} ?\+ ?\p{L}{3}/u.test(answer)) return undefined;
  const fits = (texts: string[]): boolean =>
    sides.every(
      (items, at) => placesOfTyped(items, texts[at] ?? "", context)?.length === items.length,
    );
  return {
    isStrict: true,
    judge(text) {
      const typed = text.split(/\s*(?:-+>|→|=>|=|>|\b(?:gives|makes|produces)\b)\s*/);
      if (typed.length !== 2) return undefined;
      if (fits(typed)) return accept("list");
      return fits(typed.toReversed()) ? refuse("wrongOrder") : undefined;
    },
    facts: () => [{ code: "anyOrder" }],
    samples: () => [
      sides.map((items) => items.toReversed().join(" + ")).join(" -> "),
      sides
        .toReversed()
        .map((items) => items.join(" + "))
        .join(" -> "),
    ],
  };
};

const readItems: Reader = (answer, context) => {
  const { says, form, isSettled } = context;
  const items = itemsIn(answer);
  if (items.length < 2 || items.length > MOST_ITEMS) return undefined;
  const isAskedInOrder = (says("order") && !says("anyOrder")) || IN_ORDER.test(answer);
  const isOrdered = form ? form === "asWritten" : isAskedInOrder;
  const areNumbers = items.every((item) => /^[-−]?\d/.test(item));
  // Two items with only a comma between them are often a place: Paris, France.
  const isList =
    isOrdered ||
    items.length > 2 ||
    areNumbers ||
    says("parts") ||
    / (and|og) |\+/.test(answer) ||
    (says("several") && !/, \p{Lu}/u.test(answer));
  if (!isSettled && (!isList || items.some((item) => item.split(" ").length > LONGEST_ITEM)))
    return undefined;
  const needed = Math.min(items.length, (!isOrdered && countAskedFor(context)) || Infinity);
  const isOrderDoubtful =
    !form && !says("anyOrder") && !answer.includes("+") && mayBeOrdered(items, context);

  function judge(text: string): Judgement | undefined {
    const places = placesOfTyped(items, text, context);
    if (places && /→|->/.test(answer) && /←|<-/.test(text)) return doubt("wrongOrder");
    if (!places || places.length === 0) return undefined;
    if (places.length < needed) {
      if (isSettled || (isOrdered && items.length > 2)) return refuse("incomplete");
      return items.length > 2 && places.length > 1 ? doubt("incomplete") : undefined;
    }
    const isInOrder = places.every((place, at) => items[place] === items[at]);
    if (isInOrder || !(isOrdered || isOrderDoubtful))
      return accept(isInOrder ? "list" : "wordOrder");
    return isOrdered ? refuse("wrongOrder") : doubt("wrongOrder");
  }
  return {
    isStrict: false,
    form: isOrdered || isOrderDoubtful ? "asWritten" : "any",
    judge,
    facts: () =>
      needed < items.length
        ? [{ code: "anyOf", values: { count: needed, of: items.length } }]
        : factsIf({
            inOrder: isOrdered || isOrderDoubtful,
            anyOrder: !isOrdered && !isOrderDoubtful,
          }),
    samples: () => [items.join(" "), items.toReversed().join(", "), items.slice(1).join(", ")],
  };
};

export const readList: Reader = (answer, context) =>
  readPairs(answer, context) ??
  readWordPairs(answer, context) ??
  readWordEquation(answer, context) ??
  readItems(answer, context);
