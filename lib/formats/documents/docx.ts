import type { RawPicture } from "@/lib/formats/reading";
import { childAt, childrenOf, descendantsOf, readXml, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import { equationTex } from "./equation";
import { MARKS } from "@/lib/formats/text/line";
import { byAttribute, Numbering, valueAt } from "./numbering";
import { asideOf, linesIn, LineWriter } from "./paragraphs";
import type { Look, Part } from "./paragraphs";
import { checkBox, LOST, symbolAt } from "./symbols";
import { isOn, lookOf, marksOf } from "./word-looks";

const MOST_STYLE_DEPTH = 10;
const UNSEEN = new Set(["del", "moveFrom", "pPr", "rPr", "Fallback", "instrText", "rt"]);
const SIGNS = new Map(Object.entries({ tab: "\t", ptab: "\t", noBreakHyphen: "-" }));

const REMARKS = ["footnotes", "endnotes", "comments"];

export function docxParts(zip: Zip, path: string, showsHidden: boolean): Part[] {
  return new WordFile(zip, path, showsHidden).read();
}

class WordFile {
  private readonly numbering: Numbering;
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly links: Map<string | undefined, XmlElement>;
  private readonly pictures = new Map<string, Uint8Array | undefined>();

  constructor(
    private readonly zip: Zip,
    private readonly path: string,
    private readonly showsHidden: boolean,
  ) {
    const rootOf = (name: string): XmlElement | undefined => {
      const text = zip.text(`word/${name}`);
      return text ? readXml(text) : undefined;
    };
    this.numbering = new Numbering(rootOf("numbering.xml"));
    this.styles = byAttribute(childrenOf(rootOf("styles.xml"), "style"), "styleId");
    this.links = byAttribute(childrenOf(rootOf(`_rels/${path.slice("word/".length)}.rels`)), "Id");
  }

  read(): Part[] {
    const remarks = REMARKS.flatMap((name) => {
      const text = this.zip.text(`word/${name}.xml`);
      return text ? descendantsOf(readXml(text), "p") : [];
    }).map((remark) => descendantsOf(remark, "t").map(textOf).join(""));
    return [...this.partsOf(readXml(this.zip.text(this.path) ?? "")), ...remarks.flatMap(asideOf)];
  }

  private partsOf(parent: XmlElement, marks = 0): Part[] {
    return childrenOf(parent).flatMap((element): Part[] => {
      if (element.name === "p") return this.paragraph(element, marks);
      if (element.name !== "tbl")
        return UNSEEN.has(element.name) ? [] : this.partsOf(element, marks);
      const grid = descendantsOf(element, "tr").map((row) =>
        descendantsOf(row, "tc").map((cell) =>
          linesIn(this.partsOf(cell, marksOf([childAt(cell, "tcPr")]))),
        ),
      );
      return [grid];
    });
  }

  /** A style and those that it is based on, the nearest first. */
  private styleChain(id: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    let style = id === undefined ? undefined : this.styles.get(id);
    while (style && chain.push(style) < MOST_STYLE_DEPTH) {
      style = this.styles.get(valueAt(style, "basedOn") ?? "");
    }
    return chain;
  }

  private paragraph(element: XmlElement, outerMarks: number): Part[] {
    const own = childAt(element, "pPr");
    const styles = this.styleChain(valueAt(own, "pStyle"));
    const settings = [own, ...styles.map((style) => childAt(style, "pPr"))];
    const listed = (name: string): string | undefined =>
      settings.map((each) => valueAt(each, "numPr", name)).find(Boolean);
    const inherited = styles.map((style) => childAt(style, "rPr"));
    const shade = outerMarks | marksOf(settings);
    const writer = new LineWriter(this.showsHidden);
    const boxes: Part[][] = [];

    const visit = (node: XmlElement, look: Look): void => {
      const { name, attributes } = node;
      const asItIs = { ...look, font: undefined };
      if (isOldFormula(node)) return writer.write(LOST, asItIs);
      if (UNSEEN.has(name)) return;
      if (name === "t") writer.write(textOf(node), look);
      else if (name === "oMath")
        writer.writeMaths(equationTex(node), { marks: shade | equationMarks(node) });
      else if (name === "sym") writer.write(symbolAt(attributes.font, attributes.char), asItIs);
      else if (name === "ffData") writer.write(formValue(node), asItIs);
      else if (SIGNS.has(name)) writer.write(SIGNS.get(name) ?? "", { ...asItIs, marks: 0 });
      else if (!writer.shows(look)) return;
      else if (name === "br" || name === "cr") writer.breakLine();
      else if (["drawing", "pict", "object"].includes(name)) {
        for (const box of descendantsOf(node, "txbxContent")) boxes.push(this.partsOf(box));
        const [image] = [...descendantsOf(node, "blip"), ...descendantsOf(node, "imagedata")];
        const isDrawn = ["chart", "relIds"].some((kind) => descendantsOf(node, kind).length > 0);
        // A chart or a diagram is drawn by Word, and the file holds no picture of it.
        if (image || isDrawn) writer.show(image && this.picture(node, image));
      } else if (name === "r") {
        const direct = childAt(node, "rPr");
        const styled = this.styleChain(valueAt(direct, "rStyle")).map((style) =>
          childAt(style, "rPr"),
        );
        const all = [direct, ...styled, ...inherited];
        const runLook = lookOf(all, shade);
        for (const child of childrenOf(node)) visit(child, runLook);
      } else for (const child of childrenOf(node)) visit(child, look);
    };
    const isDeleted = ["del", "moveFrom"].some((name) => childAt(own, "rPr", name));
    visit(element, { marks: shade });
    if (isDeleted && writer.isEmpty()) return [];
    const label = this.numbering.next(listed("numId"), Number(listed("ilvl") ?? 0));
    const style = valueAt(styles[0], "name");
    const isHeading = /^(heading|title|subtitle)/i.test(style ?? "");
    const labelMarks = marksOf([childAt(own, "rPr")]);
    return [...writer.finish({ label, labelMarks, isHeading, style }), ...boxes.flat()];
  }

  private picture(frame: XmlElement, image: XmlElement): RawPicture | undefined {
    const target =
      this.links.get(image.attributes.embed ?? image.attributes.id)?.attributes.Target ?? "";
    const path = target.startsWith("/") ? target.slice(1) : `word/${target}`;
    if (!this.pictures.has(path)) this.pictures.set(path, this.zip.bytes(path));
    const bytes = this.pictures.get(path);
    const [about] = [...descendantsOf(frame, "docPr"), ...descendantsOf(frame, "shape")];
    const { descr, title, alt } = about?.attributes ?? {};
    return bytes && { bytes, alt: descr ?? title ?? alt ?? "" };
  }
}

/** What a form's check box or drop-down list shows. */
function formValue(field: XmlElement): string {
  const box = childAt(field, "checkBox");
  if (box) return checkBox(isOn([box], childAt(box, "checked") ? "checked" : "default"));
  const list = childAt(field, "ddList");
  return childrenOf(list, "listEntry")[Number(valueAt(list, "result") ?? 0)]?.attributes.val ?? "";
}

/** Formulas from before Word had its own are another program's objects, or fields. */
function isOldFormula(node: XmlElement): boolean {
  if (node.name === "object")
    return /^(Equation|MathType)/i.test(childAt(node, "OLEObject")?.attributes.ProgID ?? "");
  const code = node.name === "instrText" ? textOf(node) : node.attributes.instr;
  return /^\s*(eq|symbol)\b/i.test(code ?? "");
}

function equationMarks(equation: XmlElement): number {
  const [run] = descendantsOf(equation, "r");
  return marksOf(childrenOf(run, "rPr")) & ~MARKS.italic;
}
