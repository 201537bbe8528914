import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import type { Translator } from "@/lib/i18n/translator";
import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionType } from "@/lib/quiz/quiz";
import type { PaperForm, Scheme, SchemeLine } from "./form";
import { choicesForm } from "./choices";
import { gapsForm } from "./gaps";
import { matchForm } from "./match";
import { openForm } from "./open";
import { orderForm } from "./order";
import { pointsForm } from "./points";
import { typedForm } from "./typed";

const FORMS: Record<QuestionType, PaperForm> = {
  typed: typedForm,
  gaps: gapsForm,
  points: pointsForm,
  open: openForm,
  choices: choicesForm,
  order: orderForm,
  match: matchForm,
};

export function formOf(question: PrintedQuestion): PaperForm {
  return FORMS[typeOf(question)];
}

/** Where the pupil circles a letter, no other wording can be accepted. */
export function keyScheme(question: PrintedQuestion, t: Translator): Scheme {
  const scheme = formOf(question).scheme(question, t);
  const lines = scheme.lines.map((line) => (line.letter ? { ...line, keywords: [] } : line));
  return { ...scheme, lines };
}

/** How the judge would read the answer, where there is something to say. */
export function readingOf({ reading }: SchemeLine, t: Translator): string | undefined {
  if (!reading?.facts.length) return undefined;
  const facts = reading.facts.map(({ code, values }) => t(`readings.facts.${code}`, values));
  return `${t(`readings.titles.${reading.reading}`)}: ${facts.join(", ")}`;
}
