import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";

const run = (text: string, style = "") => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;
const line = (text: string) => `<w:p>${run(text)}</w:p>`;
const listed = (depth: number, runs: string) =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>${runs}</w:p>`;
const table = (...rows: string[][]) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${line(cell)}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;

const NUMBERING = `<w:numbering><w:abstractNum w:abstractNumId="0"><w:styleLink w:val="Test"/>
  <w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>
  <w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/></w:lvl>
  </w:abstractNum><w:abstractNum w:abstractNumId="1"><w:numStyleLink w:val="Test"/></w:abstractNum>
  <w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`;

const STYLES = `<w:styles>
  <w:style w:styleId="Asked"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
  <w:style w:styleId="Option"><w:basedOn w:val="Asked"/><w:pPr><w:numPr><w:ilvl w:val="1"/></w:numPr></w:pPr></w:style>
  <w:style w:styleId="Right"><w:basedOn w:val="Option"/><w:rPr><w:b/></w:rPr></w:style>
  </w:styles>`;

const docx = (body: string) =>
  zipSync({
    "word/document.xml": strToU8(`<w:document><w:body>${body}</w:body></w:document>`),
    "word/numbering.xml": strToU8(NUMBERING),
    "word/styles.xml": strToU8(STYLES),
    "word/_rels/document.xml.rels": strToU8(
      `<Relationships><Relationship Id="r1" Target="media/a.png"/></Relationships>`,
    ),
    "word/media/a.png": Uint8Array.of(1, 2, 3),
  });

function itemsIn(body: string) {
  const read = readQuestions(docx(body));
  return read.ok ? read.value.quizzes.flatMap((quiz) => quiz.items) : read.refusal.code;
}

const marked = (style: string) =>
  listed(0, run("Red planet?")) +
  listed(1, run("Venus", "<w:i/>")) +
  listed(1, run("Mars", `<w:i/>${style}`));

it("reads the lists and the formatting of an OpenDocument text", () => {
  const item = (inside: string) => `<list-item>${inside}</list-item>`;
  const options = item("<p>Venus</p>") + item('<p><span style-name="T1">Mars</span></p>');
  const content = `<document-content><automatic-styles>
    <style name="T1"><text-properties font-weight="bold"/></style>
    <list-style name="L1"><number level="1" num-format="1"/><number level="2" num-format="a"/></list-style>
    </automatic-styles><body><text>
    <list style-name="L1">${item(`<p>The red planet</p><list>${options}</list>`)}</list>
    </text></body></document-content>`;
  const mimetype = strToU8("application/vnd.oasis.opendocument.text");
  expect(readQuestions(zipSync({ mimetype, "content.xml": strToU8(content) }))).toMatchObject({
    value: { quizzes: [{ items: [{ question: { answer: "Mars", wrong: ["Venus"] } }] }] },
  });
});

describe("a Word document", () => {
  it.each([
    "<w:b/>",
    '<w:u w:val="single"/>',
    '<w:highlight w:val="yellow"/>',
    '<w:color w:val="FF0000"/>',
    '<w:shd w:fill="00FF00"/>',
  ])("has its right options marked by %s", (style) => {
    const item = { question: { text: "Red planet?", answer: "Mars", wrong: ["Venus"] } };
    expect(itemsIn(marked(style).repeat(2))).toMatchObject([item, item]);
  });

  it("keeps subscripts, equations and pictures, but not deleted words", () => {
    const body = listed(
      0,
      `${run("Is H")}${run("2", '<w:vertAlign w:val="subscript"/>')}<w:del>${run("S")}</w:del>${run("O ")}
      <m:oMath><m:f><m:num><m:t>a+1</m:t></m:num><m:den><m:t>2</m:t></m:den></m:f></m:oMath>${run("? No")}
      <w:r><w:drawing><wp:docPr descr="A drop"/><a:blip r:embed="r1"/></w:drawing></w:r>`,
    );
    expect(itemsIn(body)).toMatchObject([
      { question: { text: "Is H₂O $\\frac{a+1}{2}$?", answer: "No" }, picture: { alt: "A drop" } },
    ]);
  });

  const picture = (alt: string) =>
    `<w:p><w:r><w:drawing><wp:docPr descr="${alt}"/><a:blip r:embed="r1"/></w:drawing></w:r></w:p>`;
  const asked = (number: number) => line(`${number}. What is it?`) + line("Answer: A planet");

  it.each(["", line("Space test")])("counts a picture that belongs to no question", (title) => {
    expect(readQuestions(docx(title + picture("Logo") + asked(1)))).toMatchObject({
      value: { strayPictures: 1 },
    });
  });

  it("gives each picture to the question below, where all stand above", () => {
    expect(itemsIn(picture("One") + asked(1) + picture("Two") + asked(2))).toMatchObject([
      { picture: { alt: "One" } },
      { picture: { alt: "Two" } },
    ]);
  });

  it("says that a chart is missing", () => {
    const chart = "<w:p><w:r><w:drawing><c:chart/></w:drawing></w:r></w:p>";
    expect(itemsIn(asked(1) + chart)).toMatchObject([{ doubt: "pictureMissing" }]);
  });

  it("follows a list style to its letters", () => {
    const options = marked("<w:b/>").replaceAll('numId w:val="1"', 'numId w:val="2"');
    expect(itemsIn(options)).toMatchObject([{ question: { answer: "Mars", wrong: ["Venus"] } }]);
  });

  it("may lay out its options and its key in tables", () => {
    const options = table(["A. x", "B. y"]);
    const body =
      line("1. One?") + options + line("2. Two?") + options + table(["1", "2"], ["B", "A"]);
    expect(itemsIn(body)).toMatchObject([
      { question: { answer: "y" } },
      { question: { answer: "x" } },
    ]);
  });

  it("may hold a table of questions", () => {
    const body = line("Space") + table(["Question", "Answer"], ["Red planet?", "Mars"]);
    expect(itemsIn(body)).toMatchObject([{ question: { text: "Red planet?", answer: "Mars" } }]);
  });

  it("may get its numbers, letters and marks from styles", () => {
    const styled = (style: string, text: string) =>
      `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(text)}</w:p>`;
    const body =
      styled("Asked", "The red one") + styled("Option", "Venus") + styled("Right", "Mars");
    const item = { question: { text: "The red one", answer: "Mars", wrong: ["Venus"] } };
    expect(itemsIn(body.repeat(2))).toMatchObject([item, item]);
  });

  it("has a text box read once, though Word stores it twice", () => {
    const box = `<w:txbxContent>${line("1. Red planet?")}${line("Answer: Mars")}</w:txbxContent>`;
    const body = `<w:p><w:r><mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice>
      <mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r></w:p>`;
    expect(itemsIn(body)).toMatchObject([{ question: { text: "Red planet?", answer: "Mars" } }]);
  });

  it.each([
    ["a list", marked("<w:b/>")],
    ["a table", table(["Question", "Answer"], ["Red planet?", "Mars"])],
  ])("names the title that it passes over above %s", (_, questions) => {
    expect(readQuestions(docx(line("Space") + questions)).value.passedOver.lines).toEqual([
      "Space",
    ]);
  });

  it("draws symbols and check boxes, and doubts a sign that it does not know", () => {
    const sign = (font: string, code: string) =>
      `<w:r><w:sym w:font="${font}" w:char="${code}"/></w:r>`;
    const box = (state: string, text: string) =>
      `<w:p><w:r><w:fldChar><w:ffData><w:checkBox>${state}</w:checkBox></w:ffData></w:fldChar></w:r>${run(text)}</w:p>`;
    const body =
      `<w:p>${run("1. Is ")}${sign("Symbol", "F0D6")}${run("q", '<w:rFonts w:ascii="Symbol"/>')}${run(" real?")}</w:p>` +
      box('<w:default w:val="0"/>', " Never") +
      box("<w:checked/>", " Sometimes") +
      `<w:p>${run("2. What is ")}${sign("Webdings", "F021")}${run("?")}</w:p>${line("Answer: A spider")}`;
    expect(itemsIn(body)).toMatchObject([
      { question: { text: "Is √θ real?", answer: "Sometimes", wrong: ["Never"] } },
      { doubt: "signLost" },
    ]);
  });

  it("leaves out hidden and struck-out words, unless all its answers are hidden", () => {
    const asked = `<w:p>${run("1. Capital of ")}${run("Spain", "<w:strike/>")}${run(" Italy?")}</w:p>`;
    const hidden = (text: string) => `<w:p>${run(text, "<w:vanish/>")}</w:p>`;
    const item = { question: { text: "Capital of Italy?", answer: "Rome" } };
    expect(itemsIn(asked + hidden("Answer: Madrid") + line("Answer: Rome"))).toMatchObject([item]);
    expect(itemsIn(asked + hidden("Answer: Rome"))).toMatchObject([item]);
  });

  it.each([
    [
      "a key with headings",
      line("1. Red planet?") +
        line("2. Ringed planet?") +
        table(["Question", "Answer"], ["1", "Mars"], ["2", "Saturn"]),
    ],
    [
      "a key elsewhere",
      table(
        ["No.", "Question", "A", "B"],
        ["1", "Red planet?", "Venus", "Mars"],
        ["2", "Ringed planet?", "Saturn", "Earth"],
      ) +
        line("Answers") +
        line("1. B") +
        line("2. A"),
    ],
    [
      "questions side by side",
      table(
        ["  1. Red planet?", "2. Ringed planet?"],
        ["  a) Venus", "a) Saturn ✓"],
        ["b) Mars ✓", "b) Earth"],
      ),
    ],
    [
      "a row for each question",
      line("Space") +
        table(["Question", "Answer"], ["Red planet?", "Mars"], ["Ringed planet?", "Saturn"]),
    ],
  ])("accounts for every cell of a table with %s", (_, body) => {
    const { quizzes, source } = readQuestions(docx(body)).value;
    expect(quizzes.flatMap(({ items }) => items)).toMatchObject([
      { question: { text: "Red planet?", answer: "Mars" } },
      { question: { text: "Ringed planet?", answer: "Saturn" } },
    ]);
    const spans = source.flatMap((each) => each.spans);
    const shown = spans.map(({ text }) => text).join("");
    for (const [, text] of body.matchAll(/<w:t>(.*?)</g)) expect(shown).toContain(text.trim());
    expect(spans).toContainEqual({ text: "Red planet?", role: "question" });
    expect(new Set(source.map(({ number }) => number)).size).toBe(source.length);
  });

  it("is refused if it is only prose", () => {
    expect(itemsIn(line("The trip is on Monday."))).toBe("noQuestions");
  });

  it("is read or refused however its markup is cut", () => {
    const body = marked("<w:b/>") + table(["1", "B"]);
    fc.assert(
      fc.property(fc.nat(body.length), fc.nat(body.length), (to, from) => {
        expect(readQuestions(docx(body.slice(0, to) + body.slice(from)))).toHaveProperty("ok");
      }),
    );
  });
});

describe("a mark scheme in a table", () => {
  const paper = ["1. Give the symbol of", "(a) tin", "(b) lead", "2. What turns ice to water?"]
    .concat("Mark scheme")
    .map(line)
    .join("");

  it("gives each part its answer, marks and guidance", () => {
    const scheme = table(
      ["Question", "Answer", "Marks", "Guidance"],
      ["1(a)", "Sn", "1", ""],
      ["(b)", "Pb", "2", ""],
      ["2", "melting", "1", "Allow thawing"],
    );
    expect(itemsIn(paper + scheme)).toMatchObject([
      { question: { answer: "Sn" }, doubt: undefined },
      { question: { answer: "Pb", marks: 2 }, doubt: undefined },
      { question: { answer: "melting", keywords: ["thawing"] }, doubt: undefined },
    ]);
  });

  it("does not take guidance that begins with a number for an entry", () => {
    const scheme = table(
      ["Q", "Answer", "Guidance", "Marks"],
      ["1(a)", "Sn", "1 for a capital S", "2"],
      ["(b)", "Pb", "", "1"],
      ["2", "melting", "ignore heat", "1"],
    );
    expect(itemsIn(paper + scheme)).toMatchObject([
      { question: { answer: "Sn", marks: 2, note: "1 for a capital S" }, doubt: undefined },
      { question: { answer: "Pb" }, doubt: undefined },
      { question: { answer: "melting" }, doubt: undefined },
    ]);
  });

  it("is doubted where it fits no questions", () => {
    const scheme = table(["Question", "Answer"], ["first", "Sn and Pb"], ["second", "melting"]);
    expect(itemsIn(paper + scheme).slice(-2)).toMatchObject([
      { doubt: "keyUnmatched" },
      { doubt: "keyUnmatched" },
    ]);
  });
});
