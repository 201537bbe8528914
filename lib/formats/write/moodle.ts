import { cutTo } from "@/lib/formats/shorten";
import { taskOf } from "@/lib/formats/tools/moodle";
import { EXTRAS_ELEMENT } from "@/lib/formats/tools/moodle-extras";
import type { Extras } from "@/lib/formats/tools/moodle-extras";
import { itemOf } from "@/lib/formats/tools/tool-question";
import { readXml } from "@/lib/formats/xml";
import { partsIn } from "@/lib/quiz/part";
import type { PictureFile } from "@/lib/quiz/picture";
import { contentOf, hasTyping } from "@/lib/quiz/quiz";
import type { QuestionContent, QuizContent } from "@/lib/quiz/quiz";
import { tidyLine } from "@/lib/quiz/text";
import { marksOf } from "@/lib/quiz/types/types";
import { distinctNamer } from "./distinct-names";
import { countEntries, countReadings } from "./losses";
import { isDragged, nativeOf, showsChoices } from "./moodle-kinds";
import type { Native } from "./moodle-kinds";
import {
  escaped,
  fileElement,
  htmlOf,
  nameOfPicture,
  NOT_IN_XML,
  plainElement,
  questionElement,
  textElement,
} from "./moodle-xml";
import type { FindPicture, Losses, Writer } from "./writer";

const NAME_LENGTH = 80;

/** Only a picture or a gap calls for HTML. */
function questionText(
  { text, picture }: QuestionContent,
  native: Native,
  file?: PictureFile,
): string {
  const shown = native.holdsPicture ? undefined : file;
  if (!shown && native.html === undefined) return plainElement("questiontext", text);
  const alt = escaped(picture?.alt ?? "").replaceAll('"', "&quot;");
  const image = shown
    ? `<p><img src="@@PLUGINFILE@@/${nameOfPicture(shown)}" alt="${alt}"></p>`
    : "";
  const html = `<p>${native.html ?? htmlOf(text)}</p>${image}`;
  return `<questiontext format="html">${textElement(html)}${shown ? fileElement(shown) : ""}</questiontext>`;
}

function lossesOf(question: QuestionContent): Losses {
  const { text, note, picture } = question;
  const answers = [question, ...partsIn(question)].flatMap(
    ({ answer, keywords = [], wrong = [] }) => [answer, ...keywords, ...wrong],
  );
  const prompts = partsIn(question).map(({ prompt }) => prompt);
  const words = [text, ...answers, ...prompts, note, picture?.alt].join("");
  const isPicked = showsChoices(question) || isDragged(question);
  return {
    byHand: Number(question.type === "points"),
    dragged: Number(isDragged(question)),
    keywords: isPicked ? countEntries(question, "keywords") : 0,
    wrong: isDragged(question) ? countEntries(question, "wrong") : 0,
    readings: countReadings(question),
    controls: words.match(NOT_IN_XML)?.length,
  };
}

/** Reads the question back, to learn what Moodle's own fields leave out. */
function extrasOf(question: QuestionContent, native: Native, children: string[]): string {
  const empty = `<${EXTRAS_ELEMENT}/>`;
  const task = taskOf(readXml(questionElement(native.kind, [...children, empty])));
  const item = itemOf(task, { unit: "question", number: 1 });
  const { picture, ...meant } = contentOf(question);
  const alt = (native.holdsPicture && picture?.alt) || undefined;
  if ("fault" in item || (!alt && JSON.stringify(item.question) === JSON.stringify(meant)))
    return empty;
  const extras: Extras = { shown: item.question, meant, alt };
  const json = JSON.stringify(extras).replace(
    NOT_IN_XML,
    (sign) => `\\u${sign.charCodeAt(0).toString(16)}`,
  );
  return `<${EXTRAS_ELEMENT}>${escaped(json)}</${EXTRAS_ELEMENT}>`;
}

function questionOf(question: QuestionContent, findPicture: FindPicture): string {
  const file = question.picture && findPicture(question.picture.hash);
  const native = nativeOf(question, file);
  const children = [
    `<name>${textElement(cutTo(tidyLine(question.text), NAME_LENGTH))}</name>`,
    questionText(question, native, file),
    plainElement("generalfeedback", question.note),
    `<defaultgrade>${marksOf(question)}</defaultgrade>`,
    ...native.children,
  ];
  const isPlain =
    !file &&
    !native.isRecast &&
    !hasTyping(question) &&
    !Object.values(lossesOf(question)).some(Boolean);
  return questionElement(
    native.kind,
    isPlain ? children : [...children, extrasOf(question, native, children)],
  );
}

function writeMoodle(quizzes: QuizContent[], findPicture: FindPicture): Blob {
  const distinct = distinctNamer(Infinity);
  const parts = quizzes.map(({ name, questions }) => {
    const path = `$course$/top/${distinct(name).replaceAll("/", "//")}`;
    const category = questionElement("category", [`<category>${textElement(path)}</category>`]);
    return category + questions.map((question) => questionOf(question, findPicture)).join("");
  });
  return new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n', ...parts, "</quiz>\n"]);
}

export const moodleWriter: Writer = {
  ending: ".moodle.xml",
  mediaType: "application/xml; charset=utf-8",
  isPacked: false,
  write: writeMoodle,
  hidesLosses: true,
  lossesOf,
};
