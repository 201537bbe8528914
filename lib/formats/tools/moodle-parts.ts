import type { Passage } from "@/lib/formats/markup";
import { readParts } from "@/lib/formats/parts-text";
import type { ItemDoubt } from "@/lib/formats/reading";
import { childAt, childrenOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { LIMITS } from "@/lib/quiz/limits";
import type { Part } from "@/lib/quiz/part";
import { passageIn, typedIn } from "./moodle-text";
import { GAP } from "./passage";
import { sizeOfPicture } from "./picture-size";
import { fromBase64 } from "./pictures";
import { isIllustrated, isOnlyPicture, sorted, unusable } from "./tool-question";
import type { Answers, Parted } from "./tool-question";

/** Heads the information for graders where it lists a question's points. */
export const POINTS_HEADING = "Points that earn a mark:\n";

/** `passages` are those that the content's texts came from. */
function parted(content: Parted, passages: Passage[], doubt?: ItemDoubt): Answers {
  if (passages.some(isOnlyPicture)) return unusable("pictureOptions");
  return { way: "parts", content, doubt: passages.some(isIllustrated) ? "mediaLeftOut" : doubt };
}

/** Blanks out the gaps. Where they are parts, no other line may look like one, or two like one. */
export function withGaps(source: string, gap: RegExp, isParted: boolean): string {
  if (!isParted) return source.replace(gap, GAP);
  return source
    .replaceAll("\0", "")
    .replace(gap, "\0")
    .replace(/_{3,}/g, "__")
    .replace(/\0(?=_*\0)/g, "\0 ")
    .replaceAll("\0", "___");
}

export function gapsOf(gaps: Answers[]): Answers {
  const parts: Part[] = [];
  let doubt: ItemDoubt | undefined;
  for (const gap of gaps) {
    if (!("options" in gap)) return gap;
    const found = sorted(gap);
    if ("fault" in found) return { fault: found.fault };
    const { right, keywords, wrong } = found;
    parts.push({ answer: right.text, keywords, wrong: wrong.slice(0, LIMITS.wrongAnswers) });
    doubt ??= gap.way === "type" ? gap.doubt : "gapsTyped";
  }
  return parted({ type: "gaps", parts }, [], doubt);
}

/** Boxes to tick. With one right answer they are plain multiple choice, unless Quizmaster wrote them. */
export function tickAll(answers: Answers, isOwn = false): Answers {
  if (!("options" in answers) || answers.way !== "pickAll") return answers;
  const options = answers.options.filter(({ text }) => text !== "");
  const parts = options.flatMap(({ text, credit }) => (credit > 0 ? { answer: text } : []));
  if (parts.length < (isOwn ? 1 : 2)) return answers;
  const wrong = options.flatMap(({ text, credit }) => (credit > 0 ? [] : text));
  return parted({ type: "choices", parts, wrong }, answers.options);
}

export function essayOf(question: XmlElement): Answers {
  const guide = passageIn(childAt(question, "graderinfo"));
  const doubt = isIllustrated(guide) ? "mediaLeftOut" : undefined;
  if (!guide.text.startsWith(POINTS_HEADING)) {
    return parted({ type: "open", answer: guide.text }, [], doubt);
  }
  const read = readParts("points", guide.text.slice(POINTS_HEADING.length));
  return read.ok
    ? parted({ type: "points", parts: read.value }, [], doubt)
    : { fault: read.refusal };
}

/** Moodle takes the order from the file, whatever the fractions say. */
export function orderOf(question: XmlElement): Answers {
  const items = childrenOf(question, "answer").map((answer) => passageIn(answer));
  const parts = items.flatMap(({ text }) => (text === "" ? [] : { answer: text }));
  return parted({ type: "order", parts }, items);
}

/** An answer without a prompt is a spare one. */
export function pairsOf(question: XmlElement, isOwn: boolean): Answers {
  const pairs = childrenOf(question, "subquestion").map((pair) => {
    const answer = childAt(pair, "answer");
    return { left: passageIn(pair), right: isOwn && answer ? typedIn(answer) : passageIn(answer) };
  });
  const parts = pairs.flatMap(({ left, right }) =>
    left.text === "" ? [] : { prompt: left.text, answer: right.text },
  );
  const wrong = pairs.flatMap(({ left, right }) => (left.text === "" && right.text) || []);
  const passages = pairs.flatMap(({ left, right }) => [left, right]);
  return parted({ type: "match", parts, wrong }, passages);
}

/** Labels that are dragged onto a picture. Each drop zone's corner is given in pixels. */
export function labelsOf(question: XmlElement, isOwn: boolean): Answers {
  const numberIn = (element: XmlElement, name: string): number =>
    Number(textOf(childAt(element, name)));
  const drags = childrenOf(question, "drag");
  if (drags.some((drag) => childAt(drag, "file"))) return unusable("pictureOptions");
  const labels = new Map(
    drags.map((drag) => [numberIn(drag, "no"), (isOwn ? typedIn(drag) : passageIn(drag)).text]),
  );
  const size = sizeOfPicture(fromBase64(textOf(childAt(question, "file"))));
  if (!size) return unusable("damagedItem");
  const share = (pixels: number, side: number): number =>
    Math.min(1, Math.max(0, Number((pixels / side).toFixed(4)) || 0));
  const parts = childrenOf(question, "drop").map((drop) => ({
    answer: labels.get(numberIn(drop, "choice")) ?? "",
    spot: {
      x: share(numberIn(drop, "xleft"), size.width),
      y: share(numberIn(drop, "ytop"), size.height),
    },
  }));
  return parted({ type: "gaps", parts }, [], isOwn ? undefined : "gapsTyped");
}
