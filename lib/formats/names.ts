import type { Refusal } from "@/lib/common/result";
import { LOCALES } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import { LIMITS } from "@/lib/quiz/limits";
import { QUESTION_TYPES } from "@/lib/quiz/quiz";
import type { QuestionType } from "@/lib/quiz/quiz";
import { FORMS, READINGS } from "@/lib/quiz/reading";
import type { Form, Reading } from "@/lib/quiz/reading";
import { cutTo } from "./shorten";

const GLIMPSE_LENGTH = 40;

const squashed = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\s.,_-]/g, "")
    .toLowerCase();

/** A text may be the name that exports write, or the editor's label for it in any language. */
function finderOf<Name extends string>(
  names: readonly Name[],
  labelsOf: (t: ReturnType<typeof translatorFor>, name: Name) => string[],
): (text: string) => Name | undefined {
  let known: Map<string, Name> | undefined;
  return (text) => {
    known ??= new Map(
      names.flatMap((name) =>
        [name, ...LOCALES.flatMap((locale) => labelsOf(translatorFor(locale), name))].map(
          (label) => [squashed(label), name],
        ),
      ),
    );
    return known.get(squashed(text));
  };
}

const TYPE_WORDS: Record<QuestionType, string[]> = {
  typed: ["short answer", "multiple choice", "kortsvar", "flervalg"],
  gaps: ["gap", "gap fill", "cloze", "luke", "luker", "lukeoppgave"],
  points: ["explain", "momenter", "forklaring"],
  open: ["essay", "åpen", "åpent", "langsvar"],
  choices: ["tick all", "kryss av", "avkrysning", "avkryssing"],
  order: ["ordering", "rekkefølge", "sortering"],
  match: ["matching", "pairs", "par", "kobling"],
};

export const typeNamed: (text: string) => QuestionType | undefined = finderOf(
  QUESTION_TYPES,
  (t, name) => [t(`questions.types.${name}`), ...TYPE_WORDS[name]],
);

export const readingNamed: (text: string) => Reading | undefined = finderOf(READINGS, (t, name) => [
  t(`readings.names.${name}`),
]);

export const formNamed: (text: string) => Form | undefined = finderOf(FORMS, (t, name) => [
  t(`readings.forms.${name}`),
]);

export function unknownType(name: string): Refusal<"unknownType"> {
  return { code: "unknownType", values: { name: cutTo(name, GLIMPSE_LENGTH) } };
}

export function unknownMarks(name: string): Refusal<"unknownMarks"> {
  return {
    code: "unknownMarks",
    values: { name: cutTo(name, GLIMPSE_LENGTH), limit: LIMITS.marks },
  };
}
