import type { Passage } from "@/lib/formats/markup";
import type { FileReading, ItemFault } from "@/lib/formats/reading";
import { childAt, childrenOf, descendantsOf, readXml, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { Bank } from "./bank";
import { readCloze } from "./cloze";
import { categoryPath, numberAnswers, shortAnswers } from "./moodle-answers";
import { GAP, inFormat, sourceOf, verbatim } from "./passage";
import { fromBase64, pathIn } from "./pictures";
import { otherKind, trueOrFalse, unusable } from "./tool-question";
import type { Answers, Option, ToolQuestion } from "./tool-question";

const FAULTS: [RegExp, ItemFault][] = [
  [/^essay/, "essay"],
  [/match(ing)?$/, "matching"],
  [/^order/, "ordering"],
  [/^calculated/, "calculated"],
];
const NUMBERED_GAP = /\[\[(\d+)\]\]/g;

export function readMoodle(text: string): FileReading {
  const bank = new Bank("moodle");
  readXml(text, (element) => {
    if (element.name !== "question") return false;
    if (element.attributes.type !== "category") bank.add(taskOf(element));
    else bank.enter(categoryPath(writtenIn(childAt(element, "category"))));
    return true;
  });
  return bank.reading();
}

/** Hand-written files often leave out the inner `<text>`. */
function writtenIn(element: XmlElement | undefined): string {
  const inner = childAt(element, "text");
  if (inner) return sourceOf(inner);
  return element?.children.filter((child) => typeof child === "string").join("") ?? "";
}

function passageIn(element: XmlElement | undefined, format = element?.attributes.format): Passage {
  return inFormat(writtenIn(element), format);
}

function taskOf(question: XmlElement): ToolQuestion {
  const kind = question.attributes.type?.toLowerCase() ?? "";
  const wording = childAt(question, "questiontext");
  const written = writtenIn(wording);
  const { source, answers } = gapsOf(question, kind, written) ?? {
    source: written,
    answers: answersOf(question, kind),
  };
  const title = writtenIn(childAt(question, "name")).trim();
  const prompt = inFormat(source, wording?.attributes.format);
  if (prompt.text === "") prompt.text = title;

  // Before Moodle 2 a picture stood beside the text.
  const oldName = textOf(childAt(question, "image")).trim();
  const oldPicture = textOf(descendantsOf(question, "image_base64")[0]).trim();
  if (oldPicture) {
    const address = `data:;base64,${oldPicture.slice(oldPicture.indexOf(",") + 1)}`;
    prompt.pictures.unshift({ source: address, alt: "" });
  } else if (oldName) prompt.pictures.unshift({ source: oldName, alt: "" });

  return {
    prompt,
    answers,
    note: passageIn(childAt(question, "generalfeedback")).text,
    showChoices: isWrittenHere(question) ? kind === "multichoice" : undefined,
    findPicture(address) {
      const name = pathIn(address).split("/").at(-1);
      const file = descendantsOf(question, "file").find((each) => each.attributes.name === name);
      return file && fromBase64(textOf(file));
    },
  };
}

/**
 * Whether Quizmaster exported the question, which shows in its plain-text answers. Only then does
 * multiple choice mean "show choices". Others are played typed where they can be.
 */
function isWrittenHere(question: XmlElement): boolean {
  return childAt(question, "answer")?.attributes.format === "plain_text";
}

function isSingle(question: XmlElement): boolean | undefined {
  const single = textOf(childAt(question, "single")).trim();
  return single === "" ? undefined : !/^(false|0)$/i.test(single);
}

function answersOf(question: XmlElement, kind: string): Answers {
  const options = (read: (answer: XmlElement) => Passage): Option[] =>
    childrenOf(question, "answer").map((answer) => ({
      ...read(answer),
      credit: parseFloat(answer.attributes.fraction ?? "") || 0,
      feedback: passageIn(childAt(answer, "feedback")).text,
    }));
  switch (kind) {
    case "multichoice":
      return choiceOf(options(passageIn), isSingle(question));
    case "multichoiceset":
    case "oumultiresponse":
      return { way: "pickAll", options: options(passageIn) };
    case "truefalse":
      return truthOf(options(passageIn));
    case "shortanswer":
      return shortAnswers(options(typedIn));
    case "numerical":
      return numberAnswers(
        options((answer) => {
          const margin = childAt(answer, "tolerance") ?? childAt(question, "tolerance");
          return verbatim(`${typedIn(answer).text}:${textOf(margin)}`);
        }),
      );
  }
  if (kind === "" && childAt(question, "answer")) return choiceOf(options(passageIn));
  const fault = FAULTS.find(([pattern]) => pattern.test(kind))?.[1];
  if (fault) return unusable(fault);
  return kind === "" ? unusable("damagedItem") : otherKind(kind);
}

/** Moodle compares what is typed with the answer as it is written, whatever its format says. */
function typedIn(answer: XmlElement): Passage {
  return passageIn(answer, answer.attributes.format === "html" ? "html" : "plain");
}

function choiceOf(
  options: Option[],
  single = options.some(({ credit }) => credit >= 100),
): Answers {
  return { way: single ? "pickOne" : "pickAll", options };
}

function truthOf(options: Option[]): Answers {
  const right = options.find(({ credit }) => credit > 0);
  if (!right || !/^(true|false)$/i.test(right.text)) return { way: "pickOne", options };
  return trueOrFalse(/^t/i.test(right.text), right.feedback);
}

/** The kinds whose answers are marked in the text itself. */
function gapsOf(question: XmlElement, kind: string, text: string): ReturnType<typeof readCloze> {
  if (kind === "cloze" || kind === "multianswer") return readCloze(text);
  if (kind !== "gapselect" && kind !== "ddwtos") return undefined;
  const [gap, another] = text.matchAll(NUMBERED_GAP);
  const options = childrenOf(question, kind === "ddwtos" ? "dragbox" : "selectoption").map(
    (choice, index) => ({ ...passageIn(choice), credit: +(index + 1 === Number(gap?.[1])) }),
  );
  return {
    source: text.replace(NUMBERED_GAP, GAP),
    answers: another ? unusable("severalGaps") : { way: "pickOne", options },
  };
}
