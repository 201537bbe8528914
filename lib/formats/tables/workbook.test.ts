import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { prepareImport } from "@/lib/formats/prepare";
import { readQuestions } from "@/lib/formats/read";
import { Zip } from "@/lib/formats/zip";
import { odsSheets } from "./ods";
import { xlsxSheets } from "./xlsx";

const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), {
    level: 0,
  });
const refusalOf = (file) => readQuestions(file).refusal?.code;

const FORMATS = ["General", "000", "# ?/?", "0%", "#,##0.00", "d mmm yyyy", "h:mm"];
const STYLES = `<styleSheet><numFmts>${FORMATS.map((code, n) => `<numFmt numFmtId="${164 + n}" formatCode="${code}"/>`).join("")}</numFmts><cellXfs>${FORMATS.map((_, n) => `<xf numFmtId="${164 + n}"/>`).join("")}<xf numFmtId="14"/></cellXfs></styleSheet>`;

function xlsxParts(sheets, { strings = "", settings = "", merges = "" } = {}) {
  const names = Object.keys(sheets);
  return {
    "xl/workbook.xml": `<workbook>${settings}<sheets>${names.map((name, n) => `<sheet name="${name}" r:id="r${n}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, n) => `<Relationship Id="r${n}" Target="/xl/s${n}.xml"/>`).join("")}</Relationships>`,
    "xl/styles.xml": STYLES,
    "xl/sharedStrings.xml": `<sst>${strings}</sst>`,
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/s${n}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData>${merges}</worksheet>`,
      ]),
    ),
  };
}
const xlsx = (sheets, extras?) => zipOf(xlsxParts(sheets, extras));
const row = (...cells) =>
  `<row>${cells.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("")}</row>`;
const shown = (cell, extras?) =>
  xlsxSheets(new Zip(xlsx({ A: `<row>${cell}</row>` }, extras)))[0].rows[0].cells[0];

const TYPE = "application/vnd.oasis.opendocument.spreadsheet";
const odsXml = (rows) =>
  `<?xml version="1.0"?><office:document office:mimetype="${TYPE}"><style:style style:name="T1"><style:text-properties style:text-position="sub 58%"/></style:style><table:table table:name="Sheet1">${rows}</table:table></office:document>`;
const ods = (rows) => zipOf({ mimetype: TYPE, "content.xml": odsXml(rows) });
const odsCell = (text, more = "") =>
  `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
const odsRow = (cells, times = 1) =>
  `<table:table-row table:number-rows-repeated="${times}">${cells}</table:table-row>`;

describe("an Excel cell", () => {
  test.each([
    ["1066", 0, "1066.0"],
    ["0.3", 0, 0.1 + 0.2],
    ["299792458000", 0, "2.99792458E11"],
    ["007", 1, 7],
    ["1/2", 2, 0.5],
    ["94%", 3, 0.94],
    ["1,234.50", 4, 1234.5],
    ["17 May 2024", 5, 45429],
    ["18:00", 6, 0.75],
    ["2024-05-17", 7, 45429],
  ])("that shows %s is read so", (text, style, value) => {
    expect(shown(`<c s="${style}"><v>${value}</v></c>`)).toBe(text);
  });

  test("counts its date from 1904 where the workbook does", () => {
    const settings = '<workbookPr date1904="1"/>';
    expect(shown('<c s="7"><v>43967</v></c>', { settings })).toBe("2024-05-17");
  });

  test("gives a formula's result, and a truth value as a word", () => {
    expect(shown("<c><f>6*7</f><v>42</v></c>")).toBe("42");
    expect(shown('<c t="b"><v>0</v></c>')).toBe("FALSE");
  });

  test("is empty where a formula failed, but not where an error was typed", () => {
    expect(shown('<c t="e"><f>1/0</f><v>#DIV/0!</v></c><c><v>1</v></c>')).toBe("");
    expect(shown('<c t="e"><v>#N/A</v></c>')).toBe("#N/A");
    const failed = ods(odsRow(odsCell("#REF!", 'table:formula="of:=A9"') + odsCell("#N/A")));
    expect(odsSheets(new Zip(failed))[0].rows[0].cells).toEqual(["", "#N/A"]);
  });

  test("is read although an old macro module is listed as a sheet", () => {
    const parts = xlsxParts({ A: row("x") });
    const book = parts["xl/workbook.xml"].replace(
      "</sheets>",
      '<sheet name="M" r:id=""/></sheets>',
    );
    expect(xlsxSheets(new Zip(zipOf({ ...parts, "xl/workbook.xml": book })))).toHaveLength(1);
  });

  test("keeps raised text and line breaks, but no pronunciation guide", () => {
    const strings =
      '<si><r><t>a_x000D_\n10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r><rPh><t>ten</t></rPh></si>';
    expect(shown('<c t="s"><v>0</v></c>', { strings })).toBe("a\n10³");
  });

  test("that is merged down a column stands in each of its rows", () => {
    const merges = '<mergeCells><mergeCell ref="B1:B2"/></mergeCells>';
    const file = xlsx({ A: row("Oslo", "Norway") + row("Bergen") + row("Lund") }, { merges });
    const [{ rows }] = xlsxSheets(new Zip(file));
    expect(rows.map(({ cells }) => cells[1])).toEqual(["Norway", "Norway", undefined]);
  });
});

describe("a number keeps its value", () => {
  const answersIn = (file, locale) =>
    prepareImport(readQuestions(file).value.quizzes, {}, { locale, takenNames: [] })
      .sifted.kept.flat()
      .map(({ question }) => question.answer);
  const asked = (cell) => row("How far?").replace("</row>", `${cell}</row>`);
  const parts = xlsxParts({
    A: asked('<c s="4"><v>12000</v></c>') + asked("<c><v>1.852</v></c>") + row("Which?", "1.5"),
  });
  const excel = zipOf({ ...parts, "xl/styles.xml": STYLES.replace("#,##0.00", "#,##0") });
  const shownAs = (text, value) =>
    odsRow(odsCell("How far?") + odsCell(text, `office:value="${value}"`));
  const norwegian = ods(shownAs("12.000", 12000) + shownAs("1,852", 1.852));

  test.each([
    ["en", ["12000", "1.852"]],
    ["nb", ["12000", "1,852"]],
  ])("in a quiz whose language is %s, while text stays as typed", (locale, numbers) => {
    expect(answersIn(excel, locale)).toEqual([...numbers, "1.5"]);
    expect(answersIn(norwegian, locale)).toEqual(numbers);
  });
});

describe("a workbook", () => {
  const QUIZ = row("Question", "Answer") + row("Why?", "So");

  test("gives a quiz for each sheet, and one remark for its instructions", () => {
    const Guide = row("Fill in a sheet.") + row("Then save it.") + row("Good luck!");
    const { quizzes } = readQuestions(xlsx({ Guide, Rivers: QUIZ, Ark2: QUIZ, Blank: "" })).value;
    expect(quizzes.map(({ settings }) => settings.name)).toEqual(["Guide", "Rivers", undefined]);
    expect(quizzes[0].items).toMatchObject([{ excerpt: "Guide: Fill in a sheet." }]);
  });

  test("may end in a million empty rows", () => {
    const file = xlsx({ A: QUIZ + '<row s="1"/>'.repeat(1_000_000) });
    expect(readQuestions(file).value.quizzes[0].items).toHaveLength(1);
  });

  test("from LibreOffice is read with its repeats, zipped or flat", () => {
    const water = odsCell('H<text:span text:style-name="T1">2</text:span>O<text:s/>or ice');
    const rows =
      odsRow('<table:table-cell table:number-columns-repeated="16384"/>', 1_000_000) +
      odsRow(water + odsCell("007", 'office:value="7" table:number-columns-repeated="2"'), 2);
    const cells = ["H₂O or ice", "007", "007"];
    expect(odsSheets(new Zip(ods(rows)))[0].rows).toEqual([
      { number: 1_000_001, cells },
      { number: 1_000_002, cells },
    ]);
    expect(readQuestions(strToU8(odsXml(rows))).value).toMatchObject(
      readQuestions(ods(rows)).value,
    );
  });

  const container = (name) =>
    Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(name, "utf16le")]);

  test.each([
    ["empty", xlsx({ A: "" })],
    ["damaged", zipOf({ ...xlsxParts({ A: QUIZ }), "xl/s0.xml": "<worksheet><sheetData>" })],
    ["tooManyQuestions", ods(odsRow(odsCell("Why?"), 1e9))],
    ["tooManyColumns", ods(odsRow(odsCell("Why?", 'table:number-columns-repeated="1000000000"')))],
    ["unpacksTooLarge", ods(odsRow(odsCell("a".repeat(100_000)), 10_000))],
    ["encrypted", zipOf({ "META-INF/manifest.xml": "<manifest:encryption-data/>" })],
    ["encrypted", container("EncryptedPackage")],
    ["office", container("Workbook")],
  ])("is refused as %s", (code, file) => {
    expect(refusalOf(file)).toBe(code);
  });

  test("is read or refused, however its parts are mangled", () => {
    const numbers = '<row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3" s="5"><v>45429</v></c></row>';
    const books = [
      xlsxParts({ A: QUIZ + numbers }, { strings: "<si><t>When?</t></si>" }),
      { mimetype: TYPE, "content.xml": odsXml(odsRow(odsCell("Why?") + odsCell("So"), 2)) },
    ];
    const junk = fc.string({ unit: fc.constantFrom(...'<>/"[]-9eZ;&#_'), maxLength: 5 });
    const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(4), junk), { maxLength: 3 });
    fc.assert(
      fc.property(fc.constantFrom(...books), cuts, (book, changes) => {
        const parts = Object.entries(book);
        for (const [which, where, lost, added] of changes) {
          const part = parts[which % parts.length];
          const at = where % (part[1].length + 1);
          part[1] = part[1].slice(0, at) + added + part[1].slice(at + lost);
        }
        const read = readQuestions(zipOf(Object.fromEntries(parts)));
        expect(read.ok ? read.value.quizzes : read.refusal.code).not.toHaveLength(0);
      }),
      { numRuns: 400 },
    );
  });
});

describe("a picture in a sheet", () => {
  const rows = row("Question", "Answer") + row("Which flag?", "Peru") + row("Which bird?", "Owl");
  const edge = (name, row, offset) =>
    `<${name}><rowOff>${offset}</rowOff><row>${row}</row></${name}>`;
  const floating = (edges, link = "p") =>
    `<twoCellAnchor>${edges}<pic><nvPicPr><cNvPr descr="Stripes"/></nvPicPr><a:blip r:embed="${link}"/></pic></twoCellAnchor>`;
  const inRow = (index, link?) => floating(edge("from", index, 0) + edge("to", index + 1, 0), link);
  const readWith = (anchors) =>
    readQuestions(
      zipOf({
        ...xlsxParts({ A: rows }),
        "xl/_rels/s0.xml.rels": `<Relationships><Relationship Type="a/drawing" Target="drawings/d.xml"/></Relationships>`,
        "xl/drawings/d.xml": `<wsDr>${anchors}</wsDr>`,
        "xl/drawings/_rels/d.xml.rels": `<Relationships><Relationship Id="p" Target="../media/p.png"/></Relationships>`,
        "xl/media/p.png": "png",
      }),
    ).value;
  const picture = { bytes: strToU8("png"), alt: "Stripes" };
  const picturesIn = ({ quizzes }) => quizzes[0].items.map((item) => item.picture);

  test("goes to the question in its row, and one beside no question is counted", () => {
    const reading = readWith(inRow(0) + inRow(2));
    expect([picturesIn(reading), reading.strayPictures]).toEqual([[undefined, picture], 1]);
  });

  test("that only just reaches up into a row belongs to the one below", () => {
    const reading = readWith(floating(edge("from", 1, 180_000) + edge("to", 2, 150_000)));
    expect(picturesIn(reading)).toEqual([undefined, picture]);
  });

  test("gets a remark if it is the second in its row, or is not in the file", () => {
    const { items } = readWith(inRow(1) + inRow(1) + inRow(2, "lost")).quizzes[0];
    expect(items.map((item) => item.doubt)).toEqual(["mediaLeftOut", "pictureUnusable"]);
  });

  test("gets a remark if Excel holds it inside a cell", () => {
    const cell = '<c t="e" vm="1"><v>#VALUE!</v></c></row>';
    const { quizzes } = readQuestions(xlsx({ A: rows.replace(/<.row>$/, cell) })).value;
    expect(quizzes[0].items[1]).toMatchObject({
      question: { answer: "Owl" },
      doubt: "pictureUnusable",
    });
  });

  test("is read from OpenDocument too, zipped or flat", () => {
    const body = (image) =>
      odsRow(
        `${odsCell("Which flag?")}${odsCell("Peru")}<table:table-cell><draw:frame>${image}<svg:desc>Stripes</svg:desc></draw:frame></table:table-cell>`,
      );
    const content = odsXml(body('<draw:image xlink:href="Pictures/p.png"/>'));
    const zipped = zipOf({ mimetype: TYPE, "content.xml": content, "Pictures/p.png": "png" });
    const flat = strToU8(
      odsXml(body("<draw:image><office:binary-data>cG5n</office:binary-data></draw:image>")),
    );
    for (const file of [zipped, flat]) {
      const [{ alt, bytes }] = picturesIn(readQuestions(file).value);
      expect({ alt, bytes: Uint8Array.from(bytes) }).toEqual(picture);
    }
  });
});
