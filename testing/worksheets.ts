import fc from "fast-check";

/** A question that a generated worksheet must give back. */
interface SetQuestion {
  text: string;
  answer: string;
  wrong: string[];
}

const THINGS = "river city metal planet animal king island painter mountain composer".split(" ");
const PLACES = "Peru Kenya Norway Spain Japan Canada Egypt Wales Chile India".split(" ");
const ANSWERS = [
  ..."Lima|The Nile|copper|Mars|Henry VIII|1066|8|50p|St. Helena|blue whale|3.5 km|H2O".split("|"),
  ..."Ben Nevis|Frida Kahlo|12 000|Jean-Paul|photosynthesis|A. A. Milne|25%|an otter".split("|"),
];
const WORDINGS: ((thing: string, place: string) => string)[] = [
  (thing, place) => `Which ${thing} is best known in ${place}?`,
  (thing, place) => `What is the oldest ${thing} of ${place}?`,
  (thing, place) => `${place} has a famous ${thing}. What is it called?`,
  (thing, place) => `In ${place}, which ${thing} was named in 1905?`,
  (thing, place) => `Name the largest ${thing} in ${place}.`,
];

const questionsArbitrary: fc.Arbitrary<SetQuestion[]> = fc
  .uniqueArray(
    fc.record({
      topic: fc.nat(THINGS.length * PLACES.length - 1),
      wording: fc.constantFrom(...WORDINGS),
      answers: fc.shuffledSubarray(ANSWERS, { minLength: 4, maxLength: 4 }),
    }),
    { minLength: 4, maxLength: 12, selector: ({ topic }) => topic },
  )
  .map((drawn) =>
    drawn.map(({ topic, wording, answers: [answer = "", ...wrong] }) => ({
      text: wording(
        THINGS[topic % THINGS.length] ?? "",
        PLACES[Math.floor(topic / THINGS.length)] ?? "",
      ),
      answer,
      wrong,
    })),
  );

/** Writes one question after its label, and gives its entry for a key if it needs one. */
type Writing = (question: SetQuestion, marks: string, at: number) => [body: string, entry?: string];

const open =
  (joint: string, end = ""): Writing =>
  ({ text, answer }, marks) => [
    joint.startsWith("\n")
      ? text + marks + joint + answer + end
      : text + joint + answer + end + marks,
  ];

function lettered(write: (options: string[], right: number) => string, isKeyed = false): Writing {
  return ({ text, answer, wrong }, marks, at) => {
    const right = (at * 7 + answer.length) % 4;
    const body = `${text}${marks}\n${write(wrong.toSpliced(right, 0, answer), right)}`;
    return isKeyed ? [body, "ABCD".charAt(right)] : [body];
  };
}

const listed = (
  options: string[],
  label: (at: number) => string,
  end: (at: number) => string = () => "",
): string => options.map((option, at) => label(at) + option + end(at)).join("\n");
const small = (at: number): string => `${"abcd".charAt(at)}) `;
const capital = (at: number): string => `${"ABCD".charAt(at)}. `;

const WRITINGS: Record<string, Writing> = {
  beside: open(" "),
  dash: open(" - "),
  arrow: open(" → "),
  brackets: open(" (", ")"),
  blank: open(" ________ "),
  bold: open(" **", "**"),
  below: open("\n"),
  labelled: open("\nAnswer: "),
  labelledBeside: open(" Ans: "),
  folded: open("\n<details><summary>Show answer</summary>\n\n", "\n</details>"),
  quoted: open("\n> ✅ **Answer:** "),
  keyed: ({ text, answer }, marks) => [text + marks, answer],
  keyedWithRoom: ({ text, answer }, marks) => [`${text}${marks}\n______________`, answer],
  starred: lettered((options, right) =>
    listed(options, (at) => (at === right ? "*" : "") + small(at)),
  ),
  ticked: lettered((options, right) => listed(options, small, (at) => (at === right ? " ✓" : ""))),
  letterBelow: lettered(
    (options, right) => `${listed(options, small)}\nAnswer: ${"ABCD".charAt(right)}`,
  ),
  explained: lettered(
    (options, right) =>
      `${listed(options, capital)}\n(${"abcd".charAt(right)}) - It was in the second lesson.`,
  ),
  boxes: lettered((options, right) =>
    listed(options, (at) => (at === right ? "- [x] " : "- [ ] ")),
  ),
  withNote: lettered(
    (options, right) =>
      `${listed(options, capital)}\nAnswer: ${"ABCD".charAt(right)}\nExplanation: It is on the map.\nSee the second lesson.`,
  ),
  signed: lettered((options, right) => listed(options, (at) => (at === right ? "+ " : "- "))),
  lettersKeyed: lettered((options) => listed(options, small), true),
  inARow: lettered((options) => listed(options, small).replaceAll("\n", "   "), true),
};

const LABELS: Record<string, (number: number) => string> = {
  stop: (number) => `${number}. `,
  bracket: (number) => `${number}) `,
  short: (number) => `Q${number}: `,
  above: (number) => `Question ${number}\n`,
  none: () => "",
};

const styleArbitrary = fc.record({
  writing: fc.constantFrom(...Object.keys(WRITINGS)),
  /** How the odd question out is written. */
  oddWriting: fc.option(fc.constantFrom("beside", "below", "labelled", "starred", "unanswered"), {
    freq: 2,
  }),
  oddAt: fc.nat(11),
  label: fc.constantFrom(...Object.keys(LABELS)),
  title: fc.constantFrom(
    "",
    "Year 5 quiz\n",
    "Autumn test\nName: __________\nAnswer all the questions.\n\n",
  ),
  headings: fc.constantFrom<string[]>(
    [],
    ["Rivers", "Famous People"],
    ["Round 1: Places", "Round 2: Odds and ends"],
  ),
  startsAgain: fc.boolean(),
  marks: fc.constantFrom("", " (2 marks)", " [3]"),
  between: fc.constantFrom("\n", "\n\n"),
  keyHeading: fc.constantFrom("Answers", "ANSWER KEY", "Fasit:"),
  closing: fc.constantFrom(
    "",
    "\nWell done!",
    "\n\nTotal: ___ / 20",
    "\n\nHand in your sheet when you have finished.",
  ),
});

export interface GeneratedWorksheet {
  text: string;
  /** An answer is empty where the sheet leaves it out. */
  questions: SetQuestion[];
  /** Every question is written in the same way. */
  isRegular: boolean;
}

/** A quiz, written in one of many layouts with a title, headings, marks and a closing remark. */
export const worksheetArbitrary: fc.Arbitrary<GeneratedWorksheet> = fc
  .tuple(questionsArbitrary, styleArbitrary)
  .map(([set, style]) => {
    const usual = WRITINGS[style.writing] ?? open(" ");
    const isKeyed = set.some((question) => usual(question, "", 0).length > 1);
    const label = LABELS[isKeyed && style.label === "none" ? "stop" : style.label] ?? String;
    const half = Math.floor(set.length / 2);
    const oddAt = style.oddAt % set.length;
    // Nobody could tell a heading from the missing answer on the line that it takes.
    const hidesGap =
      style.oddWriting === "unanswered" && style.writing === "below" && oddAt === half - 1;
    const odd = isKeyed || !style.oddWriting || hidesGap ? -1 : oddAt;
    const entries: string[] = [];
    const questions = set.map((question, at) =>
      at === odd && style.oddWriting === "unanswered" ? { ...question, answer: "" } : question,
    );
    const bodies = questions.map((question, at) => {
      const number =
        at + 1 - (style.startsAgain && style.headings.length > 0 && at >= half ? half : 0);
      const writing = at === odd ? WRITINGS[style.oddWriting ?? ""] : usual;
      const [body, entry] = writing?.(question, style.marks, at) ?? [question.text];
      const heading = style.headings[[0, half].indexOf(at)];
      if (entry) entries.push(`${heading ? `${heading}\n` : ""}${number}. ${entry}`);
      return `${heading ? heading + style.between : ""}${label(number)}${body}`;
    });
    const key = isKeyed ? `\n\n${style.keyHeading}\n${entries.join("\n")}` : "";
    return {
      text: style.title + bodies.join(style.between) + key + style.closing,
      questions,
      isRegular: odd < 0,
    };
  });
