import { constants, inflateSync } from "node:zlib";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { PDFPageProxy } from "unpdf/pdfjs";
import { MARKS } from "@/lib/formats/text/line";
import { Unreadable } from "@/lib/formats/unreadable";
import { LIMITS } from "@/lib/quiz/limits";
import { drawingsIn, times } from "./drawings";
import type { Page, Piece } from "./page";

/** The library fetches only what it is given an address for, and runs a file's scripts only in a viewer. */
const OPTIONS = {
  isEvalSupported: false,
  useSystemFonts: false,
  disableFontFace: true,
  useWasm: false,
  stopAtErrors: false,
  maxImageSize: 25_000_000,
  verbosity: 0,
};
/** Fewer letters than this on a page are a scanner's stamp or a page number. */
const FEWEST_LETTERS = 10;

// Node 20 lacks this, and without it the library silently gives no fonts and no drawings.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length?: number): ArrayBuffer {
      return this.slice(0, length);
    },
  });
}

/** The text and the drawings of every page. */
export async function pagesOf(bytes: Uint8Array): Promise<Page[]> {
  checkUnpackedSize(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  // The library takes over the bytes that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), OPTIONS).catch(explain);
  try {
    if (pdf.numPages > LIMITS.pdfPages) throw new Unreadable("tooManyPages");
    const texts: PageText[] = [];
    let count = 0;
    for (let number = 1; number <= pdf.numPages; number += 1) {
      const text = await textOf(await pdf.getPage(number));
      texts.push(text);
      count += text.runs.length;
      if (count > LIMITS.uploadParts) throw new Unreadable("tooIntricate");
    }
    // Before the drawings, since unpacking a scan's pictures takes long.
    if (!texts.some(isLegible)) throw new Unreadable("scan");
    const pages: Page[] = [];
    for (const text of texts) pages.push(await pageOf(text));
    return pages;
  } catch (error) {
    return explain(error);
  } finally {
    await pdf.destroy();
  }
}

function explain(error: unknown): never {
  if (error instanceof Unreadable) throw error;
  const isLocked = (error as Error | undefined)?.name === "PasswordException";
  throw new Unreadable(isLocked ? "encrypted" : "damaged");
}

/** The library sets no limit of its own. A picture is limited by its pixels instead. */
function checkUnpackedSize(file: Buffer): void {
  let room: number = LIMITS.unpackedBytes;
  for (let at = file.indexOf("stream"); at >= 0; at = file.indexOf("stream", at + 1)) {
    const heading =
      file
        .toString("latin1", Math.max(0, at - 400), at)
        .split(" obj")
        .at(-1) ?? "";
    if (heading.endsWith("end") || /\/Subtype\s*\/Image/.test(heading)) continue;
    const packed = file.subarray(at + (file[at + 6] === 0x0d ? 8 : 7));
    try {
      const options = { maxOutputLength: room + 1, finishFlush: constants.Z_SYNC_FLUSH };
      room -= inflateSync(packed, options).length;
    } catch (error) {
      // Any other failure means that the stream is not packed in this way.
      if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") room = -1;
    }
    if (room < 0) throw new Unreadable("unpacksTooLarge");
  }
}

interface PageText {
  page: PDFPageProxy;
  runs: { str: string; transform: number[]; width: number; fontName: string }[];
}

async function textOf(page: PDFPageProxy): Promise<PageText> {
  // The library's own tidying would make a Greek letter of µ.
  const { items } = await page.getTextContent({ disableNormalization: true });
  return { page, runs: items.flatMap((item) => ("str" in item && item.str.trim() ? item : [])) };
}

/** A font that does not say which letter each shape is gives control codes and private signs. */
function isLegible({ runs }: PageText): boolean {
  const text = runs.map(({ str }) => str).join("");
  const legible = text.replace(/[\p{Cc}\p{Co}\ufffd]/gu, "").length;
  return legible >= FEWEST_LETTERS && legible > text.length * 0.7;
}

async function pageOf({ page, runs }: PageText): Promise<Page> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  // This also loads the fonts, whose names say which are bold.
  const operations = await page.getOperatorList();
  const pieces = runs.map((run, order): Piece => {
    const [, , across = 0, down = 0, left = 0, baseline = 0] = times(transform, run.transform);
    const font = page.commonObjs.has(run.fontName) ? page.commonObjs.get(run.fontName) : {};
    const text = run.str.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"));
    const [size, marks] = [Math.hypot(across, down), marksOf(font?.name ?? "")];
    return { text, left, right: left + run.width, baseline, size, marks, order };
  });
  const drawings = drawingsIn(operations, transform, (await getResolvedPDFJS()).OPS);
  page.cleanup();
  return { width, height, pieces, ...drawings };
}

function marksOf(font: string): number {
  const bold = /bold|black|heavy|demi|CMBX|SFBX/i.test(font) ? MARKS.bold : 0;
  return bold | (/italic|oblique/i.test(font) ? MARKS.italic : 0);
}
