import type { Passage } from "@/lib/formats/markup";
import { childrenOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { GAP_MARK } from "./parts";
import { fromHtml, fromUnknown, GAP, sourceOf, verbatim } from "./passage";

/**
 * All that an element of QTI 1.2 shows, less its options. A field in mid-sentence is a gap.
 * Given a `mark`, every field is shown as that.
 */
export function materialIn(element: XmlElement | undefined, mark?: string): Passage {
  const parts = childrenOf(element).flatMap(partsOf);
  const worded = parts.filter(({ text }) => text !== "");
  while (!mark && worded.at(-1)?.text === GAP_MARK) worded.pop();
  const text = worded
    .map((part) => part.text)
    .join("\n")
    .replaceAll(`${GAP_MARK}\n`, `${GAP_MARK} `)
    .replaceAll(`\n${GAP_MARK}`, ` ${GAP_MARK}`)
    .replaceAll(`${GAP_MARK} .`, `${GAP_MARK}.`)
    .replaceAll(GAP_MARK, mark ?? GAP);
  return {
    text,
    pictures: parts.flatMap(({ pictures }) => pictures),
    hasMedia: parts.some(({ hasMedia }) => hasMedia),
  };
}

function partsOf(element: XmlElement): Passage | Passage[] {
  const { texttype, type, uri, label } = element.attributes;
  switch (element.name) {
    case "mattext":
    case "matemtext":
    case "mat_formattedtext": {
      const source = sourceOf(element);
      if (texttype === "text/plain" || type === "PLAIN_TEXT") return verbatim(source);
      return /html/i.test(texttype ?? type ?? "") ? fromHtml(source) : fromUnknown(source);
    }
    case "matimage":
      return picture(uri ?? `data:;base64,${textOf(element)}`);
    case "matapplication":
      // Blackboard writes one of these, empty, for every place where a file could be.
      if (!uri) return [];
      return /\.(png|jpe?g|gif|webp)$/i.test(label ?? uri) ? picture(uri) : media();
    case "mataudio":
    case "matvideo":
      return media();
    case "render_fib":
      return childrenOf(element, "material").length === 0
        ? verbatim(GAP_MARK)
        : childrenOf(element).flatMap((child) =>
            child.name === "response_label" ? verbatim(GAP_MARK) : partsOf(child),
          );
    case "response_label":
    case "altmaterial":
      return [];
    default:
      return childrenOf(element).flatMap(partsOf);
  }
}

function picture(source: string): Passage {
  return { ...verbatim(""), pictures: [{ source, alt: "" }] };
}

function media(): Passage {
  return { ...verbatim(""), hasMedia: true };
}
