import { plainText, readHtml } from "@/lib/formats/markup";
import type { Passage } from "@/lib/formats/markup";
import type { ItemFault } from "@/lib/formats/reading";
import { dropsIn, modelAnswerIn } from "./h5p-parts";
import { listAt, textAt, valueAt } from "./json";
import { essay, filling, inOrder, tickAll, withGaps } from "./parts";
import { option, otherKind, trueOrFalse, typed, unusable } from "./tool-question";
import type { Answers, ToolQuestion } from "./tool-question";

const FAULTS: [RegExp, ItemFault][] = [
  [/^(MultiMediaChoice|ImageChoice|ImagePair|MemoryGame|ImageSequencing)$/, "pictureOptions"],
  [/^ArithmeticQuiz$/, "calculated"],
];
const OTHER_TASKS =
  /^(AudioRecorder|MarkTheWords|Image\w*HotspotQuestion|Dictation|SpeakTheWords|Crossword|FindTheWords|AdvancedBlanks|SimpleMultiChoice)$/;
const STARRED = /\*([^*]+)\*/g;

/** The tasks in one piece of content, or undefined for a kind that sets none of its own. */
export function tasksOf(kind: string, params: unknown, title: string): ToolQuestion[] | undefined {
  switch (kind) {
    case "MultiChoice":
      return [{ prompt: promptOf(params), answers: tickAll(choicesOf(params)) }];
    case "TrueFalse": {
      const feedback = plainText(textAt(params, "behaviour", "feedbackOnCorrect"));
      const answers = trueOrFalse(textAt(params, "correct") !== "false", feedback);
      return [{ prompt: promptOf(params), answers }];
    }
    case "SingleChoiceSet":
      // The editor saves the empty form that it offers after the last question.
      return listAt(params, "choices")
        .filter((choice) => textAt(choice, "question") || listAt(choice, "answers").length > 0)
        .map((choice) => ({
          prompt: promptOf(choice),
          answers: firstIsRight(listAt(choice, "answers")),
        }));
    case "Summary":
      return listAt(params, "summaries")
        .map((set) => listAt(set, "summary"))
        .filter((statements) => statements.length > 0)
        .map((statements) => ({
          prompt: promptOf(params, textAt(params, "intro")),
          answers: firstIsRight(statements),
          showChoices: true,
        }));
    case "Blanks":
      return listAt(params, "questions").map((line) => gapTask(params, textAt(line)));
    case "DragText":
      return [gapTask(params, textAt(params, "textField").replaceAll("\n", "<br>"), true)];
    case "SortParagraphs": {
      const items = listAt(params, "paragraphs").map((each) => readHtml(textAt(each)));
      return [{ prompt: promptOf(params), answers: inOrder(items) }];
    }
    case "Essay":
    case "FreeTextQuestion":
    case "OpenEndedQuestion":
      return [{ prompt: promptOf(params), answers: essay(modelAnswerIn(params)) }];
    case "DragQuestion": {
      const prompt = promptOf(params, title);
      const source = textAt(params, "question", "settings", "background", "path");
      if (source) prompt.pictures.push({ source, alt: "" });
      return [{ prompt, answers: dropsIn(valueAt(params, "question")) }];
    }
    case "Flashcards":
      return listAt(params, "cards").map((card) =>
        cardTask(card, typed(alternatives(plainText(textAt(card, "answer")))), params),
      );
    case "Dialogcards":
      return listAt(params, "dialogs").map((card) =>
        cardTask(card, typed([plainText(textAt(card, "answer"))]), params),
      );
  }
  const fault = FAULTS.find(([pattern]) => pattern.test(kind))?.[1];
  if (!fault && !OTHER_TASKS.test(kind)) return undefined;
  return [{ prompt: promptOf(params), answers: fault ? unusable(fault) : otherKind(kind) }];
}

function promptOf(
  params: unknown,
  html = textAt(params, "question") || textAt(params, "taskDescription"),
): Passage {
  const prompt = readHtml(html);
  // Older versions have `params` directly under `media`.
  const media = valueAt(params, "media", "type", "params") ?? valueAt(params, "media", "params");
  const source = textAt(media, "file", "path");
  if (source) prompt.pictures.push({ source, alt: plainText(textAt(media, "alt")) });
  prompt.hasMedia ||= listAt(media, "sources").length + listAt(media, "files").length > 0;
  return prompt;
}

function choicesOf(params: unknown): Answers {
  const options = listAt(params, "answers").map((answer) => ({
    ...readHtml(textAt(answer, "text")),
    credit: +(textAt(answer, "correct") === "true"),
    feedback: plainText(textAt(answer, "tipsAndFeedback", "chosenFeedback")),
  }));
  return { way: textAt(params, "behaviour", "type") === "single" ? "pickOne" : "pickAll", options };
}

function firstIsRight(choices: unknown[]): Answers {
  const options = choices.map((choice, index) => option(plainText(textAt(choice)), +(index === 0)));
  return { way: "pickOne", options };
}

/** A gap is written `*answer/another:a tip*`. */
function gapTask(params: unknown, html: string, isDragged = false): ToolQuestion {
  const gaps = Array.from(html.matchAll(STARRED), ([, gap = ""]) => {
    const [answer = ""] = plainText(gap).split(/:|\\[+-]/, 1);
    return typed(alternatives(answer));
  });
  const prompt = promptOf(params, withGaps(html, STARRED, gaps.length > 1));
  if (gaps.length === 0) return { prompt, answers: unusable("notAQuestion") };
  const answers = filling(gaps);
  const wasPicked = isDragged && "content" in answers;
  return { prompt, answers: wasPicked ? { ...answers, doubt: "gapsTyped" } : answers };
}

function alternatives(answer: string): string[] {
  return answer.split(/(?<!\\)\//).map((each) => each.replaceAll("\\/", "/").trim());
}

/** A card that is only a picture is asked with the words that introduce the pack. */
function cardTask(card: unknown, answers: Answers, pack: unknown): ToolQuestion {
  const prompt = readHtml(textAt(card, "text"));
  prompt.text ||= plainText(textAt(pack, "description"));
  const source = textAt(card, "image", "path");
  if (source) prompt.pictures.push({ source, alt: plainText(textAt(card, "imageAltText")) });
  prompt.hasMedia ||= listAt(card, "audio").length > 0;
  return { prompt, answers };
}
