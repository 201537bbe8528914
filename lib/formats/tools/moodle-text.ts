import type { Passage } from "@/lib/formats/markup";
import { childAt } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { inOneLanguage } from "./multilang";
import { inFormat, sourceOf } from "./passage";

/** Hand-written files often leave out the inner `<text>`. */
export function writtenIn(element: XmlElement | undefined): string {
  const inner = childAt(element, "text");
  if (inner) return inOneLanguage(sourceOf(inner));
  return element?.children.filter((child) => typeof child === "string").join("") ?? "";
}

export function passageIn(
  element: XmlElement | undefined,
  format = element?.attributes.format,
): Passage {
  return inFormat(writtenIn(element), format);
}

/** Moodle compares what is typed with the answer as it is written, whatever its format says. */
export function typedIn(answer: XmlElement): Passage {
  return passageIn(answer, answer.attributes.format === "html" ? "html" : "plain");
}
