import type { Passage } from "@/lib/formats/markup";
import type { FileReading } from "@/lib/formats/reading";
import { withoutLabels } from "@/lib/formats/tables/options";
import { Bank } from "./bank";
import { readCloze } from "./cloze";
import { answerBraces, blocksOf, outerBraces, unmasked } from "./gift-blocks";
import type { Braces } from "./gift-blocks";
import { categoryPath, shortAnswers, writtenNumbers } from "./moodle-answers";
import { inOneLanguage } from "./multilang";
import { essay, GAP_MARK, gapsOf, inPairs, tickAll, withGaps } from "./parts";
import { GAP, inFormat, verbatim } from "./passage";
import { isIllustrated, otherKind, trueOrFalse, unusable } from "./tool-question";
import type { Answers, Option, ToolQuestion } from "./tool-question";

const SAMPLE = 50_000;
const MOST_LINES_PER_QUESTION = 4;
const MOST_ENTRIES = 100;
const TITLE = /^\s*::([^]*?)::/;
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;
const FEEDBACK_SIGN = /(?<!&)#/;

/** Braces alone prove nothing: a good share of the items must have answers in them. */
export function looksLikeGift(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  if (!sample.includes("{")) return false;
  let [items, answered, titled, lines] = [0, 0, 0, 0];
  for (const block of blocksOf(sample)) {
    if ("category" in block) return true;
    const [braces] = answerBraces(block.text);
    const outside = braces ? block.text.replace(braces.body, "") : block.text;
    items += 1;
    // Many lines suggest code rather than GIFT, unless the item is plainly multiple choice.
    if (!braces?.body.includes("~") || !braces.body.includes("=")) {
      lines += outside.split("\n").length;
    }
    if (TITLE.test(block.text) && (braces || /\{\s*\}/.test(block.text))) titled += 1;
    else if (braces && !standsInCell(block.text, braces)) answered += 1;
    else if (answered > 0 && /\{\s*\}$/.test(block.text)) answered += 1;
  }
  const found = answered + titled;
  if (found === 0 || found < items / 4) return false;
  return titled > 0 || lines <= found * MOST_LINES_PER_QUESTION;
}

function standsInCell(text: string, { start, end, body }: Braces): boolean {
  if (body.includes("\n") || (body.includes("~") && body.includes("="))) return false;
  const [after = ""] = text.slice(end).split("\n", 1);
  const before = text.slice(Math.max(0, start - 2), start);
  return /([,;|]"?|\S\t)$/.test(before) || /\t|[,;|][^\s]|\?[,;]? ./.test(after);
}

export function readGift(text: string): FileReading {
  const bank = new Bank("gift");
  for (const block of blocksOf(text)) {
    if ("category" in block) bank.enter(categoryPath(block.category));
    else bank.add(taskOf(block.text), { unit: "line", number: block.line });
  }
  return bank.reading();
}

function taskOf(block: string): ToolQuestion {
  const [heading = "", name = ""] = TITLE.exec(block) ?? [];
  const text = block.slice(heading.length);
  const format = FORMAT.exec(text)?.[1];
  const title = unmasked(name).trim();
  const task = (wording: string, answers: Answers, note = ""): ToolQuestion => {
    const prompt = passageOf(wording, format);
    prompt.text ||= title;
    return { prompt, answers: tickAll(answers), note: passageOf(note, format).text };
  };

  const cloze = readCloze(text);
  if (cloze) return { ...task(cloze.source, cloze.answers), marks: cloze.marks };
  const gaps = answerBraces(text);
  const [likely, another] = gaps;
  if (another) {
    const around = [0, ...gaps.map(({ end }) => end)].map((from, at) =>
      text.slice(from, gaps[at]?.start),
    );
    const bodies = gaps.map(({ body }) => body.split("####", 2));
    return task(
      withGaps(around.join(GAP_MARK), GAP_MARK, true),
      gapsOf(bodies.map(([body = ""]) => answersOf(body.trim(), format))),
      bodies.flatMap(([, note]) => note ?? []).join("\n"),
    );
  }
  const last = outerBraces(text).at(-1);
  const braces = likely ?? last;
  if (!braces) {
    return task(text, /[{}]/.test(text) ? unusable("damagedItem") : otherKind("description"));
  }

  const [body = "", note] = braces.body.split("####", 2);
  const before = text.slice(0, braces.start);
  const after = text.slice(braces.end).replace(/^\s*\/\/.*/, "");
  const hasGap = passageOf(after, format).text !== "" && !/\?\s*$/.test(before.slice(-9));
  return task(before + (hasGap ? GAP : "") + after, answersOf(body.trim(), format), note);
}

function passageOf(written: string, inherited: string | undefined): Passage {
  const [tag = "", format = inherited] = FORMAT.exec(written) ?? [];
  // A line that stops in mid-sentence was only wrapped to fit the window.
  const text = written.slice(tag.length).replace(/(?<=[\p{L},_])\n[ \t]*(?=[\p{Ll}(])/gu, " ");
  return inFormat(inOneLanguage(unmasked(text)), format);
}

function answersOf(body: string, format: string | undefined): Answers {
  if (body === "") return essay();
  const entries = entriesOf(body.replace(/^#/, ""));
  if (entries.length === MOST_ENTRIES || body.startsWith("~~")) return unusable("damagedItem");
  if (body.startsWith("#")) {
    return writtenNumbers(entries.map((entry) => optionOf(entry, format, true)));
  }
  const [truth = "", , ifRight = ""] = body.split(FEEDBACK_SIGN, 3);
  if (/^(T|F|TRUE|FALSE)$/i.test(truth.trim())) {
    return trueOrFalse(/^t/i.test(truth), passageOf(ifRight, format).text);
  }

  if (entries.some((entry) => entry.startsWith("~"))) {
    const way = entries.some((entry) => /^~?=/.test(entry)) ? "pickOne" : "pickAll";
    return { way, options: unlettered(entries.map((entry) => optionOf(entry, format, false))) };
  }
  if (entries.length > 1 && entries.every((entry) => entry.includes("->"))) {
    return pairsOf(entries, format);
  }
  return shortAnswers(entries.map((entry) => optionOf(entry, format, true)));
}

/** Each is written `=prompt -> answer`. One without a prompt is a spare answer. */
function pairsOf(entries: string[], format: string | undefined): Answers {
  const pairs = entries.map((entry) => {
    const arrow = entry.indexOf("->");
    const left = passageOf(entry.slice(0, arrow).replace(/^=/, ""), format);
    return { left, right: passageOf(entry.slice(arrow + 2), undefined) };
  });
  const asked = pairs.filter(({ left }) => left.text !== "" || isIllustrated(left));
  return inPairs(
    asked,
    pairs.map(({ right }) => right),
  );
}

/** Options that were copied from a paper test may keep their letters, in any order. */
function unlettered(options: Option[]): Option[] {
  const sorted = options.toSorted((one, other) => (one.text < other.text ? -1 : 1));
  const bare = withoutLabels(sorted.map(({ text }) => text));
  const hadLetters = bare[0] !== sorted[0]?.text;
  return hadLetters ? sorted.map((each, at) => ({ ...each, text: bare[at] ?? "" })) : options;
}

/** Splits the answers. If each has its own line, the unescaped = of "x = 2" is taken as text. */
function entriesOf(body: string): string[] {
  const isListed = /\n[ \t]*[=~]/.test(body) && /^[ \t]*(~?=|~%)/m.test(body);
  const sign = isListed ? /(?=[=~])(?<=\n[ \t]*)|(?<= )(?=[=~][^\s=])/ : /(?=~)|(?<!~)(?==)/;
  return body
    .split(sign, MOST_ENTRIES)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

function optionOf(entry: string, format: string | undefined, isTyped: boolean): Option {
  const [mark = "", weight] = /^~?=?\s*(?:%(-?[\d.,]+)%)?/.exec(entry) ?? [];
  const rest = entry.slice(mark.length);
  const [answer = ""] = rest.split(FEEDBACK_SIGN, 1);
  const isRight = mark.includes("=") || (isTyped && !mark.includes("~"));
  return {
    ...(isTyped ? verbatim(unmasked(answer.replace(FORMAT, ""))) : passageOf(answer, format)),
    credit: weight ? parseFloat(weight) || 0 : 100 * +isRight,
    feedback: passageOf(rest.slice(answer.length + 1), format).text,
  };
}
