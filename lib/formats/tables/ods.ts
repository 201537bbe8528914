import type { RawPicture, Row } from "@/lib/formats/reading";
import { shifted } from "@/lib/formats/scripts";
import { Unreadable } from "@/lib/formats/unreadable";
import { childAt, childrenOf, descendantsOf, readXml, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import { generalNumber, showsDecimal, withClearValue } from "./displayed";
import { CellBudget, fillMerges, putCell } from "./sheet";
import type { Merge, PlacedPicture, Sheet } from "./sheet";

const SPREADSHEET = "application/vnd.oasis.opendocument.spreadsheet";
/** What a formula shows in place of a result. */
const FAILED = /^(#N\/A|#[A-Z/0]{3,10}[!?]|Err:\d{3})$/;
const MOST_SPACES = 100;

type Styles = Map<string | undefined, XmlElement>;

/** The sheets of an OpenDocument spreadsheet. */
export function odsSheets(zip: Zip): Sheet[] | undefined {
  const manifest = zip.text("META-INF/manifest.xml") ?? "";
  // An encrypted text document has the same mark, and is refused here too.
  if (manifest.includes("encryption-data")) throw new Unreadable("encrypted");
  const isSpreadsheet = (zip.text("mimetype") ?? manifest).includes(SPREADSHEET);
  return isSpreadsheet ? sheetsOf(zip.text("content.xml") ?? "", zip) : undefined;
}

/** The sheets of an OpenDocument spreadsheet that was saved as one XML file (.fods). */
export function flatOdsSheets(text: string): Sheet[] | undefined {
  const start = text.slice(0, 8192);
  const isFlat = /^\s*<(\?xml|office:document)/.test(start) && start.includes(SPREADSHEET);
  return isFlat ? sheetsOf(text) : undefined;
}

function sheetsOf(xml: string, zip?: Zip): Sheet[] {
  const files = new Map<string, Uint8Array | undefined>();
  const fileAt = (path: string): Uint8Array | undefined => {
    if (!files.has(path)) files.set(path, zip?.bytes(path));
    return files.get(path);
  };
  let pictures: PlacedPicture[] = [];
  const takePictures = (parent: XmlElement, row: number): void => {
    for (const frame of descendantsOf(parent, "frame")) {
      if (childAt(frame, "image")) pictures.push({ row, picture: pictureIn(frame, fileAt) });
    }
  };
  const sheets: Sheet[] = [];
  const styles: Styles = new Map();
  const budget = new CellBudget();
  let rows: Row[] = [];
  let merges: Merge[] = [];
  let number = 1;
  readXml(xml, (element) => {
    const { name, attributes } = element;
    if (name === "style") styles.set(attributes.name, element);
    else if (name === "table-row") {
      const { cells, decimals } = cellsOf(element, styles, (column, span) =>
        merges.push({ column, top: number, bottom: number + span - 1 }),
      );
      const times = countOf(attributes["number-rows-repeated"]);
      for (let copy = 0; cells.length > 0 && copy < times; copy += 1) {
        budget.spendRow(cells);
        rows.push({ number: number + copy, cells: [...cells], decimals });
      }
      takePictures(element, number);
      number += times;
    } else if (name === "table") {
      fillMerges(rows, merges, budget);
      const look = childAt(styles.get(attributes["style-name"]), "table-properties");
      const isHidden = look?.attributes.display === "false";
      takePictures(element, 0);
      sheets.push({ name: attributes.name ?? "", isHidden, rows, pictures });
      [rows, merges, pictures, number] = [[], [], [], 1];
    } else return false;
    return true;
  });
  return sheets;
}

function pictureIn(
  frame: XmlElement,
  fileAt: (path: string) => Uint8Array | undefined,
): RawPicture | undefined {
  const image = childAt(frame, "image");
  const inline = textOf(childAt(image, "binary-data"));
  const bytes = inline ? Buffer.from(inline, "base64") : fileAt(image?.attributes.href ?? "");
  return bytes && { bytes, alt: textOf(childAt(frame, "desc") ?? childAt(frame, "title")) };
}

function countOf(attribute: string | undefined): number {
  return Math.max(1, Math.floor(Number(attribute)) || 1);
}

function cellsOf(
  row: XmlElement,
  styles: Styles,
  onMerge: (column: number, span: number) => void,
): Omit<Row, "number"> {
  const cells: string[] = [];
  let decimals: string[] | undefined;
  let column = 0;
  for (const cell of childrenOf(row)) {
    const text = cell.name === "table-cell" ? cellText(cell, styles) : "";
    const times = countOf(cell.attributes["number-columns-repeated"]);
    const span = countOf(cell.attributes["number-rows-spanned"]);
    if (cell.attributes.value && showsDecimal(text)) (decimals ??= []).push(text);
    if (text && span > 1) onMerge(column, span);
    for (let copy = 0; text && copy < times; copy += 1) putCell(cells, column + copy, text);
    column += times;
  }
  return { cells, decimals };
}

/** A spreadsheet stores the displayed text with the value, but a script may omit it. */
function cellText(cell: XmlElement, styles: Styles): string {
  const lines = childrenOf(cell, "p").map((line) => writtenIn(line, styles));
  if (cell.attributes.formula && FAILED.test(lines[0] ?? "")) return "";
  const { value, "value-type": type } = cell.attributes;
  const shown = lines.join("\n").trim();
  if (lines.length > 0) return value ? withClearValue(shown, Number(value)) : shown;
  if (value && Number.isFinite(Number(value))) return generalNumber(Number(value));
  return cell.attributes[`${type}-value`]?.trim() ?? "";
}

function writtenIn(node: XmlElement | string, styles: Styles): string {
  if (typeof node === "string") return node;
  if (node.name === "s") return " ".repeat(Math.min(MOST_SPACES, countOf(node.attributes.c)));
  if (node.name === "tab") return "\t";
  if (node.name === "line-break") return "\n";
  const text = node.children.map((child) => writtenIn(child, styles)).join("");
  const look = childAt(styles.get(node.attributes["style-name"]), "text-properties");
  const position = look?.attributes["text-position"] ?? "";
  if (/^(super|[1-9])/.test(position)) return shifted(text, "raised");
  return /^(sub|-)/.test(position) ? shifted(text, "lowered") : text;
}
