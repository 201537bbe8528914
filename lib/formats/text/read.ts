import { ok, refuse } from "@/lib/common/result";
import { shareOf } from "@/lib/formats/counting";
import type { FileReading, FormatName, Item, PassedOver } from "@/lib/formats/reading";
import { LIMITS } from "@/lib/quiz/limits";
import { readAnki } from "./anki";
import type { Block } from "./block";
import { isAnswered, itemsOf } from "./items";
import { asks } from "./labels";
import { linesOf } from "./line";
import { readOpenTriviaQa } from "./open-trivia-qa";
import { outlineOf } from "./outline";
import { lineSeparators, readCards, runningSeparators } from "./quizlet";
import { recordsOf } from "./records";
import { isPlainlyTable, isTabbedCards, mayBeTable } from "./table-signs";

export { readDocument } from "./document";

/** Room for the most questions, each with its options, an answer, a note and blank lines. */
const MOST_LINES = 20 * LIMITS.uploadQuestions;

function reading(format: FormatName, items: Item[], passedOver?: PassedOver): FileReading {
  if (items.length === 0) return refuse("noQuestions");
  return ok({ format, quizzes: [{ settings: {}, badSettings: [], items }], passedOver });
}

/** Questions as people write them, and the text that flashcard programs export. Not tables. */
export function readWrittenText(text: string): FileReading | undefined {
  if (!/[^\s,;|"]/.test(text)) return undefined;
  const notes = readAnki(text);
  if (notes) return reading("anki", notes);
  if (isTabbedCards(text)) return undefined;
  const lines = text.trimEnd().split(/[\n\v\u2028]/, MOST_LINES + 1);
  const trivia = lines.length > MOST_LINES ? undefined : readOpenTriviaQa(text, lines);
  if (trivia) return reading("openTriviaQa", trivia);
  const running = runningSeparators(text);
  if (running) return reading("quizlet", readCards(text, running));
  if (isPlainlyTable(text)) return undefined;
  if (lines.length > MOST_LINES) return mayBeTable(text) ? undefined : refuse("tooManyQuestions");

  const filled = linesOf(lines);
  const outlined = recordsOf(filled) ?? outlineOf(filled);
  const { blocks } = outlined;
  const { items, passedOver } = itemsOf(outlined, "line");
  const labelled = blocks.filter(isLabelled);
  const separators = lineSeparators(text);
  const linesInLabelled = labelled.reduce((sum, block) => sum + block.options.length + 1, 0);
  const isList = linesInLabelled > lines.filter(Boolean).length / 2;
  if (separators && !isList && !labelled.some((block) => block.key ?? block.options[0]))
    return reading("quizlet", readCards(text, separators));
  if (isQuiz(items, labelled, blocks))
    return reading(isAiken(text, blocks) ? "aiken" : "text", items, passedOver);
  return mayBeTable(text) ? undefined : refuse("noQuestions");
}

function isLabelled(block: Block): boolean {
  return !!block.label || block.options.length > 1 || !!block.key;
}

/** Whether the text is a quiz, rather than prose with some question marks or numbers in it. */
function isQuiz(items: Item[], labelled: Block[], blocks: Block[]): boolean {
  if (labelled.some((block) => block.options.length > 1 || block.key)) return true;
  const isShort = (item: Item): boolean =>
    !("question" in item) || item.question.answer.length < 100;
  const isAsked = (item: Item): boolean =>
    asks("fault" in item ? item.excerpt : item.question.text);
  if (
    blocks.some(({ body }) => body.length > 2 && body.some(({ text }) => /^\*\w[^*]*$/.test(text)))
  )
    return true;
  if (labelled.length > 0)
    return shareOf(items, (item) => isAnswered(item) || isAsked(item)) >= 0.5;
  const isWhole = (item: Item): boolean => isShort(item) && (isAnswered(item) || isAsked(item));
  return items.length >= blocks.length / 2 && shareOf(items, isWhole) > 0.5;
}

function isAiken(text: string, blocks: Block[]): boolean {
  return /^ANSWER: [A-Z]$/m.test(text) && blocks.every((block) => !block.label);
}
