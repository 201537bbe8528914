import { readParts } from "@/lib/formats/parts-text";
import { childAt, childrenOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { passageIn, typedIn } from "./moodle-text";
import { essay, inOrder, inPairs, parted } from "./parts";
import { sizeOfPicture } from "./picture-size";
import { fromBase64 } from "./pictures";
import { isIllustrated, unusable } from "./tool-question";
import type { Answers } from "./tool-question";

/** Heads the information for graders where it lists a question's points. */
export const POINTS_HEADING = "Points that earn a mark:\n";

export function essayOf(question: XmlElement): Answers {
  const guide = passageIn(childAt(question, "graderinfo"));
  if (!guide.text.startsWith(POINTS_HEADING)) return essay(guide);
  const doubt = isIllustrated(guide) ? "mediaLeftOut" : undefined;
  const read = readParts("points", guide.text.slice(POINTS_HEADING.length));
  return read.ok
    ? parted({ type: "points", parts: read.value }, [], doubt)
    : { fault: read.refusal };
}

/** Moodle takes the order from the file, whatever the fractions say. */
export function orderOf(question: XmlElement): Answers {
  return inOrder(childrenOf(question, "answer").map((answer) => passageIn(answer)));
}

/** An answer without a prompt is a spare one. */
export function pairsOf(question: XmlElement, isOwn: boolean): Answers {
  const pairs = childrenOf(question, "subquestion").map((pair) => {
    const answer = childAt(pair, "answer");
    return { left: passageIn(pair), right: isOwn && answer ? typedIn(answer) : passageIn(answer) };
  });
  const asked = pairs.filter(({ left }) => left.text !== "" || isIllustrated(left));
  return inPairs(
    asked,
    pairs.map(({ right }) => right),
  );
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
