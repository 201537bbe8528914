import { shifted } from "@/lib/formats/scripts";
import { childAt, childrenOf, descendantsOf, readXml, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import { MARKS } from "@/lib/formats/text/line";
import { byAttribute } from "./numbering";
import { isColourful, linesIn, LineWriter } from "./paragraphs";
import type { Part } from "./paragraphs";

const UNSEEN = new Set(["tracked-changes", "annotation", "note", "automatic-styles"]);
const SIGNS = new Map(Object.entries({ tab: "\t", s: " " }));

/** The list that an element stands in. */
interface Within {
  style?: string;
  depth: number;
}

export function odtParts(zip: Zip): Part[] {
  return new WriterFile(zip).read();
}

class WriterFile {
  private readonly content: XmlElement;
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly pictures = new Map<string, Uint8Array | undefined>();
  private readonly counts = new Map<string | undefined, number[]>();
  /** The number or letter that the next paragraph is to have. */
  private label = "";

  constructor(private readonly zip: Zip) {
    this.content = readXml(zip.text("content.xml") ?? "");
    const shared = zip.text("styles.xml");
    const sheets = [
      ...childrenOf(shared ? readXml(shared) : undefined),
      ...childrenOf(this.content),
    ];
    this.styles = byAttribute(
      sheets.flatMap((sheet) => childrenOf(sheet)),
      "name",
    );
  }

  read(): Part[] {
    return this.partsOf(childAt(this.content, "body"), { depth: 0 });
  }

  private partsOf(parent: XmlElement | undefined, within: Within): Part[] {
    return childrenOf(parent).flatMap((element): Part[] => {
      const { name, attributes } = element;
      if (UNSEEN.has(name)) return [];
      if (name === "p" || name === "h") return this.paragraph(element);
      if (name === "list")
        return this.list(element, {
          style: attributes["style-name"] ?? within.style,
          depth: within.depth + 1,
        });
      if (name !== "table") return this.partsOf(element, within);
      const grid = descendantsOf(element, "table-row").map((row) =>
        childrenOf(row, "table-cell").map((cell) => linesIn(this.partsOf(cell, { depth: 0 }))),
      );
      return [grid];
    });
  }

  private list(element: XmlElement, within: Within): Part[] {
    const { style, depth } = within;
    const level = childrenOf(this.styles.get(style ?? "")).find(
      (each) => Number(each.attributes.level) === depth,
    );
    const { "num-format": format, "start-value": start = 1 } = level?.attributes ?? {};
    const continues =
      element.attributes["continue-numbering"] ?? element.attributes["continue-list"];
    const counts = this.counts.get(style) ?? [];
    this.counts.set(style, counts);
    if (!continues && depth === 1) counts.length = 0;
    return childrenOf(element).flatMap((item) => {
      // An item that only holds an inner list has no number of its own.
      if (item.name === "list-item" && childrenOf(item)[0]?.name !== "list") {
        const count = Number(
          item.attributes["start-value"] ?? (counts[depth] ?? Number(start) - 1) + 1,
        );
        counts.length = depth;
        counts.push(count);
        if (!format) this.label = "• ";
        else if (/^a$/i.test(format))
          this.label = `${String.fromCharCode(format.charCodeAt(0) + count - 1)}) `;
        else this.label = depth > 1 ? `${count}) ` : `${count}. `;
      }
      return this.partsOf(item, within);
    });
  }

  private paragraph(element: XmlElement): Part[] {
    const writer = new LineWriter();
    const boxes: Part[][] = [];
    if (textOf(element).trim()) writer.write(this.label);
    this.label = "";
    const visit = (node: XmlElement | string, outer: XmlElement["attributes"]): void => {
      if (typeof node === "string")
        return writer.write(placed(node, outer["text-position"]), marksOf(outer));
      if (UNSEEN.has(node.name)) return;
      if (node.name === "line-break") return writer.breakLine();
      if (SIGNS.has(node.name)) return writer.write(SIGNS.get(node.name) ?? "");
      if (node.name === "frame") {
        boxes.push(this.partsOf(childAt(node, "text-box"), { depth: 0 }));
        return this.showPicture(node, writer);
      }
      const style = this.styles.get(node.attributes["style-name"] ?? "");
      const look = { ...outer, ...childAt(style, "text-properties")?.attributes };
      for (const child of node.children) visit(child, look);
    };
    visit(element, {});
    return [...writer.finish(element.name === "h"), ...boxes.flat()];
  }

  private showPicture(frame: XmlElement, writer: LineWriter): void {
    const path = childAt(frame, "image")?.attributes.href;
    if (path === undefined) return;
    if (!this.pictures.has(path)) this.pictures.set(path, this.zip.bytes(path));
    const bytes = this.pictures.get(path);
    writer.show(bytes && { bytes, alt: textOf(childAt(frame, "desc") ?? childAt(frame, "title")) });
  }
}

function placed(text: string, position = ""): string {
  if (/^(super|[1-9])/.test(position)) return shifted(text, "raised");
  return /^(sub|-)/.test(position) ? shifted(text, "lowered") : text;
}

function marksOf(look: XmlElement["attributes"]): number {
  return (
    (isColourful(look["background-color"]) ? MARKS.highlight : 0) |
    (isColourful(look.color) ? MARKS.colour : 0) |
    ((look["text-underline-style"] ?? "none") === "none" ? 0 : MARKS.underline) |
    (look["font-weight"] === "bold" ? MARKS.bold : 0) |
    (look["font-style"] === "italic" ? MARKS.italic : 0)
  );
}
