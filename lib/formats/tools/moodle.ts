import type { Passage } from "@/lib/formats/markup";
import type { FileReading, ItemFault } from "@/lib/formats/reading";
import { childAt, childrenOf, descendantsOf, readXml, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { LIMITS } from "@/lib/quiz/limits";
import { Bank } from "./bank";
import { readCloze } from "./cloze";
import type { Cloze } from "./cloze";
import { categoryPath, shortAnswers, writtenNumbers } from "./moodle-answers";
import { EXTRAS_ELEMENT, extrasIn, withExtras } from "./moodle-extras";
import { essayOf, labelsOf, orderOf, pairsOf } from "./moodle-parts";
import { passageIn, typedIn, writtenIn } from "./moodle-text";
import { numberIn } from "./numbers";
import type { Unit } from "./numbers";
import { gapsOf, tickAll, withGaps } from "./parts";
import { inFormat, verbatim } from "./passage";
import { fromBase64, pathIn } from "./pictures";
import { otherKind, trueOrFalse, unusable, withCapitals } from "./tool-question";
import type { Answers, Option, ToolQuestion } from "./tool-question";

const FAULTS: [RegExp, ItemFault][] = [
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

export function taskOf(question: XmlElement): ToolQuestion {
  const kind = question.attributes.type?.toLowerCase() ?? "";
  const wording = childAt(question, "questiontext");
  const written = writtenIn(wording);
  const hidden = childAt(question, EXTRAS_ELEMENT);
  const isOwn = hidden !== undefined;
  const extras = hidden && extrasIn(textOf(hidden));
  const { source, answers, marks }: Cloze = clozeOf(question, kind, written, isOwn) ?? {
    source: written,
    answers: partsOf(question, kind, isOwn) ?? tickAll(answersOf(question, kind), isOwn),
  };
  const grade = parseFloat(textOf(childAt(question, "defaultgrade")));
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
  const background = kind === "ddimageortext" ? childAt(question, "file") : undefined;
  if (background) {
    prompt.pictures.unshift({
      source: `data:;base64,${textOf(background)}`,
      alt: extras?.alt ?? "",
    });
  }

  return {
    prompt,
    marks: marks ?? (Number.isNaN(grade) ? undefined : grade),
    restore: extras && ((read) => withExtras(read, extras)),
    answers,
    isOwn: isOwn || isWrittenHere(question),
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

function isSet(question: XmlElement, name: string): boolean {
  return /^([1-9]|true)$/.test(textOf(childAt(question, name)).trim());
}

/** The answers are in the unit whose multiplier is 1. The judge converts the others by itself. */
function unitOf(question: XmlElement): Unit | undefined {
  const unit = childrenOf(childAt(question, "units"), "unit").find(
    (each) => numberIn(textOf(childAt(each, "multiplier"))) === 1,
  );
  const name = textOf(childAt(unit, "unit_name")).trim();
  if (name === "") return undefined;
  return {
    name,
    isNeeded: isSet(question, "unitgradingtype"),
    standsFirst: isSet(question, "unitsleft"),
  };
}

const WITH_PARTS: [RegExp, (question: XmlElement, isOwn: boolean) => Answers][] = [
  [/^essay/, essayOf],
  [/^ordering$/, orderOf],
  [/^ddimageortext$/, labelsOf],
  [/^(dd)?match(ing)?$/, pairsOf],
];

function partsOf(question: XmlElement, kind: string, isOwn: boolean): Answers | undefined {
  return WITH_PARTS.find(([pattern]) => pattern.test(kind))?.[1](question, isOwn);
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
      return withCapitals(shortAnswers(options(typedIn)), isSet(question, "usecase"));
    case "numerical":
      return writtenNumbers(
        options((answer) => {
          const margin = childAt(answer, "tolerance") ?? childAt(question, "tolerance");
          return verbatim(`${typedIn(answer).text}:${textOf(margin)}`);
        }),
        unitOf(question),
      );
  }
  if (kind === "" && childAt(question, "answer")) return choiceOf(options(passageIn));
  const fault = FAULTS.find(([pattern]) => pattern.test(kind))?.[1];
  if (fault) return unusable(fault);
  return kind === "" ? unusable("damagedItem") : otherKind(kind);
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
function clozeOf(
  question: XmlElement,
  kind: string,
  text: string,
  isOwn: boolean,
): Cloze | undefined {
  if (kind === "cloze" || kind === "multianswer") return readCloze(text, isOwn);
  if (kind !== "gapselect" && kind !== "ddwtos") return undefined;
  const choices = childrenOf(question, kind === "ddwtos" ? "dragbox" : "selectoption").map(
    (choice) => ({ ...passageIn(choice), group: textOf(childAt(choice, "group")).trim() }),
  );
  const answersFor = (number: number): Answers => {
    const right = choices[number - 1];
    const offered = choices.filter(({ group }) => !right || group === right.group);
    return {
      way: "pickOne",
      options: offered.map((each) => ({ ...each, credit: +(each === right) })),
    };
  };
  const numbers = Array.from(text.matchAll(NUMBERED_GAP), ([, number]) => Number(number));
  const isParted = numbers.length > 1;
  return {
    source: withGaps(text, NUMBERED_GAP, isParted),
    // One more than fits is enough to have the question refused.
    answers: isParted
      ? gapsOf(numbers.slice(0, LIMITS.parts + 1).map(answersFor))
      : answersFor(numbers[0] ?? 0),
  };
}
