import { problemsWith } from "@/lib/quiz/problems";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { chosenIn } from "@/lib/quiz/reading";

/** A question as it stands in the form's fields. */
export interface Draft extends Omit<QuestionContent, "keywords" | "wrong"> {
  keywords: string;
  wrong: string;
  /** The version of the question that it will replace. A new question has none. */
  base?: string;
}

/** The fields that Enter moves through, in order. */
export const MAIN_FIELDS = ["text", "answer", "keywords"] as const;
type MainField = (typeof MAIN_FIELDS)[number];

/** A semicolon inside an entry is written `\;`. */
export function joinEntries(entries: string[]): string {
  return entries.map((entry) => entry.replaceAll(";", "\\;").replace(/\\$/, "\\ ")).join("; ");
}

export function splitEntries(line: string): string[] {
  return (line.match(/(?:\\;|[^;])+/g) ?? [])
    .map((entry) => entry.replaceAll("\\;", ";").trim())
    .filter((entry) => entry !== "");
}

export function draftOf(question: QuestionContent, base?: string): Draft {
  const { text, answer, showChoices, note, picture } = question;
  const keywords = joinEntries(question.keywords);
  const wrong = joinEntries(question.wrong);
  return { text, answer, keywords, wrong, showChoices, note, ...chosenIn(question), picture, base };
}

export const BLANK_DRAFT = draftOf(BLANK_QUESTION);

export function contentOfDraft(draft: Draft): QuestionContent {
  return {
    text: draft.text.trim(),
    answer: draft.answer.trim(),
    keywords: splitEntries(draft.keywords),
    wrong: splitEntries(draft.wrong),
    showChoices: draft.showChoices,
    note: draft.note.trim(),
    ...chosenIn(draft),
    ...(draft.picture && { picture: { ...draft.picture, alt: draft.picture.alt.trim() } }),
  };
}

export function isBlank({ text, answer, keywords, wrong, note, picture }: Draft): boolean {
  return !picture && (text + answer + keywords + wrong + note).trim() === "";
}

export interface Replayed {
  finished: QuestionContent[];
  draft: Draft;
  field: MainField;
}

/**
 * Until the page's script runs, Enter only breaks the line in the question field. This treats each
 * of those line breaks as the form treats Enter, and finishes at most `room` questions.
 */
export function replayTyping(
  start: Draft,
  typed: string,
  room: number,
  longQuestions: boolean,
): Replayed {
  const finished: QuestionContent[] = [];
  let draft = start;
  let field: MainField = "text";
  for (const [index, line] of typed.split("\n").entries()) {
    if (index > 0) {
      const content = contentOfDraft(draft);
      const fits = finished.length < room && problemsWith(content, longQuestions).length === 0;
      if (field === "text") field = content.text === "" ? "text" : "answer";
      else if (field === "answer") field = content.answer === "" ? "answer" : "keywords";
      else {
        if (fits) finished.push(content);
        draft = fits ? BLANK_DRAFT : draft;
        field = "text";
      }
    }
    draft = { ...draft, [field]: draft[field] + line };
  }
  return { finished, draft, field };
}
