import type { RawPicture } from "@/lib/formats/reading";
import { shifted } from "@/lib/formats/scripts";
import { childAt, childrenOf, descendantsOf, readXml, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import { equationText } from "./equation";
import { MARKS } from "@/lib/formats/text/line";
import { byAttribute, Numbering, valueAt } from "./numbering";
import { isColourful, linesIn, LineWriter } from "./paragraphs";
import type { Part } from "./paragraphs";

const MOST_STYLE_DEPTH = 10;
const UNSEEN = new Set(["del", "moveFrom", "pPr", "rPr", "Fallback", "instrText", "rt"]);
const SIGNS = new Map(Object.entries({ tab: "\t", ptab: "\t", noBreakHyphen: "-" }));
/** What the Symbol and Wingdings fonts draw for the codes that quizzes use. */
const SYMBOLS = new Map(
  Object.entries({
    FC: "✓",
    FE: "☑",
    AE: "→",
    E0: "→",
    B0: "°",
    B1: "±",
    B4: "×",
    B8: "÷",
    A3: "≤",
    B3: "≥",
    B9: "≠",
    61: "α",
    62: "β",
    67: "γ",
    44: "Δ",
    "6C": "λ",
    "6D": "μ",
    70: "π",
    57: "Ω",
    77: "ω",
  }),
);

export function docxParts(zip: Zip, path: string): Part[] {
  return new WordFile(zip, path).read();
}

class WordFile {
  private readonly numbering: Numbering;
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly links: Map<string | undefined, XmlElement>;
  private readonly pictures = new Map<string, Uint8Array | undefined>();

  constructor(
    private readonly zip: Zip,
    private readonly path: string,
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
    return this.partsOf(readXml(this.zip.text(this.path) ?? ""));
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
    const writer = new LineWriter();
    const boxes: Part[][] = [];

    const visit = (node: XmlElement, marks: number, shift?: string): void => {
      const { name } = node;
      if (UNSEEN.has(name)) return;
      if (name === "t") writer.write(shiftedAs(textOf(node), shift), marks);
      else if (name === "oMath") writer.write(equationText(node), marks | equationMarks(node));
      else if (name === "br" || name === "cr") writer.breakLine();
      else if (name === "sym")
        writer.write(SYMBOLS.get(node.attributes.char?.slice(-2).toUpperCase() ?? "") ?? "", marks);
      else if (SIGNS.has(name)) writer.write(SIGNS.get(name) ?? "");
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
        const way = all.map((each) => valueAt(each, "vertAlign")).find(Boolean);
        for (const child of childrenOf(node)) visit(child, shade | marksOf(all), way);
      } else for (const child of childrenOf(node)) visit(child, marks);
    };
    const isDeleted = childAt(own, "rPr", "del") && descendantsOf(element, "t").length === 0;
    if (isDeleted) return [];
    const label = this.numbering.next(listed("numId"), Number(listed("ilvl") ?? 0));
    writer.write(label, marksOf([childAt(own, "rPr")]));
    visit(element, shade);
    const isHeading = /^(heading|title|subtitle)/i.test(valueAt(styles[0], "name") ?? "");
    const lines = writer.finish(isHeading);
    // A list often ends in a numbered paragraph with nothing in it.
    const isEmpty = lines.every(
      (line) => line.text === label.trim() && !line.picture && !line.lostPicture,
    );
    return [...(isEmpty ? [{ number: 0, text: "", marks: "" }] : lines), ...boxes.flat()];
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

function shiftedAs(text: string, way: string | undefined): string {
  if (!text.trim() || (way !== "superscript" && way !== "subscript")) return text;
  return shifted(text, way === "superscript" ? "raised" : "lowered");
}

function equationMarks(equation: XmlElement): number {
  const [run] = descendantsOf(equation, "r");
  return marksOf(childrenOf(run, "rPr")) & ~MARKS.italic;
}

/** The marks that these sets of properties give. The first set that has a property decides it. */
function marksOf(properties: (XmlElement | undefined)[]): number {
  const setting = (name: string): XmlElement["attributes"] | undefined =>
    properties.map((each) => childAt(each, name)).find(Boolean)?.attributes;
  const isOn = (name: string): boolean => {
    const found = setting(name);
    return !!found && !["0", "false", "off", "none", "white"].includes(found.val ?? "");
  };
  return (
    (isOn("highlight") ? MARKS.highlight : 0) |
    (/^(?!ffffff)[\da-f]{6}$/i.test(setting("shd")?.fill ?? "") ? MARKS.shading : 0) |
    (isColourful(setting("color")?.val) ? MARKS.colour : 0) |
    (isOn("u") ? MARKS.underline : 0) |
    (isOn("b") ? MARKS.bold : 0) |
    (isOn("i") ? MARKS.italic : 0)
  );
}
