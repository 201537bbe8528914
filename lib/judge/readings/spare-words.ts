import type { Trial } from "@/lib/judge/trial";
import { read } from "@/lib/judge/words/read";
import type { Word } from "@/lib/judge/words/word";
import type { Reading } from "@/lib/quiz/reading";
import { tidyLine } from "@/lib/quiz/text";

const MOST_SPARE_WORDS = 8;

/**
 * The typed text, and then the same without more and more of what people put round an answer:
 * "I think the speed is…". In a list or a spelling, the question's own words may be the answer.
 */
export function* withoutSpareWords(trial: Trial, reading: Reading): Generator<string> {
  const parts = tidyLine(trial.text).split(" ");
  yield parts.join(" ");

  const { fillers, links, articles, negations, or } = trial.language;
  const isOfWords = reading === "list" || reading === "spelling";
  const isSpareWord = (word: Word): boolean =>
    [fillers, links, articles].some((small) => small.has(word.text)) ||
    (!isOfWords && word.kind === "word" && word.text.length > 2 && trial.question.hints(word));
  const isSpare = (part = ""): boolean =>
    /^[\p{L}'’]+[,:]?$/u.test(part) &&
    read(part, trial.language).every(
      (word) => !negations.has(word.key) && !or.has(word.key) && isSpareWord(word),
    );
  if (parts.length < 2) return;
  if (!isOfWords && (parts.at(-1)?.length ?? 0) > 2 && isSpare(parts.at(-1))) {
    parts.pop();
    yield parts.join(" ");
  }
  for (let count = 1; count <= MOST_SPARE_WORDS && parts.length > 1 && isSpare(parts[0]); count++) {
    const dropped = parts.shift() ?? "";
    // One small word before a verb changes it: "has eaten".
    if (reading !== "spelling" || count > 1 || /^it'?s$/i.test(dropped)) yield parts.join(" ");
  }
}
