import { partOf, partsIn } from "@/lib/quiz/part";
import type { Part, Spot } from "@/lib/quiz/part";
import type { Picture } from "@/lib/quiz/picture";
import { BLANK_QUESTION, QUESTION_TYPES, typingIn } from "@/lib/quiz/quiz";
import type { QuestionContent, QuestionType } from "@/lib/quiz/quiz";
import { chosenIn } from "@/lib/quiz/reading";
import type { ChosenReading } from "@/lib/quiz/reading";
import { marksOf, rulesOf } from "@/lib/quiz/types/types";
import { marksTagIn } from "./marks-tag";

/** An answer as it stands in its fields. */
export interface DraftPart extends ChosenReading {
  answer: string;
  keywords: string;
  wrong: string;
  prompt?: string;
  spot?: Spot;
}

/** All that a change of type rearranges. The fields of a `DraftPart` are the whole question's. */
export interface DraftAnswers extends Omit<DraftPart, "prompt" | "spot"> {
  type?: QuestionType;
  parts?: DraftPart[];
  /** The wrong answers, where each has a field of its own. */
  wrongList?: DraftPart[];
}

/** The answer of a gap that was taken out of the text, and the words that stood around it. */
export interface CutPart {
  part: DraftPart;
  before: string;
  after: string;
}

/** A question as it stands in the form's fields. Browsers hold older ones, so add only optional fields. */
export interface Draft extends DraftAnswers {
  text: string;
  showChoices: boolean;
  note: string;
  picture?: Picture;
  /** Empty while they are inferred. */
  marks?: string;
  /** The version of the question that it will replace. A new question has none. */
  base?: string;
  /** The answers as they were last written, and what changes of type have made of them since. */
  retyped?: { from: DraftAnswers; to: DraftAnswers };
  cut?: CutPart[];
  /** The text's `___` is only text, since the question was stored or chosen as a typed one. */
  ignoresSlots?: boolean;
  /** The text's "[3 marks]" is only text. */
  ignoresTag?: boolean;
}

export const BLANK_PART: DraftPart = { answer: "", keywords: "", wrong: "" };

/** A semicolon inside an entry is written `\;`. */
export function joinEntries(entries: string[]): string {
  return entries.map((entry) => entry.replaceAll(";", "\\;").replace(/\\$/, "\\ ")).join("; ");
}

export function splitEntries(line: string): string[] {
  return (line.match(/(?:\\;|[^;])+/g) ?? [])
    .map((entry) => entry.replaceAll("\\;", ";").trim())
    .filter((entry) => entry !== "");
}

export function draftOfPart(part: Part): DraftPart {
  const { keywords = [], wrong = [] } = part;
  return { ...partOf(part), keywords: joinEntries(keywords), wrong: joinEntries(wrong) };
}

export function partOfDraft(part: DraftPart): Part {
  const [keywords, wrong] = [splitEntries(part.keywords), splitEntries(part.wrong)];
  const [prompt, answer] = [part.prompt?.trim(), part.answer.trim()];
  return partOf({ ...part, prompt, answer, keywords, wrong });
}

export function isBlankPart({ prompt = "", answer, keywords, wrong }: DraftPart): boolean {
  return (prompt + answer + keywords + wrong).trim() === "";
}

/** The type whose slots a text has, as `___` makes gaps. */
export function typeCalledFor(text: string): QuestionType | undefined {
  return QUESTION_TYPES.find((type) => slotCount({ type, text }) > 0);
}

/** How many parts the text decides that there are, or 0 if the author does. */
export function slotCount(draft: Pick<Draft, "type" | "text">): number {
  return rulesOf(draft).drafting.slots?.(draft.text).length ?? 0;
}

export function takesSpots(draft: Draft): boolean {
  const { holds } = rulesOf(draft).drafting;
  return holds.includes("spots") && draft.picture !== undefined && slotCount(draft) === 0;
}

/** Whether Enter stops at the marks. It does where no empty row or keywords end the question. */
export function asksForMarks(draft: Draft): boolean {
  const { holds } = rulesOf(draft).drafting;
  return slotCount(draft) > 1 || (holds.includes("answer") && !holds.includes("scheme"));
}

/** Empty where the draft would infer the same marks. */
function marksField(question: QuestionContent): string {
  const suggested = rulesOf(question).drafting.suggestedMarks?.(question);
  return question.marks === suggested ? "" : String(marksOf(question));
}

export function draftOf(question: QuestionContent, base?: string): Draft {
  const { type, text, answer, keywords, wrong, showChoices, note, picture } = question;
  const { holds, parts } = rulesOf(question).drafting;
  const marks = marksField(question);
  return {
    text,
    ...draftOfPart({ answer, keywords, wrong, ...chosenIn(question) }),
    showChoices,
    note,
    picture,
    base,
    ...(type && { type }),
    ...(marks && { marks }),
    ...(parts && { parts: partsIn(question).map(draftOfPart) }),
    ...(holds.includes("wrongList") && {
      wrongList: wrong.map((one) => draftOfPart({ answer: one })),
    }),
    ...(!type && typeCalledFor(text) && { ignoresSlots: true }),
    ...(marksTagIn(text) && { ignoresTag: true }),
  };
}

export const BLANK_DRAFT = draftOf(BLANK_QUESTION);

/** Moves a "[3 marks]" from the text to the marks. */
export function withTagTaken(draft: Draft): Draft {
  const tag = draft.ignoresTag ? undefined : marksTagIn(draft.text);
  if (!tag) return draft;
  const ignoresTag = marksTagIn(tag.text) !== undefined;
  return { ...draft, text: tag.text, marks: String(tag.marks), ignoresTag };
}

/** What the type holds of each part, less the empty rows at the end. */
function partsToStore(draft: Draft): Part[] {
  const { holds } = rulesOf(draft).drafting;
  const hasSpots = takesSpots(draft);
  const parts = (draft.parts ?? []).map(partOfDraft).map(({ prompt, answer, spot, ...scheme }) =>
    partOf({
      answer,
      ...(holds.includes("prompts") && { prompt }),
      ...(holds.includes("partSchemes") && scheme),
      ...(hasSpots && { spot }),
    }),
  );
  const used = parts.findLastIndex(({ answer, ...more }) => answer || Object.keys(more).length) + 1;
  const length = Math.max(used, slotCount(draft));
  return Array.from({ length }, (_, at) => parts[at] ?? { answer: "" });
}

export function listedWrong({ wrongList = [] }: DraftAnswers): string[] {
  return wrongList.map(({ answer }) => answer.trim()).filter(Boolean);
}

/** Holds only what the draft's type shows, so that nothing unseen can change the marking. */
export function contentOfDraft(written: Draft): QuestionContent {
  const draft = withTagTaken(written);
  const { holds, parts, suggestedMarks } = rulesOf(draft).drafting;
  const { type, picture } = draft;
  const content: QuestionContent = {
    ...BLANK_QUESTION,
    text: draft.text.trim(),
    note: draft.note.trim(),
    ...(holds.includes("answer") && { answer: draft.answer.trim() }),
    ...(holds.includes("scheme") && {
      keywords: splitEntries(draft.keywords),
      wrong: splitEntries(draft.wrong),
      showChoices: draft.showChoices,
      ...chosenIn(draft),
    }),
    ...(holds.includes("wrongList") && { wrong: listedWrong(draft) }),
    ...typingIn({ type, parts: parts && partsToStore(draft) }),
    ...(picture && { picture: { ...picture, alt: picture.alt.trim() } }),
  };
  // Anything but digits becomes 0, which `problemsWith` refuses in words.
  const field = draft.marks?.trim();
  const marks = field ? Number(/^\d{1,9}$/.test(field) && field) : suggestedMarks?.(content);
  return { ...content, ...typingIn({ type, marks }) };
}

export function isBlank(draft: Draft): boolean {
  const { text, note, picture, parts = [], wrongList = [] } = draft;
  const { holds } = rulesOf(draft).drafting;
  const shown = holds.includes("answer") ? [draft] : [...parts, ...wrongList];
  return !picture && (text + note).trim() === "" && shown.every(isBlankPart);
}
