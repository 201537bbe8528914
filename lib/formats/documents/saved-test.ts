import type { Place, ReadQuizzes, SourceLine, SourceSpan } from "@/lib/formats/reading";
import { QUESTION_STYLES, TEST_STYLES } from "@/lib/formats/test-styles";
import { passedOverIn } from "@/lib/formats/text/source";
import { addDoubts, fixedLine } from "./account";
import { isEmpty, linesIn } from "./paragraphs";
import type { DocumentLine, Part } from "./paragraphs";
import { savedItem } from "./saved-question";
import type { Entry } from "./saved-question";

const ASKING = new Set<string | undefined>(Object.values(QUESTION_STYLES));
const ANSWERING = new Set<string | undefined>([TEST_STYLES.key, TEST_STYLES.keyLead]);
const ROLES = new Map<string | undefined, SourceSpan["role"]>([
  ...[...ASKING, TEST_STYLES.prompt].map((style) => [style, "question"] as const),
  ...[TEST_STYLES.key, TEST_STYLES.keyPart, TEST_STYLES.accept].map(
    (style) => [style, "answer"] as const,
  ),
  [TEST_STYLES.reject, "wrong"],
  [TEST_STYLES.remark, "unused"],
]);
const OWN = new Set<string | undefined>([...ASKING, ...Object.values(TEST_STYLES)]);

/**
 * A test that was saved for Word with its key, and perhaps edited. Its styles say what each paragraph
 * is. Further versions hold the same questions, so only the first is read.
 */
export function readSavedTest(parts: Part[]): ReadQuizzes | undefined {
  const lines = linesIn(parts);
  if (!lines.some(({ style }) => ASKING.has(style))) return undefined;
  const paragraphs = paragraphsOf(lines);
  const [asked, answered] = [entriesOf(paragraphs, ASKING), entriesOf(paragraphs, ANSWERING)];
  if (answered.length === 0) return undefined;
  const keys = new Map(answered.map((entry) => [entry.number, entry]));
  // Word numbers the two lists apart, so a question that is added to only one shifts the other.
  const isMiscounted =
    asked.length !== answered.length || asked.some(({ number }) => !keys.has(number));
  const places = new Map<DocumentLine, Place>();
  const items = asked.map((entry, at) => {
    const place: Place = { unit: "question", number: at + 1 };
    const key = keys.get(entry.number);
    const own = [...entry.paragraphs, ...(key?.paragraphs ?? [])];
    for (const paragraph of own) places.set(paragraph, place);
    const item = savedItem(entry, key, place);
    if ("question" in item && isMiscounted) item.doubt = "keyCount";
    if ("question" in item && own.some(({ style, text }) => text && !OWN.has(style)))
      item.doubt ??= "linesLeftOver";
    return item;
  });
  const source = paragraphs.flatMap((paragraph): SourceLine[] => {
    const { number, text, style } = paragraph;
    const place = OWN.has(style) ? places.get(paragraph) : undefined;
    return text
      ? [
          fixedLine(
            number,
            [{ text, role: place ? (ROLES.get(style) ?? "label") : "unused" }],
            place,
          ),
        ]
      : [];
  });
  const quizzes = [{ settings: {}, badSettings: [], items, statesChoices: true }];
  addDoubts(quizzes, [], source);
  return { format: "docx", quizzes, source, passedOver: passedOverIn(source) };
}

/** Joins the lines of each paragraph again. */
function paragraphsOf(lines: DocumentLine[]): DocumentLine[] {
  const paragraphs: DocumentLine[] = [];
  for (const line of lines) {
    const last = paragraphs.at(-1);
    if (last && line.indent !== undefined && !line.picture)
      last.text += `\n${" ".repeat(line.indent)}${line.text}`;
    else if (!isEmpty(line)) paragraphs.push({ ...line, number: paragraphs.length + 1 });
  }
  return paragraphs.map((paragraph) => ({ ...paragraph, text: paragraph.text.trimEnd() }));
}

/** The numbered entries of the first sheet that has paragraphs in these styles. */
function entriesOf(paragraphs: DocumentLine[], styles: Set<string | undefined>): Entry[] {
  const entries: Entry[] = [];
  for (const paragraph of paragraphs) {
    const { style, text, isAside } = paragraph;
    const [label, digits] = /^(\d{1,5})[.)](?:\s|$)/.exec(text) ?? [];
    const beginsOther = !styles.has(style) && (ASKING.has(style) || ANSWERING.has(style));
    if (entries.length > 0 && (style === TEST_STYLES.title || beginsOther)) break;
    if (label && styles.has(style))
      entries.push({ number: Number(digits), text: text.slice(label.length), paragraphs: [] });
    if (!isAside) entries.at(-1)?.paragraphs.push(paragraph);
  }
  return entries;
}
