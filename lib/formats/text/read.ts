import { ok, refuse } from "@/lib/common/result";
import { readAnki } from "@/lib/formats/cards/anki";
import { readOpenTriviaQa } from "@/lib/formats/cards/open-trivia-qa";
import { lineSeparators, readCards, runningSeparators } from "@/lib/formats/cards/quizlet";
import type { Separators } from "@/lib/formats/cards/quizlet";
import type { FileReading, FormatName, Item, ReadChoices } from "@/lib/formats/reading";
import { isPlainlyTable, isTabbedCards, mayBeTable } from "@/lib/formats/tables/table-signs";
import { LIMITS } from "@/lib/quiz/limits";
import { linesOf } from "./line";
import { ruledAsBoxes } from "./ruled";
import { readWorksheet } from "./worksheet";
import type { Worksheet } from "./worksheet";

/** Room for the most questions, each with its options, an answer, a note and blank lines. */
const MOST_LINES = 20 * LIMITS.uploadQuestions;

function reading(format: FormatName, items: Item[]): FileReading {
  if (items.length === 0) return refuse("noQuestions");
  return ok({ format, quizzes: [{ settings: {}, badSettings: [], items }] });
}

/** Questions as people write them, and the text that flashcard programs export. Not tables. */
export function readWrittenText(text: string, choices: ReadChoices = {}): FileReading | undefined {
  if (!/[^\s,;|"]/.test(text)) return undefined;
  const notes = readAnki(text);
  if (notes) return reading("anki", notes);
  if (isTabbedCards(text)) return undefined;
  const lines = text.trimEnd().split(/[\n\v\u2028]/, MOST_LINES + 1);
  const boxed = lines.length > MOST_LINES ? undefined : ruledAsBoxes(lines);
  if (boxed) return ok({ ...readWorksheet(linesOf(boxed), "line", choices).read, format: "text" });
  const trivia = lines.length > MOST_LINES ? undefined : readOpenTriviaQa(text, lines);
  if (trivia) return reading("openTriviaQa", trivia);
  const running = runningSeparators(text);
  if (running) return reading("quizlet", readCards(text, running));
  if (isPlainlyTable(text)) return undefined;
  if (lines.length > MOST_LINES) return mayBeTable(text) ? undefined : refuse("tooManyQuestions");

  const sheet = readWorksheet(linesOf(lines), "line", choices);
  const separators = lineSeparators(text);
  if (separators && areCards(separators, sheet))
    return reading("quizlet", readCards(text, separators));
  const isAiken = sheet.labelled === 0 && /^ANSWER: [A-Z]$/m.test(text);
  if (sheet.isQuiz) return ok({ ...sheet.read, format: isAiken ? "aiken" : "text" });
  return mayBeTable(text) ? undefined : refuse("noQuestions");
}

/** A sign that people write by hand is the worksheet's to explain, since titles may stand among the lines. */
function areCards({ cards, sides }: Separators, sheet: Worksheet): boolean {
  if (!sheet.isQuiz) return true;
  const isHandWritten = cards.startsWith("\n") && /^(?: [-–—=] |: | [-=]> |_+)$/.test(sides);
  return !isHandWritten && !sheet.statesAnswers && sheet.labelled < 0.5;
}
