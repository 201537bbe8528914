import { mathmlTex } from "@/lib/formats/mathml";
import { childAt, childrenOf, descendantsOf, readXml, rootNameOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import { MARKS } from "@/lib/formats/text/line";
import { byAttribute } from "./numbering";
import { asideOf, isColourful, linesIn, LineWriter } from "./paragraphs";
import type { Look, Part } from "./paragraphs";
import { checkBox, LOST } from "./symbols";

const UNSEEN = new Set(["tracked-changes", "automatic-styles", "forms", "hidden-text"]);
const REMARKS = new Set(["annotation", "note"]);
const SHAPES = new Set(["custom-shape", "rect", "ellipse", "g"]);
const MOST_STYLE_DEPTH = 10;
const SIGNS = new Map(Object.entries({ tab: "\t", s: " " }));

/** The list that an element stands in. */
interface Within {
  style?: string;
  depth: number;
}

export function odtParts(zip: Zip, showsHidden: boolean): Part[] {
  return new WriterFile(zip, showsHidden).read();
}

class WriterFile {
  private readonly content: XmlElement;
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly pictures = new Map<string, Uint8Array | undefined>();
  private readonly counts = new Map<string | undefined, number[]>();
  private readonly formulas = new Map<string, string | undefined>();
  private readonly checkBoxes: Map<string | undefined, XmlElement>;
  private readonly remarks: string[] = [];
  /** The number or letter that the next paragraph is to have. */
  private label = "";

  constructor(
    private readonly zip: Zip,
    private readonly showsHidden: boolean,
  ) {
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
    this.checkBoxes = byAttribute(descendantsOf(this.content, "checkbox"), "id");
  }

  read(): Part[] {
    const parts = this.partsOf(childAt(this.content, "body"), { depth: 0 });
    return [...parts, ...this.remarks.flatMap(asideOf)];
  }

  private partsOf(parent: XmlElement | undefined, within: Within): Part[] {
    return childrenOf(parent).flatMap((element): Part[] => {
      const { name, attributes } = element;
      if (UNSEEN.has(name)) return [];
      if (name === "section" && attributes.display === "none" && !this.showsHidden)
        return descendantsOf(element, "p").map(textOf).flatMap(asideOf);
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

  /** How a style's text looks, with what it inherits. */
  private propertiesOf(name: string | undefined, depth = 0): XmlElement["attributes"] {
    const style = this.styles.get(name ?? "");
    if (!style || depth > MOST_STYLE_DEPTH) return {};
    return {
      ...this.propertiesOf(style.attributes["parent-style-name"], depth + 1),
      ...childAt(style, "text-properties")?.attributes,
    };
  }

  private paragraph(element: XmlElement): Part[] {
    const writer = new LineWriter(this.showsHidden);
    const boxes: Part[][] = [];
    const { label } = this;
    this.label = "";
    const visit = (node: XmlElement | string, outer: XmlElement["attributes"]): void => {
      const look = lookOf(outer);
      if (typeof node === "string") return writer.write(node, look);
      const { name } = node;
      const asItIs = { ...look, font: undefined };
      if (UNSEEN.has(name)) return;
      if (REMARKS.has(name)) this.remarks.push(descendantsOf(node, "p").map(textOf).join(" "));
      else if (name === "line-break") writer.breakLine();
      else if (SIGNS.has(name)) writer.write(SIGNS.get(name) ?? "", { ...asItIs, marks: 0 });
      else if (name === "control" || name === "fieldmark")
        writer.write(this.formValue(node), asItIs);
      else if (SHAPES.has(name)) boxes.push(this.partsOf(node, { depth: 0 }));
      else if (name === "frame") {
        if (!writer.shows(look)) return;
        boxes.push(this.partsOf(childAt(node, "text-box"), { depth: 0 }));
        const object = childAt(node, "object");
        const tex = object && this.formulaIn(object);
        if (tex !== undefined) writer.writeMaths(tex, asItIs);
        else if (object ?? childAt(node, "object-ole")) writer.write(LOST);
        else this.showPicture(node, writer);
      } else {
        const inner = { ...outer, ...this.propertiesOf(node.attributes["style-name"]) };
        for (const child of node.children) visit(child, inner);
      }
    };
    visit(element, {});
    return [...writer.finish({ label, isHeading: element.name === "h" }), ...boxes.flat()];
  }

  private formValue(field: XmlElement): string {
    const box = this.checkBoxes.get(field.attributes.control ?? "")?.attributes;
    if (box)
      return `${checkBox((box["current-state"] ?? box.state) === "checked")} ${box.label ?? ""}`;
    if (!field.attributes.type?.endsWith("FORMCHECKBOX")) return "";
    const state = byAttribute(childrenOf(field), "name").get("Checkbox_Checked");
    return checkBox(state?.attributes.value === "true");
  }

  /** A formula is MathML, in the object itself or in a folder of its own. */
  private formulaIn(object: XmlElement): string | undefined {
    const inline = childAt(object, "math");
    if (inline) return mathmlTex(inline);
    const path = `${object.attributes.href?.replace(/^\.\/|\/$/g, "")}/content.xml`;
    if (!this.formulas.has(path)) {
      const text = this.zip.text(path) ?? "";
      this.formulas.set(path, rootNameOf(text) === "math" ? mathmlTex(readXml(text)) : undefined);
    }
    return this.formulas.get(path);
  }

  private showPicture(frame: XmlElement, writer: LineWriter): void {
    const path = childAt(frame, "image")?.attributes.href;
    if (path === undefined) return;
    if (!this.pictures.has(path)) this.pictures.set(path, this.zip.bytes(path));
    const bytes = this.pictures.get(path);
    writer.show(bytes && { bytes, alt: textOf(childAt(frame, "desc") ?? childAt(frame, "title")) });
  }
}

function lookOf(properties: XmlElement["attributes"]): Look {
  const position = properties["text-position"] ?? "";
  const lowered = /^(sub|-)/.test(position) ? "lowered" : undefined;
  return {
    marks: marksOf(properties),
    shift: /^(super|[1-9])/.test(position) ? "raised" : lowered,
    // A second font of one name is told apart by a digit, as in "Symbol1".
    font: (properties["font-name"] ?? properties["font-family"])?.replace(/(?<=\S)\d$/, ""),
    isHidden: properties.display === "none",
    isStruck: (properties["text-line-through-style"] ?? "none") !== "none",
  };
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
