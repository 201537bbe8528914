import { plainText, readHtml } from "@/lib/formats/markup";
import type { Passage } from "@/lib/formats/markup";
import { listAt, textAt, valueAt } from "./json";
import { inPairs, parted } from "./parts";
import { verbatim } from "./passage";
import { unusable } from "./tool-question";
import type { Answers } from "./tool-question";

function draggedIn(element: unknown): Passage {
  const params = valueAt(element, "type", "params");
  const source = textAt(params, "file", "path");
  return source
    ? { ...verbatim(""), pictures: [{ source, alt: "" }] }
    : readHtml(textAt(params, "text"));
}

/** A zone's corner is in per cent of the picture, and its size in units of 16 pixels. */
function middleOf(zone: unknown, size: unknown, axis: "x" | "y"): number {
  const side = axis === "x" ? "width" : "height";
  const half = (8 * Number(textAt(zone, side))) / Number(textAt(size, side));
  const share = Number(textAt(zone, axis)) / 100 + (Number.isFinite(half) ? half : 0);
  return Math.min(1, Math.max(0, Number(share.toFixed(4)) || 0));
}

/** Drag and Drop. Zones with a label that is shown make pairs, and zones on a picture label it. */
export function dropsIn(question: unknown): Answers {
  const elements = listAt(question, "task", "elements");
  const zones = listAt(question, "task", "dropZones").map((zone) => ({
    zone,
    label: readHtml(textAt(zone, "showLabel") === "true" ? textAt(zone, "label") : ""),
    right: listAt(zone, "correctElements").map((at) => draggedIn(elements[Number(at)])),
  }));
  const filled = zones.filter(({ right }) => right.length > 0);
  if (filled.length === 0) return unusable("matching");
  if (filled.every(({ label }) => label.text !== "")) {
    const pairs = filled.flatMap(({ label, right }) =>
      right.map((each) => ({ left: label, right: each })),
    );
    const movable = elements.filter((element) => listAt(element, "dropZones").length > 0);
    return inPairs(pairs, movable.map(draggedIn));
  }
  const isOnPicture = textAt(question, "settings", "background", "path") !== "";
  if (!isOnPicture || filled.some(({ right }) => right.length > 1)) return unusable("matching");
  const size = valueAt(question, "settings", "size");
  const parts = filled.map(({ zone, right }) => ({
    answer: right[0]?.text ?? "",
    spot: { x: middleOf(zone, size, "x"), y: middleOf(zone, size, "y") },
  }));
  const labels = filled.flatMap(({ right }) => right);
  return parted({ type: "gaps", parts }, labels, "gapsTyped");
}

/** An Essay's sample solution, or else the keywords that it looks for. */
export function modelAnswerIn(params: unknown): Passage {
  const sample = readHtml(textAt(params, "solution", "sample"));
  const keywords = listAt(params, "keywords").map((each) => plainText(textAt(each, "keyword")));
  return sample.text ? sample : verbatim(keywords.filter((word) => /[^*]/.test(word)).join(", "));
}
