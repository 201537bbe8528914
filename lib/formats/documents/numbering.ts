import { childAt, childrenOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";

const LEVELS = 9;
const LETTERS = new Map([
  ["lowerLetter", "abcdefghijklmnopqrstuvwxyz"],
  ["upperLetter", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
  ["russianLower", "абвгдежзик"],
  ["russianUpper", "АБВГДЕЖЗИК"],
]);
const ROMANS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

export function valueAt(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return childAt(element, ...path)?.attributes.val;
}

export function byAttribute(
  elements: XmlElement[],
  name: string,
): Map<string | undefined, XmlElement> {
  return new Map(elements.map((element) => [element.attributes[name], element]));
}

/** Word's automatic numbers and letters, which are not in the text and must be counted out. */
export class Numbering {
  private readonly lists: Map<string | undefined, XmlElement>;
  private readonly designs: Map<string | undefined, XmlElement>;
  private readonly counts = new Map<XmlElement, number[]>();
  private readonly begun = new Set<string>();

  constructor(root: XmlElement | undefined) {
    this.lists = byAttribute(childrenOf(root, "num"), "numId");
    this.designs = byAttribute(childrenOf(root, "abstractNum"), "abstractNumId");
    // A list that follows a list style has no levels of its own.
    const designs = [...this.designs];
    const styled = new Map(designs.map(([, design]) => [valueAt(design, "styleLink"), design]));
    for (const [id, design] of designs) {
      const style = valueAt(design, "numStyleLink");
      if (style) this.designs.set(id, styled.get(style) ?? design);
    }
  }

  /** The label of the next paragraph in this list, with a space after it. */
  next(id: string | undefined, depth: number): string {
    const list = this.lists.get(id);
    const design = list && this.designs.get(valueAt(list, "abstractNumId"));
    if (!design || !(depth >= 0 && depth < LEVELS)) return "";
    const atDepth = (parent: XmlElement, name: string): XmlElement | undefined =>
      childrenOf(parent, name).find((each) => Number(each.attributes.ilvl) === depth);
    const override = atDepth(list, "lvlOverride");
    const level = childAt(override, "lvl") ?? atDepth(design, "lvl");
    const format = valueAt(level, "numFmt") ?? "decimal";
    if (format === "none") return "";
    if (format === "bullet") return "• ";

    const counts = this.counts.get(design)?.slice(0, depth + 1) ?? [];
    const restart = this.begun.has(`${id} ${depth}`)
      ? undefined
      : valueAt(override, "startOverride");
    const last = counts[depth];
    const following = last === undefined ? (valueAt(level, "start") ?? 1) : last + 1;
    const count = Number(restart ?? following);
    counts[depth] = count;
    this.begun.add(`${id} ${depth}`);
    this.counts.set(design, counts);

    const letters = LETTERS.get(format);
    if (letters) return `${letters.charAt((count - 1) % letters.length)}) `;
    if (format.endsWith("Roman")) return `${ROMANS[count - 1] ?? count}. `;
    // A label with words becomes "Q1.", and an inner list's "1)", so that lists can be told apart.
    const pattern = valueAt(level, "lvlText") ?? "";
    if (/\p{L}/u.test(pattern)) return `Q${count}. `;
    return depth > 0 || pattern.endsWith(")") ? `${count}) ` : `${count}. `;
  }
}
