import AdmZip from "adm-zip";
import { TEST_STYLES } from "@/lib/formats/test-styles";
import type { Spot } from "@/lib/quiz/part";
import type { Picture, PictureFile } from "@/lib/quiz/picture";
import { attribute, paragraphXml, plain } from "./paragraphs";
import { indentFor, numberingXml, PAGE, stylesXml } from "./styles";

export type FindPicture = (hash: string) => PictureFile | undefined;

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const NAMESPACES = Object.entries({
  w: `${SCHEMAS}/wordprocessingml/2006/main`,
  m: `${SCHEMAS}/officeDocument/2006/math`,
  r: RELATIONS,
  wp: `${SCHEMAS}/drawingml/2006/wordprocessingDrawing`,
  a: `${SCHEMAS}/drawingml/2006/main`,
  pic: `${SCHEMAS}/drawingml/2006/picture`,
  v: "urn:schemas-microsoft-com:vml",
})
  .map(([prefix, address]) => `xmlns:${prefix}="${address}"`)
  .join(" ");
const PROLOGUE = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const UNITS_TO_A_POINT = 12_700;
const POINTS_TO_A_PIXEL = 0.75;
const SPOT_POINTS = 16;

/** A .docx file that is built a sheet at a time. Each sheet has its own list, footer and page numbers. */
export class WordFile {
  private readonly zip = new AdmZip();
  private readonly relations: string[] = [];
  private readonly types: string[] = [];
  private readonly pictureIds = new Map<string, string | undefined>();
  private readonly sheets: { body: string; section: string; start: number }[] = [];
  private drawings = 0;

  constructor(
    readonly typeSize: number,
    private readonly findPicture: FindPicture,
  ) {}

  /** `write` is given the id of the sheet's list, which counts from `start`. */
  addSheet(start: number, footer: string, write: (list: number) => string): void {
    const list = this.sheets.length + 1;
    const content = `${plain(footer)}<w:fldSimple w:instr="PAGE">${plain("1")}</w:fldSimple>`;
    const id = this.addPart(
      "footer",
      "ftr",
      paragraphXml({ style: TEST_STYLES.footer, content }),
      `footer${list}`,
    );
    const margins = ["top", "right", "bottom", "left"].map((side) => `w:${side}="${PAGE.margin}"`);
    const section =
      `<w:sectPr><w:footerReference w:type="default" r:id="${id}"/><w:pgSz w:w="${PAGE.width}" w:h="${PAGE.height}"/>` +
      `<w:pgMar ${margins.join(" ")} w:header="567" w:footer="567" w:gutter="0"/><w:pgNumType w:start="1"/></w:sectPr>`;
    this.sheets.push({ body: write(list), section, start });
  }

  /** The runs that show a picture at most `tallest` points high, with a number at each spot. */
  picture(picture: Picture, tallest: number, spots: (Spot | undefined)[] = []): string {
    const id = this.pictureId(picture.hash);
    if (!id) return plain(picture.alt);
    const left = indentFor(this.typeSize) / 20;
    const fitting = Math.min(tallest / picture.height, (PAGE.text / 20 - left) / picture.width);
    const scale = spots.length > 0 ? fitting : Math.min(fitting, POINTS_TO_A_PIXEL);
    const [width, height] = [picture.width * scale, picture.height * scale];
    const extent = `cx="${Math.round(width * UNITS_TO_A_POINT)}" cy="${Math.round(height * UNITS_TO_A_POINT)}"`;
    this.drawings += 1;
    const named = `id="${this.drawings}" name="Picture ${this.drawings}" descr="${attribute(picture.alt)}"`;
    const labels = spots.map((spot, at) =>
      spot ? spotXml(at + 1, left + spot.x * width, spot.y * height) : "",
    );
    return (
      `${labels.join("")}<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent ${extent}/><wp:docPr ${named}/><a:graphic>` +
      `<a:graphicData uri="${SCHEMAS}/drawingml/2006/picture"><pic:pic><pic:nvPicPr><pic:cNvPr ${named}/><pic:cNvPicPr/></pic:nvPicPr>` +
      `<pic:blipFill><a:blip r:embed="${id}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>` +
      `<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${extent}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>` +
      "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    );
  }

  finish(language: string): Uint8Array {
    const { sheets, typeSize } = this;
    this.addPart("styles", "styles", stylesXml(typeSize, language));
    this.addPart(
      "numbering",
      "numbering",
      numberingXml(
        sheets.map(({ start }) => start),
        typeSize,
      ),
    );
    // Without this, Word opens the file as one from 2007.
    const mode =
      '<w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/>';
    this.addPart("settings", "settings", `<w:compat>${mode}</w:compat>`);
    const body = sheets.map(
      ({ body, section }, at) =>
        body +
        (at < sheets.length - 1 ? `<w:p><w:pPr>${section}</w:pPr></w:p>` : `<w:p/>${section}`),
    );
    this.addXml("document", "document.main", "document", `<w:body>${body.join("")}</w:body>`);
    const relationsIn = (inside: string): string =>
      `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${inside}</Relationships>`;
    this.add("word/_rels/document.xml.rels", relationsIn(this.relations.join("")));
    this.add(
      "_rels/.rels",
      relationsIn(
        `<Relationship Id="rId1" Type="${RELATIONS}/officeDocument" Target="word/document.xml"/>`,
      ),
    );
    const usual = Object.entries({
      rels: "application/vnd.openxmlformats-package.relationships+xml",
      xml: "application/xml",
      png: "image/png",
      jpeg: "image/jpeg",
    }).map(([ending, type]) => `<Default Extension="${ending}" ContentType="${type}"/>`);
    this.add(
      "[Content_Types].xml",
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">${[...usual, ...this.types].join("")}</Types>`,
    );
    return this.zip.toBuffer();
  }

  private pictureId(hash: string): string | undefined {
    if (!this.pictureIds.has(hash)) {
      const file = this.findPicture(hash);
      const path = `media/image${this.pictureIds.size + 1}.${file?.type.slice("image/".length)}`;
      if (file) this.zip.addFile(`word/${path}`, Buffer.from(file.bytes));
      this.pictureIds.set(hash, file && this.relate("image", path));
    }
    return this.pictureIds.get(hash);
  }

  private add(path: string, xml: string): void {
    this.zip.addFile(path, Buffer.from(PROLOGUE + xml));
  }

  private addXml(name: string, kind: string, root: string, inside: string): void {
    this.add(`word/${name}.xml`, `<w:${root} ${NAMESPACES}>${inside}</w:${root}>`);
    const type = `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`;
    this.types.push(`<Override PartName="/word/${name}.xml" ContentType="${type}"/>`);
  }

  private addPart(kind: string, root: string, inside: string, name = kind): string {
    this.addXml(name, kind, root, inside);
    return this.relate(kind, `${name}.xml`);
  }

  private relate(kind: string, path: string): string {
    const id = `rId${this.relations.length + 1}`;
    this.relations.push(`<Relationship Id="${id}" Type="${RELATIONS}/${kind}" Target="${path}"/>`);
    return id;
  }
}

/** A number in a box, centred so many points from the margin and from the top of its paragraph. */
function spotXml(number: number, across: number, down: number): string {
  const from = (points: number): string => `${(points - SPOT_POINTS / 2).toFixed(1)}pt`;
  const place =
    `position:absolute;margin-left:${from(across)};margin-top:${from(down)};width:${SPOT_POINTS}pt;height:${SPOT_POINTS}pt;` +
    `z-index:${number};mso-position-horizontal-relative:margin;mso-position-vertical-relative:text`;
  const label = paragraphXml({ style: TEST_STYLES.spot, content: plain(`${number}`) });
  const box = `<v:textbox inset="0,1pt,0,0"><w:txbxContent>${label}</w:txbxContent></v:textbox>`;
  return `<w:r><w:pict><v:rect style="${place}" fillcolor="white" strokecolor="black">${box}</v:rect></w:pict></w:r>`;
}
