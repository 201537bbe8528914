import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readQuestions } from "@/lib/formats/read";

const fileOf = (rows, separator = "\t") =>
  rows.map((cells) => cells.map((cell) => `"${cell}"`).join(separator)).join("\n");
const read = (text, choices?) => readQuestions(Buffer.from(text), choices).value;
const itemsOf = ({ quizzes }) => quizzes.flatMap((quiz) => quiz.items);
const questionsOf = (reading) => itemsOf(reading).map((item) => item.question);
const doubtsOf = (text) => itemsOf(read(text)).map((item) => item.doubt);

const WORDS = "Mars Oslo Nile copper owl Peru violin Saturn oak Lima whale granite".split(" ");
const NUMBERS = "1 2 3 4 5 6 8 12 0 100".split(" ");
const question = fc.record({
  options: fc
    .constantFrom(WORDS, WORDS, NUMBERS)
    .chain((pool) => fc.shuffledSubarray(pool, { minLength: 4, maxLength: 4 })),
  right: fc.nat(3),
});
const OPTIONS = ["A", "B", "C", "D"];
const marked = (yes, no) => (options, right) =>
  options.map((option, at) => option + (at === right ? yes : no));
/** The headings after the question, and a question's cells under them. */
const LAYOUTS = {
  answer: [["Answer"], (options, right) => [options[right]]],
  wrong: [
    ["Answer", "Wrong 1", "Wrong 2", "Wrong 3"],
    (options, right) => [options[right], ...options.toSpliced(right, 1)],
  ],
  letter: [[...OPTIONS, "Key"], (options, right) => [...options, OPTIONS[right]]],
  keyFirst: [["Key", ...OPTIONS], (options, right) => [OPTIONS[right], ...options]],
  fromOne: [[...OPTIONS, "Correct"], (options, right) => [...options, right + 1]],
  fromZero: [[...OPTIONS, "Correct"], (options, right) => [...options, right]],
  text: [[...OPTIONS, "Correct"], (options, right) => [...options, options[right]]],
  list: [["Options", "Key"], (options, right) => [options.join("|"), OPTIONS[right]]],
  star: [OPTIONS, marked(" *", "")],
  words: [OPTIONS, marked(" (true)", " (false)")],
};
const table = fc.record({
  questions: fc.array(question, { minLength: 4, maxLength: 14 }),
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  separator: fc.constantFrom(..."\t,;"),
  hasHeader: fc.boolean(),
  isNumbered: fc.boolean(),
  hasSubject: fc.boolean(),
  hasTitle: fc.boolean(),
  hasRounds: fc.boolean(),
  hasTotal: fc.boolean(),
  isSideBySide: fc.boolean(),
});
const textOf = (at) => `Which is thing number ${at + 1}?`;

function written(plan) {
  const [headings, cellsOf] = LAYOUTS[plan.layout];
  const framed = (number, cells, subject) => [
    ...(plan.isNumbered ? [number] : []),
    ...cells,
    ...(plan.hasSubject ? [subject] : []),
  ];
  let header = framed("No", ["Question", ...headings], "Topic");
  let rows = plan.questions.map(({ options, right }, at) =>
    framed(at + 1, [textOf(at), ...cellsOf(options, right)], at < 2 ? "Nature" : "Places"),
  );
  if (plan.isSideBySide) {
    const right = rows.splice(Math.ceil(rows.length / 2));
    rows = rows.map((cells, at) => [...cells, "", ...(right[at] ?? [])]);
    header = [...header, "", ...header];
  }
  const padded = (...cells) => header.map((_, at) => cells[at] ?? "");
  if (plan.hasRounds) rows = [padded("Round 1"), rows[0], padded("Round 2"), ...rows.slice(1)];
  return fileOf(
    [
      ...(plan.hasTitle ? [padded("Autumn quiz")] : []),
      ...(plan.hasHeader ? [header] : []),
      ...rows,
      ...(plan.hasTotal ? [padded("Total", "20")] : []),
    ],
    plan.separator,
  );
}

describe("a generated quiz, in any layout", () => {
  test("has each question right or flagged, accepts nothing else, and gains none", () => {
    fc.assert(
      fc.property(table, (plan) => {
        const items = itemsOf(read(written(plan)));
        expect(items).toHaveLength(plan.questions.length);
        plan.questions.forEach(({ options, right }, at) => {
          const item = items.find((each) => (each.question ?? each.draft).text === textOf(at));
          if (item.fault || item.doubt) return;
          expect(item.question).toMatchObject({ answer: options[right], keywords: [] });
        });
      }),
      { seed: 18, numRuns: 400 },
    );
  });

  test("needs no flag if it has a header and names its answers in letters or words", () => {
    const plain = table.filter(({ layout }) => !/^from|text/.test(layout));
    fc.assert(
      fc.property(plain, (plan) => {
        const reading = read(written({ ...plan, hasHeader: true }));
        expect(itemsOf(reading).filter((item) => item.fault || item.doubt)).toEqual([]);
        expect(reading.ambiguities).toBeUndefined();
      }),
      { seed: 18, numRuns: 150 },
    );
  });
});

describe("a further column without a heading", () => {
  const SUBJECTS = "Red planet?;Mars;Space\nOur star?;Sun;Space\nLongest river?;Nile;Maps";

  test.each([
    ["a subject", SUBJECTS, { keywords: [], wrong: [] }],
    ["a wrong choice", "Red planet?;Mars;Venus\nOur star?;Sun;Vega", { wrong: ["Venus"] }],
    ["a misspelling", "Which is right?;necessary;necessery", { keywords: [] }],
    ["another answer", "Legs?;8;eight\nWho?;Jane Austen;Austen", { keywords: ["eight"] }],
  ])("is taken for %s by the evidence, and asked about", (_, text, first) => {
    const reading = read(text);
    expect(questionsOf(reading)[0]).toMatchObject(first);
    expect(reading.ambiguities[0].alternatives).toHaveLength(3);
  });

  test("is read as the author chooses, who is not asked again", () => {
    for (const { choose, sample } of read(SUBJECTS).ambiguities[0].alternatives) {
      const reading = read(SUBJECTS, choose);
      expect([questionsOf(reading)[0], reading.ambiguities]).toEqual([sample, undefined]);
    }
  });

  test("flags an accepted answer that nothing speaks for", () => {
    expect(doubtsOf("Legs?;8;eight\nWho?;Jane Austen;Austen\nWhere?;Peru;Chile")).toEqual([
      undefined,
      undefined,
      "guessedAccepted",
    ]);
  });
});

test("a key that may count from 0 or from 1 is flagged until the author has chosen", () => {
  const text = "Question,A,B,C,Key\nRed planet?,Venus,Earth,Mars,2\nOur star?,Vega,Sun,Rigel,1";
  expect(doubtsOf(text)).toEqual(["twoReadings", "twoReadings"]);
  const { alternatives } = read(text).ambiguities[0];
  expect(alternatives.map(({ sample }) => sample.answer)).toEqual(["Earth", "Mars"]);
  const chosen = read(text, alternatives[1].choose);
  expect(itemsOf(chosen)[1]).toMatchObject({ question: { answer: "Sun" }, doubt: undefined });
  expect(chosen.ambiguities).toBeUndefined();
});

test.each([
  ["has its cells swapped", "Lima,Capital of Peru?", "breaksPattern"],
  ["stands under another header", "Answer,Question\nLima,Capital of Peru", "breaksPattern"],
  ["has a date made of a fraction", "Half of one?,2-Jan", "madeDate"],
  ["has a real date", "When was it?,2 January 1920", undefined],
])("a row that %s gets the doubt that fits", (_, row, doubt) => {
  const text = `Question,Answer\nOne?,x\nTwo?,y\nThree?,z\nFour?,w\n${row}`;
  expect(doubtsOf(text).slice(3)).toEqual([undefined, doubt]);
});

test("rows that end in their key may have different numbers of options", () => {
  const reading = read("Red planet?,Venus,Earth,Mars,C\nIs it hot?,True,False,B\nWet?,Yes,No,A");
  expect(questionsOf(reading).map(({ answer }) => answer)).toEqual(["Mars", "False", "Yes"]);
});

test.each([
  ["a subject", "Red planet?,Space,Mars\nStar?,Space,Sun\nBird?,Animals,Owl"],
  ["an author", "Question,A,B,Author\nRed planet?,Mars,Venus,KL\nStar?,Sun,Vega,MN"],
])("%s is never silently taken for the answer", (_, text) => {
  expect(new Set(doubtsOf(text))).toEqual(new Set(["twoReadings"]));
});

describe("a table with rounds", () => {
  const text =
    "Night quiz\nQuestion,Answer,Author\nRound 1\nOne?,x,KL\nRound 2,Rivers\nTwo?,y,KL\nThree?,z,KL\nFour?,w,KL\nFive?,v,KL\nTotal,5";

  test("becomes a quiz for each, unless the author wants one", () => {
    const names = read(text).quizzes.map(({ settings }) => settings.name);
    expect(names).toEqual(["Round 1", "Round 2: Rivers"]);
    expect(read(text, { roundsApart: false }).quizzes).toHaveLength(1);
  });

  test("accounts for every cell", () => {
    const { source } = read(text).quizzes[0].table;
    const roles = source.rows.map(({ cells }) => cells.map(({ role }) => role).join(" "));
    expect(roles.slice(0, 4)).toEqual([
      "unused",
      "label label label",
      "heading",
      "question answer unused",
    ]);
    expect(source.unusedColumns).toEqual([2]);
    expect(source.passedOver.lines).toEqual(["Round 1", "Round 2 · Rivers", "Total · 5"]);
  });
});

test("a translation beside each question is no second block, but a second word list is", () => {
  const translated = "Question (en),Answer (en),Question (fr),Answer (fr)\nWho?,Me,Qui?,Moi";
  expect(itemsOf(read(translated))).toHaveLength(1);
  expect(itemsOf(read("dog,hund,,owl,ugle\ncat,katt,,fox,rev"))).toHaveLength(4);
});
