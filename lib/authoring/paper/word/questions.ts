import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import type { Offer, Ruled, SchemeLine } from "@/lib/authoring/paper/forms/form";
import { formOf, keyScheme, readingOf } from "@/lib/authoring/paper/forms/forms";
import { UNFILLED_EMS } from "@/lib/authoring/paper/forms/gaps";
import { workingHeight } from "@/lib/authoring/paper/forms/writing";
import type { Paper } from "@/lib/authoring/paper/heading";
import { LABEL_SPACE, QUESTION_STYLES, TEST_STYLES } from "@/lib/formats/test-styles";
import { typeOf } from "@/lib/quiz/quiz";
import { textAroundGaps } from "@/lib/quiz/types/gaps/gap-text";
import { marksOf } from "@/lib/quiz/types/types";
import { LEVELS, paragraphXml, plain, written } from "./paragraphs";
import type { Paragraph } from "./paragraphs";
import { PAGE } from "./styles";
import type { WordFile } from "./word-file";

/** The sheet that is being written. */
export interface Desk {
  paper: Paper;
  file: WordFile;
  list: number;
}

/** Columns that stand side by side. */
type Columns = Paragraph[][];

const BOXES = { small: "☐", large: "[\u2003\u2003]" };
/** The greatest heights, in points. */
const PICTURES = { usual: 150, labelled: 280, inKey: 70 };
const UNDERSCORES_TO_AN_EM = 1.8;
/** A question with more paragraphs than this may run on to the next page. */
const MOST_KEPT_TOGETHER = 24;

function together(blocks: (Paragraph | Columns)[], { list }: Desk): string {
  const xmlOf = (block: Paragraph | Columns, at: number): string => {
    if (!Array.isArray(block))
      return paragraphXml(block, list, at < Math.min(blocks.length - 1, MOST_KEPT_TOGETHER));
    const width = Math.floor(PAGE.text / block.length);
    const cells = block.map(
      (column) =>
        `<w:tc>${column.map((each) => paragraphXml(each, list)).join("") || "<w:p/>"}</w:tc>`,
    );
    const flush = '<w:tblCellMar><w:left w:w="0" w:type="dxa"/></w:tblCellMar>';
    return (
      `<w:tbl><w:tblPr><w:tblW w:w="${PAGE.text}" w:type="dxa"/><w:tblLayout w:type="fixed"/>${flush}</w:tblPr>` +
      `<w:tblGrid>${`<w:gridCol w:w="${width}"/>`.repeat(block.length)}</w:tblGrid>` +
      `<w:tr><w:trPr><w:cantSplit/></w:trPr>${cells.join("")}</w:tr></w:tbl>`
    );
  };
  return blocks.map(xmlOf).join("");
}

function marksBeside(question: PrintedQuestion, { showsMarks, t }: Paper): string {
  const marks = t("paper.marks", { count: marksOf(question) }).replaceAll(" ", "\u00a0");
  return showsMarks ? plain(`\t[${marks}]`) : "";
}

function textOf(question: PrintedQuestion): string {
  const gaps = formOf(question).gaps?.(question, true);
  if (!gaps) return written(question.text);
  const line = plain("_".repeat((gaps.width ?? UNFILLED_EMS) * UNDERSCORES_TO_AN_EM));
  return textAroundGaps(question.text)
    .map(
      (text, at) => (at > 0 ? plain(gaps.labels[at - 1] ?? "", true) + line : "") + written(text),
    )
    .join("");
}

function pictureOf(question: PrintedQuestion, { file }: Desk, tallest: number): Paragraph[] {
  if (!question.picture) return [];
  const spots = formOf(question).spots?.(question);
  const content = file.picture(question.picture, spots ? PICTURES.labelled : tallest, spots);
  return [{ style: TEST_STYLES.picture, content }];
}

function offered(question: PrintedQuestion): (Paragraph | Columns)[] {
  const form = formOf(question);
  const box = form.box ? plain(BOXES[form.box] + LABEL_SPACE) : "";
  const options = (form.offers?.(question) ?? []).map(({ label, text }) => ({
    style: TEST_STYLES.option,
    content: box + written(text),
    level: label ? LEVELS.option : undefined,
  }));
  // Numbered by the list, the prompts would use up the first of the letters.
  const prompt = ({ label, text }: Offer): Paragraph => ({
    style: TEST_STYLES.prompt,
    content:
      plain(`${label})${LABEL_SPACE}`, true) + written(text) + plain(LABEL_SPACE + BOXES.large),
  });
  return form.prompts ? [[form.prompts(question).map(prompt), options]] : options;
}

function ruledLines({ count, label }: Ruled): Paragraph[] {
  return Array.from({ length: count }, (_, at) => ({
    style: TEST_STYLES.line,
    content: plain(at === 0 && label ? `${label} ` : "", true) + plain("\t"),
  }));
}

/** For a pupil: the question, and room to answer. */
export function questionXml(question: PrintedQuestion, desk: Desk): string {
  const { paper } = desk;
  const form = formOf(question);
  const instruction = paper.showsMarks && form.instruction?.(question, paper.t);
  const hasWorking = question.isWorked && (question.choices.length === 0 || form.gaps);
  const working = paper.t("paper.working") + "\n".repeat(workingHeight(marksOf(question)));
  const ruled = form.ruled?.(question, paper.t) ?? [{ count: form.lines?.(question) ?? 0 }];
  const content = textOf(question) + marksBeside(question, paper);
  return together(
    [
      { style: QUESTION_STYLES[typeOf(question)], content, level: LEVELS.question },
      ...pictureOf(question, desk, PICTURES.usual),
      ...(instruction ? [{ style: TEST_STYLES.instruction, content: plain(instruction) }] : []),
      ...offered(question),
      ...(hasWorking ? [{ style: TEST_STYLES.working, content: plain(working) }] : []),
      ...ruled.flatMap(ruledLines),
    ],
    desk,
  );
}

function schemeLine(line: SchemeLine, isOneOfSeveral: boolean, { t }: Paper): Paragraph[] {
  const { label, prompt, letter, answer, marks, keywords, wrong } = line;
  const listed = (style: string, name: string, texts: string[] = []): Paragraph[] =>
    texts.length > 0
      ? [
          {
            style,
            content: plain(`${name}: `) + texts.map((text) => written(text)).join(plain("; ")),
          },
        ]
      : [];
  const content = [
    label && plain(label + LABEL_SPACE),
    prompt && written(prompt) + plain(" → "),
    letter && plain(`${letter}: `, true),
    written(answer, true),
    isOneOfSeveral && marks !== undefined ? plain(`${LABEL_SPACE}[${marks}]`) : "",
  ].join("");
  const reading = readingOf(line, t);
  return [
    { style: TEST_STYLES.keyPart, content },
    ...listed(TEST_STYLES.accept, t("paper.scheme.accept"), keywords),
    ...listed(TEST_STYLES.reject, t("paper.scheme.reject"), wrong),
    ...(reading ? [{ style: TEST_STYLES.rule, content: plain(reading) }] : []),
  ];
}

/** A question's answers, what else to accept, and the rules for its marks. */
export function keyXml(question: PrintedQuestion, desk: Desk): string {
  const { paper } = desk;
  const { lead, lines, rules } = keyScheme(question, paper.t);
  const rule = (text: string): Paragraph => ({ style: TEST_STYLES.rule, content: plain(text) });
  const [first, ...rest] = [
    ...(lead ? [rule(lead)] : []),
    ...lines.flatMap((line) => schemeLine(line, lines.length > 1, paper)),
    ...rules.map(rule),
  ];
  const numbered = {
    style: first?.style === TEST_STYLES.keyPart ? TEST_STYLES.key : TEST_STYLES.keyLead,
    content: (first?.content ?? "") + marksBeside(question, paper),
    level: LEVELS.question,
  };
  return together([numbered, ...rest, ...pictureOf(question, desk, PICTURES.inKey)], desk);
}
