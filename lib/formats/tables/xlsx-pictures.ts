import { childAt, childrenOf, descendantsOf, readXml, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import type { PlacedPicture } from "./sheet";

const UNITS_IN_A_POINT = 12_700;
const USUAL_ROW_POINTS = 15;

interface Link {
  id?: string;
  type: string;
  path: string;
}

/** The pictures that float over the sheets of an Excel workbook. */
export class Drawings {
  private readonly files = new Map<string, Uint8Array | undefined>();

  constructor(private readonly zip: Zip) {}

  /** `heights` are in points, by the number of the row. */
  over(sheetPath: string, heights: Map<number, number>): PlacedPicture[] {
    const drawing = this.linksOf(sheetPath).find(({ type }) => type.endsWith("/drawing"));
    const xml = drawing && this.zip.text(drawing.path);
    if (!xml) return [];
    const paths = new Map(this.linksOf(drawing.path).map(({ id, path }) => [id, path]));
    return childrenOf(readXml(xml)).flatMap((anchor) => {
      const row = rowOf(anchor, heights);
      return descendantsOf(anchor, "pic").map((frame) => {
        const bytes = this.file(paths.get(descendantsOf(frame, "blip")[0]?.attributes.embed) ?? "");
        const alt = childAt(frame, "nvPicPr", "cNvPr")?.attributes.descr ?? "";
        return { row, picture: bytes && { bytes, alt } };
      });
    });
  }

  private file(path: string): Uint8Array | undefined {
    if (!this.files.has(path)) this.files.set(path, this.zip.bytes(path));
    return this.files.get(path);
  }

  private linksOf(part: string): Link[] {
    const folder = part.slice(0, part.lastIndexOf("/") + 1);
    const xml = this.zip.text(`${folder}_rels/${part.slice(folder.length)}.rels`);
    if (!xml) return [];
    return childrenOf(readXml(xml)).map(({ attributes: { Id, Type = "", Target = "" } }) => ({
      id: Id,
      type: Type,
      path: resolved(Target.startsWith("/") ? Target : folder + Target),
    }));
  }
}

function resolved(path: string): string {
  const steps: string[] = [];
  for (const step of path.split("/")) {
    if (step === "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** The row of a picture's top edge, or the next row if the picture barely reaches into it. */
function rowOf(anchor: XmlElement, heights: Map<number, number>): number {
  if (!childAt(anchor, "from")) return 0;
  const at = (edge: string, name: string): number => Number(textOf(childAt(anchor, edge, name)));
  const top = at("from", "row") + 1;
  const inTop = (heights.get(top) ?? USUAL_ROW_POINTS) * UNITS_IN_A_POINT - at("from", "rowOff");
  return at("to", "row") === top && at("to", "rowOff") > inTop ? top + 1 : top;
}
