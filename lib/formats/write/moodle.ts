import { cutTo } from "@/lib/formats/shorten";
import type { QuestionContent, QuizContent } from "@/lib/quiz/quiz";
import { hasChosenReading } from "@/lib/quiz/reading";
import { tidyLine } from "@/lib/quiz/text";
import { distinctNamer } from "./distinct-names";
import type { FindPicture, Writer } from "./writer";

const NAME_LENGTH = 80;
/** XML 1.0 has no way to write these, not even by number. */
const NOT_IN_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;

function escaped(text: string): string {
  return text
    .replace(NOT_IN_XML, "")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll("\r", "&#13;");
}

function textElement(text: string): string {
  return `<text>${escaped(text)}</text>`;
}

/** Plain text keeps its spacing and its angle brackets. Only a picture calls for HTML. */
function questionText({ text, picture }: QuestionContent, findPicture: FindPicture): string {
  const file = picture && findPicture(picture.hash);
  if (!file) return `<questiontext format="plain_text">${textElement(text)}</questiontext>`;
  const name = file.type === "image/png" ? "picture.png" : "picture.jpg";
  const alt = escaped(picture.alt).replaceAll('"', "&quot;");
  const words = escaped(text).replaceAll("\n", "<br>");
  const html = `<p>${words}</p><p><img src="@@PLUGINFILE@@/${name}" alt="${alt}"></p>`;
  const data = Buffer.from(file.bytes).toString("base64");
  const attached = `<file name="${name}" path="/" encoding="base64">${data}</file>`;
  return `<questiontext format="html">${textElement(html)}${attached}</questiontext>`;
}

function isMultichoice({ showChoices, wrong }: QuestionContent): boolean {
  return showChoices && wrong.length > 0;
}

function answerElement(text: string, fraction: number): string {
  return `<answer fraction="${fraction}" format="plain_text">${textElement(text)}</answer>`;
}

function choices({ answer, wrong }: QuestionContent): string[] {
  return [
    "<single>true</single>",
    "<shuffleanswers>true</shuffleanswers>",
    "<answernumbering>abc</answernumbering>",
    answerElement(answer, 100),
    ...wrong.map((each) => answerElement(each, 0)),
  ];
}

function typedAnswers({ answer, keywords, wrong }: QuestionContent): string[] {
  // In a short answer, a bare asterisk matches anything.
  const literal = (text: string): string => text.replaceAll("*", "\\*");
  return [
    "<usecase>0</usecase>",
    ...[answer, ...keywords].map((each) => answerElement(literal(each), 100)),
    ...wrong.map((each) => answerElement(literal(each), 0)),
  ];
}

function questionElement(type: string, children: string[]): string {
  const lines = children.map((child) => `    ${child}\n`).join("");
  return `  <question type="${type}">\n${lines}  </question>\n`;
}

function questionOf(question: QuestionContent, findPicture: FindPicture): string {
  const hasChoices = isMultichoice(question);
  return questionElement(hasChoices ? "multichoice" : "shortanswer", [
    `<name>${textElement(cutTo(tidyLine(question.text), NAME_LENGTH))}</name>`,
    questionText(question, findPicture),
    `<generalfeedback format="plain_text">${textElement(question.note)}</generalfeedback>`,
    "<defaultgrade>1</defaultgrade>",
    ...(hasChoices ? choices(question) : typedAnswers(question)),
  ]);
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
  lossesOf: (question) => {
    const { text, answer, keywords, wrong, note, picture } = question;
    const words = [text, answer, ...keywords, ...wrong, note, picture?.alt].join("");
    return {
      keywords: isMultichoice(question) ? keywords.length : 0,
      readings: Number(hasChosenReading(question)),
      controls: words.match(NOT_IN_XML)?.length,
    };
  },
};
