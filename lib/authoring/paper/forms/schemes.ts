import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import type { Translator } from "@/lib/i18n/translator";
import { shareOfMarks } from "@/lib/play/marks/grade";
import { choiceLetter } from "@/lib/quiz/choices";
import type { Offer } from "./form";

/** What was dealt, each with its letter. */
export function lettered({ choices }: PrintedQuestion, right: string[] = []): Offer[] {
  return choices.map((text, at) => ({
    label: choiceLetter(at),
    text,
    isRight: right.includes(text),
  }));
}

export function letterOf({ choices }: PrintedQuestion, text: string): string | undefined {
  return choices.includes(text) ? choiceLetter(choices.indexOf(text)) : undefined;
}

/** What each of so many parts earns or, where the marks do not divide evenly, a scale to go by. */
export function shareOut(
  outOf: number,
  parts: number,
  t: Translator,
): { marks?: number; rules: string[] } {
  if (outOf % parts === 0) return { marks: outOf / parts, rules: [] };
  const steps = Array.from({ length: parts }, (_, fewer) => {
    const [right, marks] = [fewer + 1, shareOfMarks(fewer + 1, parts, outOf)];
    const isStep = marks > shareOfMarks(fewer, parts, outOf);
    return isStep ? [t("paper.scheme.step", { right, marks })] : [];
  });
  return { rules: [`${steps.flat().join(", ")}.`] };
}
