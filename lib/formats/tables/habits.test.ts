import { describe, expect, test } from "vitest";
import { readQuestions } from "@/lib/formats/read";
import { readTable } from "./table";

const rowsOf = (text) =>
  text.split("\n").map((line, index) => ({ number: index + 1, cells: line.split("¦") }));
const itemsOf = (text) => readTable(rowsOf(text)).items;
const outcomes = (items) => items.map((item) => item.question ?? item.fault.code);
const read = (text) => outcomes(itemsOf(text));
const quizzesOf = (file) => readQuestions(Buffer.from(file)).value.quizzes;

const MARS = { text: "Red planet?", answer: "Mars", keywords: [], wrong: ["Venus", "Earth"] };

describe("a multiple-choice question", () => {
  test.each([
    ["a letter and its text", "Question¦A¦B¦C¦Answer\nRed planet?¦Venus¦Mars¦Earth¦B) Mars"],
    ["lettered options", "Question¦1¦2¦3¦Answer\nRed planet?¦A. Venus¦B. Mars¦C. Earth¦Mars"],
    [
      "a heading as the key",
      "Question¦Choix 1¦Choix 2¦Choix 3¦Bonne réponse\nRed planet?¦Venus¦Mars¦Earth¦choix 2",
    ],
    [
      "headings run together",
      "questiontext¦optiona¦optionb¦optionc¦correctanswer\nRed planet?¦Venus¦Mars¦Earth¦b",
    ],
    ["an Answer option column", "Question¦1¦2¦3¦Answer option\nRed planet?¦Venus¦Mars¦Earth¦2"],
    [
      "false answers",
      "Question¦Answer¦False answer 1¦False answer 2\nRed planet?¦Mars¦Venus¦Earth",
    ],
    ["a key with decimals", "Question¦A¦B¦C¦Key\nRed planet?¦Venus¦Mars¦Earth¦2.00"],
    ["a stray Key column", "Key¦Question¦A¦B¦C¦Key\nA¦Red planet?¦Venus¦Mars¦Earth¦B"],
    ["options out of order", "Key¦C¦B¦A¦Question\nA¦Earth¦Venus¦Mars¦Red planet?"],
    ["a star", "Question¦A¦B¦C\nRed planet?¦Venus¦*Mars¦Earth"],
    ["a star and no header", "Red planet?¦Venus¦Mars *¦Earth"],
    [
      "a tick beside each",
      "Question¦Option1¦Correct1¦Option2¦Correct2¦Option3¦Correct3\nRed planet?¦Venus¦false¦Mars¦true¦Earth¦false",
    ],
    ["ticks and no header", "Red planet?¦Venus¦0¦Mars¦1¦Earth¦0"],
    ["a row for each option", "Question¦Answer¦Correct\nRed planet?¦Venus¦\n¦Mars¦x\n¦Earth¦"],
    [
      "a list in brackets",
      `question¦choices¦answer_index\nRed planet?¦['Venus', "Mars", 'Earth']¦2`,
    ],
    [
      "a list by letter",
      `question¦options¦answer\nRed planet?¦{"A": "Venus", "B": "Mars", "C": "Earth"}¦B`,
    ],
    ["a list under Answers", "question¦answers¦correct\nRed planet?¦Venus,Mars,Earth¦2"],
    ["a lettered list", "Question¦Options¦Answer\nRed planet?¦a) Venus b) Mars c) Earth¦b"],
    ["bars and no header", "Red planet?¦Venus|Mars|Earth¦Mars"],
    ["the key before the question", "B¦Red planet?¦Venus¦Mars¦Earth"],
    ["one heading over all options", "Question¦Answers¦¦¦Correct\nRed planet?¦Venus¦Mars¦Earth¦2"],
    [
      "a header on two rows",
      "Question¦Options¦¦¦Key\nQuestion¦A¦B¦C¦Key\nRed planet?¦Venus¦Mars¦Earth¦B",
    ],
    ["a title for a question", "id¦title¦a¦b¦c¦correct_id\n7¦Red planet?¦Venus¦Mars¦Earth¦2"],
    ["a numbered Q column", "Q¦Question¦A¦B¦C¦Key\n1¦Red planet?¦Venus¦Mars¦Earth¦B"],
    ["Russian headings", "Вопрос¦А¦Б¦В¦Правильный ответ\nRed planet?¦Venus¦Mars¦Earth¦Б"],
    ["Chinese headings", "題號¦題目¦選項A¦選項B¦選項C¦正確答案\n1¦Red planet?¦Venus¦Mars¦Earth¦Ｂ"],
    ["Korean headings", "문제¦보기1¦보기2¦보기3¦정답\nRed planet?¦Venus¦Mars¦Earth¦②"],
    [
      "Vietnamese headings",
      "Câu hỏi¦Đáp án A¦Đáp án B¦Đáp án C¦Đáp án đúng\nRed planet?¦Venus¦Mars¦Earth¦B",
    ],
    [
      "Gimkit's template",
      "Gimkit Spreadsheet Import Template\nQuestion¦Correct Answer¦Incorrect Answer 1¦Incorrect Answer 2 (Optional)\nRed planet?¦Mars¦Venus¦Earth",
    ],
  ])("is read from %s", (_, table) => {
    expect(read(table)).toMatchObject([MARS]);
  });

  test("keeps letters that an option refers to", () => {
    const [question] = read("Question¦1¦2¦3¦Key\nPets?¦A. Cat¦B. Dog¦C. A and B¦3");
    expect(question.answer).toBe("C. A and B");
  });

  test("that cannot be used comes with a draft to mend", () => {
    const items = itemsOf("Question¦A¦B¦C¦Key\nOne?¦x¦y¦z¦AC\nTwo?¦x¦y¦z¦\nThree?¦x¦y¦z¦B");
    expect(items.slice(0, 2)).toMatchObject([
      { fault: { code: "severalRight" }, draft: { answer: "x", keywords: ["z"], wrong: ["y"] } },
      { fault: { code: "noneRight" }, draft: { text: "Two?", wrong: ["x", "y", "z"] } },
    ]);
  });
});

describe("columns without headings", () => {
  const sixRows = (row) => [1, 2, 3, 4, 5, 6].map(row).join("\n");
  const rolesOf = (text) => readTable(rowsOf(text)).table.columns.map(({ role }) => role);

  test("are not taken for options when they hold a topic, a level or a link", () => {
    const table = sixRows(
      (n) =>
        `${n}¦Why ${n}?¦Space¦x${n}¦y${n}¦z${n}¦${(n % 2) + 1}¦${"abc"[n % 3]}¦${n}.png¦Because that is how number ${n} has always been.`,
    );
    expect(rolesOf(table).join(" ")).toBe(
      "ignore text ignore option option option ignore answer ignore note",
    );
  });

  test("are options all the same when the last one is always alike", () => {
    const table = sixRows((n) => `Why ${n}?¦x${n}¦y${n}¦Neither¦${"aababc"[n - 1]}`);
    expect(read(table).at(-1).answer).toBe("Neither");
  });

  test("have a header where a word stands over the keys", () => {
    const table = `Swali¦Moja¦Mbili¦Jibu\n${sixRows((n) => `Name the thing ${n}¦x${n}¦y${n}¦${"ab"[n % 2]}`)}`;
    expect(read(table)).toHaveLength(6);
  });

  test("lose no first row that only looks like a header", () => {
    expect(read("Legs at the front¦2\nLegs in all¦4")).toHaveLength(2);
    expect(read("up¦down\nin¦out\nhot¦cold\nold¦new\nfront¦back")).toHaveLength(5);
    expect(read("word¦ord\ndog¦hund")).toHaveLength(2);
    expect(read("English¦Norsk\ndog¦hund")).toMatchObject([{ text: "dog", answer: "hund" }]);
  });
});

describe("templates", () => {
  test("Quizizz's help row is no question, and each type is read in its own way", () => {
    const table = `Question Text¦Question Type¦Option 1¦Option 2¦Correct Answer¦Time in seconds¦Image Link¦Answer explanation
Text of the question (required)¦Question Type¦Text for option 1¦Text for option 2¦The right one¦Time
One and one?¦Multiple Choice¦2¦1¦1¦30¦https://example.org/sum.png¦Count them
Pets?¦Checkbox¦Cat¦Dog¦1,2
A grey ___¦Fill-in-the-Blank¦colour¦color
Best pet?¦Poll¦Cat¦Dog
Discuss.¦Open-Ended
¦Multiple Choice¦¦¦¦30`;
    expect(read(table)).toMatchObject([
      { answer: "2", note: "Count them" },
      "severalRight",
      { answer: "colour", keywords: ["color"], wrong: [] },
      "otherKind",
      "essay",
    ]);
    expect(itemsOf(table)[0].doubt).toBe("pictureMissing");
  });

  test("Blooket's typing flag makes every answer right", () => {
    const [{ items }] = quizzesOf(
      '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n1,Red planet?,Venus,Mars,Earth,,20,2\n2,Solve 2x=8,4,x=4,,,20,,,typing\n3,,,,,,,',
    );
    expect(outcomes(items)).toMatchObject([MARS, { answer: "4", keywords: ["x=4"], wrong: [] }]);
  });

  test("numbered right answers are alternatives", () => {
    expect(read("Title¦Question¦Correct1¦Correct2\nUK¦Where?¦Britain¦UK")).toMatchObject([
      { text: "Where?", answer: "Britain", keywords: ["UK"] },
    ]);
  });
});

test("HTML is removed where it formats, and stays where it is asked about", () => {
  const table = `Question¦Answer
What is <b>water</b>?¦H<sub>2</sub>O
Who wrote &quot;Emma&quot;?¦Austen
What makes text bold?¦<b>
Which HTML is right?¦<i>x</i>
What is List<String>?¦a < b`;
  expect(read(table).map(({ text, answer }) => [text, answer])).toEqual([
    ["What is water?", "H₂O"],
    ['Who wrote "Emma"?', "Austen"],
    ["What makes text bold?", "<b>"],
    ["Which HTML is right?", "<i>x</i>"],
    ["What is List<String>?", "a < b"],
  ]);
});

test("an exported table reads back word for word, as one quiz for each name", () => {
  const file = `Quiz,Question,Answer,Keywords,Wrong 1,Show choices,Note
Sums,'=1+1,''-2,a|b; c\\;d,x; y|z,yes,<b>So</b>
'@home,'Tis?,A,,,,`;
  expect(quizzesOf(file).map(({ settings, items }) => [settings.name, outcomes(items)])).toEqual([
    [
      "Sums",
      [
        {
          text: "=1+1",
          answer: "'-2",
          keywords: ["a|b", "c;d"],
          wrong: ["x; y|z"],
          showChoices: true,
          note: "<b>So</b>",
        },
      ],
    ],
    [
      "@home",
      [{ text: "'Tis?", answer: "A", keywords: [], wrong: [], showChoices: false, note: "" }],
    ],
  ]);
});

test.each(["Frage;Antwort;Erklaerung", "Sporsmal;Svar;Merknad", "Spoersmaal;Loesning;Merknad"])(
  "the header %s is known without its own letters",
  (header) => {
    const { quizzes } = readQuestions(Buffer.from(`${header}\nThe red planet;Mars;Rust`)).value;
    expect(quizzes[0].table.columns.map(({ role }) => role)).toEqual(["text", "answer", "note"]);
  },
);

test.each([
  ["Mars*", true],
  ["Mars", false],
])("a table with the option %s and no answer column says whether it needs one", (option, marks) => {
  const { quizzes } = readQuestions(Buffer.from(`Question,A,B\nRed planet?,Venus,${option}`)).value;
  expect(quizzes[0].table.marksOptions).toBe(marks);
});

describe("a table written for a program", () => {
  const thrice = (line) => `${line}\n`.repeat(3);

  test.each([
    ["lettered options in one cell", thrice("Red planet?|A. Venus, B. Mars, C. Earth|B")],
    ["hashes between its cells", thrice("Red planet?#Venus#Mars#Earth#2")],
    [
      "comments above",
      `# Planets\n# question|options|key\n${thrice("Red planet?|Venus|Mars|Earth|2")}`,
    ],
    ["tags", thrice("Red planet?\tMars\tVenus\tEarth\tspace::planets")],
    ["tallies", thrice("Red planet?,Mars,Venus,Earth,0,0")],
    [
      "numbered columns",
      `Question,Correct,Tarfu 1,Tarfu 2\n${thrice("Red planet?,Mars,Venus,Earth")}`,
    ],
  ])("may have %s", (_, text) => {
    expect(outcomes(quizzesOf(text)[0].items)).toMatchObject([MARS, MARS, MARS]);
  });
});
