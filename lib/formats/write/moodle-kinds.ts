import { labelsPicture, textWithGaps } from "@/lib/formats/labels";
import { writeParts } from "@/lib/formats/parts-text";
import { POINTS_HEADING } from "@/lib/formats/tools/moodle-parts";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import type { Part } from "@/lib/quiz/part";
import type { PictureFile } from "@/lib/quiz/picture";
import { isPattern } from "@/lib/quiz/pattern";
import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent, QuestionType } from "@/lib/quiz/quiz";
import { textAroundGaps } from "@/lib/quiz/types/gaps/gap-text";
import { marksOf } from "@/lib/quiz/types/types";
import { numericalAnswers } from "./moodle-numbers";
import { answerElement, fileElement, htmlOf, plainElement, textElement } from "./moodle-xml";
import { dependsOnOrder, settledChoices } from "./references";

/** A question in Moodle's own terms. */
export interface Native {
  kind: string;
  /** The elements that are particular to the kind. */
  children: string[];
  /** The question's text, where the kind writes its answers into it. */
  html?: string;
  /** The picture is among the children, and so not in the text. */
  holdsPicture?: boolean;
  /** Its answers are in another order or form than their author gave them. */
  isRecast?: boolean;
}

const SHUFFLED = "<shuffleanswers>true</shuffleanswers>";

/** In a short answer, a bare asterisk matches anything. */
const literal = (text: string): string => (isPattern(text) ? text : text.replaceAll("*", "\\*"));

const isCased = ({ markAs, form }: Part): boolean => markAs === "spelling" && form === "asWritten";

/** Moodle is told not to shuffle choices that speak of one another. */
function multichoice(isSingle: boolean, given: [text: string, share: number][]): Native {
  const [answer = "", ...wrong] = given.map(([text]) => text);
  const order = settledChoices({ answer, wrong });
  const isFixed = dependsOnOrder(order);
  const answers = isFixed
    ? given.toSorted(([one], [other]) => order.indexOf(one) - order.indexOf(other))
    : given;
  const children = [
    `<single>${isSingle}</single>`,
    `<shuffleanswers>${!isFixed}</shuffleanswers>`,
    "<answernumbering>abc</answernumbering>",
    ...answers.map(([text, share]) => answerElement(text, share)),
  ];
  return { kind: "multichoice", children, isRecast: isFixed };
}

export function showsChoices({ type, showChoices, wrong }: QuestionContent): boolean {
  return type === undefined && showChoices && wrong.length > 0;
}

function typed(question: QuestionContent): Native {
  const { answer, keywords, wrong } = question;
  if (showsChoices(question)) {
    return multichoice(true, [[answer, 100], ...wrong.map((each): [string, number] => [each, 0])]);
  }
  const numbers = numericalAnswers(question);
  if (numbers) return { kind: "numerical", children: numbers, isRecast: true };
  const children = [
    `<usecase>${Number(isCased(question))}</usecase>`,
    ...[answer, ...keywords].map((each) => answerElement(literal(each), 100)),
    ...wrong.map((each) => answerElement(literal(each), 0)),
  ];
  return { kind: "shortanswer", children };
}

/** Moodle decodes entities after it has found an answer's end, so they can hide any of its signs. */
function clozeAnswer(text: string): string {
  return literal(text.replace(/[&<>{}~#\\]|^%/g, (sign) => `&#${sign.charCodeAt(0)};`));
}

function clozeGap(part: Part, weight: number): string {
  const { answer, keywords = [], wrong = [] } = part;
  const right = [answer, ...keywords].map((each) => `=${clozeAnswer(each)}`);
  const refused = wrong.map((each) => `%0%${clozeAnswer(each)}`);
  return `{${weight}:SHORTANSWER${isCased(part) ? "_C" : ""}:${[...right, ...refused].join("~")}}`;
}

/** Moodle adds up the gaps' whole weights, and takes no notice of `defaultgrade`. */
function cloze(question: QuestionContent): Native {
  const [parts, marks] = [partsIn(question), marksOf(question)];
  const gaps = parts.map((part, at) =>
    clozeGap(part, Math.max(1, Math.ceil((marks - at) / parts.length))),
  );
  const html = textAroundGaps(labelsPicture(question) ? textWithGaps(question) : question.text)
    .map((words) =>
      htmlOf(words)
        .replace(/\{(?=#|\d*:)/g, "&#123;")
        .replace(/\\$/, "&#92;"),
    )
    .map((words, at) => words + (gaps[at] ?? ""))
    .join("");
  return { kind: "cloze", children: [], html };
}

export function isDragged(question: QuestionContent): boolean {
  return labelsPicture(question) && partsIn(question).every(({ spot }) => spot);
}

function dragged(question: QuestionContent, file: PictureFile): Native {
  const { width = 0, height = 0 } = question.picture ?? {};
  const answers = answersOfParts(question);
  const labels = [...new Set(answers)];
  const drags = labels.map((label, at) => {
    const reuse = answers.indexOf(label) === answers.lastIndexOf(label) ? "" : "<infinite/>";
    return `<drag><no>${at + 1}</no>${textElement(label)}<draggroup>1</draggroup>${reuse}</drag>`;
  });
  const drops = partsIn(question).map(({ answer, spot: { x, y } = { x: 0, y: 0 } }, at) => {
    const corner = `<xleft>${Math.round(x * width)}</xleft><ytop>${Math.round(y * height)}</ytop>`;
    const choice = `<choice>${labels.indexOf(answer) + 1}</choice>`;
    return `<drop><text></text><no>${at + 1}</no>${choice}${corner}</drop>`;
  });
  const children = ["<shuffleanswers/>", fileElement(file), ...drags, ...drops];
  return { kind: "ddimageortext", children, holdsPicture: true };
}

function essay(guide: string): Native {
  const children = [
    "<responseformat>plain</responseformat>",
    "<responserequired>1</responserequired>",
    "<responsefieldlines>10</responsefieldlines>",
    "<attachments>0</attachments>",
    plainElement("graderinfo", guide),
  ];
  return { kind: "essay", children };
}

/** Moodle refuses a share that is not in its list, which has none between a tenth and a twentieth. */
function shareFor(at: number, count: number): number {
  if (count <= 10) return Number((100 / count).toFixed(5));
  return at < 20 - count ? 10 : 5;
}

function choices(question: QuestionContent): Native {
  const right = answersOfParts(question);
  return multichoice(false, [
    ...right.map((each, at): [string, number] => [each, shareFor(at, right.length)]),
    ...question.wrong.map((each): [string, number] => [each, -shareFor(0, right.length)]),
  ]);
}

function order(question: QuestionContent): Native {
  const items = answersOfParts(question);
  const children = [
    "<layouttype>VERTICAL</layouttype>",
    "<selecttype>ALL</selecttype>",
    `<selectcount>${items.length}</selectcount>`,
    "<gradingtype>ALL_OR_NOTHING</gradingtype>",
    "<showgrading>SHOW</showgrading>",
    "<numberingstyle>none</numberingstyle>",
    ...items.map((item, at) => answerElement(item, at + 1)),
  ];
  return { kind: "ordering", children };
}

function match(question: QuestionContent): Native {
  const pairs: Part[] = [...partsIn(question), ...question.wrong.map((answer) => ({ answer }))];
  const subquestions = pairs.map(
    ({ prompt = "", answer }) =>
      `<subquestion format="plain_text">${textElement(prompt)}<answer>${textElement(answer)}</answer></subquestion>`,
  );
  return { kind: "matching", children: [SHUFFLED, ...subquestions] };
}

const KINDS: Record<QuestionType, (question: QuestionContent, file?: PictureFile) => Native> = {
  typed,
  gaps: (question, file) =>
    file && isDragged(question) ? dragged(question, file) : cloze(question),
  points: (question) => essay(POINTS_HEADING + writeParts("points", partsIn(question))),
  open: ({ answer }) => essay(answer),
  choices,
  order,
  match,
};

export function nativeOf(question: QuestionContent, file: PictureFile | undefined): Native {
  return KINDS[typeOf(question)](question, file);
}
