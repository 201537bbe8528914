import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionType } from "@/lib/quiz/quiz";
import { rulesOf } from "@/lib/quiz/types/types";
import {
  draftOfPart,
  isBlankPart,
  joinEntries,
  listedWrong,
  partOfDraft,
  splitEntries,
} from "./draft";
import type { Draft, DraftAnswers, DraftPart } from "./draft";

function answersOf(answers: DraftAnswers): DraftAnswers {
  const { type, answer, keywords, wrong, markAs, form, parts, wrongList } = answers;
  return { type, answer, keywords, wrong, markAs, form, parts, wrongList };
}

/** Empty rows do not count, since they come and go with the gaps and the Enter key. */
function writtenIn({ parts = [], wrongList = [], ...whole }: DraftAnswers): string {
  const lists = [parts, wrongList].map((list) => list.filter((part) => !isBlankPart(part)));
  return JSON.stringify([answersOf(whole), lists]);
}

function wrongAnswersOf(answers: DraftAnswers): string[] {
  const { holds } = rulesOf(answers).drafting;
  if (holds.includes("wrongList")) return listedWrong(answers);
  const holders = holds.includes("partSchemes") ? (answers.parts ?? []) : [answers];
  return [...new Set(holders.flatMap(({ wrong }) => splitEntries(wrong)))];
}

function wholeOf(answers: DraftAnswers): DraftPart {
  const { parts: rules } = rulesOf(answers).drafting;
  const { answer, keywords, markAs, form } = rules
    ? draftOfPart(rules.gather((answers.parts ?? []).filter(isWritten).map(partOfDraft)))
    : answers;
  return { answer, keywords, wrong: "", markAs, form };
}

function isWritten(part: DraftPart): boolean {
  return !isBlankPart(part);
}

function converted(from: DraftAnswers, type: QuestionType, text: string): DraftAnswers {
  if (typeOf(from) === type) return from;
  const [source, target] = [rulesOf(from).drafting, rulesOf({ type }).drafting];
  const entries = wrongAnswersOf(from);
  const whole = { ...wholeOf(from), wrong: joinEntries(entries) };
  const wrongList = entries.map((answer) => draftOfPart({ answer }));
  if (!target.parts) {
    const isLine = rulesOf({ type }).input === "line";
    const answer = isLine ? whole.answer.replace(/\s*\n\s*/g, " ") : whole.answer;
    return { ...whole, answer, type: type === "typed" ? undefined : type };
  }
  const parts = source.parts
    ? (from.parts ?? [])
    : target.parts.spread(partOfDraft({ ...whole, wrong: "" }), text).map(draftOfPart);
  const takesWrong = target.holds.includes("partSchemes") && !parts.some(({ wrong }) => wrong);
  const [first, ...others] = parts;
  const moved = takesWrong && first ? [{ ...first, wrong: whole.wrong }, ...others] : parts;
  return { ...whole, type, parts: moved, wrongList };
}

/**
 * Carries what was written over to another type. Until the answers are edited, each change starts
 * from them as they were written, so looking through the types loses nothing.
 */
export function withType(draft: Draft, type: QuestionType): Draft {
  if (typeOf(draft) === type) return draft;
  const { retyped } = draft;
  const isUnedited = retyped && writtenIn(retyped.to) === writtenIn(answersOf(draft));
  const from = isUnedited ? retyped.from : answersOf(draft);
  const to = answersOf(converted(from, type, draft.text));
  return { ...draft, ...to, retyped: { from, to } };
}
