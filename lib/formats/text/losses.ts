import type { ItemDoubt, SourceLine } from "@/lib/formats/reading";
import { exerciseTitleIn } from "./exercises";
import { isAnswered } from "./items";
import type { MadeItem } from "./items";

/** Fewer unused lines than this are a title and instructions, however long they are. */
const FEW_LINES = 5;

/** Flags the signs that questions were not found, so that such a file does not look ready. */
export function flagLosses(made: MadeItem[], source: SourceLine[]): void {
  const numbers = new Set(made.map(({ block }) => block.label?.number));
  made.forEach((each, at) => {
    const [number, before] = [each.block.label?.number, made[at - 1]?.block.label?.number];
    if (!number || !before || number <= before + 1) return;
    // "Q.4" may follow the last question of exercise "Q.3".
    if (exerciseTitleIn(made[at - 1]?.block.heading?.text)?.name === `exercise ${number - 1}`)
      return;
    // Questions that were only put in another order are all there.
    const isShuffled = numbers.size === made.length && numbers.has(number - 1);
    if (!isShuffled) flag(each, "numberSkipped");
  });
  if (isMostlyUnused(source))
    flag(
      made.find(({ item }) => isAnswered(item) && !("doubt" in item && item.doubt)),
      "mostlyUnused",
    );
}

function flag(made: MadeItem | undefined, doubt: ItemDoubt): void {
  if (made && "question" in made.item) made.item.doubt ??= doubt;
}

function isMostlyUnused(source: SourceLine[]): boolean {
  const spans = source.flatMap((line) => line.spans);
  const unused = spans.filter(({ role }) => role === "unused");
  const sizeOf = (all: typeof spans): number => all.reduce((sum, { text }) => sum + text.length, 0);
  return unused.length >= FEW_LINES && sizeOf(unused) > sizeOf(spans) / 2;
}
