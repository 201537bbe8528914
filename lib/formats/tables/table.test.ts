import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readQuestions } from "@/lib/formats/read";
import { sift } from "@/lib/formats/sift";
import { LIMITS } from "@/lib/quiz/limits";
import { problemsWith } from "@/lib/quiz/problems";

const bytesOf = (file) => (typeof file === "string" ? Buffer.from(file) : file);
const refusalOf = (file) => readQuestions(bytesOf(file)).refusal?.code;

function read(file, choices?) {
  const { quizzes } = readQuestions(bytesOf(file), { tables: [choices] }).value;
  const { table } = quizzes[0];
  const { kept, unusable, doubts } = sift(quizzes, {});
  const questions = kept.flat().map((item) => item.question);
  const named = (remarks) => remarks.map(({ place, reason }) => [place.number, reason.code]);
  const pairs = questions.map(({ text, answer }) => [text, answer]);
  return { table, questions, pairs, unusable: named(unusable), doubts: named(doubts) };
}

const PAIRS = [
  ["Which café’s bill, in €, was longest?", "Blåbær"],
  ["What is Bond's number?", "007"],
  ["What is half of one?", "1/2"],
];
const tableWith = (separator, ending = "\n") =>
  [["Question", "Answer"], ...PAIRS]
    .map((row) => row.map((cell) => `"${cell}"`).join(separator))
    .join(ending);

describe("the same table, saved in different ways", () => {
  test.each([
    ["commas", tableWith(",")],
    ["semicolons and CRLF", tableWith(";", "\r\n")],
    ["tabs and CR", tableWith("\t", "\r")],
    ["bars", tableWith("|")],
    ["spaces round the separators", tableWith(" , ")],
    ["a sep= line", `sep=:\r\n${tableWith(":")}`],
    ["a byte-order mark", `\ufeff${tableWith(",")}`],
    ["UTF-16", iconv.encode(tableWith("\t"), "utf16le", { addBOM: true })],
    ["Windows-1252", iconv.encode(tableWith(";"), "windows-1252")],
    ["titles and blank rows", `Year 6, autumn\n\n,\n${tableWith(",", "\n,,\n")}\n,,\n`],
    ["a code fence", `\`\`\`csv\n${tableWith(",")}\n\`\`\`\n`],
    ["no header", PAIRS.map((pair) => pair.join("\t")).join("\n")],
    ["numbering and empty columns", PAIRS.map(([q, a], n) => `;${n + 1};${q};;${a};`).join("\n")],
    ["the answer first", PAIRS.map(([q, a]) => `${a}\t${q}`).join("\n")],
    [
      "a header in an unknown language",
      tableWith(";").replace('"Question";"Answer"', "Kysymys;Vastaus"),
    ],
  ])("gives the same questions with %s", (_, file) => {
    expect(read(file)).toMatchObject({ pairs: PAIRS, unusable: [], doubts: [] });
  });

  test("keeps every cell of any properly quoted table", () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'aø字0 ,;|"\n\t?'), maxLength: 12 })
      .map((text) => text.trim())
      .filter(Boolean);
    fc.assert(
      fc.property(
        fc.array(fc.tuple(cell, cell), { minLength: 1 }),
        fc.constantFrom(..."\t,;|"),
        (rows, separator) => {
          const lines = [["Question", "Answer"], ...rows].map((row) =>
            row.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator),
          );
          expect(read(lines.join("\r\n")).pairs).toEqual(rows);
        },
      ),
    );
  });
});

describe("columns", () => {
  test("are found by their headings, in any order and in Norwegian", () => {
    const file =
      'Merknad;Galt svar 1;Riktig svar;Nr;Spørsmål;Nøkkelord;Galt svar 2\nFra 1925;Bergen;Oslo;1;Hovedstaden?;"Kristiania; Christiania";Bodø';
    expect(read(file).questions).toEqual([
      {
        text: "Hovedstaden?",
        answer: "Oslo",
        keywords: ["Kristiania", "Christiania"],
        wrong: ["Bergen", "Bodø"],
        showChoices: false,
        note: "Fra 1925",
      },
    ]);
  });

  test.each([
    ["letter", "b", "A"],
    ["fromOne", "2", "1"],
    ["fromZero", "1", "0"],
    ["text", "mars", "3"],
  ])("may name the right option by %s, with a header or without", (keyStyle, first, second) => {
    const rows = `Red planet?,Venus,Mars,Earth,${first}\nOne and two?,3,1,2,${second}`;
    for (const file of [rows, `Question,A,B,C,Correct\n${rows}`]) {
      const { questions, table } = read(file);
      expect(table.keyStyle).toBe(keyStyle);
      expect(questions).toMatchObject([
        { answer: "Mars", wrong: ["Venus", "Earth"] },
        { answer: "3", wrong: ["1", "2"] },
      ]);
    }
  });

  test("after an unheaded answer are keywords if they restate it, and else wrong answers", () => {
    expect(read("Who wrote Emma?\tJane Austen\tAusten").questions[0].keywords).toEqual(["Austen"]);
    expect(read("One and one?\t2\t3\t4\t1").questions[0]).toMatchObject({
      answer: "2",
      wrong: ["3", "4", "1"],
    });
  });

  test("are worked out with a topic before the question and a level after the key", () => {
    const file =
      "Space;Name the red planet.;Venus;Mars;b;easy\nSpace;Name our own star.;Sun;Vega;a;hard";
    expect(read(file).table.columns.map((column) => column.role)).toEqual([
      "ignore",
      "text",
      "option",
      "option",
      "answer",
      "ignore",
    ]);
  });

  test("hold what the author says, whatever was guessed", () => {
    const choices = { hasHeader: false, roles: ["answer", "text"] };
    expect(read("Question,Answer\ndog,hund", choices).pairs).toEqual([
      ["Answer", "Question"],
      ["hund", "dog"],
    ]);
  });

  test("lose their markup only when headed as HTML", () => {
    const file = "Question (HTML),Answer\n<p>10<sup>3</sup> &amp; bold?</p>,<b>";
    expect(read(file).pairs).toEqual([["10³ & bold?", "<b>"]]);
  });
});

describe("rows that cannot be used", () => {
  test("are named by the number that a spreadsheet shows", () => {
    const file =
      'sep=,\nMy quiz\n\nQuestion,Answer\n"Two\nlines?",yes\nNo answer?\n\n,orphan\nOne, two?,three\nLast?,x';
    expect(read(file).unusable).toEqual([
      [5, "noAnswer"],
      [7, "noText"],
      [8, "extraCells"],
    ]);
  });

  test("include those whose key names no option, or several", () => {
    const file = "Question,A,B,Answer\nOne?,x,y,A\nTwo?,x,y,D\nThree?,x,y,A|B";
    expect(read(file).unusable).toEqual([
      [3, "noSuchOption"],
      [4, "severalRight"],
    ]);
  });
});

describe("quotation marks", () => {
  test("stay as typed where they do not quote a cell", () => {
    const file =
      'Question,Answer\n"Emma" is by whom?,Austen\n"Who wrote "Emma", and when?",Austen\nHow long is 12"?,"A foot"';
    expect(read(file).pairs.map(([text]) => text)).toEqual([
      '"Emma" is by whom?',
      'Who wrote "Emma", and when?',
      'How long is 12"?',
    ]);
  });

  test("cost only their own row when never closed", () => {
    expect(read('Question,Answer\n"One?,1\nTwo?,2\n"Three, then?",3')).toMatchObject({
      pairs: [
        ["Two?", "2"],
        ["Three, then?", "3"],
      ],
      unusable: [[2, "unclosedQuote"]],
    });
  });

  test("are pointed out when a stray pair may have joined rows", () => {
    expect(read('Question,Answer\n"One?,1\nTwo?,2\nA foot is 12",yes').doubts).toEqual([
      [2, "swallowedRows"],
    ]);
  });
});

describe("a file that cannot be read", () => {
  test.each([
    ["empty", ""],
    ["empty", "\ufeff \r\n,,\n"],
    ["damaged", "PK\x03\x04 xl/workbook.xml"],
    ["office", Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["picture", Buffer.from("89504e470d0a1a0a", "hex")],
    ["binary", Buffer.from([1, 0, 0, 2, 3, 4])],
    ["markup", '<?xml version="1.0"?><quiz/>'],
    ["noQuestions", "Dear parents\nThe trip is on Friday"],
    ["notATable", '"a,'.repeat(200_000)],
    ["tooManyColumns", "a,".repeat(500)],
    ["tooManyQuestions", "Why?,So\n".repeat(LIMITS.uploadQuestions + 1)],
    ["tooLarge", Buffer.alloc(LIMITS.uploadBytes + 1, "a")],
  ])("is refused as %s", (code, file) => {
    expect(refusalOf(file)).toBe(code);
  });

  test("never throws or yields a question that cannot be stored, however it is mangled", () => {
    const originals = [
      tableWith(","),
      "Question\tA\tB\tCorrect\nOne?\tx\ty\tB\n",
      '{"format":"quizmaster","version":1,"quizzes":[{"name":"A","questions":[{"text":"B","answer":"C"}]}]}',
    ];
    const junk = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.string({ unit: fc.constantFrom(...'",;|\t\r\n {}[]\\') }).map(bytesOf),
    );
    const cuts = fc.array(fc.tuple(fc.nat(150), fc.nat(8), junk), { maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(...originals), cuts, (original, changes) => {
        const mangled = changes.reduce(
          (bytes, [at, lost, added]) =>
            Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + lost)]),
          bytesOf(original),
        );
        const questions = refusalOf(mangled) ? [] : read(mangled).questions;
        expect(questions.flatMap((question) => problemsWith(question, true))).toEqual([]);
      }),
      { numRuns: 500 },
    );
  });
});

describe("how answers are marked", () => {
  test("survives a title, another order and a column of the teacher's own", () => {
    const { questions, unusable } = read(
      [
        "Year 7 test",
        "FORM,Checked by,question,answer,mark as",
        "Standard form,KL,How far is it?,1.5e3,Number",
        ",KL,What is needed?,necessary,spelling",
        ",KL,Which river?,Seine,",
        ",KL,Which sea?,North Sea,roughly",
      ].join("\n"),
    );
    expect(questions.map(({ answer, markAs, form }) => [answer, markAs, form])).toEqual([
      ["1.5e3", "number", "standardForm"],
      ["necessary", "spelling", undefined],
      ["Seine", undefined, undefined],
    ]);
    expect(unusable).toEqual([[6, "unknownReading"]]);
  });

  test("may be given in the editor's words", () => {
    const { questions, unusable } = read(
      "Question,Answer,Mark as,Form\nHow long?,2x,Algebra,\nHow far?,5 m,Tall,With its unit\nHow many?,7,,neat",
    );
    expect(questions.map(({ markAs, form }) => [markAs, form])).toEqual([
      ["expression", undefined],
      ["number", "withUnit"],
    ]);
    expect(unusable).toEqual([[4, "unknownForm"]]);
  });

  test("is not read from a Form column that stands alone", () => {
    const { pairs, unusable } = read("Question,Answer,Form\nWhich river?,Seine,7B");
    expect([pairs, unusable]).toEqual([[["Which river?", "Seine"]], []]);
  });
});
