import type { Row } from "@/lib/formats/reading";
import { shifted } from "@/lib/formats/scripts";
import { Unreadable } from "@/lib/formats/unreadable";
import { childAt, childrenOf, readXml, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import { LIMITS } from "@/lib/quiz/limits";
import { builtInPattern, displayOf, generalNumber, showsDecimal } from "./displayed";
import type { Display } from "./displayed";
import { CellBudget, fillMerges, putCell } from "./sheet";
import type { Merge, PlacedPicture, Sheet } from "./sheet";
import { Drawings } from "./xlsx-pictures";

const MOST_SHEETS = 1000;

interface Book {
  strings: string[];
  /** By the number of a cell's style. */
  displays: Display[];
  budget: CellBudget;
  drawings: Drawings;
}

/** The sheets of an Excel workbook, with each cell as it is displayed. */
export function xlsxSheets(zip: Zip): Sheet[] | undefined {
  if (!zip.names.includes("xl/workbook.xml")) return undefined;
  const workbook = readXml(zip.text("xl/workbook.xml") ?? "");
  const links = childrenOf(readXml(zip.text("xl/_rels/workbook.xml.rels") ?? ""));
  const paths = new Map(zip.names.map((name) => [name.toLowerCase(), name]));
  const pathOf = (target = ""): string =>
    paths.get(target.replace(/^(\.{0,2}\/)?(xl\/)?/, "xl/").toLowerCase()) ?? "";
  const part = (kind: string): string | undefined => {
    const link = links.find(({ attributes }) => attributes.Type?.endsWith(`/${kind}`));
    return zip.text(pathOf(link?.attributes.Target ?? `${kind}.xml`));
  };
  const countsFrom1904 = /^(1|true)$/.test(
    childAt(workbook, "workbookPr")?.attributes.date1904 ?? "",
  );
  const book: Book = {
    strings: sharedStrings(part("sharedStrings")),
    displays: displaysOf(part("styles"), countsFrom1904),
    budget: new CellBudget(),
    drawings: new Drawings(zip),
  };
  const targets = new Map(links.map(({ attributes }) => [attributes.Id, attributes.Target]));
  const sheets = childrenOf(childAt(workbook, "sheets"), "sheet");
  if (sheets.length > MOST_SHEETS) throw new Unreadable("tooManyQuestions");
  // Old macro modules are listed as sheets, with nothing behind them.
  return sheets
    .filter(({ attributes }) => attributes.id !== "")
    .map(({ attributes: { name = "", state = "visible", id } }) => ({
      name: unescaped(name),
      isHidden: state !== "visible",
      ...contentsOf(zip, pathOf(targets.get(id)), book),
    }));
}

function sharedStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  const take = (element: XmlElement): boolean => {
    if (element.name !== "si") return false;
    if (strings.push(richText(element)) > LIMITS.uploadParts) throw new Unreadable("tooIntricate");
    return true;
  };
  if (xml) readXml(xml, take);
  return strings;
}

/** Leaves out the pronunciation guides (`rPh`) that Japanese Excel keeps beside the text. */
function richText(text: XmlElement | undefined): string {
  const pieces = childrenOf(text).map((child) => {
    if (child.name === "t") return textOf(child);
    if (child.name !== "r") return "";
    const run = textOf(childAt(child, "t"));
    const position = childAt(child, "rPr", "vertAlign")?.attributes.val;
    if (position === "superscript") return shifted(run, "raised");
    return position === "subscript" ? shifted(run, "lowered") : run;
  });
  return unescaped(pieces.join(""));
}

/** Excel writes a character that XML cannot hold as `_x000D_`. */
function unescaped(text: string): string {
  return text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, "\n")
    .trim();
}

function displaysOf(xml: string | undefined, countsFrom1904: boolean): Display[] {
  const styles = xml ? readXml(xml) : undefined;
  const patterns = new Map(
    childrenOf(childAt(styles, "numFmts")).map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  return childrenOf(childAt(styles, "cellXfs")).map(({ attributes: { numFmtId = "0" } }) => {
    // Worked out on first use, since workbooks gather thousands of styles that no cell uses.
    let display: Display | undefined;
    return (value) => {
      const pattern = patterns.get(numFmtId) ?? builtInPattern(Number(numFmtId));
      display ??= displayOf(pattern, countsFrom1904);
      return display(value);
    };
  });
}

function contentsOf(zip: Zip, path: string, book: Book): Pick<Sheet, "rows" | "pictures"> {
  const inCells: PlacedPicture[] = [];
  const heights = new Map<number, number>();
  const rows: Row[] = [];
  const merges: Merge[] = [];
  let cells: string[] = [];
  let decimals: string[] | undefined;
  let [number, column] = [0, -1];
  readXml(withoutBlankEnd(zip.text(path) ?? ""), (element) => {
    const { r: address, ref = "", ht: height, t: type, vm } = element.attributes;
    if (element.name === "c") {
      column = address ? columnOf(address) : column + 1;
      // A picture that is placed in a cell leaves an error as the cell's value.
      if (vm && type === "e")
        inCells.push({ row: Number(address?.replace(/\D/g, "") ?? number + 1) });
      else putCell(cells, column, cellText(element, book));
      const shown = cells[column] ?? "";
      if ((type ?? "n") === "n" && showsDecimal(shown)) (decimals ??= []).push(shown);
    } else if (element.name === "row") {
      number = Number(address) || number + 1;
      if (height) heights.set(number, Number(height));
      if (cells.length > 0) {
        book.budget.spendRow(cells);
        rows.push({ number, cells, decimals });
      }
      [cells, column, decimals] = [[], -1, undefined];
    } else if (element.name === "mergeCell") {
      const [top = 0, bottom = 0] = ref.match(/\d+/g)?.map(Number) ?? [];
      merges.push({ column: columnOf(ref), top, bottom });
    } else return false;
    const held = merges.length + heights.size + inCells.length;
    if (held > LIMITS.uploadParts) throw new Unreadable("tooIntricate");
    return true;
  });
  fillMerges(rows, merges, book.budget);
  return { rows, pictures: book.drawings.over(path, heights).concat(inCells) };
}

/** Colouring a whole column may store a million empty rows. They are cut off unparsed. */
function withoutBlankEnd(xml: string): string {
  const end = xml.lastIndexOf("</sheetData>");
  const lastValue = Math.max(xml.lastIndexOf("</v>", end), xml.lastIndexOf("</is>", end));
  const start = lastValue < 0 ? xml.indexOf("<row") : xml.indexOf("<row", lastValue);
  return start < 0 || start > end ? xml : xml.slice(0, start) + xml.slice(end);
}

/** "AB12" is in column 27, counted from 0. */
function columnOf(address: string): number {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0];
  if (!letters) throw new Unreadable("damaged");
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A formula is stored with the value that it last had. */
function cellText(cell: XmlElement, { strings, displays }: Book): string {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  const inline = childAt(cell, "is");
  if (inline) return richText(inline);
  const value = textOf(childAt(cell, "v")).trim();
  // A formula that failed has no result, but "#N/A" that was typed may be the answer.
  if (value === "" || (type === "e" && childAt(cell, "f"))) return "";
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return /^(1|true)$/i.test(value) ? "TRUE" : "FALSE";
  if (type === "d") return value.replace(/T00:00:00[.0Z]*$/, "");
  if (type !== "n" || !Number.isFinite(Number(value))) return unescaped(value);
  return (displays[Number(style)] ?? generalNumber)(Number(value));
}
