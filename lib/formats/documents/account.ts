import type { Place, ReadQuiz, SourceLine, SourceSpan } from "@/lib/formats/reading";
import type { DocumentLine } from "./paragraphs";
import { LOST } from "./symbols";

/** A line whose role its place in the document decides, so that no telling can change it. */
export function fixedLine(number: number, spans: SourceSpan[], place?: Place): SourceLine {
  const key = `fixed:${number}`;
  return { number, key, likeness: key, spans, place, isFixed: true };
}

export function unusedLine({ number, text }: DocumentLine): SourceLine {
  return fixedLine(number, [{ text, role: "unused" }]);
}

/** Doubts each question that holds an unread sign, or that a doubtful line went into. */
export function addDoubts(quizzes: ReadQuiz[], lines: DocumentLine[], source: SourceLine[]): void {
  const nameOf = (place?: Place): string => `${place?.unit} ${place?.number}`;
  const places = new Map(source.map(({ number, place }) => [number, place]));
  const doubts = new Map(
    lines
      .filter(({ doubt }) => doubt)
      .map(({ number, doubt }) => [nameOf(places.get(number)), doubt]),
  );
  for (const item of quizzes.flatMap(({ items }) => items)) {
    if (!("question" in item)) continue;
    if (JSON.stringify(item.question).includes(LOST)) item.doubt = "signLost";
    else item.doubt ??= doubts.get(nameOf(item.place));
  }
}
