import type { Passage } from "@/lib/formats/markup";
import type { ItemDoubt } from "@/lib/formats/reading";
import { LIMITS } from "@/lib/quiz/limits";
import type { Part } from "@/lib/quiz/part";
import { GAP } from "./passage";
import { isIllustrated, isOnlyPicture, sorted, unusable } from "./tool-question";
import type { Answers, Parted } from "./tool-question";

/** Holds a gap's place while a text is read. Unicode sets it aside, so no text has it. */
export const GAP_MARK = "\ufde8";

interface Pair {
  left: Passage;
  right: Passage;
}

/** `passages` are those that the content's texts came from. */
export function parted(content: Parted, passages: Passage[], doubt?: ItemDoubt): Answers {
  if (passages.some(isOnlyPicture)) return unusable("pictureOptions");
  return { way: "parts", content, doubt: passages.some(isIllustrated) ? "mediaLeftOut" : doubt };
}

/** Blanks out the gaps. Where they are parts, no other line may look like one, or two like one. */
export function withGaps(source: string, gap: RegExp | string, isParted: boolean): string {
  if (!isParted) return source.replaceAll(gap, GAP);
  return source
    .replaceAll("\0", "")
    .replaceAll(gap, "\0")
    .replace(/_{3,}/g, "__")
    .replace(/\0(?=_*\0)/g, "\0 ")
    .replaceAll("\0", "___");
}

export function gapsOf(gaps: Answers[]): Answers {
  const parts: Part[] = [];
  let doubt: ItemDoubt | undefined;
  for (const gap of gaps) {
    if (!("options" in gap)) return "fault" in gap ? gap : unusable("severalGaps");
    const found = sorted(gap);
    if ("fault" in found) return { fault: found.fault };
    const { right, keywords, wrong } = found;
    const kept = wrong.slice(0, LIMITS.wrongAnswers);
    parts.push({ answer: right.text, keywords, wrong: kept, ...gap.reading });
    doubt ??= gap.way === "type" ? gap.doubt : "gapsTyped";
  }
  return parted({ type: "gaps", parts }, [], doubt);
}

/** One gap makes a typed question. */
export function filling(gaps: Answers[]): Answers {
  const [first = unusable("damagedItem"), second] = gaps;
  return second ? gapsOf(gaps) : first;
}

/** Boxes to tick. With one right answer they are plain multiple choice, unless Quizmaster wrote them. */
export function tickAll(answers: Answers, isOwn = false): Answers {
  if (!("options" in answers) || answers.way !== "pickAll") return answers;
  const options = answers.options.filter(({ text }) => text !== "");
  const parts = options.flatMap(({ text, credit }) => (credit > 0 ? { answer: text } : []));
  if (parts.length < (isOwn ? 1 : 2)) return answers;
  const wrong = options.flatMap(({ text, credit }) => (credit > 0 ? [] : text));
  const ticked = parted({ type: "choices", parts, wrong }, answers.options);
  return "content" in ticked ? { ...ticked, listed: options.map(({ text }) => text) } : ticked;
}

export function essay(model?: Passage): Answers {
  const doubt = model && isIllustrated(model) ? "mediaLeftOut" : undefined;
  return parted({ type: "open", answer: model?.text ?? "" }, [], doubt);
}

export function inOrder(items: Passage[], doubt?: ItemDoubt): Answers {
  const parts = items.flatMap(({ text }) => (text === "" ? [] : { answer: text }));
  return parted({ type: "order", parts }, items, doubt);
}

/**
 * Any of `offered` that is in no pair is a spare answer. Groups that each take several things are
 * turned round, so that each thing is matched to its group.
 */
export function inPairs(pairs: Pair[], offered: Passage[] = [], doubt?: ItemDoubt): Answers {
  const [lefts, rights] = [pairs.map(({ left }) => left), pairs.map(({ right }) => right)];
  const textsOf = (passages: Passage[]): Set<string> => new Set(passages.map(({ text }) => text));
  const used = textsOf(rights);
  const spare = [...textsOf(offered)].filter((text) => text !== "" && !used.has(text));
  const isTurned = textsOf(lefts).size < pairs.length && used.size === pairs.length;
  const parts = pairs.map(({ left, right }) =>
    isTurned
      ? { prompt: right.text, answer: left.text }
      : { prompt: left.text, answer: right.text },
  );
  return parted(
    { type: "match", parts, wrong: isTurned ? [] : spare },
    [...lefts, ...rights, ...offered],
    isTurned && spare.length > 0 ? "markingChanged" : doubt,
  );
}
